"""A walk in progress that can be taken back, with the rules that cut it short."""

from gridwalk.puzzles.frog.pond import DOWN, HORIZONTAL, NO_LEAF, UP, VERTICAL, Heading, Leaf, Pond
from gridwalk.puzzles.frog.turns import ALONG, TURN, Turns

Jump = tuple[Heading, Leaf, Leaf]  # the heading, the leaf landed on, and the forced last leaf if any

MAX_LEAVES_FOR_KEY = 20_000  # past this the memo's key would take longer to keep than a jump to make


class Position:
    """Each step is `sink` then `land`; `raise_leaf` and `Turns.rewind` take them back."""

    def __init__(self, pond: Pond, table_bytes: int) -> None:
        self.pond = pond
        self.turns = Turns(pond, table_bytes)
        self.sees = [[*sees, NO_LEAF] for sees in pond.sees]
        self.sight = [*pond.sight, 0]
        self.has_key = pond.size <= MAX_LEAVES_FOR_KEY
        self.sunk = 0  # the key: one bit to a leaf
        self.afloat = pond.size

    def sink(self, leaf: Leaf, facing: Heading, last: Leaf) -> list[Jump]:
        """Sink the frog's leaf, and list the jumps from it that leave at most one dead end."""
        up, right, down, left = self.sees
        seen = above, after, below, before = up[leaf], right[leaf], down[leaf], left[leaf]
        down[above], up[below], right[before], left[after] = below, above, after, before
        if self.has_key:
            self.sunk ^= 1 << leaf
        self.afloat -= 1
        dead_ends = [] if last == NO_LEAF else [last]
        for loser in _losing_sight(above, after, below, before):
            self.sight[loser] -= 1
            if self.sight[loser] < 2 and loser != last:
                dead_ends.append(loser)
        jumps = []
        for heading, target in enumerate(seen):
            if target != NO_LEAF and heading ^ 2 != facing and (target != last or self.afloat == 1):
                others = [end for end in dead_ends if end != target] if target in dead_ends else dead_ends
                if not others:
                    jumps.append((heading, target, NO_LEAF))
                elif len(others) == 1 and self.sight[others[0]]:
                    jumps.append((heading, target, others[0]))
        return jumps

    def raise_leaf(self, leaf: Leaf) -> None:
        up, right, down, left = self.sees
        above, after, below, before = up[leaf], right[leaf], down[leaf], left[leaf]
        down[above] = up[below] = right[before] = left[after] = leaf
        if self.has_key:
            self.sunk ^= 1 << leaf
        self.afloat += 1
        for loser in _losing_sight(above, after, below, before):
            self.sight[loser] += 1

    def land(self, previous: Leaf, facing: Heading, leaf: Leaf, jump: Jump, known_last: Leaf) -> bool:
        """Tell the lines of a jump from `leaf`, which was reached from `previous`. False if they object.

        `known_last` is the last leaf as they knew it before.
        """
        heading, _, last = jump
        turns, axis = self.turns, heading & 1
        if previous != NO_LEAF:
            if not turns.roles(leaf, axis) & (ALONG if heading == facing else TURN):
                return False
            turns.assign(previous, facing & 1, 0)
        changed = turns.make_end(leaf, axis)
        if last == NO_LEAF:
            return True
        if known_last == NO_LEAF:
            sees_vertically = max(self.sees[UP][last], self.sees[DOWN][last]) != NO_LEAF
            turns.make_end(last, VERTICAL if sees_vertically else HORIZONTAL)
        if NO_LEAF in (known_last, previous):  # the lines have not been asked before
            changed = [line for line, state in enumerate(turns.states) if state]
        return turns.propagate(changed)


def _losing_sight(above: Leaf, after: Leaf, below: Leaf, before: Leaf) -> list[Leaf]:
    """When the leaf between them sinks, a neighbour loses a direction unless it sees the opposite one."""
    losers = []
    if (above == NO_LEAF) != (below == NO_LEAF):
        losers.append(max(above, below))
    if (before == NO_LEAF) != (after == NO_LEAF):
        losers.append(max(before, after))
    return losers
