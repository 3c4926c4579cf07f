"""Replaces a few steps of a walk by another legal way between the same two cells."""

from itertools import islice, pairwise

from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.editable import NOWHERE, EditableWalk
from gridwalk.puzzles.slide.grid import Index

EFFORT = 24  # cells tried in one search, which also bounds its recursion
MIN_INTERVAL = 1e-6  # times that are closer could not be told apart after more halving


def reroute(walk: EditableWalk, source: Index, steps: int, gains: range, rng: StableRandom) -> bool:
    """Try to replace the steps after `source` by a way over other cells, longer by one of `gains`.

    A gain may be negative. On failure the walk is as it was.
    """
    section = list(islice(walk.onward(source), steps + 1))
    target, old = section[-1], section[1:-1]
    if walk.time[target] - walk.time[source] < MIN_INTERVAL:
        return False
    for cell in old:
        walk.release(cell)
    detour = _Detour(walk, section, gains, rng)
    if detour.continues_from(source):
        walk.join([source, *detour.cells, target])
        return True
    for entry, cell in pairwise(section[:-1]):
        walk.take(cell, detour.time, entry)
    walk.join(section)
    return False


class _Detour:
    """A random depth-first search through the walls. Its cells all carry the time of the source."""

    def __init__(self, walk: EditableWalk, section: list[Index], gains: range, rng: StableRandom) -> None:
        self.walk, self.rng = walk, rng
        self.time = walk.time[section[0]]
        self.target, self.old = section[-1], section[1:-1]
        self.target_row, self.target_col = walk.grid.cell(self.target)
        self.lengths = range(len(self.old) + gains.start, len(self.old) + gains.stop)
        self.cells: list[Index] = []
        self.effort = EFFORT

    def continues_from(self, cell: Index) -> bool:
        walk = self.walk
        self.effort -= 1
        for step in self._ways_on(cell):
            ahead = cell + step
            if ahead == self.target:
                if self._may_rejoin(step):
                    return True
            elif walk.spare[ahead] and self.effort > 0 and self._may_take(ahead, cell):
                walk.take(ahead, self.time, cell)
                self.cells.append(ahead)
                if self.continues_from(ahead):
                    return True
                walk.release(self.cells.pop())
        return False

    def _ways_on(self, cell: Index) -> tuple[int, ...]:
        walk = self.walk
        if walk.before[cell] == NOWHERE:
            return tuple(self.rng.shuffled(walk.grid.steps))
        straight = cell - walk.before[cell]
        if walk.time[cell + straight] > self.time:  # still free, so the ball slides on
            return (straight,)
        order = self.rng.below(4)
        across = walk.grid.stride if abs(straight) == 1 else 1
        side = across if order & 1 else -across
        return (straight, side, -side) if order & 2 else (side, straight, -side)

    def _may_take(self, wall: Index, entry: Index) -> bool:
        row, col = self.walk.grid.cell(wall)
        shortest = len(self.cells) + abs(row - self.target_row) + abs(col - self.target_col)
        return shortest < self.lengths.stop and not self.walk.stops_a_slide(wall, self.time, entry)

    def _may_rejoin(self, step: int) -> bool:
        walk, beyond = self.walk, self.target + step
        is_legal = walk.after[self.target] == beyond or walk.time[beyond] < walk.time[self.target]
        return is_legal and len(self.cells) in self.lengths and set(self.cells) != set(self.old)
