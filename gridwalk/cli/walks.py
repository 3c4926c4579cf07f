"""The WALK of a command: one walk for all the boards, or a line for each."""

import re
from argparse import Namespace
from collections.abc import Sequence
from os.path import isfile

from gridwalk.board import Board, Walk
from gridwalk.cli.source import load_content
from gridwalk.cli.status import UsageError, complain
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats import characters
from gridwalk.formats.reader import check_length
from gridwalk.formats.walk import count_walks, read_walk
from gridwalk.puzzles import solves
from gridwalk.result import quantity

BARE_MOVES = re.compile(r"[\s,URDLurdl]*+")
NO_LINE_END = re.compile("^```.*\n?|[\x85\u2028\u2029]", re.MULTILINE)  # a fence, or a break within a reply
NAME = re.compile(r"(?=.*[^\sURDLurdl←-↓,]{2}|-$)[^=\n{]+")  # of a file; one odd letter may be a typo
WRITTEN_LINE = re.compile(r"\S.*+")


def load_walks(arguments: Namespace, boards: Sequence[Board]) -> list[Walk | GridwalkError]:
    """Where each board has its own line, an error stands for a line that is no walk."""
    if arguments.walk == "-" == arguments.input:
        raise UsageError("the board and the walk cannot both come from standard input")
    text = _text(arguments.walk)
    count = sum(1 for _ in WRITTEN_LINE.finditer(text))
    lines = characters.numbered(text)
    if count == len(boards) > 1:
        lines = (line for line in lines if not line[1].isspace())
    # Otherwise blank lines may be answers, unless they only follow a single walk.
    elif not 0 < text.rstrip().count("\n") < len(boards) <= text.removesuffix("\n").count("\n") + 1:
        if count > 1 and (count := _count_walks(text, count, boards)) > 1:
            raise UsageError(
                f"there are {quantity(count, 'walk')} for {quantity(len(boards), 'board')}; "
                "give one walk for all, or one for each, on a line of its own"
            )
        return [read_walk(text, board) for board in boards]
    return [_walk_or_error(*line, board) for line, board in zip(lines, boards, strict=False)]


def load_optional_walks(arguments: Namespace, boards: Sequence[Board]) -> list[Walk | None]:
    """A board has none without WALK, or where its line says that `solve` found none."""
    if arguments.walk is None:
        return [None] * len(boards)
    try:
        walks = load_walks(arguments, boards)
    except GridwalkError as error:
        walks = [error] * len(boards)
    for walk in walks:
        if isinstance(walk, GridwalkError) and walk.kind != "no_walk":
            raise walk
    return [walk if isinstance(walk, Walk) else None for walk in walks]


def _text(argument: str) -> str:
    is_file = isfile(argument)  # noqa: PTH113 - importing pathlib would slow every start
    if BARE_MOVES.fullmatch(argument):
        if is_file:
            complain(f"{argument} is read as moves; for the file, write ./{argument}")
        return argument
    is_name = is_file or (NAME.fullmatch(argument) and not count_walks(argument))
    content = load_content(argument) if is_name else argument
    check_length(content)
    return characters.plain(NO_LINE_END.sub("", characters.decode(content)))


def _count_walks(text: str, lines: int, boards: Sequence[Board]) -> int:
    """The fields of one walk may take several lines. So may the moves for a single board."""
    first, _, rest = text.strip().partition("\n")
    walk = _walk_or_error(1, first, boards[0])
    if not isinstance(walk, Walk):
        return count_walks(text) or (lines if len(boards) > 1 else 1)
    if len(boards) > 1 or (BARE_MOVES.fullmatch(rest) and solves(boards[0], walk)):
        return lines
    return 1 + count_walks(rest)


def _walk_or_error(number: int, line: str, board: Board) -> Walk | GridwalkError:
    if line.isspace() and not (board.start and solves(board, Walk(board.start))):
        return GridwalkError("no_walk", number)
    try:
        return read_walk(line, board)
    except GridwalkError as error:
        return at_line(error, number)
