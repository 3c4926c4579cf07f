"""What a setter wants to know of a board before publishing it."""

from gridwalk.board import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.grade import LABEL_LINES, grading_along
from gridwalk.questions.listing import best_reason
from gridwalk.questions.solutions import Finder
from gridwalk.questions.solve import solving
from gridwalk.result import Examined
from gridwalk.task import Memory, Stopped, Task, within

PATIENCE = 3000  # yields, for each thing beyond a first solution


def examining(board: Board, memory: Memory) -> Task[Examined]:
    finder = Finder(board, memory)
    walk, count, grade, reason = None, None, None, None
    try:
        if (walk := (yield from finder.advancing())) is None:
            return Examined(
                "unsolvable", count=0, reason=(yield from best_reason(board, finder.reason, memory))
            )
        others = yield from within(finder.taking(1), PATIENCE)
        count = 1 + len(others.walks) if others else None
        del finder  # which gives back its memory
        if count == 2 and PUZZLES[board.puzzle].moves_vary:  # `grade` follows the shortest
            best = yield from within(solving(board, True, memory), PATIENCE)
            walk = (best and best.walk) or walk
            if best is None or best.reason:
                return Examined("solved", walk, count, reason=best.reason if best else None)
        if count:
            grade = yield from within(grading_along(board, walk, memory, LABEL_LINES), PATIENCE)
    except Stopped as stop:
        reason = stop.reason
    return Examined("solved" if walk else "unknown", walk, count, grade.difficulty if grade else None, reason)
