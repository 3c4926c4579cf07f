"""Whole walks, between the allowed endpoints, from what probing left open.

Each patch is solved, or given its fewest turns, on its own. Only a circle of time ties patches together,
and then they merge.
"""

from collections.abc import Generator

from gridwalk.board import Walk
from gridwalk.puzzles.slide.deduce import route
from gridwalk.puzzles.slide.deduce.cells import END, START, State
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.patches import Goal, Patch, Stage, split
from gridwalk.puzzles.slide.grid import Index
from gridwalk.search.query import UNBOUNDED, Query
from gridwalk.task import Progress, Task

Walks = Generator[Progress | Walk, None, None]


class Finisher:
    def __init__(self, endpoints: Endpoints, choice: Choice, query: Query) -> None:
        self.network = network = endpoints.network
        self.choice = choice
        self.endpoints = endpoints
        self.query = query
        self.decided: list[State] = network.states.copy()  # with the route of each solved patch
        self.patches: list[Patch] = []
        self.stretches: route.Stretches | None = None  # built when the first circle turns up

    def solutions(self) -> Generator[Progress | Walk, None, Contradiction | None]:
        """Yields the solutions that the query wants. Returns a contradiction if there is none at all."""
        self.patches = yield from split(self.network)
        # If the endpoints are wrong, it shows in their patches or in a large one.
        self.patches.sort(
            key=lambda patch: (self.endpoints.allowed_cells.isdisjoint(patch.cells), -len(patch.cells))
        )
        first = yield from self._assemble(Goal.ANY_ROUTE)
        if isinstance(first, Contradiction):
            return first
        if self._is_wanted(first):
            yield first
        if self.patches:
            yield from self._all_but(first) if self.query.max_moves == UNBOUNDED else self._shortest(first)
        return None

    def _all_but(self, first: Walk) -> Walks:
        everything = self._merge(self.patches)
        everything.reopen()
        while isinstance(found := (yield from self._assemble(Goal.ANY_ROUTE)), Walk):
            if found != first and self._is_wanted(found):
                yield found
            everything.forbid_route()

    def _shortest(self, first: Walk) -> Walks:
        for patch in self.patches:
            patch.reopen()
            patch.drop_formula()
        best = yield from self._assemble(Goal.FEWEST_TURNS)
        assert isinstance(best, Walk)
        if best != first and self._is_wanted(best):
            yield best

    def _is_wanted(self, walk: Walk) -> bool:
        """For the walk that was assembled last."""
        ends = (self._cell_with(START), self._cell_with(END))
        return len(walk.moves) <= self.query.max_moves and not self.choice.was_exhausted(*ends)

    def _cell_with(self, role: int) -> Index:
        candidates = (*self.endpoints.allowed_cells, self.network.grid.start or 0)
        return next(cell for cell in candidates if self.decided[cell] & role)

    def _assemble(self, goal: Goal) -> Task[Walk | Contradiction]:
        """Solve the open patches, again and again while their routes together make a circle of time."""
        grid = self.network.grid
        while True:
            if failure := (yield from self._solve_open_patches(goal)):
                return failure
            if self.stretches and (circle := (yield from self.stretches.circle(self.decided))):
                guessed = {arrow >> 2 for arrow in circle}
                on_circle = [patch for patch in self.patches if not guessed.isdisjoint(patch.cells)]
                self._merge(on_circle).forbid_circle(circle)
            elif walk := (yield from route.read(grid, self.decided, self._cell_with(START))):
                return walk
            elif self.stretches:  # a circle with no guess on it, which no patch can avoid
                return Contradiction([], self._cell_with(START), is_whole=False)
            else:  # the first sign of a circle
                self.stretches = route.Stretches(grid, self.network.states)
                yield from self.stretches.build()

    def _solve_open_patches(self, goal: Goal) -> Task[Contradiction | None]:
        for patch in self.patches:
            if patch.stage is Stage.OPEN:
                if failure := (yield from patch.solving(self.network, goal, self.decided, self.query.memory)):
                    return failure
                if patch is not self.patches[0]:  # only the first is likely to be asked again
                    patch.drop_formula()
        return None

    def _merge(self, parts: list[Patch]) -> Patch:
        if len(parts) == 1:
            return parts[0]
        merged, gone = Patch.merged(parts), set(parts)
        self.patches = [merged, *(patch for patch in self.patches if patch not in gone)]
        return merged
