"""Solve Kaeru Jump (Hiroimono) and Full Board (Mortal Coil, Longcat) puzzles.

The names in `__all__`, and `__version__`, are the whole public API. Every submodule is private.
"""

from typing import TYPE_CHECKING

from gridwalk.board import Board, Walk
from gridwalk.errors import GridwalkError
from gridwalk.result import (
    CheckResult,
    CountResult,
    ExplainResult,
    GenerateResult,
    GradeResult,
    HintResult,
    Line,
    LongestResult,
    Reason,
    RepairResult,
    SolveResult,
    TraceResult,
)

if TYPE_CHECKING:
    from gridwalk.api import (
        check,
        convert,
        count,
        explain,
        generate,
        grade,
        hint,
        longest,
        parse,
        repair,
        solutions,
        solve,
        trace,
    )
else:

    def __getattr__(name):
        """The functions load on first use: the command line starts faster without them."""
        if name not in __all__:
            raise AttributeError(f"module 'gridwalk' has no attribute {name!r}")
        from gridwalk import api

        return getattr(api, name)

    def __dir__():
        return [*__all__, "__version__"]


__version__ = "1.1.0"

__all__ = [
    "Board",
    "CheckResult",
    "CountResult",
    "ExplainResult",
    "GenerateResult",
    "GradeResult",
    "GridwalkError",
    "HintResult",
    "Line",
    "LongestResult",
    "Reason",
    "RepairResult",
    "SolveResult",
    "TraceResult",
    "Walk",
    "check",
    "convert",
    "count",
    "explain",
    "generate",
    "grade",
    "hint",
    "longest",
    "parse",
    "repair",
    "solutions",
    "solve",
    "trace",
]


def _repr_svg_(value: object) -> str | None:
    from gridwalk.paper.notebook import svg_of

    return svg_of(value)


# A notebook asks a value to draw itself. The method is added here, so that the values import no renderer.
for _name in __all__:
    if _name == "Board" or _name.endswith("Result"):
        globals()[_name]._repr_svg_ = _repr_svg_
