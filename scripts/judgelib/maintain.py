"""The command line of `maintain`."""
from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from . import build, project, stamp
from .cuts import write_cuts
from .portability import portability


def sync() -> int:
    for source in stamp.sync(project.SOLUTIONS, write=True):
        print("stamped", project.shown(source))
    return 0


def data_files(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.suffix in (".in", ".out")}


def generated_data() -> dict[Path, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        build.output_of(build.helper("make_testdata"), scratch)
        return data_files(Path(scratch))


def testdata() -> int:
    """Files that the generator does not make are reported, not deleted: they may be someone's."""
    old, new = data_files(project.TESTDATA), generated_data()
    for path, content in new.items():
        if old.get(path) != content:
            (project.TESTDATA / path).parent.mkdir(parents=True, exist_ok=True)
            (project.TESTDATA / path).write_bytes(content)
            print("wrote", path)
    for path in sorted(old.keys() - new.keys()):
        print(f"testdata/{path} is not from the generator: add it there, or delete it")
    return int(bool(old.keys() - new.keys()))


def main() -> int:
    jobs = {"sync": sync, "testdata": testdata, "portability": portability, "cuts": write_cuts}
    parser = argparse.ArgumentParser(prog="maintain")
    parser.add_argument("job", choices=jobs)
    try:
        return jobs[parser.parse_args().job]() or 0
    except project.UsageError as error:
        print(f"maintain: {error}", file=sys.stderr)
        return 2
