"""Solve Kaeru Jump (Hiroimono) and Full Board (Mortal Coil, Longcat) puzzles.

The names in `__all__` are the whole public API. Every submodule is private.
"""

from gridwalk.api import check, count, parse, solve
from gridwalk.board import Board, Walk
from gridwalk.errors import GridwalkError
from gridwalk.result import CheckResult, CountResult, Reason, SolveResult

__version__ = "1.0.0"

__all__ = [
    "Board",
    "CheckResult",
    "CountResult",
    "GridwalkError",
    "Reason",
    "SolveResult",
    "Walk",
    "check",
    "count",
    "parse",
    "solve",
]
