"""Calls scripts/native/mazes.cpp, whose header describes the commands and packets."""
from __future__ import annotations

import io
import subprocess
import time
from typing import IO, Callable, NamedTuple

from . import build
from .cases import Cases
from .project import UsageError


class Family(NamedTuple):
    name: str
    cases: int  # as many as a file of test data has
    small: bool


def read_packet(stream: IO[bytes]) -> tuple[Cases, bool]:
    header = stream.readline().split()
    if not header:
        raise UsageError("the helper for mazes stopped early")
    text, answers, last = map(int, header)
    return Cases(stream.read(text), stream.read(answers).split()), bool(last)


class Mazes:
    def __init__(self, problem: str) -> None:
        self.problem, self.program = problem, build.helper("mazes")

    def call(self, command: str, *arguments: object, stdin: bytes = b"") -> bytes:
        return build.output_of(self.program, command, self.problem, *arguments, stdin=stdin)

    def lint(self, cases: Cases) -> None:
        self.call("lint", stdin=cases.text)

    def families(self) -> list[Family]:
        rows = map(str.split, self.call("families").decode().splitlines())
        return [Family(name, int(count), small == "1") for name, count, small in rows]

    def batch(self, family: str, count: int, seed: str) -> Cases:
        return read_packet(io.BytesIO(self.call("batch", family, count, seed)))[0]

    def telling(self) -> Cases:
        return read_packet(io.BytesIO(self.call("telling")))[0]

    def blame(self, answers: list[bytes]) -> str:
        return self.call("blame", stdin=b" ".join(answers)).decode().strip()

    def shrink(self, cases: Cases, fails: Callable[[Cases], bool],
               seconds: float) -> tuple[Cases, bool]:
        """The smallest failing input found, and whether the time was enough to finish."""
        deadline = time.monotonic() + seconds
        with subprocess.Popen([self.program, "shrink", self.problem, str(len(cases.text))],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as helper:
            assert helper.stdin and helper.stdout
            reply = cases.text
            while True:
                if time.monotonic() < deadline or reply is cases.text:
                    helper.stdin.write(reply)
                    helper.stdin.flush()
                else:
                    helper.stdin.close()
                candidate, last = read_packet(helper.stdout)
                if last:
                    return candidate, not helper.stdin.closed
                reply = b"y" if fails(candidate) else b"n"
