"""Where a command's boards come from: a file, the argument itself or standard input."""

import os
import re
import sys
from argparse import Namespace

from gridwalk.board import Board
from gridwalk.cli.status import UsageError, complain
from gridwalk.formats.reader import MAX_INPUT, read_boards

LINK = r"://|board=|\?goishi|^goishi/[0-9]|(?:#|%23)gw[0-9]|^\W*gw[0-9][0-9A-Za-z]*\W*$"


def load_boards(arguments: Namespace) -> list[Board]:
    return read_boards(load_content(arguments.input), arguments.puzzle)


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
