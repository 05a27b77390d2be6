"""`make portability`: each solution, alone in a folder, under the compilers judges may have."""
from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import project
from .project import UsageError, shown
from .submission import leetcode_text

WARNINGS = ["-O2", "-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-Wpedantic", "-Werror"]
COMPILERS = [
    ["g++", "-std=c++11"],
    ["g++", "-std=c++2b"],
    ["clang++-19", "-std=c++11"],
    ["clang++-19", "-std=c++2c", "-stdlib=libc++"],
    ["x86_64-w64-mingw32-g++", "-std=c++11"],
    ["aarch64-linux-gnu-g++", "-std=c++11", "-static"],
]
ARM_EMULATOR = "qemu-aarch64"
HDU_SOURCE_BYTES = 64 * 1024


def source_fault(text: bytes) -> str:
    if not text.isascii() or len(text) > HDU_SOURCE_BYTES:
        return "it must be ASCII and at most 64 KiB"
    if b"bits/stdc++.h" in text or b"#pragma" in text:
        return "it must have no bits/stdc++.h and no pragma"
    return ""


def build_fault(source: Path, compiler: list[str]) -> str:
    """What goes wrong, or nothing. The ARM build also runs: it takes other code than x86."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(source, folder)
        result = subprocess.run([*compiler, *WARNINGS, source.name, "-o", "program"], cwd=folder,
                                capture_output=True, text=True)
        if result.returncode or result.stderr:
            return result.stderr or "the compiler failed"
        if compiler[0].startswith("aarch64"):
            for data in sorted((project.TESTDATA / source.parent.name).glob("*.in")):
                run = subprocess.run([ARM_EMULATOR, "./program"], cwd=folder,
                                     input=data.read_bytes(), capture_output=True)
                if run.returncode or run.stdout != data.with_suffix(".out").read_bytes():
                    return f"wrong on {shown(data)}"
    return source_fault(source.read_bytes())


def portability() -> int:
    for tool in [compiler[0] for compiler in COMPILERS] + [ARM_EMULATOR]:
        if not shutil.which(tool):
            raise UsageError(f"{tool} is not installed; run scripts/setup portability")
    sources = [path for problem in project.PROBLEMS for path in project.solutions(problem)]
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for source in sources:
            faults = list(pool.map(build_fault, [source] * len(COMPILERS), COMPILERS))
            print("FAIL" if any(faults) else "ok ", shown(source), flush=True)
            for compiler, fault in zip(COMPILERS, faults):
                if fault:
                    failed = True
                    print(f"  {' '.join(compiler)}: {fault}")
    with tempfile.TemporaryDirectory() as folder:
        print("As LeetCode builds them:", flush=True)
        for source in project.solutions(project.COLLECT):
            Path(folder, source.name).write_bytes(leetcode_text(source))
        for suffix in ".in", ".out":  # all cases in one process
            files = sorted((project.TESTDATA / project.COLLECT).glob("*" + suffix))
            Path(folder, "all" + suffix).write_bytes(b"".join(path.read_bytes() for path in files))
        judge = [sys.executable, str(project.ROOT / "scripts" / "judge"), "check", "--data", "."]
        names = [source.name for source in project.solutions(project.COLLECT)]
        status = subprocess.call([*judge, "--time", "60", *names], cwd=folder,
                                 env={**os.environ, "LEETCODE_CXX": "clang++-19"})
    return int(failed or status != 0)
