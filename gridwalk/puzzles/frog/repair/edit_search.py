"""A frog that may pay to remove a leaf in its way, or to add one on water that it has not crossed."""

from collections.abc import Iterator, Sequence

from gridwalk.board import Board
from gridwalk.puzzles.common.edit_search import Bits, EditSearch, PartialWalk
from gridwalk.puzzles.frog.rules import WATER

DEAD_END_COST = 0.6
LONE_LEAF_COST = 1.0
MOST_BUILDERS = 24  # ways to add one more
MOST_NEW_IN_A_ROW = 3  # leaves, which is enough to turn right round


class FrogEditSearch(EditSearch):
    max_width = 80
    non_target = WATER

    def __init__(self, board: Board) -> None:
        pond = "".join(board.rows)
        rows, cols = _lines(board.rows), _lines([pond[col :: board.width] for col in range(board.width)])
        across, down = _doublings(len(cols)), _doublings(len(rows))
        # The margin is as wide as a look along a row is long, so that none reaches the next row.
        super().__init__(board, rows, cols, margin=1 + sum(across))
        self.shifts = ((1, across), (self.stride, [self.stride * shift for shift in down]))
        self.line_length = {step: len(cols if abs(step) == 1 else rows) for step in self.letters}

    def guess(self, at: int, todo: Bits) -> float:
        lone, dead_ends = self.cornered(at, todo)
        return LONE_LEAF_COST * lone + DEAD_END_COST * dead_ends

    def cornered(self, at: int, todo: Bits) -> tuple[int, int]:
        """How many leaves see no other, and how many see others in only one direction."""
        see_one = see_two = 0
        for before, after in self.sights(todo | 1 << at):
            see_two |= before & after | see_one & (before | after)
            see_one |= before | after
        lone = (todo & ~see_one).bit_count()
        return lone, (todo & ~see_two).bit_count() - lone

    def sights(self, leaves: Bits) -> Iterator[tuple[Bits, Bits]]:
        """Along the rows and then the columns: the cells before one of the leaves, and those after one."""
        for step, shifts in self.shifts:
            before, after = leaves >> step, leaves << step
            for shift in shifts:
                before |= before >> shift
                after |= after << shift
            yield before, after

    def extensions(self, walk: PartialWalk) -> Iterator[PartialWalk]:
        """To a leaf, past one, or by way of a new one. Only a frog that is stranded adds several in a row."""
        found: list[PartialWalk | None] = []
        for step in self.letters:
            if step != -walk.step and (landed := self._jumped(walk, step)):
                over = 1 << landed.at
                found.append(landed)
                if not over & self.kept:
                    found.append(
                        self._jumped(walk._replace(todo=walk.todo ^ over, changed=walk.changed | over), step)
                    )
        builders = [(walk, [step for step in self.letters if step != -walk.step])]
        for _ in range(MOST_NEW_IN_A_ROW if walk.todo else 0):
            builders = [
                (built, [-self.stride, self.stride] if abs(step) == 1 else [-1, 1])
                for builder, steps in builders[:MOST_BUILDERS]
                for step in steps
                for built in self._onto_new_leaves(builder, step)
            ]
            found += [self._jumped(built, turn) for built, turns in builders for turn in turns]
            if any(found):
                break
        return filter(None, found)

    def _jumped(self, walk: PartialWalk, step: int) -> PartialWalk | None:
        """After a jump to the nearest leaf that way, if there is one."""
        _, origin, _, todo, spare, changed, start, moves, _, _ = walk
        for at in self._ray(origin, step):
            cell = 1 << at
            if todo & cell:
                score = self.price(changed) + self.guess(at, todo ^ cell)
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


def _lines(lines: Sequence[str]) -> list[int]:
    """Those with a leaf, and two empty ones. One empty line serves a detour about as well as another."""
    empty = [at for at, marks in enumerate(lines) if not marks.strip(WATER)]
    return sorted({*range(len(lines))} - {*empty[1:-1]})


def _doublings(length: int) -> list[int]:
    """The shifts that stretch a look of one cell over a whole line."""
    return [1 << power for power in range(max(length - 2, 0).bit_length())]
