"""Which few cells should change, so that the board has a solution, or exactly one?"""

from heapq import heappop, heappush
from itertools import count, islice, takewhile
from math import log2
from operator import attrgetter

from gridwalk.board import Board, count_other_than
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes
from gridwalk.questions.listing import verifying
from gridwalk.questions.slips import AMPLE_YIELDS, FIRST_YIELDS, SlipSearch, changed, counting_within
from gridwalk.result import Reason, RepairResult
from gridwalk.task import MEMORY, WORKING, Memory, Progress, Stopped, Task, within

NO_REPAIR = Reason("no_repair", (), "No repair was found, though there may be one.")
UNDECIDED = Reason("no_repair", (), "The search could not tell whether the board needs a repair.")
NO_CHANGE: Changes = frozenset()

# Budgets, in yields.
DIAGNOSIS = 10_000
SINGLE_CHANGES = 20_000
FIRST_LOOK = 1000  # at the single changes, before a larger repair is proposed
PER_CHANGE_SAVED = 500  # for the rest of them, if one could replace that repair
TRIAL = 100
UNDOING = 300
TIGHTENING = 6000
POLISHING = 300

FIRST_ROUND_SHARE = 0.9  # of the progress shown
MANY = 16  # solutions; no count goes further
CHANGES_PER_HALVING = 3  # so many changes are worth it, if they halve the number of solutions
LAST_RESORT = 1e9  # the rank of boards with too many to count; the most changed goes first
BYTES_PER_TRIAL = 400
BYTES_PER_CHANGE = 100


def repairing(board: Board, unique: bool, memory: Memory) -> Task[RepairResult]:
    repair = _Repair(board, unique, memory)
    shown, cut_short = NO_CHANGE, None
    try:
        for spent, _ in enumerate(repair.run()):
            share = min(spent / (SINGLE_CHANGES + TIGHTENING), 1)
            share = max(share, FIRST_ROUND_SHARE * repair.slips.share_decided)
            best = repair.best or NO_CHANGE
            yield Progress(round(share, 3), proposal=None if best == shown else _result(board, best))
            shown = best
    except Stopped as stop:
        cut_short = stop.reason
    except MemoryError:
        cut_short = MEMORY
    if repair.best is None:
        return RepairResult("unknown", board, (), cut_short or repair.failure)
    return _result(board, repair.best, cut_short)


def _result(board: Board, changes: Changes, cut_short: Reason | None = None) -> RepairResult:
    return RepairResult("solved", changed(board, changes), tuple(sorted(changes)), cut_short)


class _Repair:
    """`best` is the smallest repair that has been proved so far."""

    def __init__(self, board: Board, unique: bool, memory: Memory) -> None:
        self.board, self.unique, self.memory = board, unique, memory
        self.repairer = PUZZLES[board.puzzle].repairer()
        self.best: Changes | None = None
        self.failure = UNDECIDED  # what to say if there is none
        self.slips = SlipSearch(board, unique, memory)

    def run(self) -> Task[None]:
        if (yield from self.attempt(NO_CHANGE, DIAGNOSIS)) is None:
            return
        self.failure = NO_REPAIR
        # With nothing to visit, any cell will do, so there is no need to list the suspects.
        if not count_other_than(self.board, PUZZLES[self.board.puzzle].non_target):
            yield from self.attempt(frozenset([(0, 0)]), DIAGNOSIS)
        single_changes = self._try_single_changes()
        if self.best is None and not self.unique:
            yield from islice(single_changes, FIRST_LOOK)
            if self.best is None:  # something to show while the rest are tried
                yield from self._make_solvable()
                yield from within(self._undo_needless_changes(), UNDOING)
        if self.would_improve(1):
            worth = PER_CHANGE_SAVED * (len(self.best) - 1) if self.best else SINGLE_CHANGES
            yield from within(single_changes, min(worth, SINGLE_CHANGES))
        if self.best is None and self.unique:
            yield from self._make_unique()
            yield from within(self._undo_needless_changes(), UNDOING)

    def attempt(self, changes: Changes, yields: int, limit: int = 2) -> Task[int | None]:
        """The solutions of the changed board, up to the limit, or None if that needs more work.

        Changes that prove to be a repair become the best, so try only those that would be better.
        """
        board = changed(self.board, changes)
        found = yield from counting_within(board, limit if self.unique else 1, yields, self.memory)
        if found == 1:
            self.best = changes
        yield WORKING
        return found

    def would_improve(self, size: int) -> bool:
        return self.best is None or size < len(self.best)

    def _try_single_changes(self) -> Task[None]:
        for event in self.slips.trying((FIRST_YIELDS, AMPLE_YIELDS)):
            if not isinstance(event, Progress):
                self.best = frozenset([event])
                yield WORKING
                return
            yield event

    def _make_solvable(self) -> Task[None]:
        if proposals := (yield from self.repairer.proposals(self.board, self.memory)):
            yield from verifying(changed(self.board, proposals[0].changes), proposals[0].walk)
            self.best = proposals[0].changes
            yield WORKING

    def _make_unique(self) -> Task[None]:
        proposals = yield from self.repairer.proposals(self.board, self.memory)
        search = _Tightening(self).run([proposal.changes for proposal in proposals] or [NO_CHANGE])
        yield from takewhile(lambda _: self.best is None, islice(search, TIGHTENING))
        if self.best:
            yield from within(search, POLISHING)

    def _undo_needless_changes(self) -> Task[None]:
        for cell in sorted(self.best or NO_CHANGE):
            if self.best and len(self.best) > 2:  # single changes get their own turn
                yield from self.attempt(self.best - {cell}, TRIAL)


class _Tightening:
    """A best-first search from solvable boards, one change at a time, for one with a single solution."""

    def __init__(self, repair: _Repair) -> None:
        self.repair = repair
        self.tried: set[Changes] = set()
        self.queue: list[tuple[float, int, int, Changes]] = []
        self.serials = count()
        self.bytes_held = 0

    def run(self, seeds: list[Changes]) -> Task[None]:
        for changes in seeds:
            yield from self._consider(changes)
        while self.queue:
            _, _, solutions, changes = heappop(self.queue)
            if self.repair.would_improve(len(changes) + 1):
                yield from self._expand(changes, solutions)

    def _expand(self, changes: Changes, solutions: int) -> Task[None]:
        repair = self.repair
        suspects = yield from repair.repairer.suspects(changed(repair.board, changes), repair.memory)
        for suspect in sorted(suspects, key=attrgetter("freedom")):
            found = yield from self._consider(changes ^ {suspect.cell})
            # Where there are too many solutions to count, less freedom is the only sign of progress.
            if found and (found < solutions or (solutions == MANY and suspect.freedom < 0)):
                self._enqueue(changes, solutions)  # its other suspects can wait
                return

    def _consider(self, changes: Changes) -> Task[int | None]:
        if changes in self.tried or not self.repair.would_improve(len(changes)):
            return None
        self.bytes_held += BYTES_PER_TRIAL + BYTES_PER_CHANGE * len(changes)
        self.repair.memory.claim("trials", self.bytes_held)
        self.tried.add(changes)
        solutions = yield from self.repair.attempt(changes, TRIAL, MANY)
        if solutions and solutions > 1:
            self._enqueue(changes, solutions)
        return solutions

    def _enqueue(self, changes: Changes, solutions: int) -> None:
        if solutions < MANY:
            rank = len(changes) + CHANGES_PER_HALVING * log2(solutions)
        else:
            rank = LAST_RESORT - len(changes)
        heappush(self.queue, (rank, next(self.serials), solutions, changes))
