"""Whole walks, between the allowed endpoints, from what probing left open.

Each patch is solved, or given its fewest moves, on its own. Only a circle of time ties patches together,
and then they merge.
"""

from collections.abc import Callable, Generator
from itertools import islice

from gridwalk.board import Walk
from gridwalk.puzzles.common.query import UNBOUNDED, Query
from gridwalk.puzzles.slide.deduce import route
from gridwalk.puzzles.slide.deduce.cells import END, START, State, is_stop
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.cores import cell_of, role_of
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.patches import Patch, Stage, split
from gridwalk.puzzles.slide.grid import Index
from gridwalk.task import WORKING, Progress, Task, batches

CELLS_PER_YIELD = 1 << 14
BYTES_PER_NODE = 18  # for the decided states, and the stretches

Walks = Generator[Progress | Walk, None, None]


class Finisher:
    def __init__(self, endpoints: Endpoints, choice: Choice, query: Query) -> None:
        self.network = network = endpoints.network
        self.choice = choice
        self.endpoints = endpoints
        self.query = query
        query.memory.claim("decided", BYTES_PER_NODE * len(network.states))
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
        first = yield from self._assemble(self._solve_patches)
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
        self._skip_exhausted()
        while isinstance(found := (yield from self._assemble(self._solve_patches)), Walk):
            if found != first and self._is_wanted(found):
                yield found
            everything.forbid_route()

    def _shortest(self, first: Walk) -> Walks:
        for patch in self.patches:
            patch.reopen()
        self._skip_exhausted()
        best = yield from self._assemble(self._minimise_patches)
        if isinstance(best, Walk) and best != first and self._is_wanted(best):
            yield best

    def _skip_exhausted(self) -> None:
        """A walk of interest has an endpoint outside each exhausted set. Tell a patch that holds them all."""
        states = self.network.states
        possible = {each for each in self.endpoints.allowed if states[cell_of(each)] & role_of(each)}
        for exhausted in self.choice.exhausted:
            new = possible - exhausted
            new_cells = set(map(cell_of, new))
            if patch := next((patch for patch in self.patches if new_cells.issubset(patch.cells)), None):
                patch.require_one(new)

    def _is_wanted(self, walk: Walk) -> bool:
        """For the walk that was assembled last."""
        ends = (self._cell_with(START), self._cell_with(END))
        return len(walk.moves) <= self.query.max_moves and not self.choice.was_exhausted(*ends)

    def _cell_with(self, role: int) -> Index:
        candidates = (*self.endpoints.allowed_cells, self.network.grid.start or 0)
        return next(cell for cell in candidates if self.decided[cell] & role)

    def _assemble(self, solve: Callable[[], Task[Contradiction | None]]) -> Task[Walk | Contradiction]:
        """Solve the open patches, again and again while their routes together make a circle of time."""
        grid = self.network.grid
        while True:
            if failure := (yield from solve()):
                return failure
            start = self._cell_with(START)
            if self.stretches and (circle := (yield from self.stretches.circle(self.decided, start))):
                guessed = {arrow >> 2 for arrow in circle}
                on_circle = [patch for patch in self.patches if not guessed.isdisjoint(patch.cells)]
                self._merge(on_circle).forbid_circle(circle)
            elif walk := (yield from route.read(grid, self.decided, start)):
                return walk
            elif self.stretches:  # a circle with no guess on it, which no patch can avoid
                return Contradiction([], start, is_whole=False)
            else:  # the first sign of a circle
                undirected = [arrow for patch in self.patches for arrow in patch.undirected(self.network)]
                self.stretches = route.Stretches(grid, self.network.states, undirected)
                yield from self.stretches.build()

    def _solve_patches(self) -> Task[Contradiction | None]:
        for patch in self.patches:
            if patch.stage is Stage.OPEN:
                if failure := (yield from patch.solving(self.network, None, self.decided, self.query.memory)):
                    return failure
                if patch is not self.patches[0]:  # only the first is likely to be asked again
                    patch.drop_formula()
        return None

    def _minimise_patches(self) -> Task[Contradiction | None]:
        """The first is the hardest. It comes last, to look only for a route that beats the record."""
        network, decided, memory = self.network, self.decided, self.query.memory
        hardest, *others = self.patches
        for patch in others:
            if patch.stage is Stage.OPEN and (
                failure := (yield from patch.solving(network, UNBOUNDED, decided, memory))
            ):
                return failure
        elsewhere = -sum(is_stop(decided[cell]) for cell in hardest.cells)
        for batch in batches(islice(decided, network.faces.first), CELLS_PER_YIELD):
            elsewhere += sum(map(is_stop, batch))
            yield WORKING
        return (yield from hardest.solving(network, self.query.max_moves - elsewhere, decided, memory))

    def _merge(self, parts: list[Patch]) -> Patch:
        """The result comes first in the list."""
        merged, gone = parts[0] if len(parts) == 1 else Patch.merged(parts), set(parts)
        self.patches = [merged, *(patch for patch in self.patches if patch not in gone)]
        return merged
