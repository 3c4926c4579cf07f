"""Does this walk solve the board?"""

from gridwalk.board import Board, Walk, place
from gridwalk.puzzles import PUZZLES
from gridwalk.result import CheckResult, Reason, quantity
from gridwalk.task import WORKING, Task

MOVES_PER_YIELD = 512


def checking(board: Board, walk: Walk) -> Task[CheckResult]:
    puzzle = PUZZLES[board.puzzle]
    if illegal := illegal_start(board, walk):
        return CheckResult(False, 0, illegal.message, illegal)
    walker = puzzle.walker(board, walk.start)
    for made, direction in enumerate(walk.moves):
        if illegal := walker.move(direction):
            message = f"Move {made + 1} ({direction} from {place(walker.at)}) is illegal. {illegal.message}"
            return CheckResult(False, made, message, illegal)
        if made % MOVES_PER_YIELD == MOVES_PER_YIELD - 1:
            yield WORKING
    made = len(walk.moves)
    if left := walker.unvisited():
        message = f"The walk is legal but leaves {quantity(len(left), 'cell')}, first {place(left[0])}."
        return CheckResult(False, made, message, Reason("unfinished", tuple(left), message))
    return CheckResult(True, made, f"The walk solves the board in {quantity(made, puzzle.move_noun)}.")


def illegal_start(board: Board, walk: Walk) -> Reason | None:
    row, col = walk.start
    if not (0 <= row < board.height and 0 <= col < board.width):
        return Reason(
            "start_outside", (), f"The start, {place(walk.start)}, is outside the board, which counts from 1."
        )
    if board.start not in (None, walk.start):
        assert board.start
        return Reason("wrong_start", (board.start,), f"The walk must start at {place(board.start)}.")
    if board.rows[row][col] == PUZZLES[board.puzzle].non_target:
        return Reason("start_blocked", (walk.start,), f"The start, {place(walk.start)}, cannot be stood on.")
    return None
