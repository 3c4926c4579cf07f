"""Makes ponds by laying out a route: the leaves in the order in which the frog stands on them.

terrain  the leaves still afloat, by row and by column
route    a route as a board and a walk, and whether it is legal
wander   a random route, which makes a solvable pond of any size
unique   a small route with no rival, spread over the pond and grown a few leaves at a time
"""

from collections.abc import Mapping

from gridwalk.board import Board
from gridwalk.designer import Brief, Chance, Critic, Designer, Draft, Terrain
from gridwalk.frog.generate.terrain import Leaves
from gridwalk.frog.generate.unique import unique_pond
from gridwalk.frog.generate.wander import solvable_pond
from gridwalk.result import Difficulty
from gridwalk.task import Memory, Task

BYTES_PER_CELL = 60


class PondDesigner:
    default_sizes: Mapping[Difficulty, tuple[int, int]] = {"easy": (6, 6), "medium": (7, 7), "hard": (9, 9)}
    medium_bits = (3, 6)
    patience = 700

    def terrain(self, board: Board) -> Terrain:
        return Leaves.of(board)

    def solvable(self, brief: Brief, chance: Chance, memory: Memory) -> Task[Draft]:
        memory.claim("design", BYTES_PER_CELL * brief.height * brief.width)
        return solvable_pond(brief, chance)

    def unique(self, brief: Brief, chance: Chance, critic: Critic, memory: Memory) -> Task[Draft | None]:
        return unique_pond(brief, chance, critic)


DESIGNER: Designer = PondDesigner()

__all__ = ["DESIGNER"]
