"""Full Board's part in making and rating boards."""

from collections.abc import Mapping

from gridwalk.board import Board
from gridwalk.designer import Brief, Chance, Critic, Designer, Draft, Terrain
from gridwalk.result import Difficulty
from gridwalk.slide.generate.solvable import designed_walk
from gridwalk.slide.generate.terrain import FreeCells
from gridwalk.slide.generate.unique import drafting, unique_board
from gridwalk.task import Memory, Task

BYTES_PER_CELL = 250  # two editable walks: the best so far and the next attempt


class FullBoardDesigner:
    default_sizes: Mapping[Difficulty, tuple[int, int]] = {
        "easy": (6, 6),
        "medium": (12, 12),
        "hard": (18, 18),
    }
    medium_bits = (7, 13)
    patience = 300

    def terrain(self, board: Board) -> Terrain:
        return FreeCells(board)

    def solvable(self, brief: Brief, chance: Chance, memory: Memory) -> Task[Draft]:
        memory.claim("design", BYTES_PER_CELL * brief.height * brief.width)
        walk = yield from designed_walk(brief.height, brief.width, chance)
        return (yield from drafting(walk, brief))

    def unique(self, brief: Brief, chance: Chance, critic: Critic, memory: Memory) -> Task[Draft | None]:
        memory.claim("design", BYTES_PER_CELL * brief.height * brief.width)
        return unique_board(brief, chance, critic)


DESIGNER: Designer = FullBoardDesigner()
