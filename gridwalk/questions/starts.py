"""From which cells can the board be solved, if the walk may start anywhere?"""

from typing import NamedTuple

from gridwalk.board import FREE_FACING, START_MARK, Board, Cell, with_marks
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.solutions import first_solutions
from gridwalk.result import Reason
from gridwalk.task import WORKING, Memory, Stopped, Task, within

FEW_SOLUTIONS = 32
FIRST_YIELDS = 20
YIELDS_GROWTH = 4


class Starts(NamedTuple):
    good: list[Cell]
    undecided: list[Cell]
    reason: Reason | None  # what stopped the search


def mapping_starts(board: Board, memory: Memory) -> Task[Starts]:
    """Listing every solution settles all cells at once. Where there are many, each cell is tried instead."""
    target = PUZZLES[board.puzzle].target
    free = Board(board.puzzle, tuple(START_MARK.sub(target, row) for row in board.rows))
    undecided = {
        (r, c): None for r, row in enumerate(free.rows) for c, mark in enumerate(row) if mark == target
    }
    good: set[Cell] = set()
    patience, has_few_solutions = FIRST_YIELDS, True
    try:
        while undecided:
            if has_few_solutions:
                listed = yield from within(
                    first_solutions(free, FEW_SOLUTIONS, memory), patience * len(undecided)
                )
                good.update(walk.start for walk in (listed.walks if listed else ()))
                if listed and listed.complete:
                    break
                has_few_solutions = listed is None
            for cell in [cell for cell in undecided if cell not in good]:
                yield WORKING
                found = yield from within(
                    first_solutions(with_marks(free, {cell: FREE_FACING}), 1, memory), patience
                )
                if found:
                    del undecided[cell]
                    good.update(walk.start for walk in found.walks)
            undecided = {cell: None for cell in undecided if cell not in good}
            patience *= YIELDS_GROWTH
    except Stopped as stop:
        return Starts(sorted(good), [cell for cell in undecided if cell not in good], stop.reason)
    return Starts(sorted(good), [], None)
