"""Which walk visits the most cells?"""

from gridwalk.board import Board, Walk, count_other_than
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.common.repairer import Attempt
from gridwalk.questions.check import checking
from gridwalk.questions.listing import Listing
from gridwalk.result import LongestResult, Reason
from gridwalk.task import MEMORY, Memory, Progress, Stopped, Task, run


def finding_longest(board: Board, memory: Memory) -> Task[LongestResult]:
    """The solver takes turns with a search for long walks. Once it has ruled out a solution, one cell missed
    is the best that can be.
    """
    puzzle = PUZZLES[board.puzzle]
    cells = count_other_than(board, puzzle.non_target)
    solver, attempts = iter(Listing(board, Query(memory))), puzzle.repairer().attempts(board, memory)
    best: Attempt | None = None
    least_missed = 0
    cut_short: Reason | None = None
    try:
        for event in attempts:
            if isinstance(event, Progress):
                # The solver's turn. It ends, with no walk, only if there is no solution.
                if isinstance(found := next(solver, None), Walk):
                    best = Attempt(found, 0)
                least_missed = int(found is None)
                yield event
            else:
                best = event
            if best and best.missed <= least_missed:
                break
    except Stopped as stop:
        cut_short = stop.reason
    except MemoryError:
        cut_short = MEMORY
    if best is None:
        return LongestResult(None, 0, cells, cut_short is None, cut_short)
    _verify(board, best)
    return LongestResult(best.walk, cells - best.missed, cells, cut_short is None, cut_short)


def _verify(board: Board, attempt: Attempt) -> None:
    """As for a solution, fast code is never trusted."""
    verdict = run(checking(board, attempt.walk))
    missed = len(verdict.reason.cells) if verdict.reason else 0
    if (verdict.legal_moves, missed) != (len(attempt.walk.moves), attempt.missed):
        raise AssertionError(f"gridwalk found a wrong walk, please report this board. {verdict.message}")
