"""Which single cells, if they were copied wrongly, would explain why a board has no solution?"""

from operator import attrgetter
from typing import NamedTuple

from gridwalk.board import Board, Cell
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.repair import changed
from gridwalk.questions.solutions import first_solutions
from gridwalk.task import WORKING, Memory, Stopped, Task, within

FIRST_YIELDS = 24
YIELDS_GROWTH = 8


class Slips(NamedTuple):
    cells: list[Cell]  # each, changed alone, is proved to leave the board solvable
    complete: bool


def finding_slips(board: Board, memory: Memory) -> Task[Slips]:
    """In rounds of growing patience, so that one slow trial does not hide the rest."""
    repairer = PUZZLES[board.puzzle].repairer()
    found: list[Cell] = []
    try:
        suspects = yield from repairer.suspects(board, memory)
        undecided = [suspect.cell for suspect in sorted(suspects, key=attrgetter("forced_ends"))]
        patience = FIRST_YIELDS
        while undecided:
            trials, undecided = undecided, []
            for cell in trials:
                yield WORKING
                mended = changed(board, frozenset([cell]))
                is_solvable = yield from repairer.screening(mended, memory)
                if is_solvable is None:
                    listed = yield from within(first_solutions(mended, 1, memory), patience)
                    is_solvable = bool(listed.walks) if listed else None
                if is_solvable is None:
                    undecided.append(cell)
                elif is_solvable:
                    found.append(cell)
            patience *= YIELDS_GROWTH
    except Stopped:
        return Slips(sorted(found), False)
    return Slips(sorted(found), True)
