"""Full Board's part in making boards."""

from collections.abc import Mapping

from gridwalk.puzzles.common.generator import BoardGenerator, BoardSpec, Draft, DraftChecker
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.solvable import grown_walk
from gridwalk.puzzles.slide.generate.unique import drafting, unique_board
from gridwalk.result import Difficulty
from gridwalk.task import Memory, Task

BYTES_PER_CELL = 250  # two editable walks: the best so far and the next attempt


class FullBoardGenerator:
    default_sizes: Mapping[Difficulty, tuple[int, int]] = {
        "easy": (6, 6),
        "medium": (12, 12),
        "hard": (15, 15),
    }
    patience = 300

    def solvable(self, spec: BoardSpec, rng: StableRandom, memory: Memory) -> Task[Draft]:
        memory.claim("design", BYTES_PER_CELL * spec.height * spec.width)
        walk = yield from grown_walk(spec.height, spec.width, rng)
        return (yield from drafting(walk, spec))

    def unique(
        self, spec: BoardSpec, rng: StableRandom, checker: DraftChecker, memory: Memory
    ) -> Task[Draft | None]:
        memory.claim("design", BYTES_PER_CELL * spec.height * spec.width)
        return unique_board(spec, rng, checker)


GENERATOR: BoardGenerator = FullBoardGenerator()
