"""Trying changes on a board, and keeping the cheapest that mends it."""

from collections.abc import Iterable

from gridwalk.board import Board, Cell, flipped
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Changes, Terms
from gridwalk.questions.count import counting
from gridwalk.task import MEMORY, WORKING, Memory, Stopped, Task, within

NO_CHANGE: Changes = frozenset()
TRIAL = 100  # yields, for one among many


class Trials:
    """Changes that are tried on one board. `best` is the cheapest repair that has been proved so far."""

    def __init__(self, board: Board, unique: bool, terms: Terms, memory: Memory) -> None:
        self.board, self.unique, self.terms, self.memory = board, unique, terms, memory
        self.repairer = PUZZLES[board.puzzle].repairer()
        self.best: Changes | None = None

    def attempt(self, changes: Changes, yields: int, limit: int = 2) -> Task[int | None]:
        """The solutions of the changed board, up to the limit, or None if that needs more work."""
        board = changed(self.board, changes)
        found = yield from counting_within(board, limit if self.unique else 1, yields, self.memory)
        if found == 1 and self.would_improve(changes):
            self.best = changes
        yield WORKING
        return found

    def would_improve(self, changes: Changes) -> bool:
        return self.best is None or self.terms.total(changes) < self.terms.total(self.best)


def counting_within(board: Board, limit: int, yields: int, memory: Memory) -> Task[int | None]:
    """The number of solutions up to the limit, or None if that needs more work."""
    answer = yield from within(counting(board, limit, memory), yields)
    if answer and answer.reason == MEMORY:
        raise Stopped(MEMORY)
    return answer.count if answer else None


def changed(board: Board, cells: Iterable[Cell]) -> Board:
    """With each of these cells turned from one to visit into one not to, or the reverse."""
    puzzle = PUZZLES[board.puzzle]
    return flipped(board, cells, puzzle.target, puzzle.non_target)
