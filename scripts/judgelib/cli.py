"""The command line of `judge`, and its exit codes."""
from __future__ import annotations

import argparse
import os
import signal
import sys
from pathlib import Path
from typing import Any

from . import runner, terminal
from .check import check
from .explain import explain
from .project import PROBLEMS, UsageError
from .solve import solve
from .stress import stress
from .submission import leetcode_text


def existing_file(text: str) -> Path:
    if not os.path.isfile(text):
        raise argparse.ArgumentTypeError(f"{text} is not a file")
    return Path(text)


def positive(text: str) -> float:
    if not 0 < float(text) <= 1e6:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and at most 1000000")
    return float(text)


def case_number(text: str) -> int:
    if not 0 < int(text) < 2**63:
        raise argparse.ArgumentTypeError("cases are counted from 1")
    return int(text)


def leetcode(options: argparse.Namespace) -> int:
    sys.stdout.buffer.write(leetcode_text(options.file))
    return 0


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="judge", epilog="The manual is scripts/README.md.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(action: Any, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(action.__name__, help=summary, description=summary)
        sub.set_defaults(action=action)
        return sub

    def judging(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--problem", choices=PROBLEMS, help="where the file does not tell")
        sub.add_argument("--sanitize", action="store_true", help="build with ASan and UBSan")
        sub.add_argument("--time", type=positive, metavar="S", help="CPU seconds for one input")
        sub.add_argument("--memory", type=positive, metavar="MB", help="peak memory")

    sub = command(check, "judge solutions on the test data")
    sub.add_argument("files", nargs="*", type=existing_file, metavar="FILE", help="default: ours")
    sub.add_argument("--data", type=Path, metavar="DIR", help="NAME.in + NAME.out pairs, or one")
    sub.add_argument("--json", action="store_true", help="print the results as JSON")
    judging(sub)

    sub = command(stress, "find and shrink an input on which a solution fails")
    sub.add_argument("file", type=existing_file, metavar="FILE")
    sub.add_argument("--seed", type=int, metavar="N", help="default: a new one, which is printed")
    sub.add_argument("--seconds", type=positive, default=10, metavar="S", help="default: 10")
    sub.add_argument("--save", type=Path, metavar="OUT.in", help="default: in stress-failures/")
    judging(sub)

    sub = command(solve, "print the answers to mazes in any usual form")
    sub.add_argument("input", metavar="INPUT", help="a file, or - for the standard input")

    sub = command(explain, "show the best route, or why there is none")
    sub.add_argument("input", metavar="INPUT", help="a file, or - for the standard input")
    sub.add_argument("--case", type=case_number, metavar="N", help="counted from 1")
    sub.add_argument("--svg", type=Path, metavar="OUT.svg", help="also draw it")

    sub = command(leetcode, "print the text to paste into LeetCode")
    sub.add_argument("file", type=existing_file, metavar="FILE")
    return top


def main() -> int:
    options = parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status = int(options.action(options))
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (UsageError, OSError) as error:
        terminal.progress()
        if isinstance(error, OSError) and error.filename:
            error = UsageError(f"{error.filename}: {error.strerror}")
        print(f"judge: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        terminal.progress()
        return 130
    finally:
        runner.stop_all()
