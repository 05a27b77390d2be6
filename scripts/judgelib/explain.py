"""`judge explain`: a story, told in the terminal."""
from __future__ import annotations

import itertools
import textwrap
from argparse import Namespace

from . import forms
from .picture import picture
from .project import UsageError
from .story import Cell, Leg, Story
from .terminal import paint

DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
WHOLE_MAP_CELLS = 150  # a larger maze shows only the part that a leg is in
WIDEST_MAP = 120


def moves(leg: Leg) -> str:
    turns = (DIRECTIONS[b[0] - a[0], b[1] - a[1]] for a, b in zip(leg.cells, leg.cells[1:]))
    return ", ".join(f"{name}\0{len(list(run))}" for name, run in itertools.groupby(turns))


def drawing(rows: list[str], marked: set[Cell]) -> list[str]:
    """The maze with + on marked floor. A leg never crosses itself, so each gets its own."""
    margin = 1 if len(rows) * len(rows[0]) > WHOLE_MAP_CELLS else WHOLE_MAP_CELLS
    down, across = (range(max(0, min(axis) - margin), min(size, max(axis) + margin + 1))
                    for axis, size in zip(zip(*marked), (len(rows), len(rows[0]))))
    if max(len(down), len(across)) > WIDEST_MAP:
        return []

    def symbol(row: int, col: int) -> str:
        cell = rows[row][col]
        if (row, col) in marked:
            return paint("+", "green") if cell == "." else paint(cell, "yellow")
        return paint(cell, "dim") if cell in ".#*" else cell

    gap = " " * (len(across) <= 38)
    corner = [f"from row {down[0] + 1}, column {across[0] + 1}:"] * (margin == 1)
    return corner + [gap.join(symbol(row, col) for col in across) for row in down]


def told(story: Story) -> list[str]:
    lines = [f"answer: {story.answer}", *story.causes]
    if story.reached:
        reach = drawing(story.rows, story.reached)
        lines += ["", "What can be reached (+):", *("   " + row for row in reach)] * bool(reach)
    elif not story.legs:
        lines.append("There are no keys to collect.")
    bits = ord(story.keys[-1]) - ord("a") + 1 if story.keys else 1
    for number, leg in enumerate(story.legs, 1):
        goal = "the exit" if leg.goal == "^" else f"key {leg.goal}"
        doors = f", through {' '.join(leg.doors)}" if leg.doors else ""
        mask = sum(1 << ord(key) - ord("a") for key in leg.held)
        lines += ["", paint(f"{number}. step {leg.step}: {goal}", "blue")
                  + f"{doors}; keys {mask:0{bits}b} ({leg.held or 'none'})"]
        walk = [line.replace("\0", " ") for line in textwrap.wrap(moves(leg), 76)]
        lines += ["   " + line for line in walk + drawing(story.rows, set(leg.cells))]
    return lines


def explain(options: Namespace) -> int:
    if options.svg and options.svg.suffix.lower() != ".svg":
        raise UsageError("--svg takes a name that ends in .svg")
    story = Story(forms.read(options.input), options.case or 1)
    if options.svg:
        options.svg.write_text(picture(story))
    print(*told(story), sep="\n")
    if story.cases > 1 and not options.case:
        print(f"\nThis is case 1 of {story.cases}; --case N shows another.")
    return 0
