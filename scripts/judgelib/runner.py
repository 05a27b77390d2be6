"""Runs one program on one input under limits, and gives the verdict."""
from __future__ import annotations

import functools
import os
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from .cases import Cases
from .project import EXIT, UsageError
from .submission import Program

OUTPUT_BYTES = 16 << 20
LIBRARY_FRAME = re.compile(rb" +#\d+ ([(?<]|.*(sanitizer|/c\+\+/|libc.start|prelude.h|reader.h))")
RUNNING: set[subprocess.Popen[bytes]] = set()


def stop_all() -> None:
    """Stops other threads' runs. A terminated launcher, unlike a killed one, ends its program."""
    for launch in list(RUNNING):
        launch.terminate()


class Limits(NamedTuple):
    seconds: float
    memory_mb: float
    stack_mb: int


def limits_for(problem: str, program: Program, seconds: float | None = None,
               memory_mb: float | None = None) -> Limits:
    usual = (Limits(10, 1024, 64) if program.sanitized else
             Limits(2, 32, 2) if problem == EXIT else Limits(2, 256, 8))
    return Limits(seconds or usual.seconds, memory_mb or usual.memory_mb, usual.stack_mb)


class Outcome(NamedTuple):
    verdict: str
    message: str
    seconds: float
    memory_kb: int
    got: list[bytes]
    wrong_case: int | None = None  # counted from 0, where a well-formed answer is wrong

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"


def printable(text: bytes, width: int = 200) -> str:
    """A program's output, safe to show on a terminal."""
    lines = re.sub(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", "?", text.decode(errors="replace")).split("\n")
    return "\n".join(line if len(line) <= width else line[:width] + "..." for line in lines)


def compare(got: list[bytes], expected: list[bytes]) -> tuple[str, int | None]:
    """What is wrong with the output, or an empty message; and the case, if it is an answer."""
    if got == expected:
        return "", None
    if b" ".join(got).split() == expected:
        return "the numbers are right, but each must stand alone on its line, none blank", None
    odd = next((line for line in got if not re.fullmatch(rb"-?\d+", line.strip())), None)
    problems = [] if odd is None else [f"an output line is not an integer: '{printable(odd, 40)}'"]
    if len(got) != len(expected):
        amount = "few" if len(got) < len(expected) else "many"
        problems.insert(0, f"too {amount} answers: {len(got)} line(s) for {len(expected)} case(s)")
    if not got:
        problems.append("is a freopen left in?")
    elif len(got) == 1 and odd is None and len(expected) > 1:
        problems.append("does it read cases until the input ends?")
    if problems:
        return "; ".join(problems), None
    return "wrong answer", next(i for i, line in enumerate(got) if line != expected[i])


def crash_message(ending: str, code: int, errors: bytes) -> str:
    report = re.search(rb"^.*(ERROR: \w+Sanitizer|runtime error:)", errors, re.MULTILINE)
    if report:
        lines = [line for line in errors[report.start():].split(b"\nSUMMARY")[0].splitlines()
                 if line and not LIBRARY_FRAME.match(line)]
        lines = lines[:4] + [line for line in lines[4:] if b" is located " in line]
        return "stopped by a sanitizer\n" + printable(b"\n".join(lines))
    names = {each.value: each.name for each in signal.Signals}
    cause = f"killed by {names.get(code, code)}" if ending == "signal" else f"exit code {code}"
    return printable(b"\n".join([cause.encode(), *errors.splitlines()[-3:]]))


@functools.cache
def environment(symbolize: bool) -> dict[str, str]:
    """No judge minds a leak. Turning addresses into source lines is slow, and clang needs help."""
    symbolizer = shutil.which("llvm-symbolizer") or shutil.which("addr2line")
    return {"ASAN_OPTIONS": f"detect_leaks=0:quarantine_size_mb=32:symbolize={symbolize:d}:"
                            "stack_trace_format='  #%n %S'",
            **({"ASAN_SYMBOLIZER_PATH": symbolizer} if symbolizer else {}), **os.environ}


class Runner(NamedTuple):
    launcher: Path
    program: Program
    limits: Limits
    symbolize: bool = True

    def within(self, seconds: float) -> Runner:
        return self._replace(limits=self.limits._replace(seconds=min(seconds, self.limits.seconds)))

    def run(self, cases: Cases) -> Outcome:
        seconds, memory_mb, stack_mb = self.limits
        limits = [seconds * 1000, memory_mb * 1024, stack_mb * 1024, OUTPUT_BYTES]
        with tempfile.TemporaryDirectory() as scratch:  # the program's working folder too
            files = [Path(scratch, name) for name in (".stdin", ".stdout", ".stderr")]
            files[0].write_bytes(cases.text)
            launch = subprocess.Popen(
                [self.launcher, *(str(int(limit)) for limit in limits), *files, self.program.path],
                cwd=scratch, env=environment(self.symbolize), stdout=subprocess.PIPE)
            with launch:
                RUNNING.add(launch)
                try:
                    report = launch.communicate()[0].decode().split()
                finally:
                    launch.terminate()
                    RUNNING.discard(launch)
            if launch.returncode == 130:
                raise KeyboardInterrupt
            if not report:
                raise UsageError("the launcher could not start the program")
            output, errors = files[1].read_bytes(), files[2].read_bytes()

        ending, (code, microseconds, memory_kb) = report[0], map(int, report[1:])
        if max(len(output), len(errors)) >= OUTPUT_BYTES:
            ending = "output"
        # Lines past the first spare thousand stay as one: endless output is not worth splitting.
        got = [line.rstrip() for line in output.rstrip().split(b"\n", len(cases.answers) + 1000)]
        got = got if output.strip() else []
        wrong_case = None
        if ending == "exit" and code == 0:
            message, wrong_case = compare(got, cases.answers)
            verdict = "WA" if message else "AC"
        elif ending in ("exit", "signal"):
            verdict, message = "RE", crash_message(ending, code, errors)
        else:
            verdict, message = {
                "time": ("TLE", f"over {seconds:g} s of CPU time"),
                "wall": ("TLE", "out of wall-clock time: it waits or sleeps"),
                "memory": ("MLE", f"over {memory_mb:g} MB"),
                "output": ("OLE", f"over {OUTPUT_BYTES >> 20} MB of output (too many answers); "
                                  "does it stop at the end of the input?"),
            }[ending]
            if verdict == "TLE" and got[:len(cases.answers)] == cases.answers:
                message += "; every answer was printed, so does it stop at the end of the input?"
        return Outcome(verdict, message, microseconds / 1e6, memory_kb, got, wrong_case)
