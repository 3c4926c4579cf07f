"""Smaller inputs that may show the same failure, the boldest cuts first."""

from collections.abc import Iterator
from itertools import product

from gridwalk.board import Board, Walk, with_marks
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.shapes import typed, without_lines
from gridwalk.stress.cases import Batch, Case, caveat, cells_to_visit, fair_case


def fewer_cases(batch: Batch, suspect: int) -> Iterator[Batch]:
    """`suspect` is the index of the case that seems to be to blame."""
    if len(batch) > 1:
        yield (batch[suspect],)
    if len(batch) > 2 and suspect:
        yield batch[suspect - 1 : suspect + 1]
    if suspect + 1 < len(batch):
        yield batch[: suspect + 1]
    for span in _spans(len(batch)):
        yield batch[: span.start] + batch[span.stop :]


def simplest_throughout(batch: Batch) -> Iterator[Batch]:
    """Where only the number of cases matters, this saves a step for each."""
    puzzle = batch[0].board.puzzle
    simplest = fair_case(typed(puzzle, PUZZLES[puzzle].stress_boards().tiny[0]))
    if simplest and len(batch) > 1 and any(case.board != simplest.board for case in batch):
        yield (simplest,) * len(batch)


def smaller_boards(case: Case) -> Iterator[Board]:
    """They may be unfair. None has a caveat, which would put the failure in doubt."""
    for board in _variants(case):
        if _size(board) < _size(case.board) and not caveat(board):
            yield board


def _size(board: Board) -> tuple[int, int]:
    return board.height * board.width, cells_to_visit(board)


def _variants(case: Case) -> Iterator[Board]:
    board, non_target = case.board, PUZZLES[case.board.puzzle].non_target
    yield from (typed(board.puzzle, rows) for rows in PUZZLES[board.puzzle].stress_boards().tiny)
    yield _without_unused_lines(board)
    cuts = [without_lines(board, rows=span) for span in _spans(board.height)]
    cuts += [without_lines(board, cols=span) for span in _spans(board.width)]
    if case.result.walk:
        cuts += map(_without_unused_lines, _parts_of_walk(board, case.result.walk))
    yield from sorted(cuts, key=_size)
    cells = list(product(range(board.height), range(board.width)))
    yield from (with_marks(board, {cell: non_target}) for cell in cells)
    if min(board.height, board.width) > 1:
        yield from (without_lines(board, [row], [col]) for row, col in cells)


def _spans(length: int) -> Iterator[range]:
    """Halves, quarters and so on down to single items, but never the whole."""
    size = length // 2
    while size:
        yield from (range(start, min(start + size, length)) for start in range(0, length, size))
        size //= 2


def _without_unused_lines(board: Board) -> Board:
    non_target = {PUZZLES[board.puzzle].non_target}
    rows = [row for row, line in enumerate(board.rows) if set(line) == non_target]
    cols = [col for col, line in enumerate(zip(*board.rows, strict=True)) if set(line) == non_target]
    return without_lines(board, rows, cols)


def _parts_of_walk(board: Board, walk: Walk) -> Iterator[Board]:
    """After each move, the cells behind and the cells ahead. Unlike most cuts, these tend to be solvable."""
    puzzle = PUZZLES[board.puzzle]
    walker = puzzle.walker(board, walk.start)
    for direction in walk.moves:
        walker.move(direction)
        yield with_marks(board, dict.fromkeys(walker.unvisited(), puzzle.non_target))
        head = direction if board.facing else puzzle.target
        yield with_marks(Board(board.puzzle, walker.rows()), {walker.at: head})
