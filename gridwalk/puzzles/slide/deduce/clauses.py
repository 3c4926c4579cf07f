"""Cells that probing left open, as a SAT problem. What is decided already becomes constants."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from gridwalk.puzzles.slide.deduce import cells
from gridwalk.puzzles.slide.deduce.cells import (
    BACKWARD,
    END,
    FORWARD,
    IN,
    LATER,
    MIDDLE,
    OUT,
    ROLES,
    START,
    State,
    Values,
)
from gridwalk.puzzles.slide.deduce.cores import IS_END, Candidate, cell_of
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.deduce.facts import Fact, points_forward
from gridwalk.puzzles.slide.deduce.network import Network
from gridwalk.puzzles.slide.deduce.sat import FALSE, TRUE, Literal, Solver
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Memory, Task, batches

CELLS_PER_YIELD = 16
MOST = 0.7


def is_most_of_board(grid: Grid, open_cells: list[Index]) -> bool:
    return len(open_cells) > MOST * grid.size


class Formula:
    """Its models are the ways to decide the cells that keep the cell rule and the face rule."""

    def __init__(self, network: Network, open_cells: list[Index], memory: Memory) -> None:
        self.network = network
        self.cells = open_cells
        self.solver = Solver(memory)
        self._faces: set[Index] = set()
        self._used: dict[Arrow, Literal] = {}
        self._forward: dict[Arrow, Literal] = {}
        self._roles: dict[Index, tuple[Literal, Literal]] = {}  # start and end
        self._given: list[Fact] = []

    def build(self) -> Task[None]:
        for batch in batches(self.cells, CELLS_PER_YIELD):
            for cell in batch:
                self._add_cell(cell)
            self.solver.claim_memory()
            if len(batch) == CELLS_PER_YIELD:
                yield WORKING
        for face in sorted(self._faces):
            self._add_face(face)
            if not face % (4 * CELLS_PER_YIELD):
                yield WORKING
        self._add_endpoints()

    def count_moves(self) -> Task[None]:
        """Give a cost to each cell where the ball stops."""
        solver, reverse = self.solver, self.network.faces.reverse
        for batch in batches(self.cells, 4 * CELLS_PER_YIELD):
            for cell in batch:
                solver.costly.append(stops := solver.variable())
                for arrow in self._arrows(cell):
                    solver.add(self._used[reverse(arrow)] ^ 1, self._used.get(arrow ^ 2, FALSE), stops)
            if len(batch) > CELLS_PER_YIELD:
                yield WORKING

    def require_one(self, candidates: Iterable[Candidate]) -> None:
        self.solver.add(*(self._roles[cell_of(each)][each & IS_END] for each in candidates))

    def forbid_circle(self, guesses: list[Arrow]) -> None:
        self.solver.add(*(self._forward[arrow] ^ 1 for arrow in guesses))

    def forbid_route(self) -> None:
        """Rule out the used edges of the current model."""
        self.solver.add(
            *[used ^ 1 for used in self._used.values() if used != TRUE and self.solver.holds(used)]
        )

    def model(self) -> Iterator[tuple[Index, State]]:
        holds = self.solver.holds
        for cell in self.cells:
            start, end = self._roles[cell]
            state = self.network.states[cell] & ~cells.VALUES | (
                START if holds(start) else END if holds(end) else MIDDLE
            )
            for arrow in self._arrows(cell):
                if holds(self._forward[arrow]):
                    value = OUT if holds(self._used[arrow]) else LATER
                else:
                    value = IN if holds(self._used[self.network.faces.reverse(arrow)]) else cells.EARLIER
                state |= cells.on_side(arrow & 3, value)
            yield cell, state

    def premises(self) -> Iterator[Fact]:
        """Every fact that the clauses take for granted."""
        yield from self._given
        for cell in self.cells:
            yield cell, cells.missing(self.network.states[cell])

    def hardest_cell(self) -> Index:
        """Where the conflicts were thickest."""
        activity = self.solver.activity
        return max(
            self.cells, key=lambda cell: sum(activity(self._used[arrow]) for arrow in self._arrows(cell))
        )

    def _arrows(self, cell: Index) -> list[Arrow]:
        return [4 * cell + side for side in cells.SIDES if cells.edge(self.network.states[cell], side)]

    def _literal(self, possible: Values, when: Values) -> Literal:
        """A literal for "the value is one of `when`", given the values still possible."""
        if not possible & when:
            return FALSE
        return self.solver.variable() if possible & ~when else TRUE

    def _add_edge(self, arrow: Arrow) -> None:
        faces, possible = self.network.faces, cells.edge(self.network.states[arrow >> 2], arrow & 3)
        reverse = faces.reverse(arrow)
        forward = self._literal(possible, FORWARD)
        if forward not in (TRUE, FALSE):
            self._faces.update((faces.face_of[arrow], faces.face_of[reverse]))
        for one_way, first, values in (
            (arrow, forward, possible),
            (reverse, forward ^ 1, cells.mirrored(possible)),
        ):
            self._forward[one_way] = first
            # If a later neighbour can only be the next one, "forward" and "used" are the same thing.
            self._used[one_way] = used = self._literal(values, OUT) if values & LATER else first
            if used != first:
                self.solver.add(used ^ 1, first)

    def _add_cell(self, cell: Index) -> None:
        solver, possible = self.solver, self.network.states[cell] & ROLES
        arrows = self._arrows(cell)
        for arrow in arrows:
            if arrow not in self._forward:
                self._add_edge(arrow)
        leaves = {arrow & 3: self._used[arrow] for arrow in arrows}
        enters = {arrow & 3: self._used[self.network.faces.reverse(arrow)] for arrow in arrows}
        later = {arrow & 3: self._forward[arrow] for arrow in arrows}
        start, end = self._roles[cell] = self._literal(possible, START), self._literal(possible, END)
        solver.exactly_one([start, *enters.values()])
        solver.exactly_one([end, *leaves.values()])
        if not possible & MIDDLE:
            solver.add(start, end)
        for side in later:
            solver.add(start ^ 1, later[side])
            solver.add(end ^ 1, later[side] ^ 1)
            if side ^ 2 in later:  # the ball slides on to a cell that it has not visited
                solver.add(enters[side ^ 2] ^ 1, later[side] ^ 1, leaves[side])
        if len(later) == 4:
            self._forbid_alternating(list(later.values()))

    def _forbid_alternating(self, four: list[Literal]) -> None:
        for flip in (0, 1):
            self.solver.add(*(literal ^ (position & 1) ^ flip for position, literal in enumerate(four)))

    def _add_endpoints(self) -> None:
        """One start and one end, of colours that go together. The rules imply it only at great length."""
        solver, grid = self.solver, self.network.grid
        for index, role in enumerate((START, END)):
            literals = [roles[index] for roles in self._roles.values()]
            solver.at_most_one(literals)
            if is_most_of_board(grid, self.cells):  # else too many cells would join the premises
                outside = [cell for cell in grid.free_cells() if cell not in self._roles]
                if not any(self.network.states[cell] & role for cell in outside):
                    self._given += [(cell, role) for cell in outside]
                    solver.add(*literals)
        starts_on_even = solver.variable()
        for cell, (start, end) in self._roles.items():
            solver.add(start ^ 1, starts_on_even ^ (cell & 1))
            solver.add(end ^ 1, starts_on_even ^ grid.end_colour(cell))

    def _add_face(self, face: Index) -> None:
        """Its edges change direction twice: at least once, and from "with" to "against" at most once."""
        ring = [literal for literal, _ in groupby(self._directions(self.network.faces.ring(face)))]
        self.solver.add(*ring)
        self.solver.add(*(literal ^ 1 for literal in ring))
        if len(ring) == 4:
            self._forbid_alternating(ring)
        if len(ring) <= 4:
            return
        peaks = []
        for before, after in pairwise([ring[-1], *ring]):
            if before != FALSE and after != TRUE:
                peaks.append(self.solver.variable())
                self.solver.add(before ^ 1, after, peaks[-1])
        self.solver.at_most_one(peaks)

    def _directions(self, ring: Iterable[Arrow]) -> Iterator[Literal]:
        for arrow in ring:
            possible = cells.edge(self.network.states[arrow >> 2], arrow & 3)
            if possible & FORWARD and possible & BACKWARD:
                yield self._forward[arrow]
            else:
                self._given.append(
                    points_forward(arrow if possible & FORWARD else self.network.faces.reverse(arrow))
                )
                yield TRUE if possible & FORWARD else FALSE
