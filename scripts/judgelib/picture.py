"""A story as a self-contained SVG. It brings its own background, to suit light and dark pages."""
from __future__ import annotations

import colorsys
import html
import itertools
import re
import textwrap

from .story import Cell, Leg, Story

CELL, MARGIN, LINE = 24, 16, 20
PAPER, WALL, REACHED, INK = "#fbfaf6", "#c3c7cf", "#cfeccf", "#1f2328"


def colour(mark: str) -> str:
    """One for each letter, dark enough for white text, and far in hue from its neighbours'."""
    if not mark.isalpha():
        return INK
    index = ord(mark.lower()) - ord("a")
    rgb = colorsys.hls_to_rgb((index * 0.382) % 1, (0.45, 0.33, 0.55)[index % 3], 0.8)
    shade = min(1, 0.42 / colorsys.rgb_to_yiq(*rgb)[0])
    return "#" + "".join(f"{round(255 * part * shade):02x}" for part in rgb)


def centre(cell: Cell, shift: float = 0) -> tuple[float, float]:
    return (cell[1] + 0.5) * CELL + shift, (cell[0] + 0.5) * CELL + shift


def area(rows: list[str], pattern: str, fill: str) -> str:
    runs = "".join(f"M{run.start() * CELL} {row * CELL}h{len(run[0]) * CELL}v{CELL}"
                   f"H{run.start() * CELL}z"
                   for row, text in enumerate(rows) for run in re.finditer(pattern, text))
    return f'<path d="{runs}" fill="{fill}"/>' if runs else ""


def trails(legs: list[Leg]) -> list[str]:
    """Legs that share a cell run in different lanes, so that doubling back shows."""
    lanes: list[int] = []
    for leg in legs:
        walked = set(leg.cells[1:])
        taken = {lane for lane, other in zip(lanes, legs) if not walked.isdisjoint(other.cells)}
        lanes.append(next(lane for lane in itertools.count() if lane not in taken))
    top = max(lanes, default=0)
    pitch = min(4.5, 0.7 * CELL / (top + 1))
    lines = []
    for leg, lane in zip(legs, lanes):
        cells = leg.cells
        bends = [b for a, b, c in zip(cells, cells[1:], cells[2:]) if a[0] != c[0] and a[1] != c[1]]
        points = (centre(cell, (lane - top / 2) * pitch) for cell in [cells[0], *bends, cells[-1]])
        lines.append(f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" '
                     f'fill="none" stroke="{colour(leg.goal)}" stroke-width="{0.7 * pitch:.1f}" '
                     'stroke-linejoin="round"/>')
    return lines


def token(cell: Cell, shape: str, label: str, zoom: float) -> str:
    x, y = centre(cell)
    return f'<g transform="translate({x:g} {y:g}) scale({zoom:g})">{shape}{label}</g>'


def landmark(cell: Cell, mark: str, zoom: float) -> str:
    """A key is a disc; its door is a square of the same colour."""
    shape = 'rect x="-10" y="-10" width="20" height="20"' if mark.isupper() else 'circle r="9.5"'
    return token(cell, f'<{shape} fill="{colour(mark)}" stroke="{PAPER}"/>',
                 f'<text y="4.5" fill="#fff" font-size="13">{html.escape(mark)}</text>', zoom)


def number(leg: Leg, count: int, zoom: float) -> str:
    return token(leg.cells[-1],
                 f'<circle cx="9" cy="-9" r="6" fill="#fff" stroke="{colour(leg.goal)}"/>',
                 f'<text x="9" y="-6" fill="{INK}" font-size="8">{count}</text>', zoom)


def picture(story: Story) -> str:
    rows = story.rows
    across, down = len(rows[0]) * CELL, len(rows) * CELL
    scale = min(2, max(0.6, 800 / max(across, down)))
    zoom = max(1, 0.8 / scale)  # letters stay readable when cells are small
    width = max(round(across * scale), 260 if story.causes else 110) + 2 * MARGIN
    caption = [f"answer: {story.answer}",
               *(line for cause in story.causes for line in textwrap.wrap(cause, width // 9))]
    top = LINE * len(caption) + MARGIN + 4
    height = top + round(down * scale) + MARGIN
    reach = ["".join("+" if (row, col) in story.reached else " " for col in range(len(text)))
             for row, text in enumerate(rows)] if story.reached else []
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Verdana, DejaVu Sans, sans-serif">',
        f"<title>{html.escape(' '.join(caption))}</title>",
        f'<rect width="{width}" height="{height}" rx="6" fill="{PAPER}"/>',
        *(f'<text x="{MARGIN}" y="{LINE * index + 4}" font-size="14" fill="{INK}">'
          f"{html.escape(line)}</text>" for index, line in enumerate(caption, 1)),
        f'<g transform="translate({MARGIN} {top}) scale({scale:.4f})" text-anchor="middle" '
        'font-weight="bold">',
        area(reach, r"\++", REACHED), area(rows, r"[#*]+", WALL),
        f'<rect width="{across}" height="{down}" fill="none" stroke="{WALL}"/>',
        *trails(story.legs),
        *(landmark((row, mark.start()), mark[0], zoom)
          for row, text in enumerate(rows) for mark in re.finditer(r"[^.#*]", text)),
        *(number(leg, count, zoom * (1.3 if zoom > 1 else 1))
          for count, leg in enumerate(story.legs, 1)),
        "</g></svg>\n"]
    return "\n".join(filter(None, parts))
