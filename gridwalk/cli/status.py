"""Exit statuses and messages on standard error."""

import sys
from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    FAULT = 1
    BAD_INPUT = 2
    GAVE_UP = 3
    INTERRUPTED = 130


class UsageError(Exception):
    """The command cannot be carried out as it was given."""


def complain(message: str) -> None:
    print(f"gridwalk: {message}", file=sys.stderr)
