"""From boards that have solutions, one change at a time, to a board that has exactly one."""

from heapq import heappop, heappush
from itertools import count, islice, takewhile
from math import log2

from gridwalk.board import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes, Terms
from gridwalk.questions.outline import Outline
from gridwalk.questions.slips import changed, counting_within
from gridwalk.task import WORKING, Memory, Task, within

NO_CHANGE: Changes = frozenset()

# Budgets, in yields.
TRIAL = 100
TIGHTENING = 12000
POLISHING = 300
OUTLINE_POLISHING = 6000  # while the best repair has cut into an outline
WORK = 100_000  # of a search for proposals

MANY = 16  # solutions; no count goes further
CHANGES_PER_HALVING = 3  # so many changes are worth it, if they halve the number of solutions
LAST_RESORT = 1e9  # the rank of boards with too many to count; the most changed goes first
BYTES_PER_TRIAL = 400
BYTES_PER_CHANGE = 100


class Trials:
    """Changes that are tried on one board. `best` is the cheapest repair that has been proved so far."""

    def __init__(self, board: Board, unique: bool, terms: Terms, memory: Memory) -> None:
        self.board, self.unique, self.terms, self.memory = board, unique, terms, memory
        self.repairer = PUZZLES[board.puzzle].repairer()
        self.best: Changes | None = None

    def attempt(self, changes: Changes, yields: int, limit: int = 2) -> Task[int | None]:
        """The solutions of the changed board, up to the limit, or None if that needs more work."""
        board = changed(self.board, changes)
        found = yield from counting_within(board, limit if self.unique else 1, yields, self.memory)
        if found == 1 and self.would_improve(changes):
            self.best = changes
        yield WORKING
        return found

    def would_improve(self, changes: Changes) -> bool:
        return self.best is None or self.terms.total(changes) < self.terms.total(self.best)


def tightening(trials: Trials, outline: Outline | None) -> Task[None]:
    proposals = yield from trials.repairer.proposals(trials.board, trials.terms, WORK, trials.memory)
    seeds = [proposal.changes for proposal in proposals] or [NO_CHANGE]
    if outline and trials.repairer.is_hollowed:
        seeds = seeds[:10] + (yield from _hollowed(trials, outline))
    search = _Search(trials).run(seeds)
    yield from takewhile(lambda _: trials.best is None, islice(search, TIGHTENING))
    if outline:
        yield from takewhile(
            lambda _: not all(map(outline.is_inside, trials.best or ())), islice(search, OUTLINE_POLISHING)
        )
    if trials.best:
        yield from within(search, POLISHING)


def _hollowed(trials: Trials, outline: Outline) -> Task[list[Changes]]:
    """Changes that leave the outline, and only as much of the inside as a walk needs."""
    terms = trials.terms
    inside = frozenset(cell for cell in outline.cells if outline.is_inside(cell) and terms.may_change(cell))
    proposals = yield from trials.repairer.proposals(
        changed(trials.board, inside), terms, WORK, trials.memory
    )
    return [inside ^ proposal.changes for proposal in proposals]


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
        for suspect in sorted(suspects, key=lambda each: (terms.total(each.cells) > 2, each.freedom)):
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
