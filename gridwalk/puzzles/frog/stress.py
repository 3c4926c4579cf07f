"""The ponds on which `gridwalk stress` tries a program."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, product

from gridwalk.board import DIRECTIONS, OPPOSITE, Board, Walk, count_other_than, with_marks
from gridwalk.puzzles.common.shapes import in_far_corner, random_size, rotations, scattered, typed
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.common.stress import OUTSIDE, SEEDS, VISITED, StressTools, flattened, grown, paced
from gridwalk.puzzles.frog import mistakes
from gridwalk.puzzles.frog.rules import LEAF, WATER
from gridwalk.puzzles.frog.slow_boards import SLOW_BOARDS

MAX_SIDE = 10
MAX_LEAVES = 30  # the frog's own among them
SMALL_SIDE = 4
PONDS_TO_A_SIZE = 4
LONE_FROG_NOTE = (
    "A lone frog needs no jump. The judge's limits allow this pond, though its tests may not hold it."
)

# Jumping backwards finishes these ponds in a second way. Whatever the order in which a program
# tries the directions, it meets the false way first: in one rotation at least, or in the pond as it is.
REVERSAL_IN_ANY_ORDER = ".ooo ooLo"
REVERSAL_AT_THE_START = "oR oo"
REVERSAL_ON_THE_WAY = "oo .D oo"
# The same holds here for jumping over a leaf.
LEAF_IN_THE_WAY = "oUoo o..o .oo."
FULLEST_POND = """
    oo.ooo..o.
    ....o....o
    .o.o...oo.
    oo.o..o...
    ...o......
    ....o....o
    o...o.o...
    ....o...oD
    .........o
    o.o....o.o
"""


class StressPonds:
    promises_one_solution = True
    has_many_cases = False
    tiny: tuple[str, ...] = ("Ro", "oL", "D o", "o U", "R.o", "D . o")
    judge_seconds = 8
    variants = mistakes.VARIANTS
    probes = mistakes.PROBES
    slow = SLOW_BOARDS

    def walk_in(self, board: Board, line: str) -> Walk | None:
        is_walk = line and set(line) <= set(DIRECTIONS)
        return Walk(board.start, line) if is_walk and board.start else None

    def is_within_limits(self, board: Board) -> bool:
        fits = max(board.height, board.width) <= MAX_SIDE and _leaves(board) <= MAX_LEAVES
        return fits and board.facing is not None

    def caveat(self, board: Board) -> str | None:
        return LONE_FROG_NOTE if _leaves(board) == 1 else None

    def backtracking_steps(self, board: Board, limit: int) -> int:
        cells, offsets = flattened(board)
        steps = 0

        def jump(at: int, facing: str) -> None:
            nonlocal steps
            for direction, offset in offsets.items():
                end = at + offset
                while cells[end] not in (LEAF, OUTSIDE):
                    end += offset
                steps += (end - at) // offset
                if cells[end] == LEAF and direction != OPPOSITE[facing] and steps <= limit:
                    cells[end] = VISITED
                    jump(end, direction)
                    cells[end] = LEAF

        assert board.facing
        jump(cells.index(board.facing), board.facing)
        return steps

    def runs(self, rng: StableRandom, tools: StressTools) -> Iterator[Iterable[Board]]:
        seen = set()
        edges = [[pond] for pond in edge_ponds()]
        for [pond] in paced(edges, ([pond] for pond in _random_ponds(rng, tools)), tools):
            if pond not in seen:
                seen.add(pond)
                yield [pond]


def edge_ponds() -> list[Board]:
    """Each is aimed at a common mistake."""

    def turned(rows: str) -> list[Board]:
        return list(rotations(typed("frog", rows)))

    return [
        *turned("Ro"),
        typed("frog", REVERSAL_IN_ANY_ORDER),
        *turned(REVERSAL_AT_THE_START),
        *turned(REVERSAL_ON_THE_WAY),
        *turned(LEAF_IN_THE_WAY),
        typed("frog", "oo. oUo"),
        typed("frog", "R" + "o" * (MAX_SIDE - 1)),
        typed("frog", "o " + ". " * (MAX_SIDE - 2) + "L"),
        in_far_corner(typed("frog", "..D ... o.o"), MAX_SIDE, WATER),
        typed("frog", FULLEST_POND),
        typed("frog", "U"),
    ]


def _random_ponds(rng: StableRandom, tools: StressTools) -> Iterator[Board]:
    def generated(size: tuple[int, int]) -> Board:
        return tools.generated(size, rng.below(SEEDS), fixed_start=True, solvable=False)

    for number in count():
        side = grown(SMALL_SIDE + number // PONDS_TO_A_SIZE, MAX_SIDE, tools)
        kind = number % PONDS_TO_A_SIZE
        if kind == 0:
            yield _scattered_pond(rng, tools)
        elif kind == 1:
            yield _crowded(generated((side, side)), rng, tools)
        else:
            yield generated(random_size(SMALL_SIDE - 1, side, rng))


def _scattered_pond(rng: StableRandom, tools: StressTools) -> Board:
    """Small, and free of the generator's habits."""
    while True:
        height, width = size = random_size(2, SMALL_SIDE + 1, rng)
        frog = {(rng.below(height), rng.below(width)): rng.pick(DIRECTIONS)}
        pond = with_marks(scattered("frog", size, "ooo..", rng), frog)
        if _leaves(pond) > SMALL_SIDE and tools.is_fair(pond):
            return pond


def _crowded(pond: Board, rng: StableRandom, tools: StressTools) -> Board:
    """With more leaves, up to the judge's limit, wherever they leave just one solution."""
    cells = list(product(range(pond.height), range(pond.width)))
    for row, col in chain(rng.shuffled(cells), rng.shuffled(cells)):
        if pond.rows[row][col] == WATER and _leaves(pond) < MAX_LEAVES:
            fuller = with_marks(pond, {(row, col): LEAF})
            pond = fuller if tools.keeps_promises(fuller) else pond
    return pond


def _leaves(pond: Board) -> int:
    return count_other_than(pond, WATER)
