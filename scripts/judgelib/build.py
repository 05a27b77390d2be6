"""Compiles C and C++ into build/, again only when the source, a header or the command changes."""
from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from .cuts import CUTS, write_cuts
from .project import BUILD, NATIVE, UsageError

SANITIZE = ["-gdwarf-4", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


class CompileError(Exception):
    """Holds the compiler's messages."""


def compiler(variable: str = "CXX", default: str = "c++") -> list[str]:
    return shlex.split(os.environ.get(variable) or default)


def digest(*parts: bytes) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def contents_digest(rule: bytes) -> str | None:
    """A digest of the files that a compiler's make rule depends on; None if one is gone."""
    words = re.findall(rb"(?:\\[ #]|\S)+", rule.replace(b"\\\n", b" "))[1:]
    names = [re.sub(rb"\\([ #])|\$(\$)", rb"\1\2", word) for word in words]
    try:
        return digest(*(Path(os.fsdecode(name)).read_bytes() for name in names))
    except OSError:
        return None


def compiled(source: Path, command: list[str]) -> Path:
    """The program that `command` makes of `source`."""
    tool = shutil.which(command[0])
    if not tool:
        raise UsageError(f"the compiler {command[0]} is not installed")
    command = [*command, str(source.absolute()), "-lm"]
    key = digest(*map(os.fsencode, command), b"%d" % os.stat(tool).st_mtime_ns)
    folder = BUILD / "programs" / key
    rule = folder / "rule"
    if rule.exists():
        program = folder / str(contents_digest(rule.read_bytes()))
        if program.exists():
            return program
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:  # another judge may be building too
        made, made_rule = Path(scratch, "program"), Path(scratch, "rule")
        result = subprocess.run(
            [*command, "-MMD", "-MT", "program", "-MF", str(made_rule), "-o", str(made)],
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if result.returncode:
            raise CompileError(result.stdout.decode(errors="replace"))
        program = folder / (contents_digest(made_rule.read_bytes()) or "uncached")
        for outdated in folder.iterdir():
            if outdated.is_file() and outdated not in (program, rule, folder / "warnings"):
                outdated.unlink(missing_ok=True)
        (folder / "warnings").write_bytes(result.stdout)
        made.replace(program)
        made_rule.replace(rule)
    return program


def warnings_for(program: Path) -> bytes:
    return program.with_name("warnings").read_bytes()


def helper(name: str) -> Path:
    """One of the programs in scripts/native/."""
    write_cuts()
    try:
        return compiled(NATIVE / f"{name}.cpp", [*compiler(), "-std=c++17", "-O2", f"-I{CUTS}"])
    except CompileError as error:
        raise UsageError(f"cannot build the helper {name}; it needs C++17:\n{error}") from error


def output_of(program: Path, *arguments: object, stdin: bytes = b"") -> bytes:
    """Runs a program of ours, whose failure means that its input is bad."""
    result = subprocess.run([program, *map(str, arguments)], input=stdin, capture_output=True)
    if result.returncode:
        raise UsageError(result.stderr.decode(errors="replace").strip()
                         or f"a helper stopped with status {result.returncode}")
    return result.stdout
