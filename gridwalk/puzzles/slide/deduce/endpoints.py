"""What a network assumes of the endpoints: every candidate that is not allowed is false."""

from itertools import compress
from typing import NamedTuple

from gridwalk.puzzles.slide.deduce.cells import END, ROLES, START
from gridwalk.puzzles.slide.deduce.cores import (
    CANDIDATES_PER_YIELD,
    Candidate,
    Core,
    candidates_at,
    cell_of,
    role_of,
)
from gridwalk.puzzles.slide.deduce.facts import Fact, FactSet, Stated
from gridwalk.puzzles.slide.deduce.network import ENTRIES_PER_YIELD, Network
from gridwalk.puzzles.slide.grid import Index, marked
from gridwalk.task import WORKING, Task, batches


class Contradiction(NamedTuple):
    """Facts that cannot all hold, and the cell where that showed. Unless `is_whole`, others had a part."""

    facts: list[Fact]
    near: Index
    is_whole: bool = True


class Endpoints:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.grid = network.grid
        self.allowed: set[Candidate] = set()
        self.allowed_cells: set[Index] = set()

    def allow(self, chosen: set[Candidate]) -> Task[list[Index]]:
        """Allow these and no others. Returns the cells that regained values."""
        network = self.network
        lifted = [(cell_of(candidate), role_of(candidate)) for candidate in sorted(chosen - self.allowed)]
        reopened = yield from network.withdraw(lifted)
        # A role that was struck for a reason now withdrawn has come back, though it may be forbidden.
        for cell in sorted(self.allowed_cells.union(reopened)):
            for candidate in candidates_at(self.grid, cell):
                if candidate not in chosen and network.states[cell] & role_of(candidate):
                    network.strike(cell, role_of(candidate), None)
        self.allowed = chosen
        self.allowed_cells = set(map(cell_of, chosen))
        return reopened

    def settle(self) -> Task[Index | None]:
        """`Network.settle`, with the rule that there is one start and one end."""
        network = self.network
        while network.queue:
            changed = network.queue
            if (stuck := (yield from network.settle())) is not None:
                return stuck
            if not self.allowed_cells.isdisjoint(changed):
                self._strike_rivals()
        return None

    def _strike_rivals(self) -> None:
        """Once a cell is an endpoint, no other has its role, and the other endpoint's colour is known."""
        states = self.network.states
        for cell in sorted(self.allowed_cells):
            role = states[cell] & ROLES
            if role in (START, END):
                for rival in sorted(self.allowed):
                    other, its_role = cell_of(rival), role_of(rival)
                    clashes = its_role == role or other & 1 != self.grid.end_colour(cell)
                    if other != cell and clashes and states[other] & its_role:
                        self.network.strike(other, its_role, Stated(its_role, [(cell, ROLES ^ role)]))
                if self.network.queue:
                    return

    def trace(self, contradiction: Contradiction, radius: int) -> Task[Core]:
        """The assumptions under a contradiction. One that leads out of range gives a partial core."""
        facts, near, is_whole = contradiction
        needed = FactSet(self.grid, facts)
        in_range = yield from self._nodes_within(radius, near)
        log = self.network.log
        for first in reversed(range(0, len(log.nodes), ENTRIES_PER_YIELD)):
            nodes = log.nodes[first : first + ENTRIES_PER_YIELD][::-1]
            causes = log.causes[first : first + ENTRIES_PER_YIELD][::-1]
            entries = compress(zip(nodes, causes, strict=True), map(in_range.__getitem__, nodes))
            for deductions in batches(entries, ENTRIES_PER_YIELD // 4):
                needed.explain(deductions)
                yield WORKING
            if not first % (16 * ENTRIES_PER_YIELD):
                yield WORKING
        named = []
        for batch in batches(needed.at.items(), CANDIDATES_PER_YIELD):
            for cell, values in batch:
                for candidate in candidates_at(self.grid, cell) if values & (START | END) else ():
                    if values & role_of(candidate) and candidate not in self.allowed:
                        named.append(candidate)
            yield WORKING
        return Core(named, near, is_whole and all(map(in_range.__getitem__, needed.at)))

    def _nodes_within(self, radius: int, centre: Index) -> Task[bytearray]:
        """1 for each cell in the square, and for its faces."""
        nodes, face_of = len(self.network.states), self.network.faces.face_of
        if radius >= self.grid.longest_side:
            return bytearray(b"\1") * nodes
        square = self.grid.square(centre, radius)
        within = square.ljust(nodes, b"\0")
        for batch in batches(marked(square), 2 * ENTRIES_PER_YIELD):
            for cell in batch:
                for face in face_of[4 * cell : 4 * cell + 4]:
                    within[face] = 1
            yield WORKING
        return within
