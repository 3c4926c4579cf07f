"""Counts the solutions of a small pond without walking any: all positions advance together, a jump at a time.

A position is a stance, which is the frog's leaf and its facing, and a mask. That has a bit for each leaf
afloat, and above those a bit for each of them that is a dead end.
"""

from typing import NamedTuple

from gridwalk.puzzles.frog.pond import ANY_HEADING, DOWN, NO_LEAF, RIGHT, Pond
from gridwalk.task import WORKING, Memory, Task, batches

FACINGS = ANY_HEADING + 1
POSITIONS_PER_YIELD = 700
POSITION_BYTES = 130
OUTLOOK_BYTES = 700
MOST_BYTES = 512 << 20

Level = list[dict[int, int]]  # by stance, then by mask: the number of walks that lead there


class Outlook(NamedTuple):
    """What follows from a stance, given the leaves in line with it."""

    # A neighbour's bit as a dead end, and two sets of leaves. It is none while it sees into both.
    losers: list[tuple[int, int, int]]
    # What a jump keeps of the mask, the leaves onward and behind, and the stance with none or some behind.
    jumps: list[tuple[int, int, int, int, int]]


class Sweep:
    def __init__(self, pond: Pond, memory: Memory) -> None:
        self.pond, self.memory = pond, memory
        self.rays = [[0] * 4 for _ in pond.cells]  # by leaf, then by heading: all the leaves that way
        for leaf, rays in enumerate(self.rays):
            for heading, sees in enumerate(pond.sees):
                other = leaf
                while (other := sees[other]) != NO_LEAF:
                    rays[heading] |= 1 << other
        self.outlooks: list[dict[int, Outlook]] = [{} for _ in range(FACINGS * pond.size)]
        self.room = min(MOST_BYTES, memory.spare / 2)  # the rest is for the search that runs beside it
        self.held = 0

    def counting(self) -> Task[int | None]:
        """For two leaves or more. None if the positions do not fit in memory."""
        pond, size = self.pond, self.pond.size
        level: Level = [{} for _ in self.outlooks]
        whole = (1 << size) - 1 | sum(1 << size + leaf for leaf in pond.dead_ends())
        for start in range(size) if pond.start is None else [pond.start]:
            level[FACINGS * start + pond.facing][whole & self._without(start)] = 1
        for afloat in range(size - 1, 0, -1):
            following: Level = [{} for _ in level]
            work = 0
            for stance, positions in enumerate(level):
                for batch in batches(positions.items(), POSITIONS_PER_YIELD):
                    self._advance(stance, batch, following, afloat == 1)
                    work += len(batch)
                    if work >= POSITIONS_PER_YIELD:
                        work = 0
                        held = self.held + POSITION_BYTES * sum(map(len, level + following))
                        if held > self.room:
                            return None
                        self.memory.claim("sweep", held)
                        yield WORKING
                positions.clear()
            level = following
        return sum(sum(positions.values()) for positions in level)

    def _advance(self, stance: int, batch: list[tuple[int, int]], following: Level, is_last: bool) -> None:
        outlooks, in_line, size = self.outlooks[stance], sum(self.rays[stance // FACINGS]), self.pond.size
        for mask, walks in batch:
            losers, jumps = outlooks.get(mask & in_line) or self._look(stance, mask & in_line)
            for dead_end, some, others in losers:
                if not (mask & some and mask & others):
                    mask |= dead_end
            for kept, onward, behind, free, facing in jumps:
                rest = mask & kept
                if (rest & onward or is_last) and (rest >> size).bit_count() < 2:
                    positions = following[facing if rest & behind else free]
                    positions[rest] = positions.get(rest, 0) + walks

    def _look(self, stance: int, afloat: int) -> Outlook:
        leaf, facing = divmod(stance, FACINGS)
        outlook = self.outlooks[stance][afloat] = Outlook([], [])
        self.held += OUTLOOK_BYTES
        seen = [ray & afloat for ray in self.rays[leaf]]
        for heading, leaves in enumerate(seen):
            if not leaves:
                continue
            target = (leaves & -leaves if heading in (RIGHT, DOWN) else leaves).bit_length() - 1
            ahead, side, behind, other_side = (self.rays[target][heading + turn & 3] for turn in range(4))
            if not seen[heading ^ 2]:
                sets = (ahead, side | other_side) if afloat & ahead else (side, other_side)
                outlook.losers.append((1 << self.pond.size + target, *sets))
            if heading ^ 2 != facing:
                stances = FACINGS * target + ANY_HEADING, FACINGS * target + heading
                outlook.jumps.append((self._without(target), ahead | side | other_side, behind, *stances))
        return outlook

    def _without(self, leaf: int) -> int:
        size = self.pond.size
        return (1 << 2 * size) - 1 ^ (1 << leaf | 1 << size + leaf)
