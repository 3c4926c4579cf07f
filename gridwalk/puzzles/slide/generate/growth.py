"""Lengthens a walk until its board is open enough, and hides its ends."""

from typing import TypeVar, cast

from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.detour import reroute
from gridwalk.puzzles.slide.generate.editable import EditableWalk, End
from gridwalk.task import WORKING, Progress, Task, batches

T = TypeVar("T")

MAX_SWEEPS = 40
GREEDY_SWEEPS = 6
MAX_STEPS_REPLACED = 5
MAX_GAIN = 8
MAX_END_MOVE = 6  # cells
DETOURS_PER_YIELD = 64


def grow(walk: EditableWalk, size: int, rng: StableRandom) -> Task[None]:
    """Lengthen the walk to this many cells or one more, or as far as it will go."""
    for sweep in range(MAX_SWEEPS):
        if walk.size >= size:
            return
        # Once growth stalls, detours of equal length loosen the walk.
        least_gain = 0 if sweep > GREEDY_SWEEPS and sweep % 2 else 2
        yield from _sweep(walk, size, least_gain, rng)
        for end in End:
            for _ in range(min(MAX_END_MOVE, size - walk.size)):
                extend_end(walk, end, rng)
        hide_ends(walk, rng)


def quietly(task: Task[T]) -> Task[T]:
    """The same work, reporting no share."""
    while True:
        try:
            next(task)
        except StopIteration as end:
            return cast(T, end.value)
        yield WORKING


def hide_ends(walk: EditableWalk, rng: StableRandom) -> None:
    """A dead end must be an end, which gives it away. Move it on, or failing that, back."""
    for end in End:
        for _ in range(MAX_END_MOVE):
            if walk.is_dead_end(end):
                extend_end(walk, end, rng)
        for _ in range(MAX_END_MOVE):
            if walk.is_dead_end(end) and walk.size > 1:
                walk.trim(end)


def _sweep(walk: EditableWalk, size: int, least_gain: int, rng: StableRandom) -> Task[None]:
    spare, stride = walk.spare, walk.grid.stride
    path = yield from walk.path()
    for batch in batches(rng.shuffled(path), DETOURS_PER_YIELD):
        for cell in batch:
            has_room = spare[cell + 1] or spare[cell - 1] or spare[cell + stride] or spare[cell - stride]
            if has_room and cell in walk:
                gains = range(least_gain, min(MAX_GAIN, size + 1 - walk.size) + 1)
                reroute(walk, cell, 1 + rng.below(MAX_STEPS_REPLACED), gains, rng)
                if walk.size >= size:
                    return
        yield Progress(settled=walk.size / size)


def extend_end(walk: EditableWalk, end: End, rng: StableRandom) -> bool:
    """Add one cell to this end, if any is legal."""
    for step in rng.shuffled(walk.grid.steps):
        if walk.may_extend(end, cell := walk.ends[end] + step):
            walk.extend(end, cell)
            return True
    return False
