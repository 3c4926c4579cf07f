"""A Full Board that can be played forwards and backwards."""

from gridwalk.board import DIRECTIONS, Board, Cell, Direction
from gridwalk.puzzles.common.position import Position
from gridwalk.puzzles.slide.faults import FAULTS
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.view import HORIZON, View, every_other_bit
from gridwalk.task import WORKING, Memory, Task

CELLS_PER_YIELD = 2048
BYTES_PER_INDEX = 60
NO_ISLAND = 0


class BallPosition(Position):
    """An island is a group of walls that touch, even at corners. The border is part of one."""

    faults = FAULTS

    def __init__(self, grid: Grid, island_of: list[int], islands: int) -> None:
        self.grid, self.island_of, self.islands = grid, island_of, islands
        self.steps = dict(zip(DIRECTIONS, (-grid.stride, 1, grid.stride, -1), strict=True))
        self.even = every_other_bit(len(grid.free))
        self.cost = 20 + min(grid.size, (2 * HORIZON) ** 2) // 2 + len(grid.free) // 100

    def begin(self, start: Cell) -> None:
        self.at = at = self.grid.index(start)
        self.free = bytearray(self.grid.free)
        self.free[at] = 0
        self.remaining = self.grid.size - 1
        self.touched = {NO_ISLAND} | self._islands_beside(at, at, 1)
        self.history: list[tuple[Index, int, set[int]]] = []

    def moves(self) -> str:
        free, at, stride = self.free, self.at, self.grid.stride
        return "U" * free[at - stride] + "R" * free[at + 1] + "D" * free[at + stride] + "L" * free[at - 1]

    def play(self, direction: Direction) -> None:
        free, step = self.free, self.steps[direction]
        at = origin = self.at
        while free[at + step]:
            at += step
            free[at] = 0
        self.at = at
        self.remaining -= (at - origin) // step
        ends = (origin, at, step) if step > 0 else (at, origin, -step)
        newly_touched = self._islands_beside(*ends) - self.touched
        self.touched |= newly_touched
        self.history.append((origin, step, newly_touched))

    def undo(self) -> None:
        origin, step, newly_touched = self.history.pop()
        for index in range(self.at, origin, -step):
            self.free[index] = 1
        self.remaining += (self.at - origin) // step
        self.touched -= newly_touched
        self.at = origin

    def cell(self) -> Cell:
        return self.grid.cell(self.at)

    def view(self) -> View:
        # The trail joins all that it touches into one island, and each other island is a hole.
        holes = self.islands - (len(self.touched) - 1)
        return View(self.grid, self.free, self.at, holes, self.even)

    def _islands_beside(self, low: Index, high: Index, step: int) -> set[int]:
        of, side = self.island_of, self.grid.stride + 1 - step
        low, high = low - step, high + step + 1
        return {
            *of[low - side : high - side : step],
            *of[low:high:step],
            *of[low + side : high + side : step],
        }


def positioning(board: Board, memory: Memory) -> Task[Position]:
    grid = Grid(board)
    free, stride, length = grid.free, grid.stride, len(grid.free)
    memory.claim("position", BYTES_PER_INDEX * length)
    around = (1, -1, stride - 1, stride, stride + 1, 1 - stride, -stride, -1 - stride)
    island_of, islands, done = [NO_ISLAND] * length, 0, 0
    seen = bytearray(free) + b"\1" * (stride + 1)  # the extra serves both ends, since indices wrap
    seed = 0
    while (seed := seen.find(0, seed)) >= 0:
        islands += 1
        seen[seed] = 1
        stack = [seed]
        while stack:
            index = stack.pop()
            island_of[index] = islands
            for step in around:
                if not seen[index + step]:
                    seen[index + step] = 1
                    stack.append(index + step)
            done += 1
            if not done % CELLS_PER_YIELD:
                yield WORKING
    return BallPosition(grid, island_of, islands)
