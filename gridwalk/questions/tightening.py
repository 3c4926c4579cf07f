"""From boards that have solutions, one change at a time, to a board that has exactly one."""

from heapq import heappop, heappush
from itertools import count, islice, takewhile
from math import log2

from gridwalk.puzzles.common.repairer import Changes
from gridwalk.questions.trials import NO_CHANGE, TRIAL, Trials, changed
from gridwalk.task import Task, within

POLISHING = 300  # yields, once there is a repair
WORK = 200_000  # of the search for proposals

MANY = 16  # solutions; no count goes further
CHANGES_PER_HALVING = 3  # so many changes are worth it, if they halve the number of solutions
LAST_RESORT = 1e9  # the rank of boards with too many to count; the most changed goes first
BYTES_PER_TRIAL = 400
BYTES_PER_CHANGE = 100


def tightening(trials: Trials, patience: int) -> Task[None]:
    proposals = yield from trials.repairer.proposals(trials.board, trials.terms, WORK, trials.memory)
    search = _Search(trials).run([proposal.changes for proposal in proposals] or [NO_CHANGE])
    yield from takewhile(lambda _: trials.best is None, islice(search, patience))
    if trials.best:
        yield from within(search, POLISHING)


class _Search:
    """Best first, by the price of a board's changes and the number of its solutions."""

    def __init__(self, trials: Trials) -> None:
        self.trials = trials
        self.tried: set[Changes] = set()
        self.queue: list[tuple[float, int, int, Changes]] = []
        self.serials = count()
        self.bytes_held = 0

    def run(self, seeds: list[Changes]) -> Task[None]:
        for changes in seeds:
            yield from self._consider(changes)
        while self.queue:
            _, _, solutions, changes = heappop(self.queue)
            yield from self._expand(changes, solutions)

    def _expand(self, changes: Changes, solutions: int) -> Task[None]:
        trials, terms = self.trials, self.trials.terms
        suspects = yield from trials.repairer.suspects(changed(trials.board, changes), False, trials.memory)
        for suspect in sorted(suspects, key=lambda each: (round(terms.total(each.cells)), each.freedom)):
            if terms.allow(suspect.cells):
                found = yield from self._consider(changes ^ suspect.cells)
                # Where there are too many solutions to count, less freedom is the only sign of progress.
                if found and (found < solutions or (solutions == MANY and suspect.freedom < 0)):
                    self._enqueue(changes, solutions)  # its other suspects can wait
                    return

    def _consider(self, changes: Changes) -> Task[int | None]:
        if changes in self.tried or not self.trials.would_improve(changes):
            return None
        self.bytes_held += BYTES_PER_TRIAL + BYTES_PER_CHANGE * len(changes)
        self.trials.memory.claim("trials", self.bytes_held)
        self.tried.add(changes)
        solutions = yield from self.trials.attempt(changes, TRIAL, MANY)
        if solutions:
            self._enqueue(changes, solutions)
        return solutions

    def _enqueue(self, changes: Changes, solutions: int) -> None:
        if solutions < MANY:
            rank = self.trials.terms.total(changes) + CHANGES_PER_HALVING * log2(solutions)
        else:
            rank = LAST_RESORT - len(changes)
        heappush(self.queue, (rank, next(self.serials), solutions, changes))
