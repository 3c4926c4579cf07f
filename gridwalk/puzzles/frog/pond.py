"""A pond as numbered leaves on lines, which is how the searches see it."""

import re
from functools import lru_cache

from gridwalk.board import DIRECTIONS, Board, Cell, Walk, count_other_than
from gridwalk.puzzles.frog.rules import WATER
from gridwalk.task import WORKING, Memory, Task

Leaf = int  # in reading order
Line = int  # a row or a column that holds a leaf
Heading = int  # an index into DIRECTIONS; `heading ^ 2` is its opposite and `heading & 1` its axis

UP, RIGHT, DOWN, LEFT = range(4)
ANY_HEADING = 4
VERTICAL, HORIZONTAL = 0, 1
NO_LEAF = -1  # the lists indexed by leaf have one spare slot at the end, which absorbs writes to it
LEAVES_PER_YIELD = 1024
BYTES_PER_LEAF = 300
BYTES_PER_CELL = 4  # for the replay of a walk


class Pond:
    """Build one with `survey`. It is shared, and never changed."""

    def __init__(self) -> None:
        self.cells: list[Cell] = []
        self.lines: list[list[Leaf]] = []
        self.line_of: tuple[list[Line], list[Line]] = ([], [])  # by axis, then by leaf
        self.rank: tuple[list[int], list[int]] = ([], [])  # a leaf's position in that line
        self.sees: list[list[Leaf]] = [[] for _ in DIRECTIONS]  # by heading, then by leaf
        self.sight: list[int] = []  # in how many directions a leaf sees another
        self.start: Leaf | None = None
        self.facing: Heading = ANY_HEADING

    @property
    def size(self) -> int:
        return len(self.cells)

    def walk(self, start: Leaf, headings: list[Heading]) -> Walk:
        return Walk(self.cells[start], "".join([DIRECTIONS[heading] for heading in headings]))

    def dead_ends(self) -> list[Leaf]:
        return [leaf for leaf, sight in enumerate(self.sight) if sight == 1]


def survey(board: Board, memory: Memory) -> Task[Pond]:
    leaves = count_other_than(board, WATER)
    memory.claim("board", BYTES_PER_LEAF * leaves + BYTES_PER_CELL * board.height * board.width)
    return _small_pond(board) if leaves < LEAVES_PER_YIELD else (yield from _filling(Pond(), board))


@lru_cache(maxsize=1)  # the simple reasons and the search ask in turn
def _small_pond(board: Board) -> Pond:
    pond = Pond()
    for _ in _filling(pond, board):
        pass
    return pond


def _filling(pond: Pond, board: Board) -> Task[Pond]:
    numbers: tuple[dict[int, Line], dict[int, Line]] = ({}, {})
    for leaf, found in enumerate(re.finditer(f"[^{WATER}]", "".join(board.rows))):
        cell = row, col = divmod(found.start(), board.width)
        pond.cells.append(cell)
        pond.sight.append(0)
        for axis, key, back in ((VERTICAL, col, UP), (HORIZONTAL, row, LEFT)):
            line = numbers[axis].setdefault(key, len(pond.lines))
            if line == len(pond.lines):
                pond.lines.append([])
            members = pond.lines[line]
            pond.sees[back].append(members[-1] if members else NO_LEAF)
            pond.sees[back ^ 2].append(NO_LEAF)
            if members:
                pond.sees[back ^ 2][members[-1]] = leaf
                pond.sight[members[-1]] += 1
                pond.sight[leaf] += 1
            pond.line_of[axis].append(line)
            pond.rank[axis].append(len(members))
            members.append(leaf)
        if cell == board.start:
            pond.start = leaf
            pond.facing = DIRECTIONS.index(board.facing) if board.facing else ANY_HEADING
        if leaf % LEAVES_PER_YIELD == LEAVES_PER_YIELD - 1:
            yield WORKING
    return pond
