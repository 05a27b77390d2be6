"""A file to be judged: which problem it solves, and how its judge would build it."""
from __future__ import annotations

import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from . import build
from .project import (BOM, BUILD, COLLECT, EXIT, NATIVE, PROBLEMS, UsageError, above_marked_line,
                      problem_in_path, shown)

CPP_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".C", ".CPP", ".h", ".hpp")
COMMENT_OR_STRING = re.compile(rb'//[^\n]*|/\*.*?\*/|(")(?:\\.|[^"\\\n])*"', re.DOTALL)
NEWEST, OLDEST = "-std=gnu++2b", "-std=gnu++11"


class Program(NamedTuple):
    path: Path
    sanitized: bool = False
    note: str = ""


def read(path: Path) -> bytes:
    """Source stays bytes: comments may be in any encoding."""
    text = path.read_bytes()
    if text.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise UsageError(f"{shown(path)} is saved as UTF-16; compilers need UTF-8")
    return text.removeprefix(BOM)


def in_code(pattern: bytes, text: bytes) -> bool:
    return bool(re.search(pattern, COMMENT_OR_STRING.sub(rb" \1\1", text)))


def has_leetcode_method(text: bytes) -> bool:
    return in_code(rb"\bshortestPathAllKeys\s*\(", text)


def has_main(text: bytes) -> bool:
    return in_code(rb"\bmain\s*\(", text)


def is_leetcode_class(text: bytes) -> bool:
    """A main that reads no input, and has no header to read it in, is only its author's test."""
    reads = rb'\bcin\b(?!\.tie)|scanf|getchar|\b(gets|stdin|read)\b|include\s*""'
    if has_main(text):
        return has_leetcode_method(text) and not in_code(reads, text)
    return has_leetcode_method(text) or in_code(rb"\bclass\s+Solution\b", text)


def leetcode_text(path: Path) -> bytes:
    text = above_marked_line(read(path))
    if not has_leetcode_method(text):
        raise UsageError(f"{shown(path)} has no shortestPathAllKeys, so it is not for LeetCode 864")
    if has_main(text):
        raise UsageError(f"{shown(path)} has a main and no marked line above it to cut at")
    return text


def problem_of(path: Path, fallback: str | None = None) -> str:
    if path.suffix not in (".c", *CPP_SUFFIXES) and not os.access(path, os.X_OK):
        raise UsageError(f"{shown(path)} is neither C or C++ source nor executable")
    if path.suffix in CPP_SUFFIXES and has_leetcode_method(read(path)):
        if fallback == EXIT:
            raise UsageError(f"{shown(path)} solves {COLLECT}, not {EXIT}")
        return COLLECT
    problem = fallback or problem_in_path(path)
    if not problem:
        raise UsageError(f"{shown(path)}: say which problem: --problem {' or '.join(PROBLEMS)}")
    return problem


def build_for_leetcode(path: Path, text: bytes) -> Program:
    name = re.sub(rb"[^\w./ -]", lambda m: b"\\%03o" % m[0][0], os.fsencode(shown(path)))
    whole = b'#include "leetcode_prelude.h"\n#define main own_main\n#line 1 "%s"\n' % name
    whole += text + b"\n\n#undef main\nsigned main() { return leetcode_driver::run<Solution>(); }\n"
    source = BUILD / "leetcode" / f"{build.digest(os.fsencode(path.absolute()))}.cpp"
    source.parent.mkdir(parents=True, exist_ok=True)
    if not source.exists() or source.read_bytes() != whole:
        source.write_bytes(whole)
    compiler = build.compiler("LEETCODE_CXX", "clang++-19" if shutil.which("clang++-19") else
                              os.environ.get("CXX") or "c++")
    folders = ["-iquote", str(path.absolute().parent), "-iquote", str(NATIVE)]
    command = [*compiler, NEWEST, "-O2", "-DONLINE_JUDGE", *build.SANITIZE, *folders]
    return Program(build.compiled(source, command), sanitized=True)


def build_program(path: Path, problem: str, sanitize: bool = False) -> Program:
    """Raises build.CompileError."""
    flags = ["-O2", "-DONLINE_JUDGE", *(build.SANITIZE if sanitize else [])]
    if path.suffix == ".c":
        lax = ["-std=gnu99", "-Wno-implicit-int", "-Wno-implicit-function-declaration"]
        return Program(build.compiled(path, [*build.compiler("CC", "cc"), *lax, *flags]), sanitize)
    if path.suffix not in CPP_SUFFIXES:
        return Program(path.absolute(), sanitize)
    text = read(path)
    if problem == COLLECT and is_leetcode_class(text):
        return build_for_leetcode(path, text)

    def under(standard: str) -> Path:
        return build.compiled(path, [*build.compiler(), standard, *flags, "-x", "c++"])

    # Old programs use names that later standards took, and HDU's version is not known for sure.
    first, second = (OLDEST, NEWEST) if problem == EXIT else (NEWEST, OLDEST)
    note = "It needs more than C++11, so HDU may refuse it." if problem == EXIT else ""
    try:
        program = under(first)
        too_new = re.search(rb"-std=c\+\+\d|c\+\+\d+-extensions", build.warnings_for(program))
        return Program(program, sanitize, note if too_new else "")
    except build.CompileError as error:
        try:
            return Program(under(second), sanitize, note)
        except build.CompileError as newer:
            raise newer if problem == EXIT else error
