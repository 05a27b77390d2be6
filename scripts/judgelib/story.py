"""Why a maze has its answer: the legs of a best route, or the cause of -1."""
from __future__ import annotations

import json
from typing import NamedTuple

from . import build
from .forms import Input
from .project import EXIT, UsageError

Cell = tuple[int, int]


class Leg(NamedTuple):
    """From one new key to the next, or to the exit."""

    cells: list[Cell]
    step: int  # at its end
    goal: str
    doors: str
    held: str


def listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]


def named(kind: str, letters: set[str]) -> str:
    return f"{kind}{'s' * (len(letters) > 1)} {listed(sorted(letters))}"


class Story:
    def __init__(self, given: Input, case: int) -> None:
        helper = build.helper("explain")
        try:
            facts = json.loads(build.output_of(helper, given.problem, case, stdin=given.text()))
        except UsageError as error:
            raise given.error(str(error)) from error
        self.has_exit = given.problem == EXIT
        self.cases: int = facts["cases"]
        self.rows: list[str] = facts["rows"]
        self.limit: int = facts["limit"]
        self.keys = sorted(filter(str.islower, set("".join(self.rows))))
        route = [divmod(cell, len(self.rows[0])) for cell in facts["route"]]
        self.reached = {divmod(cell, len(self.rows[0])) for cell in facts.get("reached", [])}
        self.legs = self.legs_of(route)
        self.answer = len(route) - 1 if len(route) - 1 < self.limit else -1
        self.causes: list[str] = []
        if not route:
            self.causes = self.blockages(facts["shut_off"])
        elif self.answer < 0:
            self.causes = [f"The best route takes {len(route) - 1} step{'s' * (len(route) != 2)}, "
                           f"and t = {self.limit} is not more than that."]

    def legs_of(self, route: list[Cell]) -> list[Leg]:
        legs, first, held = [], 0, ""
        marks = [self.rows[row][col] for row, col in route]
        for step, mark in enumerate(marks):
            if mark == "^" or (mark.islower() and mark not in held):
                held = "".join(sorted(held + mark.strip("^")))
                doors = "".join(dict.fromkeys(filter(str.isupper, marks[first:step])))
                legs.append(Leg(route[first:step + 1], step, mark, doors, held))
                first = step
        return legs

    def blockages(self, parts: list[list[str]]) -> list[str]:
        """What is shut off and by what: the goals, then the keys of the doors in their way."""
        if self.has_exit and not any("^" in goals for goals, _ in parts):
            return ["The maze has no exit."]
        wanted = {"^"} if self.has_exit else set(self.keys)
        for _ in parts:  # each round follows one more door to its key
            wanted |= set("".join(doors.lower() for goals, doors in parts if wanted & set(goals)))
        shut: dict[str, set[str]] = {}  # by the doors in the way
        for goals, doors in sorted(parts, key=lambda part: "^" not in part[0]):
            if wanted & set(goals):
                shut.setdefault("".join(sorted(set(doors))), set()).update(wanted & set(goals))
        causes = []
        for doors, shut_goals in shut.items():
            keys = shut_goals - {"^"}
            names = ["the exit"] * ("^" in shut_goals) + ([named("key", keys)] if keys else [])
            by = f"shut off by {named('door', set(doors))}" if doors else "walled off"
            sentence = f"{listed(names)} {'are' if len(shut_goals) > 1 else 'is'} {by}."
            causes.append(sentence[0].upper() + sentence[1:])
        keyless = {door for doors in shut for door in doors if door.lower() not in self.keys}
        if keyless:
            causes.append(f"The maze has no key for {named('door', keyless)}.")
        return causes
