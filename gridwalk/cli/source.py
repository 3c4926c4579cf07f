"""Where a command's boards come from: a file, a link or standard input."""

import os
import sys

from gridwalk.board import Board
from gridwalk.cli.status import UsageError, complain
from gridwalk.formats import link
from gridwalk.formats.reader import MAX_INPUT, read_boards


def load_boards(source: str, puzzle: str | None) -> list[Board]:
    return read_boards(_content(source), puzzle)


def _content(source: str) -> str | bytes:
    try:
        if source == "-":
            if sys.stdin is None:
                raise UsageError("standard input is closed; name a file")
            if sys.stdin.isatty():
                complain(f"type the board, then {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}")
            return sys.stdin.buffer.read(MAX_INPUT + 1)
        with open(source, "rb") as file:  # noqa: PTH123 - importing pathlib would slow every start
            return file.read(MAX_INPUT + 1)
    except OSError as error:
        if any(
            len(code) > link.CHECK_DIGITS or code not in source.split(".") for code in link.find_codes(source)
        ):
            return source
        raise UsageError(f"cannot read {source}: {error.strerror}") from None
