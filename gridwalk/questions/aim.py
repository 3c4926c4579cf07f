"""How far a draft with one solution is from the difficulty that a generator aims at."""

from gridwalk.board import count_other_than
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.argument import counting_lines
from gridwalk.puzzles.common.backtracking import Backtracker
from gridwalk.puzzles.common.generator import BoardSpec, Draft
from gridwalk.questions.grade import LEAST_LINES, other_moves
from gridwalk.questions.refute import starts
from gridwalk.result import Difficulty
from gridwalk.task import WORKING, Memory, Task

FAIR_LINES = 12  # a longer argument is guesswork
MOST_LINES: dict[Difficulty | None, int] = {
    "easy": LEAST_LINES["medium"] - 1,
    "medium": LEAST_LINES["hard"] - 1,
    "hard": FAIR_LINES,
    None: FAIR_LINES,
}
TRAPS: dict[Difficulty | None, int] = {"medium": 1, "hard": 2}  # wrong moves that must reach the label
FAIR_AREAS = 2  # on more than so many times the largest default area, fairness is out of reach
MOST_STARTS = 50  # more take too long to refute, so the generator must give the right one away
MOST_EXCESS = 8  # the lines past the range that are counted for one move


def missing(draft: Draft, spec: BoardSpec, tolerance: float, memory: Memory) -> Task[int]:
    """The lines too many or too few, over all wrong choices. Counting may stop past the tolerance."""
    puzzle, wanted = PUZZLES[draft.board.puzzle], spec.difficulty
    height, width = puzzle.generator().default_sizes["hard"]
    least, most = LEAST_LINES[wanted or "easy"], MOST_LINES[wanted]
    is_bounded = most < FAIR_LINES or spec.height * spec.width <= FAIR_AREAS * height * width
    traps = [0] * TRAPS.get(wanted, 0)  # the longest arguments so far, shortest first
    if not is_bounded and not traps:
        return 0
    search = Backtracker((yield from puzzle.position(draft.board, memory)))
    excess = 0
    for _ in other_moves(search, draft.walk):
        limit = most + int(min(MOST_EXCESS, tolerance - excess)) if is_bounded else least
        count = yield from counting_lines(search, limit)
        excess += max(count - most, 0)
        traps = sorted([*traps, count])[1:]
        if excess > tolerance if is_bounded else traps[0] >= least:
            return excess
        if search.is_due():
            yield WORKING
    miss = excess + sum(max(least - count, 0) for count in traps)
    has_few_starts = count_other_than(draft.board, puzzle.non_target) <= MOST_STARTS
    for start in starts(draft.board) if is_bounded and has_few_starts else ():
        if start != draft.walk.start and miss <= tolerance:
            search.begin(start)
            count = yield from counting_lines(search, FAIR_LINES + int(min(MOST_EXCESS, tolerance - miss)))
            miss += max(count - FAIR_LINES, 0)
            if search.is_due():
                yield WORKING
    return miss
