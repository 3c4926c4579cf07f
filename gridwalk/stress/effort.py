"""What a board costs plain backtracking, so that an honest program is never blamed for being slow."""

from gridwalk.board import OPPOSITE, STEPS, Board
from gridwalk.puzzles import PUZZLES

OUTSIDE = "|"
VISITED = "+"


def backtracking_steps(board: Board, limit: int) -> int:
    """The cells that a search with no pruning looks at. Counting stops soon after the limit."""
    puzzle = PUZZLES[board.puzzle]
    target, stride = puzzle.target, board.width + 1
    # The extra column and row serve both sides, since negative indices wrap round to them.
    cells = list("".join(row + OUTSIDE for row in board.rows) + OUTSIDE * stride)
    offsets = {direction: down * stride + right for direction, (down, right) in STEPS.items()}
    steps = 0

    def slide(at: int) -> None:
        nonlocal steps
        for offset in offsets.values():
            end = at
            while cells[end + offset] == target:
                end += offset
                cells[end] = VISITED
            steps += 1 + (end - at) // offset
            if end != at and steps <= limit:
                slide(end)
            for cell in range(end, at, -offset):
                cells[cell] = target

    def jump(at: int, facing: str) -> None:
        nonlocal steps
        for direction, offset in offsets.items():
            end = at + offset
            while cells[end] not in (target, OUTSIDE):
                end += offset
            steps += (end - at) // offset
            if cells[end] == target and direction != OPPOSITE[facing] and steps <= limit:
                cells[end] = VISITED
                jump(end, direction)
                cells[end] = target

    if board.start and board.facing:
        jump(board.start[0] * stride + board.start[1], board.facing)
        return steps
    for start, content in enumerate(cells):
        if content == target and steps <= limit:
            cells[start] = VISITED
            slide(start)
            cells[start] = target
    return steps
