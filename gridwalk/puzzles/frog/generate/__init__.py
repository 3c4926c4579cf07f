"""Makes ponds by laying out a route: the leaves in the order in which the frog stands on them.

route    a route as a board and a walk, and whether it is legal
wander   a random route, which makes a solvable pond of any size
unique   a small route with no rival, spread over the pond and grown a few leaves at a time
"""

from collections.abc import Mapping

from gridwalk.puzzles.common.generator import BoardGenerator, BoardSpec, Draft, DraftChecker
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.frog.generate.unique import unique_pond
from gridwalk.puzzles.frog.generate.wander import solvable_pond
from gridwalk.result import Difficulty
from gridwalk.task import Memory, Task

BYTES_PER_CELL = 60


class PondGenerator:
    default_sizes: Mapping[Difficulty, tuple[int, int]] = {"easy": (6, 6), "medium": (7, 7), "hard": (9, 9)}
    patience = 700

    def solvable(self, spec: BoardSpec, rng: StableRandom, memory: Memory) -> Task[Draft]:
        memory.claim("design", BYTES_PER_CELL * spec.height * spec.width)
        return solvable_pond(spec, rng)

    def unique(
        self, spec: BoardSpec, rng: StableRandom, checker: DraftChecker, memory: Memory
    ) -> Task[Draft | None]:
        return unique_pond(spec, rng, checker)


GENERATOR: BoardGenerator = PondGenerator()

__all__ = ["GENERATOR"]
