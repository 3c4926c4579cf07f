"""What the contradictions have proved about the endpoints. The engine's "no more solutions" rests on this.

A core is a set of candidates of which at least one is true. So the true start and the true end meet
every core between them, and when no pair does, no solution is left. Nothing here is a guess.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gridwalk.puzzles.slide.deduce.cells import END, START, Values
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

Candidate = int  # "this cell is the start" or "this cell is the end"
Pair = tuple[Candidate, Candidate]
CoreSet = int  # one bit to a core

NOBODY = 0  # the partner of a candidate that meets every core alone
NOWHERE = 0
IS_END = 1
ROLE_AND_COLOUR = 0b11  # of a candidate, since the lowest bit of a cell is its colour
CANDIDATES_PER_YIELD = 1024
MOST_PAIRS = 400  # to choose from, or one for each start


class Core(NamedTuple):
    """The candidates that a contradiction names, and the cell where it showed."""

    named: list[Candidate]
    near: Index  # NOWHERE if the core comes from listing solutions
    is_whole: bool


def start_at(cell: Index) -> Candidate:
    return 2 * cell


def end_at(cell: Index) -> Candidate:
    return 2 * cell + IS_END


def cell_of(candidate: Candidate) -> Index:
    return candidate >> 1


def role_of(candidate: Candidate) -> Values:
    return END if candidate & IS_END else START


def candidates_at(grid: Grid, cell: Index) -> tuple[Candidate, ...]:
    """Those that the checkerboard colours allow."""
    if grid.start:
        return (end_at(cell),) if cell != grid.start and cell & 1 == grid.end_colour(grid.start) else ()
    # Reversed, the colours of a walk start where it ends.
    return (start_at(cell), end_at(cell)) if grid.may_start(cell) else ()


class Cores:
    """A core is whole, or partial: then it holds every candidate but those that were allowed at the time.

    To keep partial cores small, a candidate is listed only once some core has named it. Until then it
    cannot have been allowed, so it is in just the partial cores.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.count = 0
        self.met_by: dict[Candidate, CoreSet] = {}
        self.met_by_unlisted: CoreSet = 0

    @property
    def every(self) -> CoreSet:
        return (1 << self.count) - 1

    def listing(self, candidates: Iterable[Candidate]) -> Task[None]:
        for batch in batches(candidates, 4 * CANDIDATES_PER_YIELD):
            for candidate in batch:
                self.met_by.setdefault(candidate, self.met_by_unlisted)
            yield WORKING

    def listing_all(self) -> Task[None]:
        grid = self.grid
        yield from self.listing(each for cell in grid.free_cells() for each in candidates_at(grid, cell))
        self.met_by_unlisted = 0

    def begin(self, is_whole: bool) -> CoreSet:
        """A new core, to which `include` gives its listed members."""
        core = 1 << self.count
        self.count += 1
        if not is_whole:
            self.met_by_unlisted |= core
        return core

    def include(self, members: Iterable[Candidate], core: CoreSet) -> None:
        for candidate in members:
            self.met_by[candidate] |= core

    def open_pairs(
        self, labels: Mapping[Candidate, int], scores: Mapping[Candidate, float]
    ) -> Task[list[Pair]]:
        """Pairs of listed candidates that meet every core. Empty only if there is no such pair.

        Candidates alike in cores, role and colour can stand for one another, so the best score of each
        label stands for the rest. Labels and scores change which pairs come back, never whether any does.
        """
        best: dict[tuple[CoreSet, int, int], Candidate] = {}
        for batch in batches(self.met_by.items(), 4 * CANDIDATES_PER_YIELD):
            for candidate, met in batch:
                kind = met, labels.get(candidate, 0), candidate & ROLE_AND_COLOUR
                if kind not in best or scores[candidate] > scores[best[kind]]:
                    best[kind] = candidate
            yield WORKING
        every = self.every
        chosen = sorted(best.values(), key=scores.__getitem__, reverse=True)
        pairs = [(candidate, NOBODY) for candidate in chosen if self.met_by[candidate] == every][:MOST_PAIRS]
        ends = [(end, self.met_by[end], cell_of(end) & 1) for end in chosen if end & IS_END]
        starts = [start for start in chosen if not start & IS_END]
        most_partners = 1 + MOST_PAIRS // (1 + len(starts))
        partners: dict[tuple[CoreSet, int], list[Candidate]] = {}
        for start in starts:
            met, wanted = need = self.met_by[start], self.grid.end_colour(cell_of(start))
            if need not in partners:
                partners[need] = [
                    end for end, also, colour in ends if met | also == every and colour == wanted
                ]
                if not len(partners) % (1 + 16 * CANDIDATES_PER_YIELD // (1 + len(ends))):
                    yield WORKING
            pairs += [(start, end) for end in partners[need][:most_partners]]
        return pairs
