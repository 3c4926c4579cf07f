"""Step, a toy puzzle: the walker steps one cell at a time, and must visit every `+`.

It has only what the contract demands. `tests/toy/install.py` copies it to `gridwalk/puzzles/step/`.
"""

from gridwalk.board import STEPS, Walk
from gridwalk.puzzles.common.position import Position
from gridwalk.puzzles.contract import Game, Puzzle
from gridwalk.result import EMPTY, Reason
from gridwalk.task import WORKING

TO_VISIT, OFF_LIMITS = "+", "-"


class Step(Puzzle):
    name = "step"
    title = "Step"
    link_letter = "t"
    non_target = OFF_LIMITS
    target = TO_VISIT
    starts = "S"
    aliases = {}
    legend = "+ to visit   - not visited   S a fixed start"
    move_noun = "step"
    moves_vary = False
    leaves_trail = True
    games = (Game(name, title, "Visit every cell."),) * 2

    def walker(self, board, start):
        return Walker(board, start)

    def simple_reason(self, board, memory):
        yield WORKING
        return None if cells_of(board) else EMPTY

    def search(self, board, query):
        cells = cells_of(board)
        starts = [board.start] if board.start else sorted(cells)
        stack = [(Walk(start), start, cells - {start}) for start in starts]
        while stack:
            walk, at, left = stack.pop()
            yield WORKING if left else walk
            for direction, cell in around(at, left).items():
                stack.append((Walk(walk.start, walk.moves + direction), cell, left - {cell}))

    def position(self, board, memory):
        yield WORKING
        return Trail(board)


class Walker:
    def __init__(self, board, start):
        self.board, self.at = board, start
        self.left = cells_of(board) - {start}

    def move(self, direction):
        cell = around(self.at, self.left).get(direction)
        if cell is None:
            return Reason("blocked", (self.at,), "There is nothing to visit that way.")
        self.left.remove(cell)
        self.at = cell
        return None

    def unvisited(self):
        return sorted(self.left)

    def rows(self):
        return tuple(
            "".join(TO_VISIT if (row, col) in self.left else OFF_LIMITS for col in range(self.board.width))
            for row in range(self.board.height)
        )


class Trail(Position):
    """It names no fault, so every line of an argument ends stuck."""

    def __init__(self, board):
        self.cells = cells_of(board)

    @property
    def remaining(self):
        return len(self.left)

    def begin(self, start):
        self.path, self.left = [start], self.cells - {start}

    def moves(self):
        return "".join(around(self.cell(), self.left))

    def play(self, direction):
        self.path.append(around(self.cell(), self.left)[direction])
        self.left.remove(self.cell())

    def undo(self):
        self.left.add(self.path.pop())

    def cell(self):
        return self.path[-1]


def cells_of(board):
    return {(r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark != OFF_LIMITS}


def around(at, cells):
    """Those of the cells that are one step away, by direction."""
    ahead = {direction: (at[0] + down, at[1] + right) for direction, (down, right) in STEPS.items()}
    return {direction: cell for direction, cell in ahead.items() if cell in cells}


PUZZLE = Step()
