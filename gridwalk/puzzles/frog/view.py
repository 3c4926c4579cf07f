"""What a person sees in a partly played pond.

The rows and then the columns are numbered together as lines. Each has a mask of the lines that cross it
at a leaf. The leaf under the frog is gone.
"""

from collections.abc import Iterable

from gridwalk.board import Cell, Direction
from gridwalk.puzzles.common.position import Marks, bits
from gridwalk.task import WORKING

Crossing = tuple[int, int]  # a leaf, as the lines of its row and of its column

LEAVES_PER_YIELD = 2048


class View:
    def __init__(self, height: int, lines: list[int], at: Crossing, jumps: dict[Direction, Crossing]) -> None:
        self.height, self.lines, self.at, self.landings = height, lines, at, jumps.values()
        self.with_frog = with_frog = list(lines)
        with_frog[at[0]] |= 1 << at[1]
        with_frog[at[1]] |= 1 << at[0]
        # A leaf that sees others in one direction at most is alone in one line, and at an end of the other.
        self.tips: set[Crossing] = set()
        for line, mask in enumerate(lines):
            if mask and not mask & mask - 1:
                other = mask.bit_length() - 1
                if lines[other] >> line == 1 or not lines[other] & (1 << line) - 1:
                    self.tips.add((line, other) if line < other else (other, line))
        self.dead_ends = [leaf for leaf in self.tips if self.directions(leaf) < 2]
        self._rooms: list[int] | None = None

    def directions(self, leaf: Crossing) -> int:
        """In how many the leaf sees another, or the frog."""
        row, column = leaf
        if row != self.at[0] and column != self.at[1] and leaf in self.tips:
            return int(self.lines[row] != 1 << column or self.lines[column] != 1 << row)
        return len(landings(self.with_frog, leaf, None))

    def piece(self, line: int) -> int:
        """The lines that leaves link to this one."""
        lines, reached = self.lines, 1 << line
        fresh = reached
        while fresh:
            line = fresh.bit_length() - 1
            fresh ^= 1 << line | lines[line] & ~reached
            reached |= lines[line]
        return reached

    def rooms(self) -> list[int]:
        """Each is the lines that only one leaf, its door, links to the frog's. None holds a smaller one."""
        if self._rooms is None:
            self._rooms = self._find_rooms()
        return self._rooms

    def _find_rooms(self) -> list[int]:
        lines, (line, frog_column) = self.with_frog, self.at
        seen = branch = 1 << line
        crossed, in_rooms = lines[line], 0
        rooms: list[int] = []
        stack = []
        while True:
            if unseen := lines[line] & ~seen:
                stack.append((line, branch, crossed))
                line = unseen.bit_length() - 1
                branch, crossed = 1 << line, lines[line]
                seen |= branch
            elif stack:
                line, above, crossed_above = stack.pop()
                has_one_door = crossed & ~branch == 1 << line and (lines[line] & branch).bit_count() == 1
                if has_one_door and branch & branch - 1 and not branch & (in_rooms | 1 << frog_column):
                    rooms.append(branch)
                    in_rooms |= branch
                branch, crossed = branch | above, crossed | crossed_above
            else:
                return rooms

    def marking(self, leaves: Iterable[Crossing], among: int = 0) -> Marks:
        """These leaves, and those whose row and column are both among these lines."""
        cells: list[Cell] = [(row, column - self.height) for row, column in leaves]
        for row in bits(among & (1 << self.height) - 1):
            before = len(cells)
            cells += [(row, col) for col in bits((self.lines[row] & among) >> self.height)]
            if len(cells) // LEAVES_PER_YIELD > before // LEAVES_PER_YIELD:
                yield WORKING
        return cells


def landings(lines: list[int], leaf: Crossing, facing: Direction | None) -> dict[Direction, Crossing]:
    """The nearest leaf in each direction but backwards."""
    row, column = leaf
    found = {}
    if facing != "D" and (mask := lines[column] & (1 << row) - 1):
        found["U"] = mask.bit_length() - 1, column
    if facing != "L" and (mask := lines[row] >> column + 1):
        found["R"] = row, column + (mask & -mask).bit_length()
    if facing != "U" and (mask := lines[column] >> row + 1):
        found["D"] = row + (mask & -mask).bit_length(), column
    if facing != "R" and (mask := lines[row] & (1 << column) - 1):
        found["L"] = row, mask.bit_length() - 1
    return found
