"""The inputs in their order: the puzzle's runs, less the boards that would be unfair."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from gridwalk import task
from gridwalk.board import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.questions.generate import generating
from gridwalk.stress.cases import MAX_STEPS, Batch, Case, fair_case, keeps_promises


def planned_batches(
    puzzle: str, seed: int, max_boards: int | None, spent: Callable[[], float] = lambda: 0.0
) -> Iterator[Batch]:
    """`spent` gives the share of the time that has been used. With it a slow program meets large boards
    sooner. Without it the seed alone fixes the order.
    """
    boards = PUZZLES[puzzle].stress_boards()
    for run in boards.runs(StableRandom(Random(f"stress {seed}")), _Tools(puzzle, spent)):
        if batch := _affordable(run, boards.has_many_cases):
            yield batch[:max_boards]
            if max_boards is not None and (max_boards := max_boards - len(batch)) <= 0:
                return


def _affordable(boards: Iterable[Board], has_many_cases: bool) -> Batch:
    """Those that are fair. Of many, none may take more than half of the effort that the run has left."""
    cases: list[Case] = []
    for board in boards:
        steps_left = MAX_STEPS - sum(case.steps for case in cases)
        if case := fair_case(board, steps_left // 2 if has_many_cases else steps_left):
            cases.append(case)
    return tuple(cases)


class _Tools:
    def __init__(self, puzzle: str, spent: Callable[[], float]) -> None:
        self.puzzle = puzzle
        self.spent = spent

    def keeps_promises(self, board: Board) -> bool:
        return keeps_promises(board)

    def is_fair(self, board: Board) -> bool:
        return fair_case(board) is not None

    def generated(self, size: tuple[int, int], seed: int, fixed_start: bool, solvable: bool) -> Board:
        return task.run(
            generating(self.puzzle, size, seed, None, fixed_start, solvable, task.Memory(), False)
        ).board
