"""A ball that may pay to add a wall that stops it, to open a wall, or to wall up what it cuts off."""

from collections.abc import Iterator

from gridwalk.board import Board
from gridwalk.mender import Bits, Sketch, Sketcher

DEAD_END_COST = 0.7
PERIMETER_COST = 0.05  # ragged regions are the ones that will need changes
MAX_TUNNEL = 4  # walls opened in a row


class BallSketcher(Sketcher):
    def __init__(self, board: Board) -> None:
        super().__init__(board, range(board.height), range(board.width), margin=2)

    def guess(self, at: int, todo: Bits) -> float:
        stride = self.stride
        cells = todo | 1 << at
        right, left, down, up = cells >> 1, cells << 1, cells >> stride, cells << stride
        passable = right & left | down & up | (right | left) & (down | up)
        pairs = (todo & todo >> 1).bit_count() + (todo & todo >> stride).bit_count()
        half_perimeter = 2 * todo.bit_count() - pairs
        return DEAD_END_COST * (todo & ~passable).bit_count() + PERIMETER_COST * half_perimeter

    def extensions(self, sketch: Sketch) -> Iterator[Sketch]:
        """One cell on, or through one wall. Only a ball that is shut in digs further."""
        diggers = [sketch]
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

    def settled(self, sketch: Sketch) -> Sketch:
        """Wall up the regions that the last step cut off from the ball."""
        ball = 1 << sketch.at
        cells = sketch.todo | ball
        shore = self._around(sketch.vacated) & cells
        stranded = shore & ~self._flood(ball, cells, shore)
        if not stranded:
            return sketch
        lost = self._flood(stranded, cells, cells)
        todo, changed = sketch.todo ^ lost, sketch.changed | lost
        score = changed.bit_count() + self.guess(sketch.at, todo)
        return sketch._replace(score=score, todo=todo, changed=changed, vacated=0)

    def _stepped(self, sketch: Sketch, step: int) -> Sketch:
        _, at, last_step, todo, spare, changed, start, moves, vacated = sketch
        # A sketch that stands in an opened wall is half way through its step.
        vacated = (vacated if changed >> at & 1 else 0) | 1 << at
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
            return Sketch(0, at, step, todo, spare ^ cell, changed | cell, start, moves, vacated)
        todo ^= cell
        score = changed.bit_count() + self.guess(at, todo)
        return Sketch(score, at, step, todo, spare, changed, start, moves, vacated)

    def _around(self, cells: Bits) -> Bits:
        return cells | cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def _flood(self, seed: Bits, cells: Bits, goal: Bits) -> Bits:
        """Spread from the seed through the cells, until the goal is covered or nothing more is reached."""
        while goal & ~seed:
            grown = self._around(seed) & cells
            grown |= (cells + grown ^ cells) & cells  # the carries run along whole rows
            if grown == seed:
                break
            seed = grown
        return seed
