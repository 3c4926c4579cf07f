"""Seeded work whose outcome must not depend on the Python that does it."""

from collections.abc import Callable
from random import Random

import gridwalk
from gridwalk import Board
from gridwalk.puzzles.slide.generate.solvable import Generated, solvable_walk
from gridwalk.task import run

VARIABLE = "GRIDWALK_CPYTHON_SAMPLES"  # carries CPython's outcomes into Pyodide


def _generated(height: int, width: int) -> Generated:
    return run(solvable_walk(height, width, Random(f"sample/{height}/{width}")))


def _level(side: int) -> Board:
    return Board("slide", _generated(side, side).rows)


def _pond(seed: int) -> Board:
    random = Random(seed).random
    return Board("frog", tuple("".join(".o"[random() < 0.4] for _ in range(9)) for _ in range(9)))


SAMPLES: dict[str, Callable[[], str]] = {
    "generated boards": lambda: repr([_generated(*size) for size in ((1, 1), (3, 8), (9, 9), (40, 25))]),
    "any solution": lambda: repr([gridwalk.solve(_level(side), shortest=False) for side in (12, 40, 60)]),
    "fewest moves": lambda: repr([gridwalk.solve(_level(side)) for side in (10, 20, 36)]),
    "counts": lambda: repr([gridwalk.count(_level(side), limit=50) for side in (8, 16)]),
    "new puzzles": lambda: repr(
        [
            gridwalk.generate(puzzle, size=(9, 9), seed=5, difficulty=level, fixed_start=level == "easy")
            for puzzle in ("frog", "slide")
            for level in ("easy", "hard")
        ]
    ),
    "ponds": lambda: repr([gridwalk.solve(_pond(seed)) for seed in range(12)]),
}
