"""Simple reasons why a pond has no solution."""

from collections.abc import Iterable

from gridwalk.board import Board, place
from gridwalk.puzzles.frog.pond import LEAVES_PER_YIELD, NO_LEAF, Leaf, Pond, survey
from gridwalk.result import EMPTY, Reason, quantity
from gridwalk.task import WORKING, Memory, Task


def simple_reason(board: Board, memory: Memory) -> Task[Reason | None]:
    pond = yield from survey(board, memory)
    if pond.size < 2:
        return None if pond.size else EMPTY
    return _lone_leaves(pond) or (yield from _split(pond)) or _no_first_jump(pond) or _dead_ends(pond)


def about(kind: str, pond: Pond, leaves: Iterable[Leaf], message: str) -> Reason:
    """`message` may name the `{first}` of the leaves."""
    cells = tuple(pond.cells[leaf] for leaf in sorted(leaves))
    return Reason(kind, cells, message.format(first=place(cells[0])))


def _lone_leaves(pond: Pond) -> Reason | None:
    lone = [leaf for leaf, sight in enumerate(pond.sight) if not sight]
    which = "The leaf at {first} has" if len(lone) == 1 else f"{len(lone):,} leaves each have"
    message = f"{which} no other in the same row or column."
    return about("lone_leaf", pond, lone, message) if lone else None


def _split(pond: Pond) -> Task[Reason | None]:
    seen = bytearray(pond.size)
    first = yield from _group(pond, seen, pond.start or 0)
    if len(first) == pond.size:
        return None
    smaller = min((yield from _group(pond, seen, seen.index(0))), first, key=len)
    message = (
        f"A group of {quantity(len(smaller), 'leaf', 'leaves')} at {{first}} "
        "shares no row or column with the others."
    )
    return about("split", pond, smaller, message)


def _group(pond: Pond, seen: bytearray, seed: Leaf) -> Task[list[Leaf]]:
    group = [seed]
    seen[seed] = 1
    for done, leaf in enumerate(group, 1):
        for sees in pond.sees:
            if sees[leaf] != NO_LEAF and not seen[sees[leaf]]:
                seen[sees[leaf]] = 1
                group.append(sees[leaf])
        if not done % LEAVES_PER_YIELD:
            yield WORKING
    return group


def _no_first_jump(pond: Pond) -> Reason | None:
    if pond.start is None:
        return None
    if any(
        sees[pond.start] != NO_LEAF for heading, sees in enumerate(pond.sees) if heading ^ 2 != pond.facing
    ):
        return None
    return about("no_first_jump", pond, [pond.start], "The only leaf that the frog sees is behind it.")


def _dead_ends(pond: Pond) -> Reason | None:
    ends = [leaf for leaf in pond.dead_ends() if leaf != pond.start]
    if len(ends) <= (2 if pond.start is None else 1):
        return None
    rule = "must be the first or the last" if pond.start is None else "must be the last"
    return about(
        "dead_ends",
        pond,
        ends,
        f"{len(ends):,} leaves have others in only one direction, and such a leaf {rule}.",
    )
