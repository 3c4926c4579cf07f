"""A ball that may pay to add a wall that stops it, to open a wall, or to wall up what it cuts off."""

from collections.abc import Iterator

from gridwalk.board import Board
from gridwalk.puzzles.common.edit_search import Bits, EditSearch, PartialWalk
from gridwalk.puzzles.slide.rules import WALL

DEAD_END_COST = 0.55
# A ragged region will need changes, and the larger the board, the more it can lose behind a narrow neck.
PERIMETER_COST_PER_CELL = 0.001
MAX_PERIMETER_COST = 0.7
SLIGHT_PERIMETER_COST = 0.02
ISLAND_COST = 0.8
ISLAND_CELL_COST = 0.03  # the ball may never come back to open the wall
SPREADS_PER_WORK = 4
MAX_TUNNEL = 4  # walls opened in a row


class BallEditSearch(EditSearch):
    max_width = 140
    non_target = WALL

    def __init__(self, board: Board, max_perimeter_cost: float = MAX_PERIMETER_COST) -> None:
        super().__init__(board, range(board.height), range(board.width), margin=2)
        self.perimeter_cost = min(PERIMETER_COST_PER_CELL * board.height * board.width, max_perimeter_cost)

    def guess(self, at: int, todo: Bits) -> float:
        pairs = (todo & todo >> 1).bit_count() + (todo & todo >> self.stride).bit_count()
        half_perimeter = 2 * todo.bit_count() - pairs
        return DEAD_END_COST * self.dead_ends(at, todo) + self.perimeter_cost * half_perimeter

    def dead_ends(self, at: int, todo: Bits) -> int:
        cells = todo | 1 << at
        right, left, down, up = cells >> 1, cells << 1, cells >> self.stride, cells << self.stride
        return (todo & ~(right & left | down & up | (right | left) & (down | up))).bit_count()

    def extensions(self, walk: PartialWalk) -> Iterator[PartialWalk]:
        """One cell on, or through one wall. Only a ball that is shut in digs further."""
        diggers = [walk]
        is_shut_in = True
        for depth in range(MAX_TUNNEL + 1):
            deeper = []
            for digger in diggers:
                for step in self.letters:
                    if digger.todo >> digger.at + step & 1:
                        is_shut_in = False
                        yield self._stepped(digger, step)
                    elif digger.spare >> digger.at + step & 1 and (not depth or is_shut_in):
                        deeper.append(self._stepped(digger, step))
            if depth and not is_shut_in:
                return
            diggers = deeper

    def settled(self, walk: PartialWalk) -> PartialWalk:
        """Owe for the islands that a tunnel could join to the ball's region, and wall up the rest."""
        if not walk.vacated:
            return walk
        ball = 1 << walk.at
        cells = walk.todo | ball
        # With no island so far, the region is whole if the cells round the last step still meet.
        goal = cells if walk.debt else self._around(walk.vacated) & cells
        region = self._flood(ball, cells, goal)
        if not goal & ~region:
            return walk._replace(score=walk.score - walk.debt, vacated=0, debt=0)
        lost = cells ^ region
        landings = self._landings(region, lost, walk.spare)
        debt = 0.0
        while landings:
            island = self._flood(landings & -landings, lost, lost)
            debt += ISLAND_COST + ISLAND_CELL_COST * island.bit_count()
            lost ^= island
            landings = (landings | self._around(self._around(island) & walk.spare)) & lost
        todo, changed = walk.todo ^ lost, walk.changed | lost
        score = self.price(changed) + self.guess(walk.at, todo) + debt
        return walk._replace(score=score, todo=todo, changed=changed, vacated=0, debt=debt)

    def _landings(self, region: Bits, cut_off: Bits, spare: Bits) -> Bits:
        """The cut-off cells behind one wall, or behind a few if it is the ball that is shut in."""
        is_shut_in = region.bit_count() < cut_off.bit_count()
        for _ in range(MAX_TUNNEL if is_shut_in else 1):
            region |= self._around(region) & spare
            if landings := self._around(region) & cut_off:
                return landings
        return 0

    def _stepped(self, walk: PartialWalk, step: int) -> PartialWalk:
        _, at, last_step, todo, spare, changed, start, moves, vacated, debt = walk
        vacated |= 1 << at
        if step != last_step:
            moves += self.letters[step]
            if last_step:  # something must stop the ball here, and stay for good
                stop = 1 << at + last_step
                new_wall = todo & stop
                todo, changed, vacated = todo ^ new_wall, changed | new_wall, vacated | new_wall
                spare &= ~stop
        at += step
        cell = 1 << at
        if spare & cell:
            # It may have reached an island. Settling looks at every cell, and puts the debt right.
            return PartialWalk(0, at, step, todo, spare ^ cell, changed | cell, start, moves, vacated | todo)
        todo ^= cell
        score = self.price(changed) + self.guess(at, todo) + debt
        return PartialWalk(score, at, step, todo, spare, changed, start, moves, vacated, debt)

    def _around(self, cells: Bits) -> Bits:
        return cells | cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def _flood(self, seed: Bits, cells: Bits, goal: Bits) -> Bits:
        """Spread from the seed through the cells, until the goal is covered or nothing more is reached."""
        spreads = 0
        while goal & ~seed:
            spreads += 1
            grown = self._around(seed) & cells
            grown |= (cells + grown ^ cells) & cells  # the carries run along whole rows
            if grown == seed:
                break
            seed = grown
        self.work += spreads * self.work_per_walk // SPREADS_PER_WORK
        return seed
