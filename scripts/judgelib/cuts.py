"""Turns what is above each solution's marked line into a header for the tests and helpers."""
from __future__ import annotations

import re
import tempfile
from pathlib import Path

from . import project

INCLUDE = re.compile(rb"^#include <.*>$", re.MULTILINE)
CUTS = project.BUILD / "cuts"


def write_cuts() -> None:
    """solutions/reach-exit/bfs.cpp becomes build/cuts/exit_bfs.h, in namespace exit_bfs."""
    CUTS.mkdir(parents=True, exist_ok=True)
    for problem, prefix in (project.COLLECT, "collect"), (project.EXIT, "exit"):
        for source in project.solutions(problem):
            name, text = f"{prefix}_{source.stem}", project.above_marked_line(source.read_bytes())
            header = b"\n".join([
                b"#pragma once", *INCLUDE.findall(text), f"namespace {name} {{".encode(),
                f'#line 1 "{source.relative_to(project.ROOT)}"'.encode(),
                INCLUDE.sub(b"", text) + b"}\n"])
            target = CUTS / f"{name}.h"
            if not target.exists() or target.read_bytes() != header:
                with tempfile.TemporaryDirectory(dir=CUTS) as scratch:  # never seen half written
                    Path(scratch, "cut").write_bytes(header)
                    Path(scratch, "cut").replace(target)
