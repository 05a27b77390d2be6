"""Sends a program fresh mazes of every family, until one fails or time is up."""
from __future__ import annotations

import itertools
import time
from collections import deque
from concurrent.futures import Executor, Future
from concurrent.futures import TimeoutError as NotDoneYet
from typing import Iterator

from .. import mazes
from ..problem import Family
from ..run.launch import allowed_cpus
from ..show import terminal
from . import narrow
from .narrow import Failure
from .runner import Runner

ROUND_SECONDS = 0.25  # spent on starting processes in one round, if each case needs its own


class Hunt:
    def __init__(self, runner: Runner, seed: int, slowest_seconds: float) -> None:
        """`slowest_seconds` is the program's worst time on a file of test data. A round is as
        large as such a file, so one that takes far longer is worth a look before its real limit."""
        self.runner = runner
        self.seed = seed
        self.watchful = runner.within(1 + 3 * slowest_seconds)
        self.tried = 0

    def families(self) -> Iterator[Family]:
        """Every other round is of small mazes, where most slips show."""
        families = self.runner.problem.families
        small = itertools.cycle(family for family in families if family.small)
        for large in itertools.cycle(family for family in families if not family.small):
            yield next(small)
            yield large

    def play(self, family: Family, number: int) -> Failure:
        """The round and its outcome, which may be AC."""
        count = family.cases
        if self.runner.one_at_a_time:
            # By the language's usual start, as a measured one would not repeat with the seed.
            count = min(count, int(ROUND_SECONDS / self.runner.program.start_seconds) + 1)
        cases = mazes.batch(self.runner.problem, family.name, count, f"{self.seed} {number}")
        return Failure(cases, self.watchful.run(cases))

    def under_real_limit(self, slow: Failure) -> Failure:
        part, _ = narrow.narrow(self.runner, slow, seconds=3)
        return Failure(part.cases, self.runner.run_fairly(part.cases))

    def run(self, pool: Executor, deadline: float) -> Failure | None:
        """Rounds run side by side but are read in order, so a seed always finds the same maze."""
        rounds = enumerate(self.families())
        playing: deque[Future[Failure]] = deque()
        try:
            while time.monotonic() < deadline:
                while len(playing) < 2 * allowed_cpus():
                    number, family = next(rounds)
                    playing.append(pool.submit(self.play, family, number))
                played = playing.popleft().result(timeout=deadline - time.monotonic())
                if played.outcome.verdict == "TLE":
                    played = self.under_real_limit(played)
                if played.outcome.failed:
                    return played
                self.tried += len(played.cases)
                terminal.progress(f"{self.tried:,} fresh cases")
        except NotDoneYet:
            return None
        finally:
            for future in playing:
                future.cancel()
        return None
