"""The faults that a person can see in a pond. docs/explaining.md proves each."""

from gridwalk.puzzles.common.position import Fault, Marks
from gridwalk.puzzles.frog.view import Crossing, View


def _lone_leaf(view: View) -> Marks | None:
    lone = [leaf for leaf in view.dead_ends if not view.directions(leaf)]
    return view.marking(lone) if lone else None


def _split(view: View) -> Marks | None:
    used = 0
    for mask in view.lines:
        used |= mask
    piece = view.piece(used.bit_length() - 1)
    return view.marking((), min(piece, used ^ piece, key=int.bit_count)) if piece != used else None


def _dead_ends(view: View) -> Marks | None:
    return view.marking(view.dead_ends) if len(view.dead_ends) > 1 else None


def _next_or_last(view: View) -> Marks | None:
    places = 1 if view.tips.isdisjoint(view.landings) else 2
    return view.marking(view.tips) if len(view.tips) > places else None


def _rooms(view: View) -> Marks | None:
    rooms = view.rooms()
    if len(rooms) > 1:
        return view.marking((), rooms[0] | rooms[1])
    outside = [leaf for room in rooms for leaf in view.dead_ends if not _holds(room, leaf)]
    return view.marking(outside, rooms[0]) if outside else None


def _holds(room: int, leaf: Crossing) -> bool:
    return bool(room >> leaf[0] & room >> leaf[1] & 1)


FAULTS = (
    Fault("lone_leaf", "A leaf has no other in its row or column, so it can never be reached.", _lone_leaf),
    Fault("split", "A group of leaves shares no row or column with the other leaves.", _split),
    Fault(
        "dead_ends",
        "Two leaves or more have others in only one direction, and such a leaf must be the last.",
        _dead_ends,
    ),
    Fault(
        "next_or_last",
        "Once the frog has gone these leaves are dead ends, so each must come next or last, and not all can.",
        _next_or_last,
    ),
    Fault(
        "rooms",
        "A group of leaves has one way in, as has another group or leaf. The frog can finish in only one.",
        _rooms,
    ),
)
