"""Narrows a failing input down to the cases that matter, and puts the failure into words."""
from __future__ import annotations

import time
from typing import Callable, NamedTuple

from .cases import Cases, joined
from .mazes import Mazes
from .runner import Outcome, Runner, printable

QUICK_SECONDS = 0.03  # tells a hang from a run on one small maze


class Failure(NamedTuple):
    cases: Cases
    outcome: Outcome
    numbers: list[int]  # of the cases in the input that they came from, counted from 1

    @staticmethod
    def whole(cases: Cases, outcome: Outcome) -> Failure:
        return Failure(cases, outcome, list(range(1, len(cases.answers) + 1)))


def fails_as(outcome: Outcome, runner: Runner) -> Callable[[Cases], bool]:
    """Whether an input fails in the same way as `outcome`."""
    def fails(cases: Cases) -> bool:
        again = runner._replace(symbolize=False).run(cases)
        return (again.verdict == outcome.verdict
                and (again.wrong_case is None) == (outcome.wrong_case is None))
    return fails


def fewest_cases(cases: Cases, wrong_case: int | None, fails: Callable[[Cases], bool],
                 seconds: float) -> list[int]:
    """Indexes of failing cases from which none can be dropped, or as few as `seconds` allow."""
    each, deadline = cases.each(), time.monotonic() + seconds
    kept = list(range(len(each)))

    def keep(indexes: list[int]) -> bool:
        nonlocal kept
        if not 0 < len(indexes) < len(kept) or time.monotonic() > deadline:
            return False
        if not fails(joined([each[index] for index in indexes])):
            return False
        kept = indexes
        return True

    if wrong_case is not None:
        any(keep(kept[max(0, wrong_case - before):wrong_case + 1]) for before in (0, 1, wrong_case))
    chunk = len(kept)
    while chunk > 1:
        chunk = (chunk + 1) // 2
        for start in reversed(range(0, len(kept), chunk)):
            keep(kept[:start] + kept[start + chunk:])
    return kept


def narrow(runner: Runner, cases: Cases, outcome: Outcome) -> Failure:
    """The part of the input that fails by itself under the real limits; else all of it."""
    each = cases.each()
    searcher = runner.within(10 * QUICK_SECONDS) if outcome.verdict == "TLE" else runner
    kept = fewest_cases(cases, outcome.wrong_case, fails_as(outcome, searcher), seconds=4)
    if len(kept) < len(each):
        part = joined([each[index] for index in kept])
        again = runner.run(part)
        if again.verdict == outcome.verdict:
            return Failure(part, again, [index + 1 for index in kept])
    return Failure.whole(cases, outcome)


def hint(runner: Runner, problem: str, failure: Failure) -> str:
    """The mistake, where the evidence names one; else nothing."""
    if failure.outcome.wrong_case is not None:
        mazes = Mazes(problem)
        telling = runner.run(mazes.telling())
        named = mazes.blame(telling.got) if telling.wrong_case is not None else ""
        if named:
            return named
    each = failure.cases.each()
    last = failure.outcome.wrong_case or (len(each) - 1 if failure.outcome.verdict == "RE" else 0)
    if last and not runner.run(joined([each[last]])).failed:
        return (f"The last case passes by itself, and fails after the {last} before it. "
                "Something is left over,\nsuch as a visited array, a queue, the grid or a static.")
    return ""


def shown_cases(failure: Failure) -> range:
    """Indexes of the cases worth printing: a few, ending at the wrong one."""
    count, wrong_case = len(failure.numbers), failure.outcome.wrong_case
    if count <= 3:
        return range(count)
    return range(0) if wrong_case is None else range(wrong_case, wrong_case + 1)


def details(failure: Failure) -> dict[str, str]:
    """The input, expected and got, as text."""
    indexes, each = shown_cases(failure), failure.cases.each()
    if not indexes:
        return {}
    part, got = joined([each[index] for index in indexes]), failure.outcome.got
    got = got[:8] if len(indexes) == len(each) else got[indexes[0]:indexes[0] + 1]
    return {"input": printable(part.text.replace(b"\r", b"").strip(b"\n"), 2000),
            "expected": b" ".join(part.answers).decode(),
            "got": printable(b" ".join(got).replace(b"\n", b" "), 60)}


def described(failure: Failure, hint: str) -> list[str]:
    """The lines that follow a verdict."""
    lines = failure.outcome.message.splitlines()[1:]
    facts = details(failure)
    if facts:
        rows = facts["input"].splitlines()
        lines += ["  " + row for row in rows[:100]] + ["  ..."] * (len(rows) > 100)
        lines += [f"expected {facts['expected']}, got {facts['got'] or 'nothing'}"]
    return [("  " + line).rstrip() for line in lines + hint.splitlines()]


def not_compiled(error: Exception) -> list[str]:
    lines = printable(str(error).encode()).splitlines()
    return ["does not compile", *("  " + line for line in lines[:20])]
