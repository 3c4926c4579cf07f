"""Guesses at which candidates are the true endpoints. A bad guess costs time, never a solution.

The culprit of a contradiction is usually near where it showed, so each core weighs its members by that.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from heapq import nlargest
from math import log
from typing import NamedTuple

from gridwalk.puzzles.slide.deduce.cells import END, Values
from gridwalk.puzzles.slide.deduce.cores import (
    CANDIDATES_PER_YIELD,
    NOBODY,
    NOWHERE,
    Candidate,
    Core,
    Cores,
    CoreSet,
    Pair,
    cell_of,
    role_of,
)
from gridwalk.puzzles.slide.grid import Index
from gridwalk.task import WORKING, Task, batches

FIRST_RIVALS = 24  # candidates allowed for each endpoint
RIVALS_GROWTH = 1.2  # for each core
BLOCK_STARTS, BLOCK_ENDS = 40, 500
PROMINENT = 60  # candidates of each core
FIRST_RADIUS = 10  # a contradiction is traced only this far from where it showed
RADIUS_GROWTH = 1.3
MAX_GROWTHS = 200  # by then nothing is left out
UNNAMED_WEIGHT = 0.01  # shared by all the cells that a partial core does not name


class Weights(NamedTuple):
    """How likely each member of one core is to be its culprit."""

    named: dict[Candidate, float]
    unnamed: float

    def of(self, candidate: Candidate) -> float:
        return self.named.get(candidate, self.unnamed)


class Ranking:
    def __init__(self, cores: Cores) -> None:
        self.cores = cores
        self.grid = cores.grid
        self.weights: list[Weights] = []  # by core
        self.scores: dict[Candidate, float] = defaultdict(float)  # the logarithms of the weights, summed
        self.prominent_in: dict[Candidate, CoreSet] = {}  # the cores in which it is among the likeliest

    @property
    def radius(self) -> int:
        """How far to trace the next contradiction."""
        return int(FIRST_RADIUS * RADIUS_GROWTH ** min(self.cores.count, MAX_GROWTHS))

    def _nearness(self, candidates: list[Candidate], near: Index) -> dict[Candidate, float]:
        row, col = self.grid.cell(near)
        places = map(self.grid.cell, map(cell_of, candidates))
        weights = ((2.0 + abs(row - its_row) + abs(col - its_col)) ** -2 for its_row, its_col in places)
        return dict(zip(candidates, weights, strict=True))

    def weigh(self, bit: CoreSet, core: Core) -> None:
        """Note the latest core. If it did not show at any one place, all its members are as likely."""
        nearness = self._nearness(core.named, core.near)
        total = sum(nearness.values())
        unnamed = 0.0 if core.is_whole else (1 if core.near == NOWHERE else UNNAMED_WEIGHT) / self.grid.size
        weights = Weights({candidate: weight / total for candidate, weight in nearness.items()}, unnamed)
        self.weights.append(weights)
        for candidate in nlargest(PROMINENT, weights.named, key=weights.of):
            self.prominent_in[candidate] = self.prominent_in.get(candidate, 0) | bit

    def credit(self, members: Iterable[Candidate]) -> None:
        """Add the latest core's weights to the scores of these members."""
        weights = self.weights[-1]
        for candidate in members:
            self.scores[candidate] += log(weights.of(candidate) / (weights.unnamed or 1))

    def likeliest(self, pairs: list[Pair]) -> Task[Pair]:
        odds = []
        for group in batches(pairs, 1 + 4 * CANDIDATES_PER_YIELD // len(self.weights)):
            odds += [(self._log_odds(pair), pair) for pair in group]
            yield WORKING
        return max(odds)[1]

    def _log_odds(self, pair: Pair) -> float:
        first, second = pair
        prior = log(self.grid.size) if second == NOBODY else 0.0  # the partner could be any cell
        return prior + sum([log(weights.of(first) + weights.of(second)) for weights in self.weights])

    def rivals(self, pair: Pair, allowed: set[Candidate]) -> Task[list[Candidate]]:
        """Others that are worth allowing along with the pair, since they would explain the same cores."""
        first_share = self._better_explained(*pair)
        found = []
        for share in (first_share, self.cores.every ^ first_share):
            if share:
                found += yield from self._likeliest_meeting(share, allowed)
        return found

    def block(self, pair: Pair) -> Task[list[Candidate]]:
        """A few starts with all the ends that are left for them, or all of one role that need no partner."""
        met_by, every, score = self.cores.met_by, self.cores.every, self.scores.__getitem__
        first, second = pair
        lacking = every ^ met_by.get(second, 0)
        alike = yield from self._listed(role_of(first), lambda met: met & lacking == lacking)
        if second == NOBODY:
            return nlargest(BLOCK_ENDS, alike, key=score)
        starts = [first, *nlargest(BLOCK_STARTS, alike, key=score)]
        needs = {every ^ met_by[start] for start in starts}
        ends = yield from self._listed(END, lambda met: any(met & need == need for need in needs))
        return starts + nlargest(BLOCK_ENDS, ends, key=score)

    def _listed(self, role: Values, suits: Callable[[CoreSet], bool]) -> Task[list[Candidate]]:
        found, suits = [], cache(suits)
        for batch in batches(self.cores.met_by.items(), 4 * CANDIDATES_PER_YIELD):
            found += [each for each, met in batch if role_of(each) == role and suits(met)]
            yield WORKING
        return found

    def _better_explained(self, first: Candidate, second: Candidate) -> CoreSet:
        """The cores in which the first candidate is the likelier culprit."""
        met_by = self.cores.met_by
        likelier = sum(
            (weights.of(first) >= weights.of(second)) << at for at, weights in enumerate(self.weights)
        )
        return met_by[first] & (likelier | ~met_by.get(second, 0))

    def _likeliest_meeting(self, share: CoreSet, allowed: set[Candidate]) -> Task[list[Candidate]]:
        met_by = self.cores.met_by
        # If the latest core was about the other end, allowing more here would undo much for nothing.
        if kept := [candidate for candidate in allowed if met_by[candidate] & share == share]:
            return kept
        in_share = [weights for at, weights in enumerate(self.weights) if share >> at & 1]
        scored = []
        for batch in batches(met_by.items(), CANDIDATES_PER_YIELD):
            scored += [
                (sum([log(weights.of(candidate)) for weights in in_share]), candidate)
                for candidate, met in batch
                if met & share == share
            ]
            yield WORKING
        most = min(len(scored), FIRST_RIVALS * RIVALS_GROWTH ** min(self.cores.count - 1, MAX_GROWTHS))
        return [candidate for _, candidate in nlargest(int(most), scored)]
