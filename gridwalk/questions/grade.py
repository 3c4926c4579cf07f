"""How hard is this board for a person? As hard as the longest argument against a wrong move."""

from collections.abc import Iterator

from gridwalk.board import Board, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.argument import counting_lines
from gridwalk.puzzles.common.backtracking import Backtracker
from gridwalk.questions.hint import remainder
from gridwalk.questions.solutions import first_solutions
from gridwalk.questions.solve import solving
from gridwalk.result import Difficulty, GradeResult
from gridwalk.task import WORKING, Memory, Stopped, Task, within

LEAST_LINES: dict[Difficulty, int] = {"easy": 0, "medium": 3, "hard": 6}
LABEL_LINES = LEAST_LINES["hard"] - 1  # counting so far is enough to tell the difficulty
MAX_LINES = 200  # counting stops at the first argument that is longer
GLANCE = 50  # yields, to see whether a move wins before its argument is counted


def label(hardest: int) -> Difficulty:
    return [difficulty for difficulty, least in LEAST_LINES.items() if hardest >= least][-1]


def grading(board: Board, memory: Memory, limit: int = MAX_LINES) -> Task[GradeResult]:
    """Along the solution that `solve` gives."""
    solved = yield from solving(board, True, memory)
    if solved.walk is None or solved.reason:
        return GradeResult("unknown" if solved.walk else solved.status, reason=solved.reason)
    try:
        return (yield from grading_along(board, solved.walk, memory, limit))
    except Stopped as stop:
        return GradeResult("unknown", reason=stop.reason)


def grading_along(board: Board, solution: Walk, memory: Memory, limit: int = MAX_LINES) -> Task[GradeResult]:
    search = Backtracker((yield from PUZZLES[board.puzzle].position(board, memory)))
    hardest, walk = 0, None
    has_rival = False  # the last move counted wins. Others may too, which the solver sees sooner
    for _ in other_moves(search, solution):
        if has_rival and (yield from within(_winning(board, search.walk(), memory), GLANCE)):
            continue
        count = yield from counting_lines(search, limit)
        has_rival = not 0 < count <= limit
        if count > limit:  # it may be long only because it is not wrong
            if not (yield from _winning(board, search.walk(), memory)):
                return GradeResult("solved", label(count), count, False, search.walk())
        elif count > hardest:
            hardest, walk = count, search.walk()
        if search.is_due():
            yield WORKING
    return GradeResult("solved", label(hardest), hardest, True, walk)


def _winning(board: Board, walk: Walk, memory: Memory) -> Task[bool]:
    rest = yield from remainder(board, walk)
    return bool((yield from first_solutions(rest, 1, memory)).walks)


def other_moves(search: Backtracker, solution: Walk) -> Iterator[None]:
    """Puts the search just after each legal move that leaves the solution, in turn."""
    search.begin(solution.start)
    for right in solution.moves:
        for direction in search.position.moves().replace(right, ""):
            search.play(direction)
            yield
            search.undo()
        search.play(right)
