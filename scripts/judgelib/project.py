"""What the repository holds: its problems, its solutions and the marked line in each."""
from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
NATIVE = ROOT / "scripts" / "native"
SOLUTIONS = ROOT / "solutions"
TESTDATA = ROOT / "testdata"

COLLECT, EXIT = PROBLEMS = ("collect-all-keys", "reach-exit")
BOM = b"\xef\xbb\xbf"
MARKED_LINE = re.compile(rb"^// ======== Below is only stdin/stdout", re.MULTILINE)


class UsageError(Exception):
    """Bad usage, data or input: reported in one line, with exit code 2."""


class Needs(NamedTuple):
    """The longest side and the last letter in an input."""

    side: int
    last_key: str


def solutions(problem: str) -> list[Path]:
    return sorted((SOLUTIONS / problem).glob("*.cpp"))


def takes(source: Path, needs: Needs) -> bool:
    """By the limits that a solution gives to the shared reader."""
    found = re.search(rb"max_side=\*/(\d+),\s*/\*last_key=\*/'(.)'", source.read_bytes())
    return bool(found and int(found[1]) >= needs.side and found[2].decode() >= needs.last_key)


def above_marked_line(text: bytes) -> bytes:
    return MARKED_LINE.split(text)[0].rstrip() + b"\n"


def problem_in_path(path: Path) -> str | None:
    """The problem that the nearest part of a path is named after."""
    for part in reversed(path.absolute().parts):
        named = [problem for problem in PROBLEMS if problem in part.replace("_", "-")]
        if len(named) == 1:
            return named[0]
    return None


def shown(path: Path) -> str:
    """A path as the caller would type it."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except ValueError:
        return str(path)
