"""A pond with one solution: a small route with no rival, spread over the pond and then grown.

Only the order of the rows and of the columns matters to the frog, so spreading keeps the solutions.
"""

from itertools import pairwise
from math import inf

from gridwalk.board import Cell, Direction
from gridwalk.puzzles.common.generator import BoardSpec, Draft, DraftChecker
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.frog.generate.route import Route, any_facing, drafting, extent, is_legal
from gridwalk.puzzles.frog.generate.wander import wander
from gridwalk.result import Difficulty
from gridwalk.task import Progress, Task

MAX_GROWN_SIDE = 40  # proofs stall on more leaves than suit this, so a larger pond is spread again
LEAVES_PER_TEN_LINES: dict[Difficulty | None, int] = {"easy": 10, "medium": 11, None: 12, "hard": 12}
MOST_LEAVES_PER_TEN_LINES = 15  # while the pond is still too easy
SEED_AREA, SEED_SIDE = 24, 6
SEED_LEAVES, SEED_STRIDE = 7, 3
SEED_ATTEMPTS = 4
MAX_ADDED = 3  # leaves at a time
LEAVES_REMOVED = (0, 0, 1, 2)  # to make room for them
PROPOSALS = 24  # for one trial
CANDIDATES = 3  # the legal proposals of which the one in the most open water is tried
TRIALS_PER_LINE = 10
PROOF_EFFORT = 3  # yields, and one more for so many leaves:
LEAVES_PER_EFFORT = 16


def unique_pond(spec: BoardSpec, rng: StableRandom, checker: DraftChecker) -> Task[Draft | None]:
    grown = spec._replace(height=min(spec.height, MAX_GROWN_SIDE), width=min(spec.width, MAX_GROWN_SIDE))
    unique = _UniqueRoute(grown, rng, checker)
    if not (yield from unique.begin()):
        return None
    yield from unique.grow()
    route = unique.route if grown == spec else _spread(unique.route, spec, rng)
    return (yield from drafting(route, unique.facing, spec))


class _UniqueRoute:
    """Once begun, its route is at every moment the only solution of its pond."""

    def __init__(self, spec: BoardSpec, rng: StableRandom, checker: DraftChecker) -> None:
        self.spec, self.rng, self.checker = spec, rng, checker
        self.route: Route = []
        self.facing: Direction = "U"
        self.miss = 0  # of the wanted difficulty

    def begin(self) -> Task[bool]:
        spec, rng = self.spec, self.rng
        height = min(spec.height, max(SEED_SIDE, SEED_AREA // spec.width))
        width = min(spec.width, max(SEED_SIDE, SEED_AREA // spec.height))
        least = min(height + width - 1, SEED_LEAVES)
        for _ in range(SEED_ATTEMPTS):
            route = yield from wander(height, width, least + rng.below(3), SEED_STRIDE, rng)
            route = _spread(route, spec, rng)
            is_whole = len(route) >= least and extent(route) == spec.height * spec.width
            # Most routes can be run backwards, and that takes no search to see.
            runs_backwards = not spec.fixed_start and len(route) > 1 and is_legal(route[::-1])
            if is_whole and not runs_backwards and (yield from self._adopt(route)):
                return True
        return False

    def grow(self) -> Task[None]:
        lines = self.spec.height + self.spec.width
        wanted = lines * LEAVES_PER_TEN_LINES[self.spec.difficulty] // 10
        most = lines * MOST_LEAVES_PER_TEN_LINES // 10
        for _ in range(TRIALS_PER_LINE * lines):
            size = len(self.route)
            if size >= wanted and not self.miss:
                return
            yield Progress(settled=min(size / wanted, 1))
            if route := self._propose(range(min(size, wanted - 1), (most if size >= wanted else wanted) + 1)):
                yield from self._adopt(route)

    def _adopt(self, route: Route) -> Task[bool]:
        """Take the route if it has no rival, and does not take the pond further from its difficulty."""
        facing = any_facing(route, self.rng)
        draft = yield from drafting(route, facing, self.spec)
        verdict = yield from self.checker.checking_uniqueness(
            draft, PROOF_EFFORT + len(route) // LEAVES_PER_EFFORT
        )
        if not verdict.is_unique:
            return False
        miss = yield from self.checker.missing_difficulty(draft, self.miss if self.route else inf)
        if self.route and miss > self.miss:
            return False
        self.route, self.facing, self.miss = route, facing, miss
        return True

    def _propose(self, sizes: range) -> Route | None:
        """The route with a few leaves replaced by others. It still touches all four sides."""
        old, rng = self.route, self.rng
        candidates: list[tuple[int, Route]] = []
        for _ in range(PROPOSALS):
            first = rng.below(len(old) + 1)
            head, tail = old[:first], old[first + rng.pick(LEAVES_REMOVED) :]
            leaves = 1 + rng.below(MAX_ADDED)
            if len(head) + leaves + len(tail) not in sizes or not (head or tail):
                continue
            added = self._detour(head, tail, leaves)
            route = head + added + tail
            if is_legal(route) and extent(route) == extent(old):
                candidates.append((sum(map(self._clearance, added)) // leaves, route))
                if len(candidates) == CANDIDATES:
                    break
        return max(candidates)[1] if candidates else None

    def _detour(self, head: Route, tail: Route, leaves: int) -> Route:
        """Cells that lead from the head to the tail, each in line with the next."""
        cells = [head[-1] if head else tail[0]]
        for _ in range(leaves):
            row, col = cells[-1]
            if self.rng.below(2):
                cells.append((self.rng.below(self.spec.height), col))
            else:
                cells.append((row, self.rng.below(self.spec.width)))
        if not head:
            return cells[:0:-1]
        if tail:
            (row, col), (target_row, target_col) = cells[-1], tail[0]
            if row != target_row and col != target_col:
                cells[-1] = (target_row, col) if col == cells[-2][1] else (row, target_col)
        return cells[1:]

    def _clearance(self, cell: Cell) -> int:
        """The square of the distance to the nearest leaf."""
        return min((row - cell[0]) ** 2 + (col - cell[1]) ** 2 for row, col in self.route)


def _spread(route: Route, spec: BoardSpec, rng: StableRandom) -> Route:
    rows = _spread_lines(sorted({row for row, _ in route}), spec.height, rng)
    cols = _spread_lines(sorted({col for _, col in route}), spec.width, rng)
    return [(rows[row], cols[col]) for row, col in route]


def _spread_lines(lines: list[int], length: int, rng: StableRandom) -> dict[int, int]:
    """Each line gets a place in its own equal share of the side; the outer two go to the edges."""
    bounds = [rank * length // len(lines) for rank in range(len(lines) + 1)]
    places = [low + rng.below(high - low) for low, high in pairwise(bounds)]
    places[0], places[-1] = 0, length - 1
    return dict(zip(lines, places, strict=True))
