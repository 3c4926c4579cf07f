"""The commands and their flags."""

import argparse
from collections.abc import Callable

from gridwalk import __version__
from gridwalk.cli import commands
from gridwalk.registry import PUZZLES

DESCRIPTION = """\
Solve Kaeru Jump (frog) and Full Board (slide) puzzles.

A board is an optional ROWS COLS line, then its rows.
  frog:   . water   o leaf   U R D L the frog and its facing   S the frog, facing any way
  slide:  . free    * wall   S a fixed start"""

EPILOG = """\
examples:
  gridwalk solve board.txt
  gridwalk solve --format judge < cases.txt
  gridwalk count --limit 2 board.txt

exit status: 0 answered, 2 bad input or usage, 3 out of time or memory, 130 interrupted"""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gridwalk",
        description=DESCRIPTION,
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"gridwalk {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        run: Callable[[argparse.Namespace], int], summary: str, example: str
    ) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(
            run.__name__,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example: gridwalk {run.__name__} {example}",
            allow_abbrev=False,
        )
        subparser.set_defaults(command=run)
        return subparser

    solve = command(commands.solve, "find a solution, or say why there is none", "board.txt --time-limit 10")
    _add_input(solve)
    solve.add_argument("--any", action="store_true", help="take the first solution, not the shortest")
    _add_time_limit(solve)
    _add_format(solve, "judge")

    count = command(commands.count, "count the solutions", "board.txt --limit 2")
    _add_input(count)
    count.add_argument("--limit", type=_whole_number, metavar="N", help="stop at N solutions")
    _add_time_limit(count)
    _add_format(count)
    return parser


def _add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "input", nargs="?", default="-", metavar="INPUT", help="a file or a link; standard input by default"
    )
    parser.add_argument("--puzzle", choices=sorted(PUZZLES), help="by default the cells decide")


def _add_time_limit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--time-limit", type=_seconds, metavar="SECONDS", help="for each board")


def _add_format(parser: argparse.ArgumentParser, *others: str) -> None:
    parser.add_argument("--format", choices=["text", "json", *others], default="text", help="text by default")


def _whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
