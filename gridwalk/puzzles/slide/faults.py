"""The faults that a person can see on a Full Board. docs/explaining.md proves each."""

from collections.abc import Iterator
from itertools import chain, islice

from gridwalk.puzzles.common.position import Fault, Marks, bits
from gridwalk.puzzles.slide.grid import Index
from gridwalk.puzzles.slide.reasons import flood
from gridwalk.puzzles.slide.view import View

MOST_JUNCTIONS = 8  # to bound the work; so many are hardly ever together


def _split(view: View) -> Marks | None:
    return _smaller_piece(view) if view.pieces() > 1 else None


def _smaller_piece(view: View) -> Marks:
    unseen = bytearray(view.free)
    first = yield from flood(view.grid, unseen, unseen.find(1))
    second = yield from flood(view.grid, unseen, unseen.find(1))
    return (yield from view.marking(first if len(first) <= len(second) else second))


def _dead_ends(view: View) -> Marks | None:
    ends = view.dead_ends
    return view.marking(bits(ends)) if ends & ends - 1 else None


def _colours(view: View) -> Marks | None:
    own = view.left & view.even << (view.at & 1)
    excess = own.bit_count() - view.size // 2
    return view.marking(bits(own if excess > 0 else view.left ^ own)) if excess else None


def _dead_end_colour(view: View) -> Marks | None:
    wrong = view.dead_ends & ~view.last_colour
    return view.marking(bits(wrong)) if wrong else None


def _rooms(view: View) -> Marks | None:
    places = list(view.rooms())
    if len(places) == 1:  # a dead end is a room that is seen at any distance
        places += [[end] for end in bits(view.dead_ends) if end not in places[0]]
    return view.marking(*places[:2]) if len(places) > 1 else None


def _corridor_colour(view: View) -> Marks | None:
    for fork in chain(_junctions(view), [view.at]):
        mouths = _corridors_beside(view, fork)
        if len(mouths) > 1 and not view.last_colour >> mouths[0] & 1:
            return view.marking(mouths)
    return None


def _junction(view: View) -> Marks | None:
    earlier: list[list[Index]] = []
    for junction in _junctions(view):
        mouths = _corridors_beside(view, junction)
        if other := _other_finish(view, mouths, earlier):
            return view.marking([junction], mouths, other)
        earlier.append([junction, *mouths])
    return None


def _two_corridors(view: View) -> Marks | None:
    mouths = _corridors_beside(view, view.at)
    other = _other_finish(view, mouths, []) if len(mouths) > 1 else None
    return view.marking(mouths, other) if other else None


def _junctions(view: View) -> Iterator[Index]:
    return islice(bits(view.left & view.beside_two_and_three(view.narrow)[1]), MOST_JUNCTIONS)


def _corridors_beside(view: View, index: Index) -> list[Index]:
    return [index + step for step in view.grid.steps if view.narrow >> index + step & 1]


def _other_finish(view: View, mouths: list[Index], places: list[list[Index]]) -> list[Index] | None:
    """A place where the walk must finish, and that holds none of the mouths."""
    ends = ([end] for end in bits(view.dead_ends))
    return next(filter(set(mouths).isdisjoint, chain(ends, view.rooms(), places)), None)


FAULTS = (
    Fault("split", "The cells that are left are cut in two, and the ball can cover only one part.", _split),
    Fault("dead_ends", "There are two dead ends or more, and the ball can finish in only one.", _dead_ends),
    Fault("colours", "A walk alternates checkerboard colours, and too many cells have this one.", _colours),
    Fault(
        "dead_end_colour",
        "The ball must finish in this dead end, but the last cell has the other checkerboard colour.",
        _dead_end_colour,
    ),
    Fault("rooms", "Two rooms have one door each, and the ball can finish in only one.", _rooms),
    Fault(
        "corridor_colour",
        "The ball can pass through all but one of these corridors and must finish in that one, "
        "but the last cell has the other checkerboard colour.",
        _corridor_colour,
    ),
    Fault(
        "junction",
        "Three corridors meet, so the ball must finish in one of them, and also in the other marked place.",
        _junction,
    ),
    Fault(
        "two_corridors",
        "The ball must finish in the corridor beside it that it does not take, "
        "and also in the other marked place.",
        _two_corridors,
    ),
)
