"""How hard is this board for a person? An estimate, explained in docs/generating.md.

Multiply the numbers of plausible choices along the solution. Comparing that product with powers of
two is the same as summing their logarithms, and needs no rounding.
"""

from collections.abc import Iterable

from gridwalk.board import Board, Direction, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.result import Difficulty
from gridwalk.search.cells_left import CellsLeft, Spot
from gridwalk.task import WORKING, Task, batches

HORIZON = 200  # cells; a split is plain to see only if it cuts off no more
LOOKS_PER_YIELD = 1024


def rating(board: Board, walk: Walk) -> Task[Difficulty]:
    """The walk must solve the board."""
    ranges = choice_ranges(board.puzzle)
    product = yield from choices(board, walk, ranges["hard"].start)
    return "easy" if product in ranges["easy"] else "medium" if product in ranges["medium"] else "hard"


def choice_ranges(puzzle: str) -> dict[Difficulty, range]:
    """The products of each difficulty. Counting stops where the hard ones begin."""
    low, high = (1 << bits for bits in PUZZLES[puzzle].medium_bits)
    return {"easy": range(1, low), "medium": range(low, high + 1), "hard": range(high + 1, high + 2)}


def choices(board: Board, walk: Walk, limit: int) -> Task[int]:
    """The product of the numbers of plausible choices, or the limit if that is less."""
    cells_left = PUZZLES[board.puzzle].cells_left(board)
    player = _Player(cells_left)
    yield from player.survey()
    at, facing = cells_left.spot(walk.start), board.facing
    product = 1 if board.start else (yield from player.count_starts(limit))
    for direction in walk.moves:
        if product >= limit:
            break
        moves = cells_left.moves(at, facing)
        visited = moves.pop(direction)
        product *= 1 + sum(player.is_plausible(at, *move) for move in moves.items())
        player.leave([at, *visited[:-1]])
        at, facing = visited[-1], direction
        yield from player.pause()
    return min(product, limit)


class _Player:
    """Looks one move ahead. The cell that the player stands on counts as remaining."""

    def __init__(self, cells_left: CellsLeft) -> None:
        self.cells_left = cells_left
        self.remaining = 0
        self.dead_ends: set[Spot] = set()
        self.looks = 0

    def survey(self) -> Task[None]:
        for batch in batches(self.cells_left.spots(), LOOKS_PER_YIELD):
            self.remaining += len(batch)
            self.dead_ends |= self._dead_ends_among(batch)
            yield from self.pause()

    def pause(self) -> Task[None]:
        self.looks += 1
        if self.looks >= LOOKS_PER_YIELD:
            self.looks = 0
            yield WORKING

    def count_starts(self, limit: int) -> Task[int]:
        """Those with a plausible first move. Of two dead ends, one must be the start."""
        found = 0
        for start in sorted(self.dead_ends) if len(self.dead_ends) > 1 else self.cells_left.spots():
            found += any(
                self.is_plausible(start, *move) for move in self.cells_left.moves(start, None).items()
            )
            if found >= limit:
                break
            yield from self.pause()
        return max(found, 1)

    def leave(self, spots: list[Spot]) -> None:
        self.cells_left.mark(spots, False)
        self.remaining -= len(spots)
        self.dead_ends.difference_update(spots)
        self.dead_ends |= self._dead_ends_among(self._around(spots))

    def is_plausible(self, at: Spot, direction: Direction, visited: list[Spot]) -> bool:
        """Whether the move is not at once stuck, split or left with two dead ends."""
        cells_left, landing, left = self.cells_left, visited[-1], [at, *visited[:-1]]
        remaining = self.remaining - len(left) - 1
        if not remaining:
            return True
        cells_left.mark(left, False)
        dead_ends = (self.dead_ends | self._dead_ends_among(self._around(left))) - {at, *visited}
        cells_left.mark([landing], False)
        is_plausible = (
            len(dead_ends) < 2
            and bool(cells_left.moves(landing, direction))
            and not self._is_split(self._around([at, *visited]), remaining)
        )
        cells_left.mark([at, *visited], True)
        return is_plausible

    def _around(self, spots: list[Spot]) -> list[Spot]:
        self.looks += 2 * len(spots)
        return [neighbour for spot in spots for neighbour in self.cells_left.neighbours(spot)]

    def _dead_ends_among(self, spots: Iterable[Spot]) -> set[Spot]:
        degrees = {spot: len(self.cells_left.neighbours(spot)) for spot in spots}
        self.looks += len(degrees)
        return {spot for spot, degree in degrees.items() if degree < 2}

    def _is_split(self, rim: list[Spot], remaining: int) -> bool:
        """Every piece touches the rim of the move, so the flood ends once it has joined up the rim."""
        unreached = set(rim)
        while unreached:
            piece = [min(unreached)]
            seen = set(piece)
            for spot in piece:
                self.looks += 1
                unreached.discard(spot)
                if not unreached or len(piece) > HORIZON:
                    break
                for neighbour in self.cells_left.neighbours(spot):
                    if neighbour not in seen:
                        seen.add(neighbour)
                        piece.append(neighbour)
            else:
                return len(piece) < remaining
            unreached -= seen
        return False
