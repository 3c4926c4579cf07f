"""A frog that may pay to remove a leaf in its way, or to add one on water that it has not crossed."""

from collections.abc import Iterator

from gridwalk.board import Board
from gridwalk.puzzles.common.edit_search import Bits, EditSearch, PartialWalk
from gridwalk.puzzles.frog.rules import WATER

DEAD_END_COST = 0.6
LONE_LEAF_COST = 1.0


class FrogEditSearch(EditSearch):
    max_width = 80

    def __init__(self, board: Board) -> None:
        # One new leaf joins two others only where their lines cross, so empty lines are left out.
        rows = [row for row, marks in enumerate(board.rows) if marks.strip(WATER)]
        pond = "".join(board.rows)
        cols = [col for col in range(board.width) if pond[col :: board.width].strip(WATER)]
        across, down = _doublings(len(cols)), _doublings(len(rows))
        # The margin is as wide as a look along a row is long, so that none reaches the next row.
        super().__init__(board, rows, cols, margin=1 + sum(across))
        self.shifts = ((1, across), (self.stride, [self.stride * shift for shift in down]))
        self.line_length = {step: len(cols if abs(step) == 1 else rows) for step in self.letters}

    def guess(self, at: int, todo: Bits) -> float:
        leaves = todo | 1 << at
        see_one = see_two = 0
        for step, shifts in self.shifts:
            before, after = leaves >> step, leaves << step
            for shift in shifts:
                before |= before >> shift
                after |= after << shift
            see_two |= before & after | see_one & (before | after)
            see_one |= before | after
        lone = (todo & ~see_one).bit_count()
        return LONE_LEAF_COST * lone + DEAD_END_COST * ((todo & ~see_two).bit_count() - lone)

    def extensions(self, walk: PartialWalk) -> Iterator[PartialWalk]:
        for step in self.letters:
            if step == -walk.step:
                continue
            if landed := self._jumped(walk, step):
                yield landed
                over = 1 << landed.at
                without = walk._replace(todo=walk.todo ^ over, changed=walk.changed | over)
                if beyond := self._jumped(without, step):
                    yield beyond
            for on_new_leaf in self._onto_new_leaves(walk, step):
                side = self.stride if abs(step) == 1 else 1
                yield from filter(None, (self._jumped(on_new_leaf, turn) for turn in (side, -side)))

    def _jumped(self, walk: PartialWalk, step: int) -> PartialWalk | None:
        """After a jump to the nearest leaf that way, if there is one."""
        _, origin, _, todo, spare, changed, start, moves, _, _ = walk
        for at in self._ray(origin, step):
            cell = 1 << at
            if todo & cell:
                score = changed.bit_count() + self.guess(at, todo ^ cell)
                return PartialWalk(
                    score, at, step, todo ^ cell, spare, changed, start, moves + self.letters[step]
                )
            spare &= ~cell
        return None

    def _onto_new_leaves(self, walk: PartialWalk, step: int) -> Iterator[PartialWalk]:
        _, origin, _, todo, spare, changed, start, moves, _, _ = walk
        for at in self._ray(origin, step):
            cell = 1 << at
            if todo & cell:
                return
            if spare & cell:
                spare ^= cell
                yield PartialWalk(0, at, step, todo, spare, changed | cell, start, moves + self.letters[step])

    def _ray(self, origin: int, step: int) -> range:
        """The bits from next to the origin to the border."""
        rank, place = divmod(origin - self.stride, self.stride)
        behind = place if abs(step) == 1 else rank
        length = behind if step < 0 else self.line_length[step] - 1 - behind
        return range(origin + step, origin + step * (length + 1), step)


def _doublings(length: int) -> list[int]:
    """The shifts that stretch a look of one cell over a whole line."""
    return [1 << power for power in range(max(length - 2, 0).bit_length())]
