"""Where a command's boards and walks come from: a file, the argument itself or standard input."""

import os
import re
import sys
from collections.abc import Sequence

from gridwalk.board import Board, Walk
from gridwalk.cli.status import UsageError, complain
from gridwalk.formats.reader import MAX_INPUT, read_boards

LINK = r"://|board=|\?goishi|^goishi/[0-9]|(?:#|%23)gw[0-9]|^\W*gw[0-9][0-9A-Za-z]*\W*$"


def load_boards(source: str, puzzle: str | None) -> list[Board]:
    return read_boards(load_content(source), puzzle)


def load_walks(given: str, board_source: str, boards: list[Board]) -> list[Walk]:
    """One walk for all the boards. From standard input it may be longer than an argument can be."""
    from gridwalk.formats import characters
    from gridwalk.formats.walk import read_walk

    if given == "-" == board_source:
        raise UsageError("the board and the walk cannot both come from standard input")
    text = characters.decode(_standard_input()) if given == "-" else given
    return [read_walk(text, board) for board in boards]


def load_content(source: str) -> str | bytes:
    try:
        if source == "-":
            return _standard_input()
        with open(source, "rb") as file:  # noqa: PTH123 - importing pathlib would slow every start
            return file.read(MAX_INPUT + 1)
    except OSError as error:
        if re.search(LINK, source):
            return source
        raise UsageError(f"cannot read {source}: {error.strerror}") from None


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise UsageError("standard input is closed; name a file")
    if sys.stdin.isatty():
        complain(f"type the input, then {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}")
    return sys.stdin.buffer.read(MAX_INPUT + 1)


def load_optional_walks(argument: str | None, source: str, boards: list[Board]) -> Sequence[Walk | None]:
    return [None] * len(boards) if argument is None else load_walks(argument, source, boards)
