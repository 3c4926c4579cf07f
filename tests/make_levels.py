"""Make the page's courses and daily puzzles.

  python3 -m tests.make_levels courses|days

A date's puzzle may never change, so the days are made once: another version gives other boards for a seed.
"""

import json
import sys
from collections.abc import Iterator
from itertools import count, cycle, product
from pathlib import Path
from typing import NamedTuple

import gridwalk
from gridwalk import Board, Walk
from gridwalk.formats import link
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.grade import label

FOLDER = Path(__file__).parents[1] / "web/levels"
GAMES = ("frog", "hiroimono", "coil", "longcat")
# For each `hardest` that is wanted: the difficulty to ask for, and the sides of ponds and of Full Boards.
BANDS = {
    (1, 1): ("easy", (4, 5, 5), (5, 5, 6)),
    (2, 2): ("easy", (5, 6, 6), (6, 7, 7)),
    (3, 3): ("medium", (6, 6, 7), (7, 8, 9)),
    (4, 5): ("medium", (6, 7, 7), (9, 10, 11)),
    (6, 7): ("hard", (7, 8, 8), (10, 11, 12)),
    (8, 9): ("hard", (8, 8, 9), (11, 12, 13)),
    (10, 12): ("hard", (8, 9, 9), (12, 13, 14)),
}
COURSE_LENGTH = 30
WEEKS = 52
CHOICE = {"easy": 3, "medium": 2, "hard": 1.5}  # boards made, at least, for each one that is kept
LESSONS = {
    "frog": ("split", "dead_ends", "next_or_last"),
    "slide": ("split", "dead_ends", "dead_end_colour"),
}


Band = tuple[int, int]
Shape = tuple[tuple[bool, ...], ...]


class Level(NamedTuple):
    board: Board
    hardest: int


def looks(board: Board) -> float:
    """Higher for a board that fills its frame evenly, with no heavy blocks and some symmetry."""
    closed = PUZZLES[board.puzzle].non_target
    grid = [[mark == closed for mark in row] for row in board.rows]
    cells = list(product(range(board.height), range(board.width)))
    blocks = sum(
        r > 0 and c > 0 and all(grid[r - i][c - j] for i in (0, 1) for j in (0, 1)) for r, c in cells
    )
    mirrored = max(
        sum(grid[r][c] == grid[~r if flips_rows else r][~c if flips_cols else c] for r, c in cells)
        for flips_rows, flips_cols in ((0, 1), (1, 0), (1, 1))
    )
    blank_lines = sum(map(all, [*grid, *zip(*grid, strict=True)]))
    return (mirrored - 2 * blocks) / len(cells) - 0.2 * blank_lines


def shape(board: Board) -> Shape:
    """The same for a board that is turned or mirrored, or has another start."""
    closed = PUZZLES[board.puzzle].non_target
    grid = tuple(tuple(mark == closed for mark in row) for row in board.rows)
    turns = [grid]
    for _ in range(3):
        turns.append(tuple(zip(*turns[-1][::-1], strict=True)))
    return min(*turns, *(turn[::-1] for turn in turns))


def drafts(game: str, difficulty: str, sides: tuple[int, ...], first_seed: int) -> Iterator[Level]:
    seen = set()
    for seed, size in zip(count(first_seed), cycle(product(sides, sides))):
        try:
            made = gridwalk.generate(
                game, size=size, seed=seed, difficulty=difficulty, fixed_start=game == "frog"
            )
        except gridwalk.GridwalkError:
            continue
        if shape(made.board) not in seen:
            seen.add(shape(made.board))
            yield Level(made.board, gridwalk.grade(made.board).hardest or 0)


def stock(game: str, wanted: int, first_seed: int) -> dict[Band, list[Level]]:
    """So many for each band, the best-looking first. A draft that misses its band may serve another."""
    found: dict[Band, dict[Shape, Level]] = {band: {} for band in BANDS}
    for at, (band, (difficulty, pond_sides, floor_sides)) in enumerate(BANDS.items()):
        sides = pond_sides if game in GAMES[:2] else floor_sides
        source = drafts(game, difficulty, sides, first_seed + 10_000 * at)
        while len(found[band]) < CHOICE[difficulty] * wanted:
            level = next(source)
            for least, most in BANDS:
                if least <= level.hardest <= most:
                    found[least, most][shape(level.board)] = level
    return {
        band: sorted(levels.values(), key=lambda each: -looks(each.board))[:wanted]
        for band, levels in found.items()
    }


def traps(board: Board) -> list[str | None]:
    """For each wrong move along the solution, the fault that shows at once, if one does."""
    walk = gridwalk.solve(board).walk
    assert walk
    kinds = []
    for made, direction in product(range(len(walk.moves)), "URDL"):
        wrong = Walk(walk.start, walk.moves[:made] + direction)
        if direction != walk.moves[made] and gridwalk.check(board, wrong).legal_moves > made:
            [line, *others] = gridwalk.explain(board, wrong).lines
            kinds.append(line.reason.kind if not others and line.moves == wrong.moves else None)
    return kinds


def lessons(game: str) -> Iterator[tuple[Level, str]]:
    """The rule on the smallest board, and then boards whose traps show one new fault."""
    tiny = drafts(game, "easy", (3, 4), 0)
    first = min((next(tiny) for _ in range(6)), key=lambda each: (each.hardest, abs(_moves(each.board) - 5)))
    yield first, "rule"
    known = {"stuck"}
    small = drafts(game, "easy", (4, 5, 5, 6), 100)
    pool = [(level, traps(level.board)) for level in (next(small) for _ in range(150)) if level.hardest == 1]
    for kind in LESSONS[first.board.puzzle]:
        known.add(kind)
        fitting = [each for each in pool if kind in each[1] and each[0] != first]
        best = max(
            fitting,
            key=lambda each: (
                min(each[1].count(kind), 3)
                - sum(trap not in known for trap in each[1])
                + looks(each[0].board)
            ),
        )
        pool.remove(best)
        yield best[0], kind


def _moves(board: Board) -> int:
    return len(gridwalk.solve(board).moves or "")


def course(game: str) -> list[list[object]]:
    taught = list(lessons(game))
    rest = COURSE_LENGTH - len(taught)
    bands = stock(game, -(-rest // len(BANDS)), 1000).values()
    levels = [level for rank in zip(*bands, strict=True) for level in rank][:rest]
    levels.sort(key=lambda each: (each.hardest, each.board.height * each.board.width))
    return [[link.encode(level.board), label(level.hardest), lesson] for level, lesson in taught] + [
        [link.encode(level.board), label(level.hardest)] for level in levels
    ]


def days() -> list[list[list[object]]]:
    """Weeks from Monday to Sunday. The games take turns, so each has each weekday once in four weeks."""
    stocks = {game: stock(game, WEEKS // len(GAMES), 100_000) for game in GAMES}
    order = ("frog", "coil", "hiroimono", "longcat")
    weeks = [
        [stocks[order[(7 * week + day) % 4]][band].pop(0) for day, band in enumerate(BANDS)]
        for week in range(WEEKS)
    ]
    return [[[link.encode(level.board), label(level.hardest)] for level in week] for week in weeks]


if __name__ == "__main__":
    if sys.argv[1:] not in (["courses"], ["days"]):
        sys.exit(__doc__)
    data = days() if sys.argv[1] == "days" else [course(game) for game in GAMES]
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in data)
    (FOLDER / f"{sys.argv[1]}.json").write_text(f"[\n{lines}\n]\n", "utf-8")
