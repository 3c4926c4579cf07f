"""Where the frog must turn and where it must go straight, worked out line by line.

Once the last leaf is known, the rest of a walk is a chain of straight runs. Count the leaf just
left and the last leaf as turns. Then every line holds an even number of turns, and a leaf that
is no turn lies between two turns of its row or of its column.

A line's state is one integer with an octal digit to a leaf: the roles that the leaf may still have.
"""

from gridwalk.puzzles.frog.pond import HORIZONTAL, VERTICAL, Leaf, Line, Pond

TURN, ALONG, ACROSS = 1, 2, 4  # a turn; passed along this line; passed along the crossing line
ANY_ROLE = TURN | ALONG | ACROSS
SEEN_FROM_ACROSS = (0, 1, 4, 5, 2, 3, 6, 7)  # the same roles, as the crossing line calls them
OUTCOME_BYTES = 250
LOSS_BYTES = 70

State = int
Outcome = tuple[State, tuple[tuple[int, int], ...]]  # and each (rank, roles) that the crossing lines lose
CONTRADICTION: Outcome = (-1, ())


class Turns:
    def __init__(self, pond: Pond, table_bytes: int) -> None:
        self.pond = pond
        self.states = [(1 << 3 * len(members)) - 1 for members in pond.lines]
        self.log: list[tuple[Line, State, Line]] = []  # a line, its old state, and the line that changed it
        self._failed: Line = 0
        self._axis = [pond.line_of[HORIZONTAL][members[0]] == line for line, members in enumerate(pond.lines)]
        self._outcomes: dict[State, Outcome] = {}
        self._table_bytes = self._spare_bytes = table_bytes

    def roles(self, leaf: Leaf, axis: int) -> int:
        """The roles left to a leaf as its line on this axis calls them; none if it has sunk."""
        return self.states[self.pond.line_of[axis][leaf]] >> 3 * self.pond.rank[axis][leaf] & ANY_ROLE

    def assign(self, leaf: Leaf, axis: int, roles: int) -> Line:
        """Overwrite a leaf's roles in one of its lines, and return that line."""
        line, shift = self.pond.line_of[axis][leaf], 3 * self.pond.rank[axis][leaf]
        state = self.states[line]
        self.log.append((line, state, line))
        self.states[line] = state & ~(ANY_ROLE << shift) | roles << shift
        return line

    def make_end(self, leaf: Leaf, axis: int) -> list[Line]:
        """Let the walk begin or end here: a turn of one line, and absent from the other. Returns both."""
        return [self.assign(leaf, axis, TURN), self.assign(leaf, 1 - axis, 0)]

    def restrict(self, leaf: Leaf, roles: int) -> list[Line]:
        """Keep only these roles, which must read the same from both lines. Returns the lines."""
        return [self.assign(leaf, axis, self.roles(leaf, axis) & roles) for axis in (VERTICAL, HORIZONTAL)]

    def rewind(self, mark: int) -> None:
        log, states = self.log, self.states
        while len(log) > mark:
            line, states[line], _ = log.pop()

    def propagate(self, changed: list[Line]) -> bool:
        """Follow the consequences of a change in these lines. False on a contradiction."""
        pond, states, log, outcomes = self.pond, self.states, self.log, self._outcomes
        for line in changed:
            state = states[line]
            narrowed, losses = outcomes.get(state) or self._work_out(state)
            if narrowed == state:
                continue
            if narrowed < 0:
                self._failed = line
                return False
            log.append((line, state, line))
            states[line] = narrowed
            members, cross_axis = pond.lines[line], not self._axis[line]
            line_of, rank_of = pond.line_of[cross_axis], pond.rank[cross_axis]
            for rank, lost in losses:
                leaf = members[rank]
                cross, shift = line_of[leaf], 3 * rank_of[leaf]
                log.append((cross, states[cross], line))
                states[cross] &= ~(lost << shift)
                changed.append(cross)
        return True

    def lines_behind_failure(self) -> list[Line]:
        """The lines that had a part in the contradiction just found."""
        lines = {self._failed}
        for line, _, cause in reversed(self.log):
            if line in lines:
                lines.add(cause)
        return sorted(lines)

    def _work_out(self, state: State) -> Outcome:
        if self._spare_bytes < 0:
            self._outcomes.clear()
            self._spare_bytes = self._table_bytes
        narrowed = narrow(state)
        losses = []
        lost = 0 if narrowed is None else state ^ narrowed
        while lost:
            rank = (lost.bit_length() - 1) // 3
            losses.append((rank, SEEN_FROM_ACROSS[lost >> 3 * rank]))
            lost &= (1 << 3 * rank) - 1
        self._spare_bytes -= OUTCOME_BYTES + LOSS_BYTES * len(losses) + state.bit_length() // 4
        outcome = self._outcomes[state] = CONTRADICTION if narrowed is None else (narrowed, tuple(losses))
        return outcome


def narrow(state: State) -> State | None:
    """The state without the roles that one line rules out, or None if a leaf has none left."""
    units = (8 << state.bit_length() // 3 * 3) // 7  # the lowest bit of every digit
    turn, along, across = state & units, state >> 1 & units, state >> 2 & units
    present = turn | along | across
    while True:
        before = turn, along, across
        # Passing needs a turn on each side.
        along &= (1 << turn.bit_length() - 1) - 2 * (turn & -turn) if turn & turn - 1 else 0
        forced = 0
        if passed := along & ~turn & ~across:
            for side in (turn & (passed & -passed) - 1, turn & -(1 << passed.bit_length())):
                if not side & side - 1:
                    forced |= side
        # With at most one leaf undecided, parity decides.
        undecided = turn & (along | across)
        if not undecided & undecided - 1:
            if (turn ^ undecided).bit_count() % 2 == 0:
                turn ^= undecided
            elif undecided:
                forced |= undecided
            else:
                return None
        along &= ~forced
        across &= ~forced
        if turn | along | across != present:
            return None
        if (turn, along, across) == before:
            return turn | along << 1 | across << 2
