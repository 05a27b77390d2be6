"""`judge stress`: fresh legal mazes until one fails, which is then shrunk."""
from __future__ import annotations

import itertools
import os
import random
import shlex
import sys
import time
from argparse import Namespace
from collections import Counter, deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from . import build, cases, failure, terminal
from .cases import Cases, joined
from .failure import Failure
from .mazes import Mazes
from .project import UsageError, shown
from .runner import Outcome, Runner, limits_for
from .submission import build_program, problem_of

SUSPECT_SECONDS = 0.5  # a batch of small mazes that takes longer probably hangs
SHRINK_SECONDS = 20


class Round(NamedTuple):
    small: bool
    make: Callable[[], Cases]


class Hunt:
    def __init__(self, runner: Runner, mazes: Mazes, seed: int) -> None:
        self.runner, self.mazes, self.seed = runner, mazes, seed
        self.tried: Counter[bool] = Counter()  # cases, by whether they were small
        self.shrunk_fully = True
        # Small batches are longer than the test data's, unless the program is too slow for that.
        self.stretch, self.hurried = 4, runner.within(SUSPECT_SECONDS)

    def rounds(self) -> Iterator[Round]:
        """Tiny mazes first, then the test data's extremes, then every family in turn."""
        families, numbers = self.mazes.families(), itertools.count()

        def batch(name: str, count: int, small: bool) -> Round:
            seed = f"{self.seed} {next(numbers)}"
            return Round(small, partial(self.mazes.batch, name, count, seed))

        yield from (batch("tiny", count, True) for count in (10, 100, 1000))
        small = [family for family in families if family.small]
        yield from (batch(family.name, family.cases, True) for family in small)
        for path, data in cases.judge_data(self.mazes.problem).items():
            if not path.name.startswith("family"):
                yield Round(data.cells() < 100, partial(joined, [data]))
        between = itertools.cycle([each for other in small[1:] for each in (small[0], other)])
        for family in itertools.cycle(family for family in families if not family.small):
            yield batch(family.name, family.cases, False)
            quick = next(between)
            yield batch(quick.name, quick.cases * self.stretch, True)

    def play(self, this: Round) -> tuple[Round, Cases, Outcome]:
        batch = this.make()
        return this, batch, (self.hurried if this.small else self.runner).run(batch)

    def smallest(self, runner: Runner, batch: Cases, outcome: Outcome, seconds: float) -> Cases:
        fails, each = failure.fails_as(outcome, runner), batch.each()
        kept = failure.fewest_cases(batch, outcome.wrong_case, fails, seconds / 2)
        part, self.shrunk_fully = self.mazes.shrink(joined([each[i] for i in kept]), fails, seconds)
        return part

    def investigate(self, this: Round, batch: Cases, outcome: Outcome) -> Failure | None:
        """None if the program was only slow on a batch, and within the real limit."""
        terminal.progress("shrinking")
        if outcome.verdict == "TLE":  # if it hangs, a short limit shows that just as well
            start_up = self.runner.within(0.1).run(Cases(b"", [])).seconds
            quick = self.runner.within(failure.QUICK_SECONDS + 2 * min(start_up, 0.03))
            part = self.smallest(quick, batch, outcome, SHRINK_SECONDS / 2)
            # The sanitizers' wider limit allows for heavy work, which a small maze is not.
            light = part.cells() <= 100 and len(part.answers) <= 3 and self.runner.program.sanitized
            again = self.runner.within(self.runner.limits.seconds / (5 if light else 1)).run(part)
            if again.failed:
                return Failure.whole(part, again)
            if this.small:
                self.stretch, self.hurried = 1, self.runner
                return None
        part = self.smallest(self.runner, batch, outcome, SHRINK_SECONDS)
        again = self.runner.run(part)
        return Failure.whole(part, again) if again.failed else Failure.whole(batch, outcome)

    def run(self, pool: ThreadPoolExecutor, ahead: int, seconds: float) -> Failure | None:
        """Rounds run side by side but are read in order, so a seed always finds the same maze."""
        deadline, rounds = time.monotonic() + seconds, self.rounds()
        playing: deque[Future[tuple[Round, Cases, Outcome]]] = deque()
        while not self.tried or time.monotonic() < deadline:
            while len(playing) < (ahead if self.tried else 1):
                playing.append(pool.submit(self.play, next(rounds)))
            this, batch, outcome = playing.popleft().result()
            self.tried[this.small] += len(batch.answers)
            terminal.progress(f"{sum(self.tried.values()):,} cases")
            if outcome.failed:
                for future in playing:
                    future.cancel()
                playing.clear()
                found = self.investigate(this, batch, outcome)
                if found:
                    return found
        return None


def check_save_path(path: Path) -> None:
    """The answers go to a file that the user did not name, and `a.out` is often a program."""
    if path.suffix != ".in":
        raise UsageError("--save takes a name that ends in .in; the answers go beside it as .out")
    partner = path.with_suffix(".out")
    if partner.exists():
        try:
            cases.load(path)
        except UsageError as error:
            raise UsageError(f"--save would overwrite {partner}, which is not the answers to "
                             f"{path}; choose another name") from error


def unused_path(name: str, found: Failure) -> Path:
    """An earlier failure with the same seed is kept."""
    paths = (Path("stress-failures", name + f"-{n}" * (n > 1) + ".in") for n in itertools.count(1))
    return next(path for path in paths
                if not path.exists() or path.read_bytes() == found.cases.text)


def save(found: Failure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(found.cases.text)
    path.with_suffix(".out").write_bytes(b"\n".join(found.cases.answers) + b"\n")


def stress(options: Namespace) -> int:
    if options.save:
        check_save_path(options.save)
    source = options.file
    problem = problem_of(source, options.problem)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    workers = min(4, os.cpu_count() or 1)
    pool = ThreadPoolExecutor(workers)
    try:
        terminal.progress("compiling")
        mazes, launcher = pool.submit(Mazes, problem), pool.submit(build.helper, "launch")
        try:
            program = build_program(source, problem, options.sanitize)
        except build.CompileError as error:
            terminal.progress()
            print(terminal.verdict("CE"), shown(source), "", "\n".join(failure.not_compiled(error)))
            return 1
        limits = limits_for(problem, program, options.time, options.memory)
        hunt = Hunt(Runner(launcher.result(), program, limits), mazes.result(), seed)
        terminal.progress()
        print(f"seed {seed}", flush=True)
        start = time.monotonic()
        found = hunt.run(pool, 2 * workers, options.seconds)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    spent = f"{time.monotonic() - start:.1f} s"
    hint = failure.hint(hunt.runner, problem, found) if found else ""
    terminal.progress()
    if not found:
        print(terminal.verdict("AC"), shown(source), f" no failure in {hunt.tried[True]:,} small "
              f"and {hunt.tried[False]:,} large cases, {spent}")
        return 0
    path = options.save or unused_path(f"{source.stem}-{seed}", found)
    save(found, path)
    shrunk = "shrunk" if hunt.shrunk_fully else "partly shrunk"
    print(terminal.verdict(found.outcome.verdict), shown(source),
          f" {found.outcome.message.splitlines()[0]} (found and {shrunk} in {spent})")
    print(*failure.described(found, hint), sep="\n")
    flags = [f"--{name}={value:g}" for name in ("time", "memory") if (value := vars(options)[name])]
    flags += ["--sanitize"] * options.sanitize
    replay = [sys.argv[0], "check", shown(source), "--data", str(path), *flags]
    print(f"  saved; to replay: {shlex.join(replay)}")
    return 1
