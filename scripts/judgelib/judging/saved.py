"""The NAME.in and NAME.out pairs in which `stress` keeps a failing input."""
from __future__ import annotations

import itertools
from pathlib import Path
from typing import Sequence

from .. import mazes
from ..cases import Case, answers_text, input_text
from ..errors import Fault
from ..files import replace_file
from ..problem import Problem

FOLDER = Path("stress-failures")


def is_saved_pair(path: Path) -> bool:
    """Whether both files are, byte for byte, what `save` would write for their cases."""
    answers = path.with_suffix(".out")
    if not (path.is_file() and answers.is_file()):
        return False
    [(survey, cases)] = mazes.read([path.read_bytes()], None, answered=True)
    return (bool(cases) and path.read_bytes() == input_text(survey.problem, cases).encode()
            and answers.read_bytes() == answers_text(cases).encode())


def check_save_path(path: Path) -> None:
    if path.suffix != ".in":
        raise Fault("--save takes a name that ends in .in; the answers go beside it as .out")
    for file in path.with_suffix(".out"), path:
        if file.exists() and not is_saved_pair(path):
            raise Fault(f"--save would overwrite {file}, which is not part of a saved pair; "
                        "choose another name")


def unused_path(name: str, text: str) -> Path:
    """An earlier failure of the same name is kept, unless it is this one."""
    for number in itertools.count(1):
        path = FOLDER / (f"{name}.in" if number == 1 else f"{name}-{number}.in")
        if not path.exists() and not path.with_suffix(".out").exists():
            break
        if is_saved_pair(path) and path.read_bytes() == text.encode():
            break
    return path


def write_pair(path: Path, text: str, answers: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, text)
    replace_file(path.with_suffix(".out"), answers)


def save(problem: Problem, cases: Sequence[Case], path: Path | None, name: str) -> Path:
    """A pair that was typed looks just like one that was saved, so none is replaced unkept."""
    text = input_text(problem, cases)
    path = path or unused_path(name, text)
    if path.exists() and path.read_text() != text:
        old = path.read_text()
        write_pair(unused_path(f"{path.stem}-replaced", old), old,
                   path.with_suffix(".out").read_text())
    write_pair(path, text, answers_text(cases))
    return path
