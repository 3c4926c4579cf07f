"""The states of all cells and faces, and the loop that follows both rules across them."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from operator import length_hint

from gridwalk.puzzles.slide.deduce import cells, faces
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, FORWARD, SIDES, State, Values, edge
from gridwalk.puzzles.slide.deduce.faces import AGAINST, BOTH_WAYS, WITH
from gridwalk.puzzles.slide.deduce.facts import Cause, Fact, FactSet, Log
from gridwalk.puzzles.slide.deduce.steps import Notice, Steps, orders
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

NODES_PER_YIELD = 4000
ENTRIES_PER_YIELD = 2048
ANY_ARC = 1 << 29


class Network:
    """A node is a cell or a face. `settled` is a copy of `states`, to go back to after a probe."""

    def __init__(self, grid: Grid, steps: Steps, states: list[State]) -> None:
        self.grid = grid
        self.faces = steps.faces
        self.states = states
        self.settled = states.copy()
        self.log = Log()
        self.queue: list[Index] = []  # the nodes that changed since the last `settle`
        self.work = 0  # nodes visited
        self.steps = steps

    def strike(self, cell: Index, values: Values, cause: Cause | None) -> None:
        """Take values from a cell; with no cause, as an assumption. Call `settle` afterwards."""
        self.remove(cell, values, self.queue)
        if cause:
            self.log.append(cell, cause)

    def remove(self, cell: Index, values: Values, queue: list[Index]) -> None:
        """Take values from a cell, and queue every node that this changes."""
        before = self.states[cell]
        self.states[cell] = before & ~values
        queue.append(cell)
        self._pass_on(cell, self.steps.notices(before, before & ~values), queue)

    def settle(self) -> Task[Index | None]:
        """Follow the rules for good. Returns a cell with no way left, and then keeps the queue."""
        queue, states, settled = self.queue, self.states, self.settled
        unvisited = iter(queue)
        while (stuck := self.follow(queue, unvisited, NODES_PER_YIELD, ANY_ARC, self.log)) is None:
            if not length_hint(unvisited):
                for node in queue:
                    settled[node] = states[node]
                self.work += len(queue)
                self.queue = []
                break
            yield WORKING
        return stuck

    def follow(
        self, queue: list[Index], unvisited: Iterator[Index], most: int, max_arc: int, log: Log
    ) -> Index | None:
        """Visit up to `most` nodes, and queue those that change. Returns a cell with no way left.

        A face that would direct more than `max_arc` edges at once is passed over.
        """
        states, cell_steps, face_steps = self.states, self.steps.of_cell, self.steps.of_face
        first_face, face_of, bit_of = self.faces.first, self.faces.face_of, self.faces.bit_of
        arrows, begins, to_reverse = self.faces.arrows, self.faces.begins, self.faces.to_reverse
        logged_nodes, logged_causes = log.nodes, log.causes
        for node in islice(unvisited, most):
            if node < first_face:
                try:
                    step = cell_steps[states[node]]
                except KeyError:
                    step = self.steps.add_cell(states[node])
                if step is None:
                    continue
                if not step.after:
                    return node
                states[node] = step.after
                logged_nodes.append(node)
                logged_causes.append(step)
                for offset, keep, forward, backward in step.notices:
                    neighbour = node + offset
                    states[neighbour] &= keep
                    queue.append(neighbour)
                    if forward is not None:
                        base = 4 * node
                        forward += base
                        backward += base
                        one, other = face_of[forward], face_of[backward]
                        states[one] |= WITH << bit_of[forward]
                        states[other] |= AGAINST << bit_of[backward]
                        queue.append(one)
                        queue.append(other)
                continue
            state = states[node]
            arc = face_steps[state] if state in face_steps else self.steps.add_face(state)
            if arc is None or arc.bits.bit_count() > max_arc:
                continue
            states[node] = state | arc.bits
            logged_nodes.append(node)
            logged_causes.append(arc)
            begin = begins[node - first_face]
            for position, bit_across, kept in orders(arc.bits):
                ours = arrows[begin + position]
                side = ours & 3
                theirs = ours + to_reverse[side]
                tail, head, across = ours >> 2, theirs >> 2, face_of[theirs]
                tail_keeps, head_keeps = kept[side]
                states[tail] &= tail_keeps
                states[head] &= head_keeps
                states[across] |= bit_across << bit_of[theirs]
                queue.append(tail)
                queue.append(head)
                queue.append(across)
        return None

    def _pass_on(self, cell: Index, notices: tuple[Notice, ...], queue: list[Index]) -> None:
        """A cell has changed: tell the neighbour across each edge, and the faces of one newly directed."""
        states, face_of, bit_of = self.states, self.faces.face_of, self.faces.bit_of
        for offset, keep, forward, backward in notices:
            states[cell + offset] &= keep
            queue.append(cell + offset)
            if forward is not None:
                for arrow, way in (4 * cell + forward, WITH), (4 * cell + backward, AGAINST):
                    states[face_of[arrow]] |= way << bit_of[arrow]
                    queue.append(face_of[arrow])

    def contradiction(self, stuck: Index) -> Fact:
        return stuck, cells.blame(self.states[stuck], cells.ANY_WAY)

    def withdraw(self, assumptions: Iterable[Fact]) -> Task[list[Index]]:
        """Take back assumptions and only what rested on them. Returns the cells that regained values."""
        gone = FactSet(self.grid)
        affected: set[Index] = set()

        def take_back(cell: Index, values: Values) -> None:
            gone.add([(cell, values)])
            affected.add(cell)
            for side in SIDES:
                if edge(values, side):
                    arrows = 4 * cell + side, self.faces.reverse(4 * cell + side)
                    affected.update((arrows[1] >> 2, *(self.faces.face_of[arrow] for arrow in arrows)))

        for assumption in assumptions:
            take_back(*assumption)
        causes = self.log.causes
        entries = enumerate(zip(self.log.nodes, causes, strict=True))
        for _ in range(0, len(causes), ENTRIES_PER_YIELD):
            for position, (node, cause) in islice(entries, ENTRIES_PER_YIELD):
                if node in affected or (cause.reads and not affected.isdisjoint(cause.reads)):
                    causes[position], lost = cause.without(node, gone)
                    for fact in lost:
                        take_back(*fact)
            yield WORKING
        yield from self._restore(gone)
        self.queue += sorted(affected)
        return sorted(gone.at)

    def _restore(self, gone: FactSet) -> Task[None]:
        states, face_of, bit_of = self.states, self.faces.face_of, self.faces.bit_of
        for cell, values in gone.at.items():
            states[cell] |= values
        for done, (cell, values) in enumerate(gone.at.items(), 1):
            for side in SIDES:
                if edge(values, side):
                    left = edge(states[cell], side)
                    direction = (0 if left & BACKWARD else WITH) | (0 if left & FORWARD else AGAINST)
                    face, bit = face_of[4 * cell + side], bit_of[4 * cell + side]
                    states[face] = states[face] & ~(BOTH_WAYS << bit) | direction << bit
            if not done % (ENTRIES_PER_YIELD // 4):
                yield WORKING


def build(grid: Grid) -> Task[Network]:
    """A network with the first deductions queued."""
    network = yield from blank(grid, Steps(grid, (yield from faces.trace(grid))))
    # With more neighbours, the cell rule has nothing to say until something else is known.
    network.queue += [*grid.with_neighbours(1), *grid.with_neighbours(2), *filter(None, [grid.start])]
    return network


def blank(grid: Grid, steps: Steps) -> Task[Network]:
    """A network that assumes no cell to be an endpoint, apart from a fixed start."""
    by_shape = [shape and cells.open_state(shape) for shape in range(16)]
    states = [by_shape[shape] for shape in grid.shapes]
    for batch in batches(pairwise(steps.faces.begins), 4 * NODES_PER_YIELD):
        yield WORKING
        states += [1 << 2 * (end - begin) for begin, end in batch]
    if grid.start:
        states[grid.start] ^= cells.MIDDLE | cells.START
    return Network(grid, steps, states)
