"""Plain backtracking, as a judge problem is usually solved: every move from every start, no pruning."""

import time
from collections.abc import Iterator
from itertools import islice

from gridwalk import Board
from tests.bench.trial import BY_COUNT, NONE, TIMED_OUT, solved_in

OUTSIDE, BLANK, TARGET = range(3)
MOVES_PER_CLOCK_READ = 4096


def answer(board: Board, question: str, time_limit: float) -> str:
    lengths = _solution_lengths(board, time.process_time() + time_limit)
    try:
        if question == "unique":
            return BY_COUNT[len(list(islice(lengths, 2)))]
        needs_all = (board.puzzle, question) == ("slide", "fewest")
        moves = min(lengths if needs_all else islice(lengths, 1), default=None)
    except TimeoutError:
        return TIMED_OUT
    return NONE if moves is None else solved_in(board.puzzle, question, moves)


def _solution_lengths(board: Board, deadline: float) -> Iterator[int]:
    is_frog = board.puzzle == "frog"
    stride = board.width + 1
    cells = [OUTSIDE] * stride
    for row in board.rows:
        cells += [BLANK if mark == ("." if is_frog else "*") else TARGET for mark in row] + [OUTSIDE]
    cells += [OUTSIDE] * stride
    steps = {"U": -stride, "R": 1, "D": stride, "L": -1}
    targets = [index for index, cell in enumerate(cells) if cell == TARGET]
    starts = [(board.start[0] + 1) * stride + board.start[1]] if board.start else targets

    path: list[int] = []
    # A move yet to make: the length of the path before it, the cells it visits, its step, and its number.
    stack = [(0, [start], steps.get(board.facing or "", 0), 0) for start in reversed(starts)]
    made = 0
    while stack:
        made += 1
        if made % MOVES_PER_CLOCK_READ == 0 and time.process_time() > deadline:
            raise TimeoutError
        length, visited, facing, moves = stack.pop()
        while len(path) > length:
            cells[path.pop()] = TARGET
        for index in visited:
            cells[index] = BLANK
        path += visited
        if len(path) == len(targets):
            yield moves
        for step in steps.values():
            if step != -facing and (reached := (_jump if is_frog else _slide)(cells, path[-1], step)):
                stack.append((len(path), reached, step, moves + 1))


def _jump(cells: list[int], at: int, step: int) -> list[int]:
    at += step
    while cells[at] == BLANK:
        at += step
    return [at] if cells[at] == TARGET else []


def _slide(cells: list[int], at: int, step: int) -> list[int]:
    crossed = []
    while cells[at := at + step] == TARGET:
        crossed.append(at)
    return crossed
