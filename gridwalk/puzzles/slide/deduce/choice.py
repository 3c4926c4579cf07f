"""Finding the start and the end without trying every pair of cells.

At first no candidate is allowed. That ends in a contradiction, and the assumptions under it are a core. The
next round allows a pair that meets every core so far. A core holds nothing that was allowed at its time, so
no pair comes twice and the search ends. `cores` says which pairs are left, and `ranking` only picks one.
"""

from gridwalk.puzzles.slide.deduce.cores import (
    CANDIDATES_PER_YIELD,
    NOBODY,
    NOWHERE,
    Candidate,
    Core,
    Cores,
    end_at,
    start_at,
)
from gridwalk.puzzles.slide.deduce.ranking import Ranking
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

MAX_BLIND_ROUNDS = 3
LOOSE = 2  # rounds with solutions


class Choice:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.allowed: set[Candidate] = set()
        self.blind_rounds = 0  # in which probing decided little, and left the contradiction to the SAT solver
        self.cores = Cores(grid)
        self.ranking = Ranking(self.cores)
        self.exhausted: list[set[Candidate]] = []

    @property
    def size(self) -> int:
        """The number of weights held."""
        return 2 * len(self.cores.met_by) + sum(len(weights.named) for weights in self.ranking.weights)

    @property
    def is_loose(self) -> bool:
        """Whether so many pairs have solutions that it is best to go through the rest in order."""
        return len(self.exhausted) >= LOOSE

    def note(self, core: Core) -> Task[None]:
        cores, ranking = self.cores, self.ranking
        yield from cores.listing(core.named)
        bit = cores.begin(core.is_whole)
        ranking.weigh(bit, core)
        members = core.named if core.is_whole else cores.met_by.keys() - self.allowed
        for batch in batches(members, CANDIDATES_PER_YIELD):
            cores.include(batch, bit)
            ranking.credit(batch)
            yield WORKING

    def note_exhausted(self) -> Task[None]:
        """Every solution of interest between the allowed endpoints is found, so any other has a new one."""
        self.exhausted.append(self.allowed)
        yield from self.note(Core([], NOWHERE, is_whole=False))

    def was_exhausted(self, start: Index, end: Index) -> bool:
        pair = {end_at(end)} if self.grid.start else {start_at(start), end_at(end)}
        return any(pair <= allowed for allowed in self.exhausted)

    def move_on(self) -> Task[bool]:
        """Choose the next candidates to allow. False if no pair is left."""
        cores, ranking = self.cores, self.ranking
        pairs = yield from cores.open_pairs(ranking.prominent_in, ranking.scores)
        if not pairs and cores.met_by_unlisted:
            yield from cores.listing_all()
            pairs = yield from cores.open_pairs(ranking.prominent_in, ranking.scores)
        if not pairs:
            return False
        if self.blind_rounds >= MAX_BLIND_ROUNDS:  # each learns much the same afresh, so one must do for all
            yield from cores.listing_all()
            self.allowed = set(cores.met_by)
            return True
        pair = yield from ranking.likeliest(pairs)
        rivals = yield from ranking.block(pair) if self.is_loose else ranking.rivals(pair, self.allowed)
        self.allowed = {*pair, *rivals} - {NOBODY}
        return True
