"""Time the solvers in CPython and in Pyodide, beside plain backtracking and other programs.

It prints Markdown tables, and exits with 1 if two answers disagree or a solver fails.
It needs Linux or macOS. For Pyodide, `python3 build.py` must have fetched the npm packages.
"""

import argparse
import shlex
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from gridwalk import GridwalkError
from tests.bench import report, suites
from tests.bench.contestants import Contestant, Peer, Worker, python_in_node
from tests.bench.trial import QUESTIONS
from web.build.tools import BuildError


def _seconds(text: str) -> float:
    if not 0 < float(text) < 1e6:
        raise argparse.ArgumentTypeError("must be a number of seconds above 0")
    return float(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python3 -m tests.bench", description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="boards to use instead of the seeded ones")
    add("--question", choices=QUESTIONS, default="fewest", help="what to ask of FILE (default: fewest)")
    add("--suite", action="append", choices=suites.SUITES, help="only this suite; may be repeated")
    add("--huge", action="store_true", help="add 600×600 and 1000×1000, which take many minutes")
    add(
        "--peer",
        action="append",
        default=[],
        type=shlex.split,
        metavar="COMMAND",
        help="a program that speaks either judge's format, run without a shell; may be repeated",
    )
    add("--no-pyodide", action="store_true", help="leave Pyodide out")
    limit = "for each board (default: %(default)s)"
    add("--time-limit", type=_seconds, default=300, metavar="SECONDS", help=f"gridwalk's, {limit}")
    add("--rival-limit", type=_seconds, default=1, metavar="SECONDS", help=f"the others', {limit}")
    return parser


def _contestants(options: argparse.Namespace) -> list[Contestant]:
    """The first is the one that the others are compared with."""
    contestants: list[Contestant] = [Worker("gridwalk, CPython", "gridwalk", options.time_limit)]
    if not options.no_pyodide:
        contestants.append(Worker("gridwalk, Pyodide", "gridwalk", options.time_limit, python_in_node()))
    contestants.append(Worker("backtracking, CPython", "backtracking", options.rival_limit))
    return contestants + [Peer(command, options.rival_limit) for command in options.peer]


def _suites(options: argparse.Namespace) -> list[suites.Suite]:
    given = [suites.from_file(path, options.question) for path in options.files]
    names = options.suite or ([] if given else suites.QUICK)
    return given + suites.seeded(dict.fromkeys([*names, *(suites.HUGE if options.huge else ())]))


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    contestants = _contestants(options)
    chosen = _suites(options)
    print(report.heading(contestants), flush=True)
    faults = []
    for suite in chosen:
        runs = {each.name: each.run(suite) for each in contestants if each.can_answer(suite)}
        print(report.rows(suite, runs), flush=True)
        faults += report.faults(suite, runs)
    print("", *faults or ["All answers agree."], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the running solver is ended too
    try:
        sys.exit(main(sys.argv[1:]))
    except (BuildError, GridwalkError, OSError) as error:
        print(f"tests.bench: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
