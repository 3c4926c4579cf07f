"""The free cells of a Full Board, as the estimate of difficulty sees them."""

from collections.abc import Iterable, Iterator

from gridwalk.board import Board, Cell, Direction
from gridwalk.puzzles.slide.grid import Grid, Index


class FreeCells:
    def __init__(self, board: Board) -> None:
        self.grid = Grid(board)
        self.free = bytearray(self.grid.free)

    def spot(self, cell: Cell) -> Index:
        return self.grid.index(cell)

    def spots(self) -> Iterator[Index]:
        return self.grid.free_cells()

    def neighbours(self, spot: Index) -> list[Index]:
        free = self.free
        return [spot + step for step in self.grid.steps if free[spot + step]]

    def moves(self, spot: Index, facing: Direction | None) -> dict[Direction, list[Index]]:
        """The facing does not matter: the ball's own trail is behind it."""
        moves = {}
        for direction, step in zip("RDLU", self.grid.steps, strict=True):
            stop = spot + step
            while self.free[stop]:
                stop += step
            if stop != spot + step:
                moves[direction] = list(range(spot + step, stop, step))
        return moves

    def mark(self, spots: Iterable[Index], remaining: bool) -> None:
        for spot in spots:
            self.free[spot] = remaining
