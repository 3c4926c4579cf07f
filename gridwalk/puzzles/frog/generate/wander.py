"""A random route. A leaf may lie on any cell that the frog has not yet stood on or jumped over."""

from functools import partial

from gridwalk.board import DIRECTIONS, STEPS, Direction
from gridwalk.puzzles.common.generator import BoardSpec, Draft
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.frog.generate.leaves import NO_SPOT, Leaves
from gridwalk.puzzles.frog.generate.route import Route, any_facing, drafting, extent
from gridwalk.result import Difficulty
from gridwalk.task import WORKING, Progress, Task

STRIDES: dict[Difficulty | None, int] = {"easy": 7, "medium": 5, None: 5, "hard": 4}
LEAVES_PER_YIELD = 96
LEAVES_SAMPLED = 4096  # to measure the extent of a long route without a pause
ATTEMPTS = 8


def solvable_pond(spec: BoardSpec, rng: StableRandom) -> Task[Draft]:
    """The first route that spans the pond with enough leaves, or else the nearest to that."""
    height, width = spec.height, spec.width
    area, stride = height * width, min(STRIDES[spec.difficulty], (max(height, width) + 1) // 2)
    best: Route = []
    least_flaw = 2 * area
    for _ in range(ATTEMPTS):
        route = yield from wander(height, width, area, stride, rng)
        unused = area - extent(route[:: 1 + len(route) // LEAVES_SAMPLED])
        flaw = unused + max(area // stride - len(route), 0)
        if flaw < least_flaw:
            best, least_flaw = route, flaw
        if flaw <= area // 50:
            break
        yield WORKING
    return (yield from drafting(best, any_facing(best, rng), spec))


def wander(height: int, width: int, leaves: int, stride: int, rng: StableRandom) -> Task[Route]:
    """So many leaves, or fewer if the frog gets stuck. A jump uses at most `stride` untouched cells."""
    untouched = Leaves(width, b"\1" * (height * width))
    at = rng.below(height * width)
    untouched.mark([at], False)
    route = [divmod(at, width)]
    facing: Direction | None = None
    touched = 1
    while len(route) < leaves and (moves := untouched.moves(at, facing)):
        # The roomier of two ways draws the frog to the parts that it has not seen.
        ways = [rng.pick(list(moves)) for _ in range(2)]
        facing = max(ways, key=partial(_room, untouched, at))
        for _ in range(1 + rng.below(stride)):
            if (onward := untouched.sees(at)[DIRECTIONS.index(facing)]) != NO_SPOT:
                untouched.mark([onward], False)
                at, touched = onward, touched + 1
        route.append(divmod(at, width))
        if not len(route) % LEAVES_PER_YIELD:
            yield Progress(settled=touched / (height * width))
    return route


def _room(untouched: Leaves, at: int, direction: Direction) -> int:
    row, col = divmod(at, untouched.width)
    down, right = STEPS[direction]
    line, place = (untouched.columns[col], row) if down else (untouched.rows[row], col)
    return line.count(1, place) if down + right > 0 else line.count(1, 0, place)
