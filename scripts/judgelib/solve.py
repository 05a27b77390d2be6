"""`judge solve`: the answers, by the fastest solution that takes the input."""
from __future__ import annotations

import subprocess
from argparse import Namespace

from . import forms, project
from .cases import Cases
from .submission import build_program


def solve(options: Namespace) -> int:
    given = forms.read(options.input)
    text, source = given.text(), project.SOLUTIONS / given.problem / "fast.cpp"
    if given.problem == project.COLLECT and not project.takes(source, Cases(text, []).needs()):
        source = source.with_name("many_keys.cpp")
    result = subprocess.run([build_program(source, given.problem).path], input=text,
                            stderr=subprocess.PIPE)
    if result.returncode < 0:
        return 128 - result.returncode
    if result.returncode:
        raise given.error(result.stderr.decode() or "the answers could not be written")
    return 0
