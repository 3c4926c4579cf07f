"""A board with one solution: wherever a rival parts from the walk, the walk is moved."""

from math import ceil

from gridwalk.board import FREE_FACING, Board, Walk, with_marks
from gridwalk.puzzles.common.generator import BoardSpec, Draft, DraftChecker
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.detour import reroute
from gridwalk.puzzles.slide.generate.editable import NOWHERE, EditableWalk, End
from gridwalk.puzzles.slide.generate.growth import extend_end, grow, hide_ends, quietly
from gridwalk.puzzles.slide.generate.solvable import LEAST_OPEN, MOST_OPEN, grown_walk
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.result import Difficulty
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
# On a larger board, finding a free start is guesswork, so it lies in a dead end.
MAX_AREA_WITH_HIDDEN_START = 50
# A dead end to finish in rules out every move that would leave another, which keeps arguments short.
MAX_AREA_WITH_HIDDEN_FINISH: dict[Difficulty | None, int] = {"easy": 50, "medium": 300}


def unique_board(spec: BoardSpec, rng: StableRandom, checker: DraftChecker) -> Task[Draft | None]:
    if not spec.fixed_start and min(spec.height, spec.width) <= 2 and spec.height * spec.width > 1:
        return None  # no such board is known, and looking for a long one is slow
    adjuster = _WalkAdjuster(spec, rng, checker)
    walk = yield from grown_walk(spec.height, spec.width, rng)
    draft = yield from adjuster.remove_rivals(walk)
    return draft and (yield from adjuster.tune(walk, draft))


class _WalkAdjuster:
    def __init__(self, spec: BoardSpec, rng: StableRandom, checker: DraftChecker) -> None:
        self.spec, self.rng, self.checker = spec, rng, checker
        self.area = area = spec.height * spec.width
        # Such a board has few walks with no rival, so any that is not too short will do.
        self.is_cramped = area <= CRAMPED_AREA or min(spec.height, spec.width) <= 2
        least, most = (LEAST_OPEN_IF_CRAMPED, 1) if self.is_cramped else (LEAST_OPEN, MOST_OPEN)
        self.sizes = range(ceil(least * area), ceil(most * area) + 1)
        self.effort = PROOF_EFFORT + area // CELLS_PER_EFFORT
        self.shown_ends = [End.FIRST] if area > MAX_AREA_WITH_HIDDEN_START and not spec.fixed_start else []
        if area > MAX_AREA_WITH_HIDDEN_FINISH.get(spec.difficulty, area):
            self.shown_ends.append(End.LAST)

    def remove_rivals(self, walk: EditableWalk) -> Task[Draft | None]:
        for _ in range(ROUNDS + self.area // CELLS_PER_ROUND):
            yield from quietly(grow(walk, self.sizes.start, self.rng))
            self._finish_ends(walk)
            if walk.size not in self.sizes:
                return None
            draft = yield from drafting(walk, self.spec)
            verdict = yield from self.checker.checking_uniqueness(draft, self.effort)
            if not verdict.rival:
                return draft if verdict.is_unique else None
            disputed = yield from _disputed(walk, draft.board, verdict.rival)
            for _ in range(min(MAX_SHAKES, 1 + len(disputed) // MAX_SHAKES)):
                _shake(walk, disputed, self.rng)
                yield WORKING
        return None

    def tune(self, walk: EditableWalk, draft: Draft) -> Task[Draft]:
        """Keep the random changes that bring a unique board nearer to its difficulty and leave it unique."""
        miss = yield from self.checker.missing_difficulty(draft)
        path = proved = yield from walk.path()
        for _ in range(min(MAX_TUNINGS, AREA_OF_ALL_TUNINGS // self.area)):
            if not miss:
                break
            walk = EditableWalk(walk.height, walk.width)
            for cell in path:
                walk.extend(End.LAST, cell)
            yield WORKING
            for _ in range(SHAKES_PER_TUNING):
                _shake(walk, path, self.rng)
            self._finish_ends(walk)
            if walk.size not in self.sizes:
                continue
            changed = yield from drafting(walk, self.spec)
            new_miss = yield from self.checker.missing_difficulty(changed, miss)
            if new_miss == miss:  # drifting needs no proof until it leads somewhere
                path = yield from walk.path()
            elif new_miss < miss:
                if (yield from self.checker.checking_uniqueness(changed, self.effort)).is_unique:
                    draft, miss, proved = changed, new_miss, (yield from walk.path())
                path = proved
        return draft

    def _finish_ends(self, walk: EditableWalk) -> None:
        if self.is_cramped:
            return
        if End.LAST not in self.shown_ends:
            hide_ends(walk, self.rng)
        for end in self.shown_ends:
            while not walk.is_dead_end(end):
                walk.trim(end)


def drafting(walk: EditableWalk, spec: BoardSpec) -> Task[Draft]:
    solution = yield from walk.grid.walking((yield from walk.path()))
    board = Board("slide", walk.rows())
    return Draft(with_marks(board, {solution.start: FREE_FACING}) if spec.fixed_start else board, solution)


def _disputed(walk: EditableWalk, board: Board, rival: Walk) -> Task[list[Index]]:
    """The cells that the rival links otherwise, or if it only runs backwards, all of them."""
    grid = Grid(board)
    free, steps = bytearray(grid.free), dict(zip("RDLU", grid.steps, strict=True))
    path = [grid.index(rival.start)]
    free[path[0]] = 0
    disputed: list[Index] = []
    for batch in batches(rival.moves, MOVES_PER_YIELD):
        for direction in batch:
            while free[following := (cell := path[-1]) + steps[direction]]:
                free[following] = 0
                if following not in (walk.before[cell], walk.after[cell]):
                    disputed += (cell, following)
                path.append(following)
        yield WORKING
    return disputed + [end for end in walk.ends.values() if end not in (path[0], path[-1])] or path


def _shake(walk: EditableWalk, near: list[Index], rng: StableRandom) -> None:
    """Change which cells are free close to one of these. The longer that fails, the more it may lose."""
    for attempt in range(SHAKE_ATTEMPTS):
        cell = rng.pick(near)
        if cell not in walk:
            continue
        for end in End:
            if cell == walk.ends[end] and walk.size > 2 and not rng.below(3):
                if not extend_end(walk, end, rng):
                    walk.trim(end)
                return
        for _ in range(rng.below(4)):
            if walk.before[cell] != NOWHERE:
                cell = walk.before[cell]
        if reroute(walk, cell, 2 + rng.below(6), range(-2 * (attempt // 10), 7), rng):
            return
