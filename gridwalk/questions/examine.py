"""What a setter wants to know of a board before publishing it."""

from gridwalk.board import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.grade import LEAST_LINES, grading_along
from gridwalk.questions.solutions import first_solutions
from gridwalk.questions.solve import solving
from gridwalk.result import Examined
from gridwalk.task import Memory, Stopped, Task, within

PATIENCE = 3000  # yields, for each thing beyond a first solution


def examining(board: Board, memory: Memory) -> Task[Examined]:
    first = yield from solving(board, False, memory)
    if first.walk is None:
        return Examined(first.status, count=0 if first.status == "unsolvable" else None, reason=first.reason)
    walk, count, grade, reason = first.walk, None, None, None
    try:
        listed = yield from within(first_solutions(board, 2, memory), PATIENCE)
        count = len(listed.walks) if listed else None
        if count == 2 and PUZZLES[board.puzzle].moves_vary:  # `grade` follows the shortest
            best = yield from within(solving(board, True, memory), PATIENCE)
            walk = (best and best.walk) or walk
            if best is None or best.reason:
                return Examined("solved", walk, count, reason=best.reason if best else None)
        if count:
            grade = yield from within(grading_along(board, walk, memory, LEAST_LINES["hard"] - 1), PATIENCE)
    except Stopped as stop:
        reason = stop.reason
    return Examined("solved", walk, count, grade.difficulty if grade else None, reason)
