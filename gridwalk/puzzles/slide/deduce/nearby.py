"""Finding a contradiction again from nothing, close to where one showed before.

On the whole board each deduction leans on those made before it, so a core soon names half of the cells.
One that is derived afresh names a few hundred at most, and rules out far more pairs.
"""

from collections.abc import Iterator

from gridwalk.puzzles.slide.deduce.cells import END, START
from gridwalk.puzzles.slide.deduce.cores import Candidate, Core, role_of
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.network import Network, blank
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Index
from gridwalk.task import Memory, Task

MIN_BOARD = 1000  # cells; on a smaller one everything is nearby
MAX_CELLS = 1000  # that one attempt may probe
CELLS_PER_CANDIDATE = 4  # more, for each that is allowed
MIN_RING = 50  # cells that are added at once
BYTES_PER_NODE = 28  # of a second network


class Nearby:
    def __init__(self, network: Network, memory: Memory) -> None:
        self.network = network
        self.grid = network.grid
        self.memory = memory
        self.sites: set[Index] = set()  # where contradictions showed on the whole board

    def core(self, allowed: set[Candidate]) -> Task[Core | None]:
        """The core of a contradiction near the sites, if one is found with these candidates allowed."""
        grid = self.grid
        if grid.size < MIN_BOARD or not self.sites:
            return None
        self.memory.claim("second network", BYTES_PER_NODE * len(self.network.states))
        network = yield from blank(grid, self.network.steps)
        endpoints = Endpoints(network)
        yield from endpoints.allow(allowed)
        prober = Prober(endpoints, bytes(len(grid.free)))
        cells_left = min(MAX_CELLS + CELLS_PER_CANDIDATE * len(allowed), grid.size // 2)
        for ring in self._rings():
            network.queue += ring
            prober.reopen(ring)
            if (stuck := (yield from prober.run())) is not None:
                contradiction = Contradiction([network.contradiction(stuck)], stuck)
                return (yield from endpoints.trace(contradiction, grid.longest_side))
            if (cells_left := cells_left - len(ring)) < 0:
                break
        return None

    def fence(self) -> Task[list[Core]]:
        """Cores that keep both endpoints near the sites: a first, then one for each role of its members."""
        if not (first := (yield from self.core(set()))):
            return []
        found = [first]
        for role in START, END:
            if core := (yield from self.core({each for each in first.named if role_of(each) == role})):
                found.append(core)
        return found

    def _rings(self) -> Iterator[list[Index]]:
        """The free cells, by their distance from the nearest site."""
        free, steps = self.grid.free, self.grid.steps
        seen, edge = set(self.sites), sorted(self.sites)
        ring: list[Index] = []
        while edge:
            ring += edge
            if len(ring) > MIN_RING:
                yield ring
                ring = []
            edge = sorted({cell + step for cell in edge for step in steps if free[cell + step]} - seen)
            seen.update(edge)
