"""What a person wants of a repair, and the terms that this sets for the search."""

from functools import cache
from random import Random
from typing import NamedTuple

from gridwalk.board import Board, Cell, place
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Terms
from gridwalk.questions.outline import Outline

OUTLINE_PRICE = 6  # in changes to the inside
SEED_MARKUP = 1.25  # on the cells that a seed picks, which is about half of them


class Wishes(NamedTuple):
    unique: bool = False
    add_only: bool = False
    keep: frozenset[Cell] = frozenset()
    seed: int | None = None

    def require_fit(self, board: Board) -> None:
        for row, col in sorted(self.keep):
            if not (0 <= row < board.height and 0 <= col < board.width):
                expected = f"on the board of {board.height} x {board.width}, unlike {place((row, col))}"
                raise GridwalkError("bad_argument", name="a cell to keep", expected=expected)

    def terms(self, board: Board, outline: Outline | None) -> Terms:
        """An outline is dear, and nothing is added outside it unless only adding is allowed."""
        drawn = PUZZLES[board.puzzle].repairer().drawn

        def may_change(cell: Cell) -> bool:
            is_removal = board.rows[cell[0]][cell[1]] == drawn
            is_barred = cell in self.keep or cell == board.start or (self.add_only and is_removal)
            return not is_barred and (self.add_only or not outline or not outline.is_outside(cell))

        def price(cell: Cell) -> float:
            is_picked = self.seed is not None and Random(f"{self.seed} {cell}").random() < 0.5
            is_dear = outline and not outline.is_inside(cell)
            return (OUTLINE_PRICE if is_dear else 1) * (SEED_MARKUP if is_picked else 1)

        return Terms(may_change, cache(price))
