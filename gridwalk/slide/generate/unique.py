"""A board with one solution: wherever a rival parts from the walk, the walk is moved."""

from itertools import pairwise
from math import ceil

from gridwalk.board import FREE_FACING, Board, Walk, with_marks
from gridwalk.designer import Brief, Chance, Critic, Draft
from gridwalk.result import Difficulty
from gridwalk.slide.generate.detour import reroute
from gridwalk.slide.generate.editable import NOWHERE, EditableWalk, End
from gridwalk.slide.generate.growth import extend_end, grow, hide_ends, quietly
from gridwalk.slide.generate.solvable import LEAST_OPEN, MOST_OPEN, designed_walk
from gridwalk.slide.generate.terrain import FreeCells
from gridwalk.slide.grid import Index
from gridwalk.task import WORKING, Task, batches

ROUNDS = 20  # and one more for so many cells:
CELLS_PER_ROUND = 40
PROOF_EFFORT = 100  # yields, and one more for so many cells:
CELLS_PER_EFFORT = 4
CRAMPED_AREA = 20
LEAST_OPEN_IF_CRAMPED = 0.6
SHAKE_ATTEMPTS = 40
MAX_SHAKES = 8
MAX_TUNINGS = 60
AREA_OF_ALL_TUNINGS = 24_000
SHAKES_PER_TUNING = 2
MOVES_PER_YIELD = 256
# On a larger board, finding a free start is alone too hard, so two dead ends give it away.
MAX_AREA_WITH_HIDDEN_ENDS: dict[Difficulty | None, int] = {"easy": 50, "medium": 200}
# From a fixed start, a dead end to finish in rules out every move that would leave another.
MAX_AREA_WITH_HIDDEN_FINISH: dict[Difficulty | None, int] = {"easy": 150}


def unique_board(brief: Brief, chance: Chance, critic: Critic) -> Task[Draft | None]:
    if not brief.fixed_start and min(brief.height, brief.width) <= 2 and brief.height * brief.width > 1:
        return None  # no such board is known, and looking for a long one is slow
    workshop = _Workshop(brief, chance, critic)
    walk = yield from designed_walk(brief.height, brief.width, chance)
    draft = yield from workshop.remove_rivals(walk)
    return draft and (yield from workshop.tune(walk, draft))


class _Workshop:
    def __init__(self, brief: Brief, chance: Chance, critic: Critic) -> None:
        self.brief, self.chance, self.critic = brief, chance, critic
        self.area = area = brief.height * brief.width
        # Such a board has few walks with no rival, so any that is not too short will do.
        self.is_cramped = area <= CRAMPED_AREA or min(brief.height, brief.width) <= 2
        least, most = (LEAST_OPEN_IF_CRAMPED, 1) if self.is_cramped else (LEAST_OPEN, MOST_OPEN)
        self.sizes = range(ceil(least * area), ceil(most * area) + 1)
        self.effort = PROOF_EFFORT + area // CELLS_PER_EFFORT
        max_areas = MAX_AREA_WITH_HIDDEN_FINISH if brief.fixed_start else MAX_AREA_WITH_HIDDEN_ENDS
        self.shows_ends = area > max_areas.get(brief.difficulty, area)

    def remove_rivals(self, walk: EditableWalk) -> Task[Draft | None]:
        for _ in range(ROUNDS + self.area // CELLS_PER_ROUND):
            yield from quietly(grow(walk, self.sizes.start, self.chance))
            self._finish_ends(walk)
            if walk.size not in self.sizes:
                return None
            draft = yield from drafting(walk, self.brief)
            verdict = yield from self.critic.examining(draft, self.effort)
            if not verdict.rival:
                return draft if verdict.is_unique else None
            disputed = yield from _disputed(walk, draft.board, verdict.rival)
            for _ in range(min(MAX_SHAKES, 1 + len(disputed) // MAX_SHAKES)):
                _shake(walk, disputed, self.chance)
                yield WORKING
        return None

    def tune(self, walk: EditableWalk, draft: Draft) -> Task[Draft]:
        """Keep the random changes that bring a unique board nearer to its difficulty and leave it unique."""
        miss = abs((yield from self.critic.difficulty_gap(draft)))
        path = yield from walk.path()
        for _ in range(min(MAX_TUNINGS, AREA_OF_ALL_TUNINGS // self.area)):
            if not miss:
                break
            walk = EditableWalk(walk.height, walk.width)
            for cell in path:
                walk.extend(End.LAST, cell)
            yield WORKING
            for _ in range(SHAKES_PER_TUNING):
                _shake(walk, path, self.chance)
            self._finish_ends(walk)
            if walk.size not in self.sizes:
                continue
            changed = yield from drafting(walk, self.brief)
            new_miss = abs((yield from self.critic.difficulty_gap(changed)))
            if new_miss < miss and (yield from self.critic.examining(changed, self.effort)).is_unique:
                draft, miss, path = changed, new_miss, (yield from walk.path())
        return draft

    def _finish_ends(self, walk: EditableWalk) -> None:
        if self.is_cramped:
            return
        if self.shows_ends:
            for end in [End.LAST] if self.brief.fixed_start else End:
                while not walk.is_dead_end(end):
                    walk.trim(end)
        else:
            hide_ends(walk, self.chance)


def drafting(walk: EditableWalk, brief: Brief) -> Task[Draft]:
    solution = yield from walk.grid.walking((yield from walk.path()))
    board = Board("slide", walk.rows())
    return Draft(with_marks(board, {solution.start: FREE_FACING}) if brief.fixed_start else board, solution)


def _disputed(walk: EditableWalk, board: Board, rival: Walk) -> Task[list[Index]]:
    """The cells that the rival links otherwise, or if it only runs backwards, all of them."""
    terrain = FreeCells(board)
    path = [terrain.spot(rival.start)]
    terrain.mark(path, False)
    disputed: list[Index] = []
    for batch in batches(rival.moves, MOVES_PER_YIELD):
        for direction in batch:
            visited = terrain.moves(path[-1], None)[direction]
            terrain.mark(visited, False)
            for cell, following in pairwise([path[-1], *visited]):
                if following not in (walk.before[cell], walk.after[cell]):
                    disputed += (cell, following)
            path += visited
        yield WORKING
    return disputed + [end for end in walk.ends.values() if end not in (path[0], path[-1])] or path


def _shake(walk: EditableWalk, near: list[Index], chance: Chance) -> None:
    """Change which cells are free close to one of these. The longer that fails, the more it may lose."""
    for attempt in range(SHAKE_ATTEMPTS):
        cell = chance.pick(near)
        if cell not in walk:
            continue
        for end in End:
            if cell == walk.ends[end] and walk.size > 2 and not chance.below(3):
                if not extend_end(walk, end, chance):
                    walk.trim(end)
                return
        for _ in range(chance.below(4)):
            if walk.before[cell] != NOWHERE:
                cell = walk.before[cell]
        if reroute(walk, cell, 2 + chance.below(6), range(-2 * (attempt // 10), 7), chance):
            return
