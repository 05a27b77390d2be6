"""Files of cases with their answers."""
from __future__ import annotations

import functools
import re
from pathlib import Path
from typing import NamedTuple

from .project import BOM, COLLECT, EXIT, TESTDATA, Needs, UsageError, shown

HEADER = re.compile(rb"^[ \t]*\+?(\d+)[ \t]+\+?(\d+)([ \t]+[-+]?\d)?", re.M)


class Cases(NamedTuple):
    text: bytes
    answers: list[bytes]

    def each(self) -> list[Cases]:
        starts = [0, *[header.start() for header in HEADER.finditer(self.text)][1:], len(self.text)]
        return [Cases(self.text[start:end], [answer])
                for start, end, answer in zip(starts, starts[1:], self.answers)]

    def problem(self) -> str:
        header = HEADER.search(self.text)
        return EXIT if header and header[3] else COLLECT

    def needs(self) -> Needs:
        sides = {side for header in HEADER.findall(self.text) for side in header[:2]}
        letters = [chr(byte) for byte in set(self.text.lower()) if 97 <= byte <= 122]
        return Needs(max((int(side[:18]) for side in sides), default=0), max(letters, default="a"))

    def cells(self) -> int:
        return max(int(rows) * int(cols) for rows, cols, _ in HEADER.findall(self.text))


def joined(cases: list[Cases]) -> Cases:
    """One input; the blank line after a reach-exit case stays only between cases."""
    text = b"".join(case.text for case in cases)
    return Cases(re.sub(rb"\n\n\Z", b"\n", text), [a for case in cases for a in case.answers])


def load(folder: Path) -> dict[Path, Cases]:
    """Every NAME.in of a folder, samples first and then the smallest; or one NAME.in."""
    if not folder.exists():
        raise UsageError(f"{shown(folder)} does not exist")
    files = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else [folder]:
        if path.suffix not in (".in", ".out") or path.name.startswith("."):
            continue
        partner = path.with_suffix(".out" if path.suffix == ".in" else ".in")
        if not partner.exists():
            raise UsageError(f"{shown(path)} has no {partner.name}")
        if path.suffix == ".in":
            files[path] = load_pair(path, partner)
    if not files:
        raise UsageError(f"{shown(folder)} has no cases (NAME.in with NAME.out)")
    return dict(sorted(files.items(), key=lambda f: ("sample" not in f[0].name, len(f[1].text))))


def tidy(path: Path) -> bytes:
    """Without the BOM, CRs and stray blanks that no judge would send. Line numbers stay."""
    text = re.sub(rb"\r\n?", b"\n", path.read_bytes().replace(BOM, b"").replace(b"\t", b" "))
    text = re.sub(rb" (?:(?<!\d )|(?![-+]?\d))", b"", re.sub(rb"  +", b" ", text))
    return text.removesuffix(b"\n") + b"\n"


def load_pair(path: Path, partner: Path) -> Cases:
    text, answers = tidy(path), partner.read_bytes().removeprefix(BOM).split()
    for file, content in (path, text), (partner, b"".join(answers)):
        if b"\0" in content:
            raise UsageError(f"{shown(file)} is not plain text; if it is UTF-16, save it as UTF-8")
    count = len(HEADER.findall(text))
    if not count:
        raise UsageError(f"{shown(path)} has no cases; each starts with a line 'rows cols'")
    if not all(re.fullmatch(rb"-?\d+", answer) for answer in answers):
        raise UsageError(f"{shown(partner)} must hold one integer a line")
    if count != len(answers):
        raise UsageError(f"{shown(path)} has {count} case(s), but {partner.name} has "
                         f"{len(answers)} answer(s)")
    return Cases(text, answers)


@functools.cache
def judge_data(problem: str) -> dict[Path, Cases]:
    return load(TESTDATA / problem)


@functools.cache
def extended_data(problem: str) -> dict[Path, Cases]:
    return load(TESTDATA / "extended" / problem)
