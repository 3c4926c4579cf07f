"""The shape that the cells to visit make, which a setter wants to keep."""

from itertools import product

from gridwalk.board import STEPS, Board, Cell
from gridwalk.puzzles import PUZZLES

MOST_CELLS = 10_000  # of a board; nobody draws a larger shape
# A shape has so many cells at least, and this share of them touch two others, if only at a corner.
LEAST_CELLS, SOLID = 10, 0.85
CARVED = 0.12  # the share of a floor that is walled off round a shape, at least


class Outline:
    def __init__(self, board: Board) -> None:
        blank = PUZZLES[board.puzzle].non_target
        self.cells = {
            (row, col)
            for row, marks in enumerate(board.rows)
            for col, mark in enumerate(marks)
            if mark != blank
        }
        marks = "".join(board.rows)
        lines = board.rows, [marks[col :: board.width] for col in range(board.width)]
        # For each row and then each column: the places between its first cell to visit and its last.
        self._spans = [
            [range(len(line) - len(line.lstrip(blank)), len(line.rstrip(blank))) for line in each]
            for each in lines
        ]

    def is_outside(self, cell: Cell) -> bool:
        """Whether it has no cell to visit on one of its four sides, however far."""
        (row, col), (by_row, by_col) = cell, self._spans
        return not (0 <= row < len(by_row) and col in by_row[row] and row in by_col[col])

    def is_inside(self, cell: Cell) -> bool:
        """Whether it is to be visited, with all its neighbours but for specks."""
        return cell in self.cells and all(
            each in self.cells or self._is_speck(each) for each in _beside(cell)
        )

    def _is_speck(self, cell: Cell) -> bool:
        return all(each in self.cells for each in _beside(cell))

    def is_a_shape(self) -> bool:
        """Cells that are merely scattered have no outline to keep."""
        around = list(product((-1, 0, 1), repeat=2))
        solid = sum(
            sum((row + down, col + right) in self.cells for down, right in around) > 2
            for row, col in self.cells
        )
        return solid >= max(SOLID * len(self.cells), LEAST_CELLS)


def outline_of(board: Board) -> Outline | None:
    area, puzzle = board.height * board.width, PUZZLES[board.puzzle]
    if area > MOST_CELLS or not (outline := Outline(board)).is_a_shape():
        return None
    # Where the cells to visit are there from the outset, the board's own edge is nothing that was drawn.
    outside = sum(map(outline.is_outside, product(range(board.height), range(board.width))))
    return outline if puzzle.repairer().drawn == puzzle.target or outside >= CARVED * area else None


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in STEPS.values()]
