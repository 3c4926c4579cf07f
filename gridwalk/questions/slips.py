"""Slips: the cells of a board that, changed alone, would mend it."""

from collections.abc import Iterable, Iterator
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from gridwalk.board import Board, Cell, with_marks
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.count import counting
from gridwalk.task import MEMORY, WORKING, Memory, Progress, Stopped, Task, within

FIRST_YIELDS = 24  # for each trial of the first round
AMPLE_YIELDS = 1024  # for a trial that is known to have a solution
GROWTH = 8  # of the yields, from round to round


class Slips(NamedTuple):
    cells: list[Cell]
    complete: bool


def finding_slips(board: Board, memory: Memory) -> Task[Slips]:
    """Every cell that, changed alone, is proved to leave the board solvable."""
    found: list[Cell] = []
    try:
        for event in SlipSearch(board, False, memory).trying(FIRST_YIELDS * GROWTH**n for n in count()):
            if isinstance(event, Progress):
                yield event
            else:
                found.append(event)
    except Stopped:
        return Slips(sorted(found), False)
    return Slips(sorted(found), True)


class SlipSearch:
    """With `unique`, a board is mended only if it has exactly one solution."""

    def __init__(self, board: Board, unique: bool, memory: Memory) -> None:
        self.board, self.limit, self.memory = board, 2 if unique else 1, memory
        self.share_decided = 0.0  # in the first round

    def trying(self, rounds: Iterable[int]) -> Iterator[Progress | Cell]:
        """Each round gives a trial so many yields, so that a slow one does not hold up a quick success."""
        repairer = PUZZLES[self.board.puzzle].repairer()
        suspects = yield from repairer.suspects(self.board, self.memory)
        undecided = [suspect.cell for suspect in sorted(suspects, key=attrgetter("forced_ends"))]
        for earlier_rounds, yields in enumerate(rounds):
            trials, undecided = undecided, []
            for tried, cell in enumerate(trials):
                yield WORKING
                mended, is_solvable = changed(self.board, [cell]), None
                if not earlier_rounds:
                    self.share_decided = (tried - len(undecided)) / len(trials)
                    is_solvable = yield from repairer.screening(mended, self.memory)
                if is_solvable is False:
                    continue
                patience = AMPLE_YIELDS if is_solvable else yields
                found = yield from counting_within(mended, self.limit, patience, self.memory)
                if found is None:
                    undecided.append(cell)
                elif found == 1:
                    yield cell
            if not undecided:
                return


def counting_within(board: Board, limit: int, yields: int, memory: Memory) -> Task[int | None]:
    """The number of solutions up to the limit, or None if that needs more work."""
    answer = yield from within(counting(board, limit, memory), yields)
    if answer and answer.reason == MEMORY:
        raise Stopped(MEMORY)
    return answer.count if answer else None


def changed(board: Board, cells: Iterable[Cell]) -> Board:
    """With each of these cells turned from one to visit into one not to, or the reverse."""
    puzzle = PUZZLES[board.puzzle]
    opposite = {puzzle.non_target: puzzle.target, puzzle.target: puzzle.non_target}
    return with_marks(board, {(row, col): opposite[board.rows[row][col]] for row, col in cells})
