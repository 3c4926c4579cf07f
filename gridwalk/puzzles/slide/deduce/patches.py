"""Finishing what probing left open.

The open cells fall into patches that share no open edge and no open face. Each is solved, or given
its fewest turns, on its own. Only a circle of time ties patches together, and then they merge.
"""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from gridwalk.board import Walk
from gridwalk.puzzles.slide.deduce import cells, route
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, END, FORWARD, SIDES, START, State
from gridwalk.puzzles.slide.deduce.clauses import Formula
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.deduce.network import Network
from gridwalk.puzzles.slide.grid import Index
from gridwalk.search.query import UNBOUNDED, Query
from gridwalk.task import WORKING, Progress, Task, batches

CELLS_PER_YIELD = 256


@dataclass(eq=False)
class Patch:
    cells: list[Index]
    circles: list[list[Arrow]]
    formula: Formula | None = None  # kept only where it will be asked again
    is_solved: bool = False


class Finisher:
    def __init__(self, network: Network, endpoints: Endpoints, query: Query) -> None:
        self.network = network
        self.endpoints = endpoints
        self.query = query
        self.decided: list[State] = network.states.copy()
        self.patches: list[Patch] = []
        self.stretches: route.Stretches | None = None  # built when the first circle turns up

    def solutions(self) -> Generator[Progress | Walk, None, Contradiction | None]:
        """Yields the solutions that the query wants. Returns a contradiction if there is none at all."""
        yield from self._split()
        found = yield from self._assemble(fewest_turns=False)
        if isinstance(found, Contradiction):
            return found
        if self._is_wanted(found):
            yield found
        if self.query.max_moves == UNBOUNDED:
            yield from self._others(found)
        elif self.patches:
            for patch in self.patches:
                patch.is_solved, patch.formula = False, None
            best = yield from self._assemble(fewest_turns=True)
            assert isinstance(best, Walk)
            if best != found and self._is_wanted(best):
                yield best
        return None

    def _is_wanted(self, walk: Walk) -> bool:
        """For the walk that was assembled last."""
        ends = (self._cell_with(START), self._cell_with(END))
        return len(walk.moves) <= self.query.max_moves and not self.endpoints.was_exhausted(*ends)

    def _cell_with(self, role: int) -> Index:
        candidates = (*self.endpoints.allowed_cells, self.network.grid.start or 0)
        return next(cell for cell in candidates if self.decided[cell] & role)

    def _others(self, first: Walk) -> Generator[Progress | Walk, None, None]:
        everything = self._merge(self.patches)
        while everything.cells and isinstance(found := (yield from self._assemble(fewest_turns=False)), Walk):
            if found != first and self._is_wanted(found):
                yield found
            assert everything.formula
            everything.formula.forbid_route()
            everything.is_solved = False

    def _split(self) -> Task[None]:
        states = self.network.states
        unassigned: dict[Index, None] = {}  # a set that keeps its order
        for batch in batches(self.network.grid.free_cells(), 32 * CELLS_PER_YIELD):
            undecided = {state for state in {states[cell] for cell in batch} if not cells.is_decided(state)}
            unassigned.update((cell, None) for cell in batch if states[cell] in undecided)
            yield WORKING
        seen_faces: set[Index] = set()
        while unassigned:
            members = [unassigned.popitem()[0]]
            for cell in members:
                for other in self._tied_to(cell, seen_faces):
                    if other in unassigned:
                        del unassigned[other]
                        members.append(other)
                if not cell % CELLS_PER_YIELD:
                    yield WORKING
            self.patches.append(Patch(sorted(members), []))
        # If the endpoints are wrong, it shows in their patches or in a large one.
        self.patches.sort(
            key=lambda patch: (self.endpoints.allowed_cells.isdisjoint(patch.cells), -len(patch.cells))
        )

    def _tied_to(self, cell: Index, seen_faces: set[Index]) -> Iterable[Index]:
        states, faces = self.network.states, self.network.faces
        for side in SIDES:
            if cells.edge(states[cell], side).bit_count() > 1:
                yield cell + self.network.grid.steps[side]
            arrow = 4 * cell + side
            if self._is_undirected(arrow) and (face := faces.face_of[arrow]) not in seen_faces:
                seen_faces.add(face)
                yield from (other >> 2 for other in faces.ring(face) if self._is_undirected(other))

    def _is_undirected(self, arrow: Arrow) -> bool:
        possible = cells.edge(self.network.states[arrow >> 2], arrow & 3)
        return bool(possible & FORWARD and possible & BACKWARD)

    def _assemble(self, fewest_turns: bool) -> Task[Walk | Contradiction]:
        grid = self.network.grid
        while True:
            for patch in self.patches:
                if not patch.is_solved and (failure := (yield from self._solve(patch, fewest_turns))):
                    return failure
            circle = (yield from self.stretches.circle(self.decided)) if self.stretches else None
            if circle:
                guessed = {arrow >> 2 for arrow in circle}
                patch = self._merge([patch for patch in self.patches if not guessed.isdisjoint(patch.cells)])
                patch.circles.append(circle)
                if patch.formula:
                    patch.formula.forbid_circle(circle)
            elif path := (yield from route.read(grid, self.decided, self._cell_with(START))):
                return (yield from grid.walking(path))
            elif self.stretches:  # a circle with no guess on it
                return Contradiction([], self._cell_with(START), is_whole=False)
            else:
                self.stretches = route.Stretches(grid, self.network.states)
                yield from self.stretches.build()

    def _merge(self, parts: list[Patch]) -> Patch:
        if len(parts) == 1:
            parts[0].is_solved = False
            return parts[0]
        members = sorted(cell for part in parts for cell in part.cells)
        merged = Patch(members, [circle for part in parts for circle in part.circles])
        gone = set(parts)
        self.patches = [merged, *(patch for patch in self.patches if patch not in gone)]
        return merged

    def _solve(self, patch: Patch, fewest_turns: bool) -> Task[Contradiction | None]:
        formula = patch.formula
        if formula is None:
            formula = Formula(self.network, patch.cells, self.query.memory)
            yield from formula.build()
            for circle in patch.circles:
                formula.forbid_circle(circle)
        solver = formula.solver
        while (yield from solver.solve()):
            patch.is_solved = True
            for cell, state in formula.model():
                self.decided[cell] = state
            if not fewest_turns:
                break
            solver.max_cost = sum(map(solver.holds, solver.costly)) - 1
        # A bound on turns spoils a formula for later use, and only the first patch is likely to be needed.
        patch.formula = formula if patch is self.patches[0] and not fewest_turns else None
        yield WORKING
        if patch.is_solved:
            return None
        return Contradiction(list(formula.premises()), formula.hardest_cell(), is_whole=not patch.circles)
