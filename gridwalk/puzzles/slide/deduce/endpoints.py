"""Finding the start and the end without trying every pair of cells.

Every candidate that is not allowed is assumed to be false, and at first none is allowed. That ends in a
contradiction, and the assumptions under it are a core. The next round allows a pair that meets every
core so far. A core holds nothing that was allowed at its time, so no pair comes twice and the search ends.
`cores` says which pairs are left, and `ranking` only chooses among them.
"""

from itertools import compress
from typing import NamedTuple

from gridwalk.puzzles.slide.deduce.cells import END, ROLES, START
from gridwalk.puzzles.slide.deduce.cores import (
    CANDIDATES_PER_YIELD,
    NOBODY,
    Candidate,
    Cores,
    candidates_at,
    cell_of,
    end_at,
    role_of,
    start_at,
)
from gridwalk.puzzles.slide.deduce.facts import Fact, FactSet, Stated
from gridwalk.puzzles.slide.deduce.network import ENTRIES_PER_YIELD, Network
from gridwalk.puzzles.slide.deduce.ranking import Ranking
from gridwalk.puzzles.slide.grid import Index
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
        self.cores = Cores(self.grid)
        self._ranking = Ranking(self.cores)
        self._exhausted: list[set[Candidate]] = []

    @property
    def size(self) -> int:
        """The number of weights held."""
        return 2 * len(self.cores.met_by) + sum(len(weights.named) for weights in self._ranking.weights)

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

    def note_contradiction(self, contradiction: Contradiction) -> Task[None]:
        """Trace a contradiction back to its core. One that leads out of range gives a partial core."""
        facts, near, is_whole = contradiction
        needed = FactSet(self.grid, facts)
        in_range = self.grid.square(near, self._ranking.radius).ljust(len(self.network.states), b"\1")
        log = self.network.log
        entries = compress(log.backwards(), map(in_range.__getitem__, reversed(log.nodes)))
        for deductions in batches(entries, ENTRIES_PER_YIELD // 16):
            needed.explain(deductions)
            yield WORKING
        is_whole = is_whole and all(map(in_range.__getitem__, needed.at))
        named = {}
        for batch in batches(needed.at.items(), CANDIDATES_PER_YIELD):
            for cell, values in batch:
                for candidate in candidates_at(self.grid, cell) if values & (START | END) else ():
                    if values & role_of(candidate) and candidate not in self.allowed:
                        named[candidate] = self._ranking.nearness(candidate, near)
            yield WORKING
        yield from self._add_core(named, is_whole, has_place=True)

    def note_exhausted(self) -> Task[None]:
        """Every solution of interest between the allowed endpoints is found, so any other has a new one."""
        self._exhausted.append(self.allowed)
        yield from self._add_core({}, is_whole=False, has_place=False)

    def was_exhausted(self, start: Index, end: Index) -> bool:
        pair = {end_at(end)} if self.grid.start else {start_at(start), end_at(end)}
        return any(pair <= allowed for allowed in self._exhausted)

    def _add_core(self, named: dict[Candidate, float], is_whole: bool, has_place: bool) -> Task[None]:
        cores, ranking = self.cores, self._ranking
        yield from cores.listing(named)
        core = cores.begin(is_whole)
        ranking.weigh(core, named, is_whole, has_place)
        for members in batches(
            named if is_whole else cores.met_by.keys() - self.allowed, CANDIDATES_PER_YIELD
        ):
            cores.include(members, core)
            ranking.credit(members)
            yield WORKING

    def move_on(self) -> Task[list[Index] | None]:
        """Allow the next candidates. Returns the cells that reopened, or None if no pair is left."""
        cores, ranking = self.cores, self._ranking
        pairs = yield from cores.open_pairs(ranking.prominent_in, ranking.scores)
        if not pairs and cores.met_by_unlisted:
            yield from cores.listing_all()
            pairs = yield from cores.open_pairs(ranking.prominent_in, ranking.scores)
        if not pairs:
            return None
        pair = yield from ranking.likeliest(pairs)
        rivals = yield from ranking.rivals(pair, self.allowed)
        return (yield from self._allow({*pair, *rivals} - {NOBODY}))

    def _allow(self, chosen: set[Candidate]) -> Task[list[Index]]:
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
