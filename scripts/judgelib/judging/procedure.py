"""Takes a built program through files of cases, as far as its first failure."""
from __future__ import annotations

from concurrent.futures import Executor
from typing import Callable, Iterator, NamedTuple, Sequence, TypeVar

from ..cases import Case, work_of
from ..show import terminal
from . import data
from .data import DataFile
from .runner import LIGHT_WORK, Outcome, Runner, first_difference

SLOW_START_SECONDS = 0.01  # from here on, files share a process
SHARED_WORK = 1_000_000  # in one such process
ONE_AT_A_TIME_SECONDS = 7  # of CPU time for starting processes, if each case needs its own

Item = TypeVar("Item")


class Result(NamedTuple):
    cases: int  # how many ran
    seconds: float  # the most for one run
    memory_kb: int
    file: DataFile | None = None  # the one that it failed on
    outcome: Outcome | None = None


def reads_one_maze(runner: Runner) -> bool:
    """Whether it answers one case of the sample alone, and no more of the whole sample."""
    sample = data.sample(runner.problem)
    whole = runner.run(sample)
    # A program that takes all of its input for one grid stumbles over the second header.
    crashes = whole.run.by_signal and not whole.run.finding
    stumbles = whole.verdict == "RE" and not whole.lines and not crashes
    if not stumbles and (whole.verdict != "WA" or len(whole.lines) != 1):
        return False
    alone = runner.run(sample[:1])
    if alone.run.verdict or len(alone.lines) != 1:
        return False
    return stumbles or not whole.lines[0].startswith(alone.lines[0] + sample[1].answer)


def thinned(files: list[DataFile], runner: Runner) -> list[DataFile]:
    """As many distinct cases as there is time to start a process for. The light files, which hold
    a case for each known mistake, stay whole; the others share what is left."""
    def with_quota(quota: int) -> list[DataFile]:
        return [file if work_of(file.cases) <= LIGHT_WORK
                else file._replace(cases=spread(file.cases, quota)) for file in distinct]

    distinct = [file._replace(cases=list(dict.fromkeys(file.cases))) for file in files]
    # The measured start counts only if it is far above the usual, so that the choice repeats.
    budget = ONE_AT_A_TIME_SECONDS / max(runner.program.start_seconds, runner.start_seconds / 2)
    quota = max(len(file.cases) for file in distinct)
    while quota > 1 and sum(len(file.cases) for file in with_quota(quota)) > budget:
        quota = quota * 3 // 4
    return with_quota(quota)


def spread(cases: list[Case], count: int) -> list[Case]:
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]


def groups_of(files: list[DataFile], runner: Runner) -> list[list[DataFile]]:
    """The files that share a process. The first stays alone, as its short limit shows a hang."""
    if runner.one_at_a_time or runner.program.start_seconds < SLOW_START_SECONDS:
        return [[file] for file in files]
    groups = [files[:1]]
    work = float(SHARED_WORK)
    for file in files[1:]:
        work += work_of(file.cases)
        if work > SHARED_WORK:
            groups.append([])
            work = work_of(file.cases)
        groups[-1].append(file)
    return groups


def blamed(runner: Runner, group: list[DataFile],
           together: Outcome) -> Iterator[tuple[list[DataFile], Outcome]]:
    """A limit holds for one file, so files that fail together are run again, each alone. The first
    is the one in which the answers went wrong. If all pass, only a limit is forgiven."""
    cases = [case for file in group for case in file.cases]
    right = first_difference(together.lines, cases)
    first = 0
    while first < len(group) - 1 and right >= len(group[first].cases):
        right -= len(group[first].cases)
        first += 1
    stuck = group[first].cases[right:right + 1]
    if together.verdict == "TLE" and work_of(stuck) <= LIGHT_WORK:  # its limit is the short one
        alone = runner.run(stuck)
        if alone.verdict == "TLE":
            answered = [case.answer for case in group[first].cases[:right]]
            yield [group[first]], alone._replace(lines=answered)
    for file in group[first:] + group[:first]:
        yield [file], runner.run_fairly(file.cases)
    if together.verdict in ("WA", "RE"):
        yield [group[first]._replace(cases=cases, is_joined=True)], together


def in_order(pool: Executor, job: Callable[[Item], Outcome],
             items: Sequence[Item]) -> Iterator[tuple[Item, Outcome]]:
    """Jobs run side by side. Those not yet begun are dropped when the caller stops asking."""
    futures = [pool.submit(job, item) for item in items]
    try:
        for item, future in zip(items, futures):
            yield item, future.result()
    finally:
        for future in futures:
            future.cancel()


def outcomes(pool: Executor, runner: Runner,
             files: list[DataFile]) -> Iterator[tuple[list[DataFile], Outcome]]:
    def run_group(group: list[DataFile]) -> Outcome:
        if len(group) == 1:
            return runner.run_fairly(group[0].cases)
        cases = [case for file in group for case in file.cases]
        return runner.within(runner.limits.seconds / 3).run(cases)

    for group, outcome in in_order(pool, run_group, groups_of(files, runner)):
        if outcome.failed and len(group) > 1:
            yield from blamed(runner, group, outcome)
        else:
            yield group, outcome


def judge(pool: Executor, runner: Runner, files: list[DataFile]) -> Result:
    result = Result(0, 0, 0)
    total = sum(len(file.cases) for file in files)
    for group, outcome in outcomes(pool, runner, files):
        result = Result(min(total, result.cases + sum(len(file.cases) for file in group)),
                        max(result.seconds, outcome.run.seconds),
                        max(result.memory_kb, outcome.run.memory_kb))
        terminal.progress(f"{result.cases:,} of {total:,} cases")
        if outcome.failed:
            result = result._replace(file=group[0], outcome=outcome)
            break
    if result.file:
        runner.program.stop_runs()
        data.verify(result.file)
    return result
