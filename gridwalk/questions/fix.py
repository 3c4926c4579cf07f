"""While someone draws a board that has no solution: a few cells to add that give it one, and quickly."""

from collections.abc import Sequence

from gridwalk.board import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes, Proposal, Terms
from gridwalk.questions.listing import verifying
from gridwalk.questions.slips import SlipSearch, first_slip
from gridwalk.questions.solve import solving
from gridwalk.questions.trials import changed
from gridwalk.questions.wishes import Wishes
from gridwalk.task import Memory, Task, within

WORK = 9000  # partial walks; about a fifth of a second in a browser
RECHECK = 20  # yields, to see whether the last fix still does
LAST_PRICE = 0.4  # of a change that the last fix made too
REFUSED_PRICE = 1.4
REMOVAL_PRICE = 2.5
WIDE_BEAM_AREA = 150
SLIP_YIELDS = 500
FEW = 4  # so many additions are never worth a removal


def finding_fix(
    board: Board, last: Changes, refused: Sequence[Changes], keep: Changes, memory: Memory
) -> Task[Changes | None]:
    """It keeps what it can of the `last` fix, from before the latest stroke, and holds none that was refused.

    Something drawn is removed only where adding fails, or needs far more changes.
    """
    repairer = PUZZLES[board.puzzle].repairer()
    may_add, may_change = (
        Wishes(add_only=only, keep=keep).terms(board, None).may_change for only in (True, False)
    )
    last = frozenset(
        cell for cell in last if cell[0] < board.height and cell[1] < board.width and may_add(cell)
    )
    prices = {cell: REFUSED_PRICE for changes in refused for cell in changes} | dict.fromkeys(
        last, LAST_PRICE
    )
    terms = Terms(may_add, lambda cell: prices.get(cell, 1) * (1 if may_add(cell) else REMOVAL_PRICE))

    def best_of(proposals: list[Proposal]) -> Proposal | None:
        fresh = (each for each in proposals if not any(map(each.changes.issuperset, refused)))
        return min(fresh, key=lambda each: terms.total(each.changes), default=None)

    proposals = yield from repairer.proposals(board, terms, WORK, memory)
    again = last and (yield from within(solving(changed(board, last), False, memory), RECHECK))
    best = best_of([Proposal(last, again.walk), *proposals] if again and again.walk else proposals)
    if not proposals or (best and len(best.changes) > FEW):
        freer = best_of(
            (yield from repairer.proposals(board, terms._replace(may_change=may_change), WORK // 4, memory))
        )
        if freer and _is_far_fewer(freer.changes, best):
            best = freer
    # On a large board the beam is too narrow to find the one slip in a copy.
    if (
        (area := board.height * board.width) > WIDE_BEAM_AREA
        and not refused
        and (not best or len(best.changes) > FEW)
    ):
        slip = yield from within(
            first_slip(SlipSearch(board, False, Terms(may_change), memory)), SLIP_YIELDS + area // 4
        )
        if slip and (terms.allow(slip) or _is_far_fewer(slip, best)):
            return slip
    if best:
        yield from verifying(changed(board, best.changes), best.walk)
    return best.changes if best else None


def _is_far_fewer(changes: Changes, additions: Proposal | None) -> bool:
    return not additions or 2 * len(changes) + 2 < len(additions.changes)
