"""show a maze's best route, or why it has none"""
from __future__ import annotations

import os
import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, Callable, NamedTuple

from .. import mazes, solvers
from ..cases import Case
from ..errors import Fault
from ..files import replace_file
from ..project import SOLUTIONS
from ..run.own import own_program
from ..show.explanation import Explanation
from ..show.layers import layers_picture
from ..show.page import page
from ..show.picture import route_picture
from ..show.route_text import route_text


class Output(NamedTuple):
    option: str
    suffix: str
    help: str
    make: Callable[[Explanation], str]


OUTPUTS = [
    Output("svg", ".svg", "draw the route", route_picture),
    Output("layers", ".svg", "draw the search, with a map for each key set", layers_picture),
    Output("html", ".html", "write a page that plays the route and the search", page),
]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="a file, or - for the standard input")
    parser.add_argument("--problem", help="where the input does not tell")
    parser.add_argument("--case", type=int, metavar="N", help="which maze; by default the first")
    parser.add_argument("--maps", action="store_true",
                        help="print every leg's moves and map, however long that is")
    for output in OUTPUTS:
        parser.add_argument(f"--{output.option}", type=Path, metavar=f"OUT{output.suffix}",
                            help=output.help)


def run(options: Namespace) -> int:
    with mazes.opened(options.input) as file:
        outputs = chosen_outputs(options, os.fstat(file.fileno()))
        [(survey, cases)] = mazes.read([file.read()], options.problem, answered=False)
    if survey.error:
        raise Fault(survey.error)
    number = 1 if options.case is None else options.case
    if not 1 <= number <= len(cases):
        raise Fault(f"there is no case {number}: the input has {len(cases)}")

    explanation = Explanation(survey.problem.name, facts_of(survey, cases[number - 1], number))
    lines = route_text(explanation, options.maps)
    texts = {path: output.make(explanation) for path, output in outputs.items()}
    for path, text in texts.items():
        replace_file(path, text)
    print(*lines, sep="\n")
    if len(cases) > 1 and options.case is None:
        print(f"\nThis is case 1 of {len(cases)}; --case N shows another.")
    return 0


def chosen_outputs(options: Namespace, input_file: os.stat_result) -> dict[Path, Output]:
    outputs: dict[Path, Output] = {}
    for output in OUTPUTS:
        path = getattr(options, output.option)
        if path is None:
            continue
        if path.suffix.lower() != output.suffix:
            raise Fault(f"--{output.option} takes a name that ends in {output.suffix}")
        if path.exists() and os.path.samestat(path.stat(), input_file):
            raise Fault(f"{path} is the input; give --{output.option} another name")
        if any(os.path.realpath(path) == os.path.realpath(other) for other in outputs):
            raise Fault(f"{path} is named twice; give --{output.option} another name")
        outputs[path] = output
    return outputs


def facts_of(survey: mazes.Survey, case: Case, number: int) -> Any:
    """Only a maze with too many states for a plain search needs one of our solutions."""
    text = case.text.encode()
    [facts] = mazes.call("explain", survey.problem.name, texts=[text])
    if facts is None:
        solver = own_program(SOLUTIONS / survey.problem.name / survey.problem.solvers[-1])
        result = subprocess.run([solver, "--route"], input=text, capture_output=True)
        if result.returncode or not result.stdout.strip():
            raise solvers.refusal(result.stderr, number - 1)
        plan = result.stdout.decode().split()
        [facts] = mazes.call("explain", survey.problem.name, *plan, texts=[text])
    return facts
