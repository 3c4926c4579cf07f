"""The frog that visits the most leaves of a pond as it stands."""

from collections.abc import Iterator

from gridwalk.puzzles.common.edit_search import LongestSearch, PartialWalk
from gridwalk.puzzles.frog.repair.edit_search import FrogEditSearch


class LongestFrog(LongestSearch, FrogEditSearch):
    def doomed(self, walk: PartialWalk) -> int:
        """Only one dead end can be the last leaf."""
        lone, dead_ends = self.cornered(walk.at, walk.todo)
        return lone + max(dead_ends - 1, 0)

    def extensions(self, walk: PartialWalk) -> Iterator[PartialWalk]:
        return filter(None, (self._jumped(walk, step) for step in self.letters if step != -walk.step))

    def settled(self, walk: PartialWalk) -> PartialWalk:
        """Give up the leaves that no chain of rows and columns joins to the frog."""
        reached, fresh = 0, 1 << walk.at
        while fresh and reached != walk.todo:
            (left, right), (above, below) = self.sights(fresh)
            fresh = (left | right | above | below) & walk.todo & ~reached
            reached |= fresh
        if reached == walk.todo:
            return walk
        changed = walk.changed | walk.todo ^ reached
        return walk._replace(
            score=self.price(changed) + self.guess(walk.at, reached), todo=reached, changed=changed
        )
