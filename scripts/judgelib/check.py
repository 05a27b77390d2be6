"""`judge check`: every file on every case of its problem."""
from __future__ import annotations

import json
import os
from argparse import Namespace
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from . import build, cases, failure, project, terminal
from .cases import Cases
from .mazes import Mazes
from .project import UsageError, shown
from .runner import Outcome, Runner, limits_for
from .submission import Program, build_program, problem_of


class Job(NamedTuple):
    source: Path
    problem: str
    data: dict[Path, Cases]


def data_for_ours(source: Path, data: dict[Path, Cases]) -> dict[Path, Cases]:
    return {path: each for path, each in data.items() if project.takes(source, each.needs())}


def plan(options: Namespace) -> list[Job]:
    """Reads all the data before anything runs, so that bad data is never half a pass."""
    given = cases.load(options.data) if options.data else {}
    given_problems = {each.problem() for each in given.values()}
    if len(given_problems | {options.problem} - {None}) > 1:
        raise UsageError(f"{shown(options.data)} must hold cases of one problem, the one judged")
    problem = options.problem or next(iter(given_problems), None)
    jobs = []
    for source in options.files or [path for each in project.PROBLEMS if problem in (None, each)
                                    for path in project.solutions(each)]:
        ours = source.resolve().parent.parent == project.SOLUTIONS and source.suffix == ".cpp"
        its_problem = problem_of(source, project.problem_in_path(source) if ours else problem)
        if problem not in (None, its_problem):
            raise UsageError(f"{shown(source)} solves {its_problem}, not {problem}")
        if given:
            data = given if options.files else data_for_ours(source, given)
        else:
            extended = data_for_ours(source, cases.extended_data(its_problem)) if ours else {}
            data = {**cases.judge_data(its_problem), **extended}
        if data:
            jobs.append(Job(source, its_problem, data))
    for path in given:
        if not any(path in job.data for job in jobs):
            raise UsageError(f"{shown(path)} is beyond the limits of every solution")
    return jobs


def run_all(pool: ThreadPoolExecutor, runner: Runner, job: Job) -> dict[Path, Outcome]:
    """Outcomes in the order of the data, up to the first failure."""
    runs = {path: pool.submit(runner.run, each) for path, each in job.data.items()}
    outcomes: dict[Path, Outcome] = {}
    for path, run in runs.items():
        terminal.progress(f"{job.source.name}: {len(outcomes)} of {len(runs)} files")
        outcomes[path] = run.result()
        if outcomes[path].failed:
            break
    for run in runs.values():
        run.cancel()
    return outcomes


def judge(pool: ThreadPoolExecutor, launcher: Path, building: Future[Program], job: Job,
          options: Namespace) -> tuple[dict[str, Any], list[str]]:
    """One file's result: as JSON, and as the lines that follow its verdict and name."""
    result: dict[str, Any] = {"file": shown(job.source), "problem": job.problem}
    try:
        program = building.result()
    except build.CompileError as error:
        result.update(verdict="CE", message=str(error))
        return result, failure.not_compiled(error)
    limits = limits_for(job.problem, program, options.time, options.memory)
    runner = Runner(launcher, program, limits)
    outcomes = run_all(pool, runner, job)
    path, last = list(outcomes.items())[-1]
    result.update(verdict=last.verdict, message=last.message, note=program.note,
                  cases=sum(len(job.data[path].answers) for path in outcomes),
                  seconds=max(each.seconds for each in outcomes.values()),
                  memory_kb=max(each.memory_kb for each in outcomes.values()))
    lines = [f"{result['cases']:5} cases  {result['seconds'] * 1000:5.0f} ms"
             f"  {result['memory_kb'] / 1024:5.1f} MB"]
    if last.failed:
        try:
            Mazes(job.problem).lint(job.data[path])
        except UsageError as error:
            raise UsageError(f"{shown(path)}: {error}") from error
        found = failure.narrow(runner, job.data[path], last)
        hint = failure.hint(runner, job.problem, found)
        numbers = [found.numbers[index] for index in failure.shown_cases(found)]
        where = f"case {' then '.join(map(str, numbers))}" if numbers else "all cases together"
        result.update(message=found.outcome.message, data=shown(path), case_numbers=numbers,
                      hint=hint, **failure.details(found))
        lines += [f"  {shown(path)}, {where}: {found.outcome.message.splitlines()[0]}",
                  *failure.described(found, hint)]
    return result, lines + [f"  {program.note}"] * bool(program.note)


def check(options: Namespace) -> int:
    jobs, results = plan(options), []
    width = max(len(shown(job.source)) for job in jobs)
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        terminal.progress("compiling")
        launcher = pool.submit(build.helper, "launch")
        builds = [pool.submit(build_program, job.source, job.problem, options.sanitize)
                  for job in jobs]
        for job, building in zip(jobs, builds):
            result, lines = judge(pool, launcher.result(), building, job, options)
            results.append(result)
            terminal.progress()
            if not options.json:
                print(terminal.verdict(result["verdict"]), f"{result['file']:{width}} ",
                      "\n".join(lines), flush=True)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    if options.json:
        print(json.dumps(results, indent=2))
    return int(any(result["verdict"] != "AC" for result in results))
