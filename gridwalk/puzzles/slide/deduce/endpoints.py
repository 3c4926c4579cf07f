"""Finding the start and the end without trying every pair of cells.

At first no cell may be an endpoint. That ends in a contradiction, and of the assumptions under it,
its core, at least one is false. The culprit is usually near where the contradiction showed, so only
the likeliest few are lifted. The two true endpoints meet every core between them, and each core
rules out all the pairs that were allowed at the time, so the search ends.
"""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import compress
from math import log
from typing import NamedTuple

from gridwalk.puzzles.slide.deduce.cells import END, ROLES, START
from gridwalk.puzzles.slide.deduce.facts import Fact, FactSet, Stated
from gridwalk.puzzles.slide.deduce.network import ENTRIES_PER_YIELD, Network
from gridwalk.puzzles.slide.grid import Index
from gridwalk.task import WORKING, Task, batches

Candidate = int  # 2 * cell for "this is the start", and 1 more for "this is the end"

NOBODY = 0  # a candidate that meets no core
FIRST_RIVALS = 24  # candidates allowed for each endpoint
RIVALS_GROWTH = 1.2  # for each core
PROMINENT = 60  # candidates of each core
FIRST_RADIUS = 10  # a contradiction is traced only this far from where it showed
RADIUS_GROWTH = 1.3
MAX_GROWTHS = 200  # by then nothing is left out
UNNAMED_WEIGHT = 0.01  # shared by all the cells that a core cut short does not name
CANDIDATES_PER_YIELD = 1024


class Contradiction(NamedTuple):
    """Facts that cannot all hold, and the cell where that showed. Unless `is_whole`, others had a part."""

    facts: list[Fact]
    near: Index
    is_whole: bool = True


class Core(NamedTuple):
    """Candidates by likelihood. A core that was not traced to its end holds every other forbidden one too."""

    weights: dict[Candidate, float]
    unnamed_weight: float = 0.0

    def weight(self, candidate: Candidate) -> float:
        return self.weights.get(candidate, self.unnamed_weight)


class Endpoints:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.grid = network.grid
        self.allowed: set[Candidate] = set()
        self.allowed_cells: set[Index] = set()
        self.cores: list[Core] = []
        self._exhausted: list[set[Candidate]] = []
        self._meets: dict[Candidate, int] = {}  # one bit for each core that holds the candidate
        self._score: dict[Candidate, float] = {}
        self._prominent: dict[Candidate, int] = {}  # the cores in which it is among the likeliest
        self._unnamed_meet = 0  # the cores that hold the candidates not in `_meets`

    @property
    def size(self) -> int:
        """The number of weights held."""
        return 2 * len(self._meets) + sum(len(core.weights) for core in self.cores)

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
        states = self.network.states
        for cell in sorted(self.allowed_cells):
            role = states[cell] & ROLES
            if role in (START, END):
                for rival in sorted(self.allowed):
                    other, its_role = rival >> 1, _role(rival)
                    clashes = its_role == role or other & 1 != self.grid.end_colour(cell)
                    if other != cell and clashes and states[other] & its_role:
                        self.network.strike(other, its_role, Stated(its_role, [(cell, ROLES ^ role)]))
                if self.network.queue:
                    return

    def note_contradiction(self, contradiction: Contradiction) -> Task[None]:
        """Trace a contradiction back to its core."""
        facts, near, is_whole = contradiction
        needed = FactSet(self.grid.stride, facts)
        row, col = self.grid.cell(near)
        radius = int(FIRST_RADIUS * RADIUS_GROWTH ** min(len(self.cores), MAX_GROWTHS))
        in_range = self.grid.square(near, radius)
        record = self.network.log
        entries = compress(record.backwards(), map(in_range.__getitem__, reversed(record.cells)))
        for deductions in batches(entries, ENTRIES_PER_YIELD // 16):
            needed.explain(deductions)
            yield WORKING
        is_whole = is_whole and all(map(in_range.__getitem__, needed.at))
        weights = {}
        for batch in batches(needed.at.items(), CANDIDATES_PER_YIELD):
            for cell, values in batch:
                for candidate in self._candidates_at(cell) if values & (START | END) else ():
                    if values & _role(candidate) and candidate not in self.allowed:
                        other_row, other_col = self.grid.cell(cell)
                        weights[candidate] = (2 + abs(row - other_row) + abs(col - other_col)) ** -2
            yield WORKING
        total = sum(weights.values())
        weights = {candidate: weight / total for candidate, weight in weights.items()}
        yield from self._add(Core(weights, 0.0 if is_whole else UNNAMED_WEIGHT / self.grid.size))

    def note_exhausted(self) -> Task[None]:
        """Every solution of interest between the allowed endpoints has been found."""
        self._exhausted.append(self.allowed)
        yield from self._add(Core({}, 1 / self.grid.size))

    def was_exhausted(self, start: Index, end: Index) -> bool:
        pair = {2 * end + 1} if self.grid.start else {2 * start, 2 * end + 1}
        return any(pair <= allowed for allowed in self._exhausted)

    def _add(self, core: Core) -> Task[None]:
        bit = 1 << len(self.cores)
        self.cores.append(core)
        yield from self._name(core.weights)
        members = self._meets.keys() - self.allowed if core.unnamed_weight else core.weights
        for batch in batches(members, CANDIDATES_PER_YIELD):
            for candidate in batch:
                self._meets[candidate] |= bit
                self._score[candidate] += log(core.weight(candidate) / (core.unnamed_weight or 1))
            yield WORKING
        for candidate in nlargest(PROMINENT, core.weights, key=core.weight):
            self._prominent[candidate] = self._prominent.get(candidate, 0) | bit
        if core.unnamed_weight:
            self._unnamed_meet |= bit

    def _name(self, candidates: Iterable[Candidate]) -> Task[None]:
        for batch in batches(candidates, 4 * CANDIDATES_PER_YIELD):
            for candidate in batch:
                if candidate not in self._meets:
                    self._meets[candidate] = self._unnamed_meet
                    self._score[candidate] = 0.0
            yield WORKING

    def _candidates_at(self, cell: Index) -> Iterator[Candidate]:
        grid = self.grid
        if grid.start:
            if cell != grid.start and cell & 1 == grid.end_colour(grid.start):
                yield 2 * cell + 1
        elif grid.may_start(cell):  # reversed, the colours of a walk start where it ends
            yield from (2 * cell, 2 * cell + 1)

    def move_on(self) -> Task[list[Index] | None]:
        """Allow the next candidates. Returns the cells that reopened, or None if no pair is left."""
        pair = yield from self._likeliest_pair()
        if pair is None and self._unnamed_meet:
            cells = self.grid.free_cells()
            yield from self._name(candidate for cell in cells for candidate in self._candidates_at(cell))
            self._unnamed_meet = 0
            pair = yield from self._likeliest_pair()
        if pair is None:
            return None
        chosen = set(pair) - {NOBODY}
        first_share = self._better_explained(*pair)
        for share in (first_share, (1 << len(self.cores)) - 1 ^ first_share):
            chosen.update((yield from self._rivals(share)) if share else ())
        lifted = [(candidate >> 1, _role(candidate)) for candidate in sorted(chosen - self.allowed)]
        reopened = yield from self.network.withdraw(lifted)
        # A role that was struck for a reason now withdrawn has come back, though it may be forbidden.
        for cell in sorted(self.allowed_cells.union(reopened)):
            for candidate in self._candidates_at(cell):
                if candidate not in chosen and self.network.states[cell] & _role(candidate):
                    self.network.strike(cell, _role(candidate), None)
        self.allowed = chosen
        self.allowed_cells = {candidate >> 1 for candidate in chosen}
        return reopened

    def _likeliest_pair(self) -> Task[tuple[Candidate, Candidate] | None]:
        """A start and an end that meet every core between them, or one that does so alone and NOBODY."""
        every = (1 << len(self.cores)) - 1
        best: dict[tuple[int, int, int], Candidate] = {}  # of those alike in cores, role and colour
        for batch in batches(self._meets.items(), 4 * CANDIDATES_PER_YIELD):
            for candidate, meets in batch:
                kind = meets, self._prominent.get(candidate, 0), candidate & 3
                if kind not in best or self._score[candidate] > self._score[best[kind]]:
                    best[kind] = candidate
            yield WORKING
        ends = [(meets, end) for (meets, *_), end in best.items() if end & 1]
        pairs = [(candidate, NOBODY) for (meets, *_), candidate in best.items() if meets == every]
        for (meets, *_), start in best.items():
            if not start & 1:
                colour = self.grid.end_colour(start >> 1)
                if len(ends) > FIRST_RIVALS * 8:
                    yield WORKING
                pairs += [
                    (start, end) for also, end in ends if meets | also == every and end >> 1 & 1 == colour
                ]
        odds = []
        for group in batches(pairs, 1 + 4 * CANDIDATES_PER_YIELD // len(self.cores)):
            odds += [(self._log_odds(pair), pair) for pair in group]
            yield WORKING
        return max(odds)[1] if odds else None

    def _log_odds(self, pair: tuple[Candidate, Candidate]) -> float:
        first, second = pair
        prior = log(self.grid.size) if second == NOBODY else 0.0  # the partner could be any cell
        return prior + sum([log(core.weight(first) + core.weight(second)) for core in self.cores])

    def _better_explained(self, first: Candidate, second: Candidate) -> int:
        """The cores in which the first candidate is the likelier culprit."""
        first_meets, second_meets = self._meets[first], self._meets.get(second, 0)
        likelier = sum(
            (core.weight(first) >= core.weight(second)) << at for at, core in enumerate(self.cores)
        )
        return first_meets & (likelier | ~second_meets)

    def _rivals(self, share: int) -> Task[list[Candidate]]:
        """The likeliest candidates that meet all these cores."""
        # If the latest core was about the other end, lifting more here would undo much for nothing.
        kept = [candidate for candidate in self.allowed if self._meets[candidate] & share == share]
        if kept:
            return kept
        cores = [core for at, core in enumerate(self.cores) if share >> at & 1]
        scored = []
        for batch in batches(self._meets.items(), CANDIDATES_PER_YIELD):
            scored += [
                (sum([log(core.weight(candidate)) for core in cores]), candidate)
                for candidate, meets in batch
                if meets & share == share
            ]
            yield WORKING
        most = min(len(scored), FIRST_RIVALS * RIVALS_GROWTH ** min(len(self.cores) - 1, MAX_GROWTHS))
        return [candidate for _, candidate in nlargest(int(most), scored)]


def _role(candidate: Candidate) -> int:
    return END if candidate & 1 else START
