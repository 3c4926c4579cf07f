"""Which few cells should change, so that the board has a solution, or exactly one?"""

from itertools import islice, product

from gridwalk.board import Board, count_other_than
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes
from gridwalk.questions.listing import verifying
from gridwalk.questions.outline import outline_of
from gridwalk.questions.regrowth import regrowing
from gridwalk.questions.slips import SlipSearch, first_slip
from gridwalk.questions.tightening import tightening
from gridwalk.questions.trials import NO_CHANGE, TRIAL, Trials, changed
from gridwalk.questions.wishes import SEED_MARKUP, Wishes
from gridwalk.result import Reason, RepairResult
from gridwalk.task import MEMORY, WORKING, Memory, Progress, Stopped, Task, within

NO_REPAIR = Reason("no_repair", (), "No repair was found, though there may be one.")
UNDECIDED = Reason("no_repair", (), "The search could not tell whether the board needs a repair.")

# Budgets, in yields.
DIAGNOSIS = 10_000
SLIPS = 20_000
FIRST_LOOK = 600  # at the slips, before a larger repair is proposed
CELLS_PER_FIRST_LOOK = 4  # a yield more for so many, since a large board is seldom mended any other way
PER_CHANGE_SAVED = 500  # for the rest of them, if one could replace that repair
TIGHTENING, SHORT_TIGHTENING = 6000, 1000
UNDOING = 300

CROWD = 300  # solutions
USUAL_YIELDS = 26_000  # for the progress shown
FIRST_ROUND_SHARE = 0.9
WORKS = (20_000, 200_000)  # of a quick search for proposals, and of a thorough one


def repairing(board: Board, wishes: Wishes, memory: Memory) -> Task[RepairResult]:
    wishes.require_fit(board)
    repair = _Repair(board, wishes, memory)
    shown, cut_short = NO_CHANGE, None
    try:
        for spent, _ in enumerate(repair.run()):
            share = max(min(spent / USUAL_YIELDS, 1), FIRST_ROUND_SHARE * repair.slips.share_decided)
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


class _Repair(Trials):
    def __init__(self, board: Board, wishes: Wishes, memory: Memory) -> None:
        outline = outline_of(board) if wishes.unique else None
        super().__init__(board, wishes.unique, wishes.terms(board, outline), memory)
        self.seed = wishes.seed or 0
        self.is_shape = outline is not None
        self.is_crowded = False  # with so many solutions that no few changes will leave only one
        self.failure = UNDECIDED  # what to say if there is no repair
        self.slips = SlipSearch(board, wishes.unique, self.terms, memory)

    def run(self) -> Task[None]:
        if (yield from self.attempt(NO_CHANGE, DIAGNOSIS)) in (None, 1):
            return
        self.failure = NO_REPAIR
        board = self.board
        # With nothing to visit, any cell will do, so there is no need to list the suspects.
        if not count_other_than(board, PUZZLES[board.puzzle].non_target):
            cells = filter(self.terms.may_change, product(range(board.height), range(board.width)))
            yield from self.attempt(frozenset(islice(cells, 1)), DIAGNOSIS)
            return
        if self.unique and self.repairer.is_regrown:
            self.is_crowded = (yield from self.attempt(NO_CHANGE, TRIAL, CROWD)) in (None, CROWD)
        slips = self._try_slips()
        yield from islice(slips, FIRST_LOOK + board.height * board.width // CELLS_PER_FIRST_LOOK)
        if self.best is None or self.terms.total(self.best) > 2 * SEED_MARKUP:
            yield from self._make_unique() if self.unique else self._make_solvable()
        yield from within(self._undo_needless_changes(), UNDOING)
        worth = PER_CHANGE_SAVED * (len(self.best) - 1) if self.best else SLIPS
        yield from within(slips, min(worth, SLIPS))

    def _try_slips(self) -> Task[None]:
        slip = None if self.is_crowded else (yield from first_slip(self.slips))
        if slip and self.would_improve(slip):
            self.best = slip
            yield WORKING

    def _make_solvable(self) -> Task[None]:
        for work in WORKS:
            proposals = yield from self.repairer.proposals(self.board, self.terms, work, self.memory)
            if proposals and self.would_improve(proposals[0].changes):
                yield from verifying(changed(self.board, proposals[0].changes), proposals[0].walk)
                self.best = proposals[0].changes
                yield WORKING

    def _make_unique(self) -> Task[None]:
        if not self.repairer.is_regrown:
            yield from tightening(self, TIGHTENING)
            return
        if not self.is_crowded:
            yield from tightening(self, SHORT_TIGHTENING)
        if self.best is None or any(self.terms.price(cell) > SEED_MARKUP for cell in self.best):
            yield from regrowing(self, self.seed, self.is_shape)

    def _undo_needless_changes(self) -> Task[None]:
        for cell in sorted(self.best or NO_CHANGE, key=lambda cell: (-self.terms.price(cell), cell)):
            if self.best and len(self.best) > 1:
                yield from self.attempt(self.best - {cell}, TRIAL)
