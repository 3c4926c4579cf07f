"""A board with one solution: wherever a rival parts from the walk, the walk is moved."""

from itertools import pairwise
from math import ceil

from gridwalk.board import FREE_FACING, Board, Walk
from gridwalk.designer import Brief, Chance, Critic, Draft, with_start
from gridwalk.slide.generate.detour import reroute
from gridwalk.slide.generate.editable import NOWHERE, EditableWalk, End
from gridwalk.slide.generate.growth import extend_end, grow, hide_ends
from gridwalk.slide.generate.solvable import LEAST_OPEN, designed_walk
from gridwalk.slide.generate.terrain import FreeCells
from gridwalk.slide.grid import Index
from gridwalk.task import WORKING, Task, batches

ROUNDS = 20  # and one more for so many cells:
CELLS_PER_ROUND = 40
PROOF_EFFORT = 100  # yields, and one more for so many cells:
CELLS_PER_EFFORT = 4
SHAKE_ATTEMPTS = 40
MAX_SHAKES = 8
MOVES_PER_YIELD = 256


def unique_board(brief: Brief, chance: Chance, critic: Critic) -> Task[Draft | None]:
    area = brief.height * brief.width
    least_size = min(ceil(LEAST_OPEN * area), area - 1) or 1
    walk = yield from designed_walk(brief.height, brief.width, chance)
    for _ in range(ROUNDS + area // CELLS_PER_ROUND):
        if walk.size < least_size:
            return None
        draft = yield from drafting(walk, brief)
        verdict = yield from critic.examining(draft, PROOF_EFFORT + area // CELLS_PER_EFFORT)
        if not verdict.rival:
            return draft if verdict.is_unique else None
        disputed = yield from _disputed(walk, draft.board, verdict.rival)
        for _ in range(min(MAX_SHAKES, 1 + len(disputed) // MAX_SHAKES)):
            _shake(walk, disputed, chance)
            yield WORKING
        yield from grow(walk, least_size, chance)
        hide_ends(walk, chance)
    return None


def drafting(walk: EditableWalk, brief: Brief) -> Task[Draft]:
    solution = yield from walk.grid.walking((yield from walk.path()))
    board = Board("slide", walk.rows())
    return Draft(with_start(board, solution.start, FREE_FACING) if brief.fixed_start else board, solution)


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
