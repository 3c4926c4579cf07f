"""A board that has at least one solution and looks like a real level."""

from math import ceil, floor, sqrt
from random import Random
from typing import NamedTuple

from gridwalk.board import Walk, check_size
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.editable import EditableWalk, End
from gridwalk.puzzles.slide.generate.growth import MAX_END_MOVE, grow, hide_ends, quietly
from gridwalk.puzzles.slide.generate.skeleton import skeleton
from gridwalk.task import Task

LEAST_OPEN, MOST_OPEN = 0.68, 0.84  # the share of free cells in real levels
MIN_ATTEMPTS, MAX_ATTEMPTS = 3, 30
AREA_OF_ALL_ATTEMPTS = 3000  # large boards seldom need a second one


class Generated(NamedTuple):
    """The rows mark no start."""

    rows: tuple[str, ...]
    walk: Walk


def solvable_walk(height: int, width: int, random: Random) -> Task[Generated]:
    """A board and a walk that solves it. The same seed gives the same pair in every Python."""
    walk = yield from quietly(grown_walk(height, width, StableRandom(random)))
    path = yield from walk.path()
    return Generated(walk.rows(), (yield from walk.grid.walking(path)))


def grown_walk(height: int, width: int, rng: StableRandom) -> Task[EditableWalk]:
    """The first attempt with no flaw. Tiny and narrow boards may allow none, and get the least flawed."""
    check_size(height, width)
    best = yield from _attempt(height, width, rng)
    attempts = min(max(AREA_OF_ALL_ATTEMPTS // (height * width), MIN_ATTEMPTS), MAX_ATTEMPTS)
    for _ in range(attempts - 1):
        if not any(_flaws(best)):
            break
        best = min(best, (yield from _attempt(height, width, rng)), key=_flaws)
    return best


def _attempt(height: int, width: int, rng: StableRandom) -> Task[EditableWalk]:
    walk = yield from skeleton(height, width, rng)
    yield from grow(walk, _usual_size(height * width), rng)
    if min(height, width) > 1:  # a line cannot hide its ends
        hide_ends(walk, rng)
    return walk


def _usual_size(area: int) -> int:
    """Fitted to real levels, where the small ones are the most open."""
    fitted = round(0.63 * area + 1.7 * sqrt(area))
    least = ceil(LEAST_OPEN * area) + len(End) * MAX_END_MOVE  # hiding the ends may trim so many
    return min(max(fitted, least), floor(MOST_OPEN * area))


def _flaws(walk: EditableWalk) -> tuple[int, int]:
    """By how many cells the board is too open or too closed, and its number of dead ends."""
    area = walk.grid.size
    too_few, too_many = ceil(LEAST_OPEN * area) - walk.size, walk.size - floor(MOST_OPEN * area)
    return max(too_few, too_many, 0), sum(map(walk.is_dead_end, End))
