"""The cell rule: one way in, one way out, and a turn only where the cell ahead is a wall or came earlier.

A cell's state is one integer. Four bits for each side say what the edge there may still be, three
what role the cell may have, and four which sides have a free neighbour.
"""

from functools import cache, lru_cache
from itertools import product

State = int
Values = int  # a set of value bits, laid out as in a state
Side = int  # 0 to 3, clockwise from right; `side ^ 2` is the opposite one

SIDES = range(4)
OUT, LATER, IN, EARLIER = 1, 2, 4, 8  # the neighbour comes next, later, just before, or earlier
EDGE = OUT | LATER | IN | EARLIER
FORWARD, BACKWARD = OUT | LATER, IN | EARLIER
MIDDLE, START, END = 1 << 16, 1 << 17, 1 << 18
ROLES = MIDDLE | START | END
EDGES = MIDDLE - 1
VALUES = EDGES | ROLES
SHAPE_SHIFT = 19
ANY_WAY = 0  # asks `blame` why no way at all is left


def on_side(side: Side, values: Values) -> Values:
    return values << 4 * side


def edge(state: State, side: Side) -> Values:
    return state >> 4 * side & EDGE


def mirrored(values: Values) -> Values:
    """The values of one edge, as the neighbour calls them."""
    return values >> 2 | (values & FORWARD) << 2


@cache
def each(values: Values) -> tuple[Values, ...]:
    """The values one by one, from the top."""
    return tuple(1 << bit for bit in reversed(range(values.bit_length())) if values >> bit & 1)


@cache
def whole_edges(values: Values) -> Values:
    """Every value of the edges that these belong to."""
    return sum(on_side(side, EDGE) for side in SIDES if edge(values, side))


def open_state(shape: int) -> State:
    """A cell of which nothing is known, but that it is assumed to be neither start nor end."""
    return shape << SHAPE_SHIFT | MIDDLE | sum(on_side(side, EDGE) for side in SIDES if shape >> side & 1)


def missing(state: State) -> Values:
    """The values that the cell has lost."""
    return (open_state(state >> SHAPE_SHIFT) | ROLES) & ~state


def is_decided(state: State) -> bool:
    return (state & VALUES).bit_count() == (state >> SHAPE_SHIFT).bit_count() + 1


@cache
def is_stop(decided: State) -> bool:
    """Whether a move ends in this cell."""
    return any(edge(decided, side) == IN and edge(decided, side ^ 2) != OUT for side in SIDES)


@cache
def ways(shape: int) -> tuple[Values, ...]:
    """Every legal way through a cell with these neighbours, as one value for each edge and a role."""
    sides = [side for side in SIDES if shape >> side & 1]
    found = []
    for values in product((OUT, LATER, IN, EARLIER), repeat=len(sides)):
        by_side = dict(zip(sides, values, strict=True))
        if role := _role(by_side):
            found.append(role | sum(on_side(side, value) for side, value in by_side.items()))
    return tuple(found)


def _role(by_side: dict[Side, Values]) -> Values:
    """The role of a cell with these edges, or 0 if they break the rule."""
    values = list(by_side.values())
    passes = values.count(IN), values.count(OUT)
    if passes == (0, 1):
        return 0 if EARLIER in values else START
    if passes == (1, 0):
        return 0 if LATER in values else END
    if passes != (1, 1) or any(
        value == IN and by_side.get(side ^ 2) == LATER for side, value in by_side.items()
    ):
        return 0
    # Two later neighbours cannot face each other between two earlier ones: the walk would cross itself.
    is_later = [bool(value & FORWARD) for value in values]
    return 0 if is_later in ([True, False] * 2, [False, True] * 2) else MIDDLE


@lru_cache(maxsize=1 << 15)
def narrowed(state: State) -> State:
    """The state with only the values that some way still uses; 0 if no way is left."""
    lost = ~state
    used = 0
    for way in ways(state >> SHAPE_SHIFT):
        if not way & lost:
            used |= way
    return used and used | state & ~VALUES


@lru_cache(maxsize=1 << 15)
def blame_all(state: State, values: Values) -> Values:
    blamed = 0
    for value in each(values):
        blamed |= blame(state, value)
    return blamed


@lru_cache(maxsize=1 << 16)
def blame(state: State, value: Values) -> Values:
    """A minimal set of the state's lost values that rules out every way with this value."""
    lost = ~state
    obstacles = {way & lost for way in ways(state >> SHAPE_SHIFT) if way & value == value}
    blamed = 0
    for obstacle in obstacles:
        blamed |= obstacle
    for suspect in each(blamed):  # the roles are let off first: they are mere assumptions
        if all(map((blamed ^ suspect).__and__, obstacles)):
            blamed ^= suspect
    return blamed
