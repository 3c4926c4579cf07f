"""A random route. A leaf may lie on any cell that the frog has not yet stood on or jumped over."""

from math import ceil

from gridwalk.board import STEPS, Direction
from gridwalk.designer import Brief, Chance, Difficulty, Draft
from gridwalk.frog.generate.route import Route, any_facing, drafting, extent
from gridwalk.frog.generate.terrain import Leaves
from gridwalk.task import Progress, Task

PERCENT_LEAVES: dict[Difficulty | None, int] = {"easy": 25, "medium": 30, None: 30, "hard": 36}
MAX_SKIPPED = 2  # untouched cells that one jump passes over
LEAVES_PER_YIELD = 128
LEAVES_SAMPLED = 4096  # to measure the extent of a long route without a pause
ATTEMPTS = 8


def solvable_pond(brief: Brief, chance: Chance) -> Task[Draft]:
    """The first route that touches all four sides with enough leaves, or else the nearest to that."""
    area = brief.height * brief.width
    leaves = min(max(ceil(area * PERCENT_LEAVES[brief.difficulty] / 100), 4), area)
    best: Route = []
    least_flaw = area + leaves
    for _ in range(ATTEMPTS):
        route = yield from wander(brief.height, brief.width, leaves, chance)
        flaw = area - extent(route[:: 1 + len(route) // LEAVES_SAMPLED]) + leaves - len(route)
        if flaw < least_flaw:
            best, least_flaw = route, flaw
        if flaw <= leaves // 8:
            break
    return (yield from drafting(best, any_facing(best, chance), brief))


def wander(height: int, width: int, leaves: int, chance: Chance) -> Task[Route]:
    """So many leaves, or fewer if the frog gets stuck."""
    untouched = Leaves(width, b"\1" * (height * width))
    at = chance.below(height * width)
    untouched.mark([at], False)
    route = [divmod(at, width)]
    facing: Direction | None = None
    while len(route) < leaves and (moves := untouched.moves(at, facing)):
        # The roomier of two ways draws the frog to the parts that it has not seen.
        ways = [chance.pick(list(moves)) for _ in range(2)]
        facing = max(ways, key=lambda way: _room(untouched, at, way))
        for _ in range(1 + chance.below(MAX_SKIPPED + 1)):
            if onward := untouched.moves(at, facing).get(facing):
                untouched.mark(onward, False)
                at = onward[0]
        route.append(divmod(at, width))
        if not len(route) % LEAVES_PER_YIELD:
            yield Progress(settled=len(route) / leaves)
    return route


def _room(untouched: Leaves, at: int, direction: Direction) -> int:
    row, col = divmod(at, untouched.width)
    down, right = STEPS[direction]
    line, place = (untouched.columns[col], row) if down else (untouched.rows[row], col)
    return line.count(1, place) if down + right > 0 else line.count(1, 0, place)
