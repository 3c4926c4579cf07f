"""The WALK of a command: one walk for all the boards, or a line for each."""

import re
from argparse import Namespace
from collections.abc import Sequence
from os.path import isfile

from gridwalk.board import Board, Walk
from gridwalk.cli.source import LINK, load_content
from gridwalk.cli.status import UsageError, complain
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats import characters
from gridwalk.formats.reader import check_length
from gridwalk.formats.walk import count_walks, read_walk
from gridwalk.puzzles import solves
from gridwalk.result import quantity

BARE_MOVES = re.compile(r"[\s,URDLurdl]*+")
FILE_NAME = re.compile(r"(?=.*(?:[/\\]|\.[A-Za-z]))[^={]*+")  # no walk but a link has such characters


def load_walks(arguments: Namespace, boards: Sequence[Board]) -> list[Walk | GridwalkError]:
    """Where each board has its own line, an error stands for a line that is no walk."""
    if arguments.walk == "-" == arguments.input:
        raise UsageError("the board and the walk cannot both come from standard input")
    text = _text(arguments.walk)
    lines = list(characters.numbered(text))
    if len(lines) != len(boards):  # blank lines count only if they are needed, as for a walk of no moves
        lines = [line for line in lines if not line[1].isspace()]
    if len(lines) == len(boards) > 1:
        return [_walk_or_error(*line, board) for line, board in zip(lines, boards, strict=True)]
    count = _count_for_one(text, lines, boards[0]) if len(boards) == 1 else len(lines)
    if count > 1:
        raise UsageError(
            f"there are {quantity(count, 'walk')} for {quantity(len(boards), 'board')}; "
            "give one walk for all, or one for each, on a line of its own"
        )
    return [read_walk(text, board) for board in boards]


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
    is_named = argument == "-" or is_file or (FILE_NAME.fullmatch(argument) and not re.search(LINK, argument))
    content = load_content(argument) if is_named else argument
    check_length(content)
    return characters.plain(characters.decode(content))


def _count_for_one(text: str, lines: Sequence[tuple[int, str]], board: Board) -> int:
    """One board's walk may take several lines, unless its first is a whole solution."""
    first = _walk_or_error(*lines[0], board) if len(lines) > 1 and BARE_MOVES.fullmatch(lines[1][1]) else None
    return len(lines) if isinstance(first, Walk) and solves(board, first) else count_walks(text)


def _walk_or_error(number: int, line: str, board: Board) -> Walk | GridwalkError:
    try:
        return read_walk(line, board)
    except GridwalkError as error:
        return at_line(error, number)
