"""The states of all cells and faces, and the loop that follows both rules across them."""

from collections.abc import Iterable
from itertools import chain, compress, count, islice, pairwise
from operator import length_hint

from gridwalk.puzzles.slide.deduce import cells, faces
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, FORWARD, SIDES, State, Values, edge
from gridwalk.puzzles.slide.deduce.faces import AGAINST, BOTH_WAYS, WITH, is_quiet
from gridwalk.puzzles.slide.deduce.facts import Cause, Fact, FactSet, Log
from gridwalk.puzzles.slide.deduce.steps import DOOMED_SHIFT, SHORT_FACE, Steps, orders
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

NODES_PER_YIELD = 4000
ENTRIES_PER_YIELD = 2048


class Network:
    """A node is a cell or a face. `settled` is a copy of `states`, to go back to after a probe."""

    def __init__(self, grid: Grid, steps: Steps, states: list[State]) -> None:
        self.grid = grid
        self.faces = steps.faces
        self.states = states
        self.settled = states.copy()
        self.log = Log(len(states))
        self.queue: list[Index] = []  # the nodes that changed since the last `settle`
        self.work = 0  # nodes visited
        self.steps = steps

    def strike(self, cell: Index, values: Values, cause: Cause | None) -> None:
        """Take values from a cell; with no cause, as an assumption. Call `settle` afterwards."""
        self.states[cell] |= values << DOOMED_SHIFT
        self.queue.append(cell)
        self.propagate(self.queue, [cell], [], [], is_probe=False)
        if cause:
            self.log.append(cell, cause)

    def settle(self) -> Task[Index | None]:
        """Follow the rules for good. Returns a cell with no way left, and then keeps the queue."""
        queue, states, settled, log = self.queue, self.states, self.settled, self.log
        unvisited = iter(queue)
        while True:
            nodes: list[Index] = []
            stuck = self.propagate(
                queue, islice(unvisited, NODES_PER_YIELD), nodes, log.causes, is_probe=False
            )
            log.nodes.fromlist(nodes)
            if stuck is not None:
                return stuck
            if not length_hint(unvisited):
                break
            yield WORKING
        for first in range(0, len(queue), 8 * NODES_PER_YIELD):
            if first:
                yield WORKING
            for node in queue[first : first + 8 * NODES_PER_YIELD]:
                settled[node] = states[node]
        self.work += len(queue)
        self.queue = []
        return None

    def propagate(
        self,
        queue: list[Index],
        visits: Iterable[Index],
        nodes: list[Index],
        causes: list[Cause],
        is_probe: bool,
        all_faces_hear: bool = True,
    ) -> Index | None:
        """Visit nodes, queue those that change, and log each step. Returns a cell with no way left.

        This is half of all the time on a large board, so it calls nothing once its tables are full.
        A probe may leave out the long faces, which cost the most and say the least.
        """
        states, steps, all_faces = self.states, self.steps, self.faces
        cell_steps, face_steps = steps.of_cell, steps.of_face
        first_face, face_of, bit_of = all_faces.first, all_faces.face_of, all_faces.bit_of
        for node in visits:
            state = states[node]
            if node < first_face:
                try:
                    step = cell_steps[state]
                except KeyError:
                    step = steps.add_cell(state)
                if step is None:
                    continue
                if not (after := step.after):
                    return node
                states[node] = after
                nodes.append(node)
                causes.append(step)
                # Tell the neighbour across each edge that changed, and the faces of one newly directed.
                for offset, keep, forward, backward in step.notices:
                    neighbour = node + offset
                    states[neighbour] &= keep
                    queue.append(neighbour)
                    if forward is not None:
                        base = 4 * node
                        forward += base
                        face = face_of[forward]
                        if all_faces_hear or states[face] < SHORT_FACE:
                            states[face] |= WITH << bit_of[forward]
                            queue.append(face)
                        backward += base
                        face = face_of[backward]
                        if all_faces_hear or states[face] < SHORT_FACE:
                            states[face] |= AGAINST << bit_of[backward]
                            queue.append(face)
                continue
            if state < SHORT_FACE:
                try:
                    arc = face_steps[state]
                except KeyError:
                    arc = steps.add_face(state)
            elif is_quiet(state):
                continue
            else:
                arc = steps.of_long_face(state)
            if arc is None or (is_probe and arc.orders is None):
                continue
            states[node] = state | arc.bits
            nodes.append(node)
            causes.append(arc)
            # Tell the two cells of each edge that the face has directed, and the face across it.
            begin = all_faces.begins[node - first_face]
            for position, bit_across, kept in arc.orders or orders(arc.bits):
                ours = all_faces.arrows[begin + position]
                side = ours & 3
                theirs = ours + all_faces.to_reverse[side]
                tail, head, across = ours >> 2, theirs >> 2, face_of[theirs]
                tail_keeps, head_keeps = kept[side]
                states[tail] &= tail_keeps
                states[head] &= head_keeps
                queue.append(tail)
                queue.append(head)
                if all_faces_hear or states[across] < SHORT_FACE:
                    states[across] |= bit_across << bit_of[theirs]
                    queue.append(across)
        return None

    def contradiction(self, stuck: Index) -> Fact:
        return stuck, cells.blame(self.states[stuck], cells.ANY_WAY)

    def withdraw(self, assumptions: Iterable[Fact]) -> Task[list[Index]]:
        """Take back assumptions and only what rested on them. Returns the cells that regained values."""
        gone = FactSet(self.grid)
        nodes, causes, face_of = self.log.nodes, self.log.causes, self.faces.face_of
        affected: set[Index] = set()
        to_check = self.log.reads_far.copy()  # lets the pass skip most entries at C speed

        def take_back(cell: Index, values: Values) -> None:
            gone.add([(cell, values)])
            touched = [cell]
            for side in SIDES:
                if edge(values, side):
                    reverse = self.faces.reverse(4 * cell + side)
                    touched += reverse >> 2, face_of[reverse], face_of[4 * cell + side]
            for node in touched:
                affected.add(node)
                to_check[node] = 1

        for assumption in assumptions:
            take_back(*assumption)
        for first in range(0, len(nodes), ENTRIES_PER_YIELD):
            flags = map(to_check.__getitem__, nodes[first : first + ENTRIES_PER_YIELD])
            for position in compress(count(first), flags):
                node, cause = nodes[position], causes[position]
                if node in affected or not affected.isdisjoint(cause.reads):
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
    seeds = chain(grid.with_neighbours(1), grid.with_neighbours(2), filter(None, [grid.start]))
    for batch in batches(seeds, 2 * NODES_PER_YIELD):
        yield WORKING
        network.queue += batch
    return network


def blank(grid: Grid, steps: Steps) -> Task[Network]:
    """A network that assumes no cell to be an endpoint, apart from a fixed start."""
    by_shape = [shape and cells.open_state(shape) for shape in range(16)]
    states: list[State] = []
    for first in range(0, len(grid.shapes), 16 * NODES_PER_YIELD):
        yield WORKING
        states += map(by_shape.__getitem__, grid.shapes[first : first + 16 * NODES_PER_YIELD])
    for batch in batches(pairwise(steps.faces.begins), 4 * NODES_PER_YIELD):
        yield WORKING
        states += [1 << 2 * (end - begin) for begin, end in batch]
    if grid.start:
        states[grid.start] ^= cells.MIDDLE | cells.START
    return Network(grid, steps, states)
