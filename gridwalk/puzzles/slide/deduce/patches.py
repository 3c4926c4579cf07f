"""The cells that probing left open fall into patches, which share no open edge and no open face."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import compress, count

from gridwalk.puzzles.slide.deduce import cells
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, FORWARD, SIDES, State
from gridwalk.puzzles.slide.deduce.clauses import Formula
from gridwalk.puzzles.slide.deduce.cores import Candidate
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.deduce.network import Network
from gridwalk.puzzles.slide.grid import Index
from gridwalk.task import WORKING, Memory, Task

CELLS_PER_YIELD = 256


class Stage(Enum):
    OPEN = auto()  # it has no route, or its last one has been forbidden
    SOLVED = auto()  # its route is written in the board of decided states


class Patch:
    def __init__(self, members: list[Index], circles: list[list[Arrow]]) -> None:
        self.cells = members
        self.circles = circles  # the circles of time that it must avoid
        self.wanted: list[set[Candidate]] = []  # sets of which its route must make one candidate true
        self.stage = Stage.OPEN
        self._formula: Formula | None = None  # with what its solver has learnt; rebuilt if it was dropped

    @classmethod
    def merged(cls, parts: list["Patch"]) -> "Patch":
        members = sorted(cell for part in parts for cell in part.cells)
        merged = cls(members, [circle for part in parts for circle in part.circles])
        merged.wanted = [candidates for part in parts for candidates in part.wanted]
        return merged

    def solving(
        self, network: Network, max_moves: int | None, decided: list[State], memory: Memory
    ) -> Task[Contradiction | None]:
        """Write a route into `decided`, or return why there is none.

        With `max_moves`, it is the route in which the fewest moves end, and at most so many may.
        """
        if self._formula is None:
            self._formula = Formula(network, self.cells, memory)
            yield from self._formula.build()
            for circle in self.circles:
                self._formula.forbid_circle(circle)
            for candidates in self.wanted:
                self._formula.require_one(sorted(candidates))
        formula, solver = self._formula, self._formula.solver
        if max_moves is not None:
            yield from formula.count_moves()
            solver.max_cost = max_moves
        while (yield from solver.solve()):
            self.stage = Stage.SOLVED
            for cell, state in formula.model():
                decided[cell] = state
            if max_moves is None:
                break
            solver.max_cost = sum(map(solver.holds, solver.costly)) - 1
        if max_moves is not None:
            self.drop_formula()  # the bound on moves has spoilt it
        yield WORKING
        if self.stage is Stage.SOLVED:
            return None
        return Contradiction(list(formula.premises()), formula.hardest_cell(), is_whole=not self.circles)

    def undirected(self, network: Network) -> Iterable[Arrow]:
        arrows = (4 * cell + side for cell in self.cells for side in SIDES)
        return (arrow for arrow in arrows if _is_undirected(network, arrow))

    def forbid_circle(self, circle: list[Arrow]) -> None:
        self.stage = Stage.OPEN
        self.circles.append(circle)
        if self._formula:
            self._formula.forbid_circle(circle)

    def forbid_route(self) -> None:
        """Only the formula remembers this, so it must not be dropped from then on."""
        assert self._formula
        self.stage = Stage.OPEN
        self._formula.forbid_route()

    def require_one(self, candidates: set[Candidate]) -> None:
        self.wanted.append(candidates)
        if self._formula:
            self._formula.require_one(sorted(candidates))

    def reopen(self) -> None:
        self.stage = Stage.OPEN

    def drop_formula(self) -> None:
        self._formula = None


def split(network: Network) -> Task[list[Patch]]:
    patches = []
    states = network.states
    unassigned: dict[Index, None] = {}  # a set that keeps its order
    for first in range(0, network.faces.first, 64 * CELLS_PER_YIELD):
        batch = states[first : min(first + 64 * CELLS_PER_YIELD, network.faces.first)]
        undecided = {state for state in set(batch) if state and not cells.is_decided(state)}
        unassigned.update(dict.fromkeys(compress(count(first), map(undecided.__contains__, batch))))
        yield WORKING
    seen_faces: set[Index] = set()
    while unassigned:
        members = [unassigned.popitem()[0]]
        for cell in members:
            for other in _tied_to(network, cell, seen_faces):
                if other in unassigned:
                    del unassigned[other]
                    members.append(other)
            if not cell % CELLS_PER_YIELD:
                yield WORKING
        patches.append(Patch(sorted(members), []))
    return patches


def _tied_to(network: Network, cell: Index, seen_faces: set[Index]) -> Iterable[Index]:
    states, faces = network.states, network.faces
    for side in SIDES:
        if cells.edge(states[cell], side).bit_count() > 1:
            yield cell + network.grid.steps[side]
        arrow = 4 * cell + side
        if _is_undirected(network, arrow) and (face := faces.face_of[arrow]) not in seen_faces:
            seen_faces.add(face)
            yield from (other >> 2 for other in faces.ring(face) if _is_undirected(network, other))


def _is_undirected(network: Network, arrow: Arrow) -> bool:
    possible = cells.edge(network.states[arrow >> 2], arrow & 3)
    return bool(possible & FORWARD and possible & BACKWARD)
