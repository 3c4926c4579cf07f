"""Make the page's courses and daily puzzles.

  python3 -m tests.make_levels courses|pictures|days

The picture levels are copied from picture_levels.txt. `pictures` does only that, and keeps the other levels.
A date's puzzle may never change, so the days are made once: another version gives other boards for a seed.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, cycle, islice, product
from pathlib import Path
from typing import Any, NamedTuple

import gridwalk
from gridwalk import Board, Walk
from gridwalk.board import STEPS, Cell
from gridwalk.formats import link
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.grade import label

FOLDER = Path(__file__).parents[1] / "web/levels"
PICTURES = Path(__file__).with_name("picture_levels.txt")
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
COURSE_LENGTH = 30  # before its pictures
WEEKS = 52
CHOICE = {"easy": 3, "medium": 2, "hard": 1.5}  # boards made, at least, for each one that is kept
# The lessons after the rule, by level. Each is a fault, but for "ahead": a wrong move that shows none yet.
POND = {2: "split", 3: "dead_ends", 4: "ahead", 6: "next_or_last", 9: "rooms"}
FLOOR = POND | {6: "dead_end_colour"}
LESSONS = {"frog": POND, "hiroimono": POND, "coil": FLOOR, "longcat": FLOOR | {12: "corridor_colour"}}
# The lessons after the opening, in order. Each goes on the next board that shows it, with a rest between.
LATER_LESSONS = {
    "frog": ("over", "finish", "corners"),
    "hiroimono": ("over", "ends", "corners"),
    "coil": ("corridor_colour", "brake", "ends"),
    "longcat": ("corners", "brake"),
}
# For each level from the second to the twelfth: the values that its `hardest` may have.
OPENING = ((1,), (1,), (2,), (2,), (1, 2), (2,), (2,), (2, 3), (3,), (3,), (3,))
BRAKES = 4  # stops against its own trail, at least, in the solution of a board that teaches them
REST = 2  # levels, at least, between two later lessons
FORKS = 3  # at least, in each level from the fourth


Band = tuple[int, int]
Shape = tuple[tuple[bool, ...], ...]


class Level(NamedTuple):
    board: Board
    hardest: int


Taught = tuple[Level, str | None]  # with its lesson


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


@cache
def wrong_moves(board: Board) -> list[Walk]:
    """The walks that leave the solution with their last move."""
    walk = gridwalk.solve(board).walk
    assert walk
    turns = (
        Walk(walk.start, walk.moves[:made] + direction)
        for made, direction in product(range(len(walk.moves)), "URDL")
        if direction != walk.moves[made]
    )
    return [turn for turn in turns if gridwalk.check(board, turn).legal_moves == len(turn.moves)]


def forks(board: Board) -> int:
    """The positions along the solution that have more than one legal move."""
    return len({len(wrong.moves) for wrong in wrong_moves(board)})


@cache
def traps(board: Board) -> list[str]:
    """For each wrong move along the solution, the fault that shows at once, or else "ahead"."""
    kinds = []
    for wrong in wrong_moves(board):
        [line, *others] = gridwalk.explain(board, wrong).lines
        kinds.append(line.reason.kind if not others and line.moves == wrong.moves else "ahead")
    return kinds


def ideas(board: Board) -> set[str]:
    """The lessons that a board can teach: its traps, and what its shape or its solution shows."""
    walk = gridwalk.solve(board).walk
    assert walk
    is_pond = board.puzzle == "frog"
    closed = PUZZLES[board.puzzle].non_target
    cells = {(r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark != closed}
    reach = max(board.height, board.width) if is_pond else 1

    def ahead(cell: Cell, move: str, far: int = reach) -> list[Cell]:
        down, across = STEPS[move]
        return [(cell[0] + down * n, cell[1] + across * n) for n in range(1, far + 1)]

    others = cells - {board.start}
    ways = Counter(sum(not cells.isdisjoint(ahead(cell, move)) for move in STEPS) for cell in others)
    found = set(traps(board))
    if ways[1]:
        found.add("finish" if board.start else "ends")
    if 2 * ways[2] >= len(cells):
        found.add("corners")
    brakes = 0
    walker = PUZZLES[board.puzzle].walker(board, walk.start)
    for move in walk.moves[:-1]:
        here = walker.at
        walker.move(move)
        there = walker.at
        if is_pond and next(cell for cell in ahead(here, move) if cell in cells) != there:
            found.add("over")
        brakes += not is_pond and ahead(there, move)[0] in cells
    return found | ({"brake"} if brakes >= BRAKES else set())


def with_later_lessons(game: str, levels: list[Taught]) -> list[Taught]:
    levels = levels.copy()
    at = max(LESSONS[game]) - 1
    for lesson in LATER_LESSONS[game]:
        at = next(later for later in count(at + REST + 1) if lesson in ideas(levels[later][0].board))
        levels[at] = (levels[at][0], lesson)
    return levels


def opening(game: str, stocked: list[Level]) -> Iterator[Taught]:
    """The rule on the smallest board, and then lessons with practice between them."""
    tiny = islice(drafts(game, "easy", (3, 4), 0), 6)
    first = min(tiny, key=lambda each: (each.hardest, abs(_moves(each.board) - 5)))
    yield first, "rule"
    small = [each for each in islice(drafts(game, "easy", (4, 5, 5, 6), 100), 150) if each.hardest == 1]
    used = {shape(each.board) for each in (first, *stocked) if each.hardest != 2}
    choice = 1 if game == "coil" else 3  # its boards are slow to find
    known: set[str | None] = {"stuck"}
    for number, grades in enumerate(OPENING, 2):
        lesson = LESSONS[game].get(number)
        known |= {lesson} - {"ahead"}
        difficulty, pond_sides, floor_sides = BANDS[max(grades), max(grades)]
        sides = pond_sides if game in GAMES[:2] else floor_sides
        # New boards are made only where none that is at hand fits.
        for pool, enough in (
            (small + stocked, None),
            (drafts(game, difficulty, sides, 10**6 * number), choice),
        ):
            fits = (
                each
                for each in pool
                if each.hardest in grades
                and shape(each.board) not in used
                and forks(each.board) >= min(number - 1, FORKS)
                and lesson in (None, *traps(each.board))
            )
            if fitting := list(islice(fits, enough)):
                break
        best = max(fitting, key=lambda each: _merit(each.board, lesson, known))
        used.add(shape(best.board))
        yield best, lesson


def _merit(board: Board, lesson: str | None, known: set[str | None]) -> float:
    """Higher if the lesson shows often, or without one if there are many forks, and little is untaught."""
    shown = min(traps(board).count(lesson), 3) if lesson else min(forks(board), 5)
    return shown - sum(trap not in known for trap in traps(board)) + looks(board)


def _moves(board: Board) -> int:
    return len(gridwalk.solve(board).moves or "")


def rising(game: str) -> list[Level]:
    """Four boards from each band, but three from the hardest two."""
    bands = stock(game, 4, 1000).values()
    levels = [level for rank in zip(*bands, strict=True) for level in rank][:-2]
    return sorted(levels, key=lambda each: (each.hardest, each.board.height * each.board.width))


def course(game: str) -> list[list[str]]:
    stocked = rising(game)
    levels = list(opening(game, stocked))
    levels += [(level, None) for level in stocked[len(levels) - COURSE_LENGTH :]]
    return [
        [link.encode(level.board), label(level.hardest), *([lesson] if lesson else [])]
        for level, lesson in with_later_lessons(game, levels)
    ]


def pictures(game: str) -> list[list[str]]:
    """The boards that stand side by side under the game's heading. A picture has a name, and no lesson."""
    table = PICTURES.read_text("utf-8").split(f"== {game}\n")[1].split("\n\n")[0]
    puzzle, marks = ("frog", "oo..") if game in GAMES[:2] else ("slide", "..**")
    lines = [[part.strip() for part in line.split("|")] for line in table.splitlines()]
    levels = []
    for name, *rows in zip(*lines, strict=True):
        board = Board(puzzle, tuple(row.translate(str.maketrans("#+x.", marks)) for row in rows if row))
        levels.append([link.encode(board), label(gridwalk.grade(board).hardest or 0), "", name])
    return levels


def retired(courses: list[list[list[str]]]) -> list[list[str]]:
    """The boards that were once in each course and are not in the new one. Someone may have won them."""
    return [
        [code for code in (*gone, *(level[0] for level in old)) if all(code != level[0] for level in new)]
        for gone, old, new in zip(read("retired"), read("courses"), courses, strict=True)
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


def write_courses(beginnings: list[list[list[str]]]) -> None:
    made = [levels + pictures(game) for game, levels in zip(GAMES, beginnings, strict=True)]
    write("retired", retired(made))
    write("courses", made)


def read(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


def write(name: str, data: Iterable[object]) -> None:
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in data)
    (FOLDER / f"{name}.json").write_text(f"[\n{lines}\n]\n", "utf-8")


if __name__ == "__main__":
    if sys.argv[1:] == ["courses"]:
        write_courses([course(game) for game in GAMES])
    elif sys.argv[1:] == ["pictures"]:
        write_courses([levels[:COURSE_LENGTH] for levels in read("courses")])
    elif sys.argv[1:] == ["days"]:
        write("days", days())
    else:
        sys.exit(__doc__)
