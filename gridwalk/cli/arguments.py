"""The commands and their flags."""

import argparse

from gridwalk import __version__
from gridwalk.puzzles import NAMED, NAMES, PUZZLES
from gridwalk.result import DEFAULT_MAX_LINES, DIFFICULTIES
from gridwalk.task import DEFAULT_MEMORY_MIB

EXAMPLE = NAMES[0]

EPILOG = f"""\
examples:
  gridwalk solve board.txt
  gridwalk solve --format judge < cases.txt
  gridwalk count --limit 2 board.txt
  gridwalk check boards.txt answers.txt
  gridwalk hint board.txt 3,4:RDL
  gridwalk explain board.txt 3,4:RDL
  gridwalk generate {EXAMPLE} --size 8x10 | gridwalk convert --to link
  gridwalk convert boards.txt --to sheet --title "Week 1" > sheet.html
  gridwalk stress {EXAMPLE} -- python3 mine.py

exit status: 0 answered, 1 check or stress failed, 2 bad input or usage,
  3 out of time or memory, or no repair found, 130 interrupted,
  141 the verdict of check or stress met a closed pipe"""


WALK_HELP = (
    "RDLU, ROW,COL:RDLU counting from 1, a Coil answer or a link; "
    "or a file, or - for standard input, with one walk or a line for each board"
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gridwalk",
        description=_description(),
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"gridwalk {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def command(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        return subparsers.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example: gridwalk {name} {example}",
            allow_abbrev=False,
        )

    def question(name: str, summary: str, example: str, *formats: str) -> argparse.ArgumentParser:
        """A command that searches each board of its input."""
        parser, takes_walk = command(name, summary, example), name in ("hint", "explain")
        _add_input(parser, is_optional=not takes_walk)
        if takes_walk:
            parser.add_argument("walk", nargs="?", metavar="WALK", help=f"{WALK_HELP}; or none")
        _add_limits(parser)
        _add_format(parser, *formats)
        return parser

    solve = question(
        "solve", "find a solution, or say why there is none", "board.txt --time-limit 10", "judge", "coil"
    )
    solve.add_argument("--any", action="store_true", help="take the first solution, not the shortest")

    question("longest", "find the walk that visits the most cells", "board.txt --time-limit 10")

    count = question("count", "count the solutions", "board.txt --limit 2")
    count.add_argument("--limit", type=_whole_number, metavar="N", help="stop at N solutions")

    check = command("check", "find the first illegal move of a walk, or the cells left", "board.txt 3,4:RDL")
    _add_input(check, is_optional=False)
    check.add_argument("walk", metavar="WALK", help=WALK_HELP)
    _add_format(check)

    question("hint", "say how much of a walk can be kept, and the next move", "board.txt 3,4:RDL")

    explain = question("explain", "say why the first losing move of a walk loses", "board.txt 3,4:RDL")
    explain.add_argument(
        "--max-lines",
        type=_whole_number,
        default=DEFAULT_MAX_LINES,
        metavar="N",
        help="%(default)s by default",
    )

    question("grade", "say how hard a board is, and where its hardest choice is", "board.txt")

    trace = question("trace", "count what plain backtracking visits and cuts", "board.txt --without split")
    trace.add_argument(
        "--without", action="append", default=[], metavar="RULE", help="switch a rule off; may be repeated"
    )
    trace.add_argument("--limit", type=_whole_number, metavar="NODES", help="stop after so many positions")

    repair = question("repair", "change a few cells so that a board can be solved", "board.txt --unique")
    repair.add_argument("--unique", action="store_true", help="so that it has exactly one solution")
    repair.add_argument("--add-only", action="store_true", help="remove no wall or leaf")
    repair.add_argument(
        "--keep",
        type=_cell,
        action="append",
        default=[],
        metavar="ROW,COL",
        help="leave this cell as it is, counting from 1; may be repeated",
    )
    repair.add_argument("--seed", type=int, metavar="N", help="another may give another repair")

    generate = command(
        "generate", "make puzzles that have exactly one solution", f"{EXAMPLE} --size 8x10 --seed 1"
    )
    generate.add_argument("puzzle", choices=sorted(NAMED), help="the name of a game also chooses the start")
    generate.add_argument(
        "--size", type=_size, metavar="ROWSxCOLS", help="by default, to suit the difficulty"
    )
    generate.add_argument("--seed", type=int, metavar="N", help="repeats the puzzles, within one version")
    generate.add_argument("--count", type=_whole_number, default=1, metavar="N", help="how many to make")
    generate.add_argument("--difficulty", choices=DIFFICULTIES, help="as grade gives it")
    generate.add_argument("--fixed-start", action="store_true", help="mark the start on the board")
    generate.add_argument("--solvable", action="store_true", help="settle for at least one solution")
    _add_limits(generate)
    _add_format(generate)

    convert = command("convert", "write boards in another format", "board.txt --to link")
    _add_input(convert)
    convert.add_argument(
        "--to", required=True, choices=["text", "coil", "puzzlink", "link", "pack", "svg", "sheet"]
    )
    convert.add_argument("--title", metavar="TEXT", help="of a pack, a picture or a sheet")
    convert.add_argument("--author", metavar="TEXT", help="the same")
    convert.add_argument("--solution", action="store_true", help="draw one on the picture")
    _add_limits(convert)
    _add_site_url(convert)

    stress = command("stress", "find a small board on which a program is wrong", f"{EXAMPLE} -- ./a.out")
    stress.add_argument("puzzle", choices=sorted(NAMED), type=_puzzle)
    stress.add_argument(
        "program", nargs="+", metavar="COMMAND", help="after --: the program and its arguments"
    )
    stress.add_argument("--seed", type=int, default=0, metavar="N", help="picks the boards; 0 by default")
    stress.add_argument("--cases", type=_whole_number, metavar="N", help="at most so many boards")
    stress.add_argument("--duration", type=_seconds, default=30, metavar="SECONDS", help="30 by default")
    stress.add_argument("--slow", action="store_true", help="time the boards that cost backtracking the most")
    stress.add_argument(
        "--time-limit", type=_seconds, metavar="SECONDS", help="for one run; 5, or the judge's with --slow"
    )
    _add_site_url(stress)
    return parser


def _description() -> str:
    puzzles = [PUZZLES[name] for name in sorted(PUZZLES)]
    *others, last = (f"{puzzle.title} ({puzzle.name})" for puzzle in puzzles)
    legends = "".join(f"\n  {puzzle.name + ':':7} {puzzle.legend}" for puzzle in puzzles)
    return (
        f"Solve {', '.join(others)} and {last} puzzles.\n\n"
        f"A board is an optional ROWS COLS line, then its rows.{legends}"
    )


def _add_input(parser: argparse.ArgumentParser, is_optional: bool = True) -> None:
    about = "a file, a link, or - for standard input"
    if is_optional:
        parser.add_argument("input", nargs="?", default="-", metavar="INPUT", help=f"{about} (the default)")
    else:
        parser.add_argument("input", metavar="INPUT", help=about)
    parser.add_argument("--puzzle", choices=sorted(NAMED), type=_puzzle, help="by default the cells decide")


def _add_limits(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--time-limit", type=_seconds, metavar="SECONDS", help="for each board")
    parser.add_argument(
        "--memory-limit",
        type=_whole_number,
        default=DEFAULT_MEMORY_MIB,
        metavar="MIB",
        help="%(default)s by default",
    )


def _add_site_url(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--site-url", metavar="URL", help="the page's address, to make a link's code a full address"
    )


def _add_format(parser: argparse.ArgumentParser, *others: str) -> None:
    parser.add_argument("--format", choices=["text", "json", *others], default="text", help="text by default")


def _puzzle(name: str) -> str:
    return NAMED[name].name if name in NAMED else name


def _whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) != 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size like 8x10")
    return _whole_number(sides[0]), _whole_number(sides[1])


def _cell(text: str) -> tuple[int, int]:
    numbers = text.split(",")
    if len(numbers) != 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a row and a column like 3,4")
    return _whole_number(numbers[0].strip()) - 1, _whole_number(numbers[1].strip()) - 1


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
