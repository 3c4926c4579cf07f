"""A set of cells held by rows and by columns, so that the nearest in a direction is one search."""

from collections.abc import Iterable

from gridwalk.board import DIRECTIONS, OPPOSITE, Direction

Spot = int

NO_SPOT = -1


class Leaves:
    """Spots are numbered in reading order. `cells` has a 1 for each leaf and a 0 for water."""

    def __init__(self, width: int, cells: bytes) -> None:
        self.width = width
        self.rows = [bytearray(cells[first : first + width]) for first in range(0, len(cells), width)]
        self.columns = [bytearray(cells[col::width]) for col in range(width)]

    def sees(self, spot: Spot) -> tuple[Spot, Spot, Spot, Spot]:
        """The nearest leaf in each of DIRECTIONS, or NO_SPOT."""
        width = self.width
        row, col = divmod(spot, width)
        across, upright = self.rows[row], self.columns[col]
        above, below = upright.rfind(1, 0, row), upright.find(1, row + 1)
        before, after = across.rfind(1, 0, col), across.find(1, col + 1)
        return (
            NO_SPOT if above < 0 else above * width + col,
            NO_SPOT if after < 0 else spot - col + after,
            NO_SPOT if below < 0 else below * width + col,
            NO_SPOT if before < 0 else spot - col + before,
        )

    def moves(self, spot: Spot, facing: Direction | None) -> dict[Direction, list[Spot]]:
        return {
            direction: [seen]
            for direction, seen in zip(DIRECTIONS, self.sees(spot), strict=True)
            if seen != NO_SPOT and OPPOSITE[direction] != facing
        }

    def mark(self, spots: Iterable[Spot], remaining: bool) -> None:
        for spot in spots:
            row, col = divmod(spot, self.width)
            self.rows[row][col] = self.columns[col][row] = remaining
