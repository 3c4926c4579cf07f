"""The ball that covers the most cells of a board as it stands."""

from collections.abc import Iterator

from gridwalk.puzzles.common.edit_search import LongestSearch, PartialWalk
from gridwalk.puzzles.slide.repair.edit_search import BallEditSearch

MOST_FLOODED = 100_000  # bits; on a larger board one flood would hold up a stop


class LongestBall(LongestSearch, BallEditSearch):
    def doomed(self, walk: PartialWalk) -> int:
        """Only one dead end can be the last cell."""
        return max(self.dead_ends(walk.at, walk.todo) - 1, 0)

    def extensions(self, walk: PartialWalk) -> Iterator[PartialWalk]:
        """Whole slides. What comes next depends only on the cells, so none notes its step."""
        for step, letter in self.letters.items():
            at, todo = walk.at, walk.todo
            while todo >> at + step & 1:
                at += step
                todo ^= 1 << at
            if at != walk.at:
                score = self.price(walk.changed) + self.guess(at, todo)
                vacated = walk.todo ^ todo | 1 << walk.at
                yield PartialWalk(
                    score, at, 0, todo, 0, walk.changed, walk.start, walk.moves + letter, vacated
                )

    def settled(self, walk: PartialWalk) -> PartialWalk:
        return super().settled(walk) if len(self.rows) * self.stride <= MOST_FLOODED else walk
