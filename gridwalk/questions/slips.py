"""Slips: one cell flipped, or one wall or leaf moved to a neighbour, without which a board has a solution."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from gridwalk.board import Board, Cell
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes, Terms
from gridwalk.questions.trials import changed, counting_within
from gridwalk.task import WORKING, Memory, Progress, Stopped, Task

FIRST_YIELDS = 24  # for each trial of the first round
AMPLE_YIELDS = 1024  # for a trial that is known to have a solution
GROWTH = 8  # of the yields, from round to round
LINGERING = 400  # yields for which the search goes on after its first find


class Slips(NamedTuple):
    """In each move the wall or leaf is in the first cell, and belongs in the second."""

    cells: list[Cell]
    moves: list[tuple[Cell, Cell]]
    complete: bool


def finding_slips(board: Board, memory: Memory) -> Task[Slips]:
    """The slips that are proved to be all that is wrong. A move is left out if half of it would do."""
    found: list[Changes] = []
    yields_left, is_complete = LINGERING, False
    try:
        for event in SlipSearch(board, False, Terms(), memory).trying(
            FIRST_YIELDS * GROWTH**n for n in count()
        ):
            if isinstance(event, Progress):
                yield event
            else:
                found.append(event)
            if not (yields_left := yields_left - bool(found)):
                break
        else:
            is_complete = True
    except Stopped:
        pass
    drawn = PUZZLES[board.puzzle].repairer().drawn
    cells = sorted(min(slip) for slip in found if len(slip) == 1)
    pairs = [sorted(slip) for slip in found if len(slip) == 2 and slip.isdisjoint(cells)]
    moves = [(one, other) if board.rows[one[0]][one[1]] == drawn else (other, one) for one, other in pairs]
    return Slips(cells, sorted(moves), is_complete)


class SlipSearch:
    """With `unique`, a board is mended only if it has exactly one solution."""

    def __init__(self, board: Board, unique: bool, terms: Terms, memory: Memory) -> None:
        self.board, self.limit, self.terms, self.memory = board, 2 if unique else 1, terms, memory
        self.share_decided = 0.0  # in the first round

    def trying(self, rounds: Iterable[int]) -> Iterator[Progress | Changes]:
        """Each round gives a trial so many yields, so that a slow one does not hold up a quick success."""
        repairer, terms = PUZZLES[self.board.puzzle].repairer(), self.terms
        suspects = [
            each
            for each in (yield from repairer.suspects(self.board, True, self.memory))
            if terms.allow(each.cells)
        ]
        suspects.sort(key=lambda each: (terms.total(each.cells), each.forced_ends))
        undecided = [each.cells for each in (yield from repairer.likeliest(self.board, suspects))]
        for earlier_rounds, yields in enumerate(rounds):
            trials, undecided = undecided, []
            for tried, slip in enumerate(trials):
                yield WORKING
                mended, is_solvable = changed(self.board, slip), None
                if not earlier_rounds:
                    self.share_decided = (tried - len(undecided)) / len(trials)
                    is_solvable = yield from repairer.screening(mended, self.memory)
                if is_solvable is False:
                    continue
                patience = AMPLE_YIELDS if is_solvable else yields
                found = yield from counting_within(mended, self.limit, patience, self.memory)
                if found is None:
                    undecided.append(slip)
                elif found == 1:
                    yield slip
            if not undecided:
                return


def first_slip(search: SlipSearch) -> Task[Changes | None]:
    for event in search.trying((FIRST_YIELDS, AMPLE_YIELDS)):
        if not isinstance(event, Progress):
            return event
        yield event
    return None
