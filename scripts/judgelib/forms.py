"""Turns a maze in any form that people have into the solutions' input format."""
from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import NamedTuple

from .cases import Cases
from .project import COLLECT, EXIT, UsageError

NO_LIMIT = 2**63 - 1
LIST_TOKEN = re.compile(r"""
    (?P<open>[\[{]) | (?P<close>[]}]) | ["'“‘](?P<row>[^"'“”‘’\n]*)["'”’]
    | [\s,;] | grid\s*= | (?P<stray>.)
""", re.VERBOSE)
# What comes along when a sample is copied from a judge's page: headings, and the answers.
CAPTION = re.compile(r"""
    (Example\ \d+|示例\ ?\d+|Input|输入)[:：] | ^[ \t]*(Sample\ )?Input:?[ \t]*$
    | ( (Output|Expected|Explanation|输出|解释)[:：].*
      | ^[ \t]*(Sample\ Output:?|Output|Expected)[ \t]*$ ) (\n[ \t]*(-?\d+[ \t]*)?$)*
""", re.VERBOSE | re.MULTILINE)

Line = tuple[int, str]  # with its number in the user's file


class Input(NamedTuple):
    problem: str
    lines: list[Line]

    def text(self) -> bytes:
        return "".join(line + "\n" for _, line in self.lines).encode()

    def error(self, message: str) -> UsageError:
        """A solution's `line N: cause`, with N counted in the user's file."""
        def renumbered(found: re.Match[str]) -> str:
            index = min(int(found[1]), len(self.lines))
            return f"line {self.lines[index - 1][0] + int(found[1]) - index}:"
        return UsageError(re.sub(r"\Aline (\d+):", renumbered, message.strip()))


def listed_grids(text: str) -> list[list[Line]]:
    """LeetCode's lists of strings."""
    grids: list[list[Line]] = []
    inside, number = False, 1
    for token in LIST_TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "open" and not inside:
            grids.append([])
            inside = True
        elif kind == "row" and inside:
            grids[-1].append((number, token["row"]))
        elif kind == "close" and inside and grids[-1]:
            inside = False
        elif kind:
            raise UsageError(f'line {number}: expected a list of rows like ["@.a","#.A"], '
                             f"not {token[0][:20]!r}")
        number += token[0] == "\n"
    if inside:
        last = grids[-1][-1][0] if grids[-1] else number
        raise UsageError(f"line {last}: the list is not closed")
    return grids


def bare_grids(lines: list[Line]) -> list[list[Line]]:
    """Blank lines part mazes if that leaves each one a start; else they mean nothing."""
    blocks: list[list[Line]] = []
    for number, line in lines:
        if not blocks or number > blocks[-1][-1][0] + 1:
            blocks.append([])
        blocks[-1].append((number, line))
    return blocks if all(any("@" in row for _, row in block) for block in blocks) else [lines]


def parse(text: str) -> Input:
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").replace("\xa0", " ")
    text = CAPTION.sub(lambda caption: "\n" * caption[0].count("\n"), text)
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(" \t")]
    if not lines:
        return Input(COLLECT, lines)
    number, first = lines[0]
    if re.match(r"\s*[-+]?\d", first):
        if len(first.split()) == 2 and "^" in text:
            raise UsageError(f"line {number}: expected 'rows cols t', as the input has an exit '^'")
        return Input(Cases(first.encode(), []).problem(), lines)
    grids = listed_grids(text) if re.search(r"[\[{]\s*[]\[}\"'“‘]", text) else bare_grids(lines)
    has_exit = any("^" in row for grid in grids for _, row in grid)
    lines = []
    for grid in grids:
        rows = [re.sub(r"[ \t]", "", row) for _, row in grid]
        if has_exit and "^" not in "".join(rows):
            raise UsageError(f"line {grid[0][0]}: this maze has no exit, but another has; "
                             "give one problem at a time")
        for (number, _), row in zip(grid, rows):
            odd = re.search(r"[^.#*@^a-zA-Z]", row)
            if odd or not row:
                raise UsageError(f"line {number}: " + (f"unknown cell {odd[0]!r}" if odd else
                                                       "the row is empty"))
        header = f"{len(rows)} {len(rows[0])}" + f" {NO_LIMIT}" * has_exit
        lines += [(grid[0][0], header), *grid]
    return Input(EXIT if has_exit else COLLECT, lines)


def read(name: str) -> Input:
    """A file, or the standard input for `-`."""
    try:
        return parse((sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()).decode())
    except UnicodeDecodeError as error:
        raise UsageError(f"{name} is not UTF-8 text; save it as UTF-8") from error
