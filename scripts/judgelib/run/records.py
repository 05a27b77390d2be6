"""What building and running hand back."""
from __future__ import annotations

from typing import NamedTuple


class CompileError(Exception):
    """The source is at fault. Its text is the compiler's messages."""


class Limits(NamedTuple):
    """For one run."""

    seconds: float  # of CPU time
    memory_mb: float
    stack_mb: int


class Finding(NamedTuple):
    """What a compiler, a sanitizer or an exception says of a place in the user's file."""

    kind: str  # "parentheses", "heap-buffer-overflow", "IndexError"
    text: str  # one line
    line: int  # 0 if unknown
    source_line: str  # without its indentation


class Run(NamedTuple):
    verdict: str  # "" for a clean end, or TLE, MLE, OLE or RE
    message: str  # why; for RE it has the finding, with the file and line
    answers: bytes  # a program's stdout, or an entry's return values, one a line
    printed: str  # all else that it printed, cut short and safe for a terminal
    seconds: float
    memory_kb: int
    read_input: bool
    by_signal: bool  # it ended so, and not with an exit code
    finding: Finding | None
