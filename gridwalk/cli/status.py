"""Exit statuses and messages on standard error."""

import sys
from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141  # only where 0 would be taken for a verdict


class UsageError(Exception):
    """The command cannot be carried out as it was given."""


def complain(message: str) -> None:
    print(f"gridwalk: {message}", file=sys.stderr)


class StatusLine:
    """One line on standard error that rewrites itself, if that is a terminal."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._width = 0

    def show(self, text: str) -> None:
        if self._is_terminal and (text or self._width):
            print(f"\r{text.ljust(self._width)}\r", end="", file=sys.stderr, flush=True)
            self._width = len(text)
