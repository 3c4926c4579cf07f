"""The boards of the benchmark. Board number n of a suite is made from the seed "NAME/n"."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import gridwalk
from gridwalk import Board
from gridwalk.board import Cell, with_marks
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.slide.generate.solvable import solvable_walk
from gridwalk.task import Memory, run
from tests.boards import lattice, thin_pond


class Suite(NamedTuple):
    title: str
    question: str
    boards: list[Board]


class Recipe(NamedTuple):
    title: str
    question: str
    boards: int
    make: Callable[[Random], Board]


def _drawn(puzzle: str, side: int, blank: str, marks: dict[Cell, str]) -> Board:
    cells = range(side)
    return Board(puzzle, tuple("".join(marks.get((row, col), blank) for col in cells) for row in cells))


def _level(side: int, random: Random) -> Board:
    return Board("slide", run(solvable_walk(side, side, random)).rows)


def _open_board(side: int, random: Random) -> Board:
    """Up to four 2×2 blocks of wall, which keep the checkerboard colours in balance."""
    walls: dict[Cell, str] = {}
    for _ in range(random.randint(0, 4)):
        row, col = (2 * random.randrange(side // 2) for _ in range(2))
        walls |= {(row + down, col + right): "*" for down in (0, 1) for right in (0, 1)}
    return _drawn("slide", side, ".", walls)


def _lattice(margin: int, notches: int, random: Random) -> Board:
    """Pillars a knight's move apart, with some walls on the top edge. No simple reason decides it."""
    while True:
        height, width = random.randint(16, 30), random.randint(16, 30)
        board = lattice(height, width, 5, random.randrange(5), margin)
        board = with_marks(board, {(0, col): "*" for col in random.sample(range(width), notches)})
        if not run(PUZZLES["slide"].simple_reason(board, Memory())):
            return board


def _dense_pond(side: int, leaves: int, random: Random) -> Board:
    cells = random.sample([(row, col) for row in range(side) for col in range(side)], leaves)
    return _drawn("frog", side, ".", dict.fromkeys(cells, "o"))


def _thin_pond(leaves: int, random: Random) -> Board:
    board: Board = thin_pond(random.randrange(10**6), leaves)  # type: ignore[no-untyped-call]
    return board


def _judge_pond(side: int, leaves: int, random: Random) -> Board:
    """Like the judge's: solvable, with a frog that faces one way."""
    while True:
        pond = _dense_pond(side, leaves, random)
        if walk := gridwalk.solve(pond).walk:
            return with_marks(pond, {walk.start: walk.moves[0]})


SUITES = {
    "open": Recipe("Open 30×30", "fewest", 5, partial(_open_board, 30)),
    "lattice": Recipe("Lattice up to 30×30", "fewest", 5, partial(_lattice, 2, 0)),
    "notched": Recipe("Notched lattice up to 30×30", "fewest", 5, partial(_lattice, 3, 1)),
    "margin": Recipe("Lattice in a wide margin", "fewest", 5, partial(_lattice, 6, 0)),
    "small": Recipe("Walled 15×15", "fewest", 5, partial(_level, 15)),
    "walled": Recipe("Walled 30×30", "fewest", 5, partial(_level, 30)),
    "100": Recipe("Walled 100×100", "any", 3, partial(_level, 100)),
    "300": Recipe("Walled 300×300", "any", 1, partial(_level, 300)),
    "pond": Recipe("Pond 10×10, 30 leaves, a frog", "any", 9, partial(_judge_pond, 10, 30)),
    "dense": Recipe("Dense pond 20×20, 120 leaves", "unique", 5, partial(_dense_pond, 20, 120)),
    "thin": Recipe("Thin pond 30×30, up to 60 leaves", "unique", 5, partial(_thin_pond, 60)),
    "600": Recipe("Walled 600×600", "any", 1, partial(_level, 600)),
    "1000": Recipe("Walled 1000×1000", "any", 1, partial(_level, 1000)),
}
HUGE = ("600", "1000")
QUICK = tuple(name for name in SUITES if name not in HUGE)


def _made(name: str) -> Suite:
    title, question, boards, make = SUITES[name]
    return Suite(title, question, [make(Random(f"{name}/{number}")) for number in range(1, boards + 1)])


def seeded(names: Iterable[str]) -> list[Suite]:
    # In another process: a program's peak memory starts from that of the one that started it.
    with ProcessPoolExecutor(1) as maker:
        return list(maker.map(_made, names))


def from_file(path: Path, question: str) -> Suite:
    return Suite(path.name, question, list(gridwalk.parse(path.read_bytes())))
