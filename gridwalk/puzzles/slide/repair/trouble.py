"""Where a board that was copied with a slip goes wrong, and which slips would explain that.

Deduction that assumes no endpoint meets a contradiction near each real endpoint, and near the slip. A change
that removes one is worth a whole search. This only orders the trials, so it cannot make an answer wrong.
"""

from collections.abc import Iterable

from gridwalk.board import Board, Cell, flipped
from gridwalk.puzzles.common.repairer import Changes, Suspect
from gridwalk.puzzles.slide.deduce import faces
from gridwalk.puzzles.slide.deduce.cells import SIDES
from gridwalk.puzzles.slide.deduce.endpoints import Endpoints
from gridwalk.puzzles.slide.deduce.network import Network, blank
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.deduce.steps import Steps
from gridwalk.puzzles.slide.grid import Grid, Index, marked
from gridwalk.puzzles.slide.rules import FREE, WALL
from gridwalk.task import WORKING, Task, batches, run

MOST_SITES = 8
NEAR = 3  # rows and columns; a slip is seldom further from its contradiction
RADII = (2, 4, 6, 9)  # of the squares round a change that are probed, one after another
HALF_WINDOW = RADII[-1] + 2
SUSPECTS_PER_YIELD = 256


def nearest_trouble(board: Board, suspects: list[Suspect]) -> Task[list[Suspect]]:
    """First those that leave the widest calm round a contradiction, and then the rest by distance."""
    sites = yield from _sites(board)
    windows = _Windows(board, sites)
    ranks: dict[Suspect, tuple[int, int, int]] = {}
    for batch in batches(suspects, SUSPECTS_PER_YIELD):
        for suspect in batch:
            far, site = min(
                ((_apart(cell, site), site) for cell in suspect.cells for site in sites), default=(0, None)
            )
            calm = 0
            if site and far <= NEAR:
                calm = run(windows.calm(suspect.cells, site))  # a few milliseconds
                yield WORKING
            ranks[suspect] = -calm, far + len(suspect.cells), suspect.forced_ends
        yield WORKING
    return sorted(suspects, key=ranks.__getitem__)


def _apart(cell: Cell, other: Cell) -> int:
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def _sites(board: Board) -> Task[list[Cell]]:
    """The places of contradictions. Each is hushed, so that the next can show."""
    grid = Grid(board)
    steps = Steps(grid, (yield from faces.trace(grid)))
    found: list[Index] = []
    while len(found) < MOST_SITES:
        network = yield from blank(grid, steps)
        for site in found:
            _hush_round(network, site)
        network.queue += grid.free_cells()
        if (stuck := (yield from Prober(Endpoints(network), grid.free).run())) is None:
            break
        found.append(stuck)
    return list(map(grid.cell, found))


def _cells_round(grid: Grid, centre: Index, radius: int) -> list[Index]:
    return [index for index in marked(grid.square(centre, radius)[: len(grid.free)]) if grid.free[index]]


def _hush_round(network: Network, site: Index) -> None:
    cells = _cells_round(network.grid, site, NEAR)
    _hush(network, cells, cells)


def _hush(network: Network, cells: Iterable[Index], with_faces: Iterable[Index]) -> None:
    """Give these cells, and the faces of the second ones, states of which the rules say nothing."""
    states, settled = network.states, network.settled
    for cell in cells:
        states[cell] = settled[cell] = 0
    for cell in with_faces:
        for side in SIDES:
            if network.grid.shapes[cell] >> side & 1:
                face = network.faces.face_of[4 * cell + side]
                states[face] = settled[face] = states[face] | faces.BOTH_WAYS


class _Windows:
    """Small copies of a part of the board, each inside a hushed ring that stands for all the rest."""

    def __init__(self, board: Board, sites: list[Cell]) -> None:
        self.board, self.sites = board, sites
        self.steps: Steps | None = None  # the windows have one size, so they share their tables

    def calm(self, changes: Changes, site: Cell) -> Task[int]:
        """How many of the squares round the site hold no contradiction, after these changes."""
        grid = Grid(self._cut(changes, site))
        self.steps = Steps(grid, (yield from faces.trace(grid)), like=self.steps)
        network = yield from blank(grid, self.steps)
        middle = grid.index((HALF_WINDOW + 1, HALF_WINDOW + 1))
        _hush(
            network, set(grid.free_cells()).difference(_cells_round(grid, middle, HALF_WINDOW)), [grid.origin]
        )
        for other in self.sites:
            if NEAR < _apart(other, site) <= HALF_WINDOW:
                _hush_round(network, middle + grid.index(other) - grid.index(site))
        prober, probed = Prober(Endpoints(network), bytes(len(grid.free))), set[Index]()
        for passed, radius in enumerate(RADII):
            ring = [cell for cell in _cells_round(grid, middle, radius) if cell not in probed]
            probed.update(ring)
            network.queue += ring
            prober.reopen(ring)
            if (yield from prober.run()) is not None:
                return passed
        return len(RADII)

    def _cut(self, changes: Changes, site: Cell) -> Board:
        board = flipped(self.board, changes, FREE, WALL)
        side, margin = 2 * HALF_WINDOW + 1, WALL * HALF_WINDOW
        lines = [
            (margin + board.rows[row] + margin)[site[1] : site[1] + side]
            if 0 <= row < board.height
            else WALL * side
            for row in range(site[0] - HALF_WINDOW, site[0] + HALF_WINDOW + 1)
        ]
        return Board(board.puzzle, tuple(FREE + line + FREE for line in (FREE * side, *lines, FREE * side)))
