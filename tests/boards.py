"""Seeded boards for the property tests."""

from random import Random

from gridwalk import Board, Walk, task
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.slide.generate.solvable import solvable_walk


def random_board(puzzle, seed, max_side=5):
    """A small board of any density, with a fixed start in about half of the cases."""
    rng = Random(f"{puzzle}/{seed}")
    height, width = rng.randint(1, max_side), rng.randint(1, max_side)
    area = height * width
    if puzzle == "frog":
        cells = ["o"] * rng.randint(min(area, 13) // 2, min(area, 13))
        cells += ["."] * (area - len(cells))
        start = rng.choice("URDLS")
    else:
        cells = ["*"] * rng.randint(0, area // rng.choice((3, 6, 9)))
        cells += ["."] * (area - len(cells))
        cells.reverse()
        start = "S"
    if rng.random() < 0.5:
        cells[0] = start
    rng.shuffle(cells)
    return Board(puzzle, ["".join(cells[row * width : (row + 1) * width]) for row in range(height)])


def thin_pond(seed, leaves):
    """A solvable pond with few leaves to a line, laid from its last leaf back to its first."""
    rng = Random(f"thin/{seed}")
    side = max(3, leaves // 2)
    path, arrival = [(rng.randrange(side), rng.randrange(side))], None
    while len(path) < leaves:
        options = []
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            row, col = path[-1]
            while (-step[0], -step[1]) != arrival:
                row, col = row + step[0], col + step[1]
                if not (0 <= row < side and 0 <= col < side) or (row, col) in path:
                    break
                options.append(((row, col), step))
        if not options:
            break
        cell, arrival = rng.choice(options)
        path.append(cell)
    marks = dict.fromkeys(path, "o") | {path[-1]: rng.choice("So")}
    return Board("frog", ["".join(marks.get((row, col), ".") for col in range(side)) for row in range(side)])


def generated_board(side: int, seed: int, cols: int | None = None) -> tuple[Board, Walk]:
    """A solvable Full Board like a real level, and one of its solutions."""
    rows, walk = task.run(solvable_walk(side, cols or side, Random(seed)))
    return Board("slide", rows), walk


def spoiled(board, seed):
    """The board with one cell of each colour walled up, making no dead end: usually unsolvable."""
    rng = Random(seed)
    free = {(r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark != "*"}

    def neighbours(cell):
        return free & {
            (cell[0] + down, cell[1] + right) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
        }

    for colour in (0, 1):
        cells = [cell for cell in sorted(free - {board.start}) if sum(cell) % 2 == colour]
        cell = rng.choice(
            [cell for cell in cells if all(len(neighbours(near)) > 2 for near in neighbours(cell))]
        )
        free.remove(cell)
        board = with_cell(board, cell, "*")
    return board


def with_cell(board: Board, cell: tuple[int, int], mark: str) -> Board:
    rows = [list(row) for row in board.rows]
    rows[cell[0]][cell[1]] = mark
    return Board(board.puzzle, ["".join(row) for row in rows])


def symmetries(board):
    """The board in its eight rotations and reflections."""
    rows = board.rows
    for _ in range(4):
        rows = [
            "".join(column).translate(str.maketrans("URDL", "RDLU"))
            for column in zip(*rows[::-1], strict=True)
        ]
        yield Board(board.puzzle, rows)
        yield Board(board.puzzle, [row[::-1].translate(str.maketrans("RL", "LR")) for row in rows])


def walled(height, width, is_wall):
    return Board("slide", ["".join(".*"[is_wall(r, c)] for c in range(width)) for r in range(height)])


def lattice(height: int, width: int, period: int = 5, shift: int = 0, margin: int = 2) -> Board:
    """Pillars in a slanted grid, a knight's move apart if the period is 5, inside a free margin."""
    rows, cols = range(margin, height - margin), range(margin, width - margin)
    return walled(height, width, lambda r, c: r in rows and c in cols and (3 * r + c) % period == shift)


def pinwheel(side, seed, walls, turns=4):
    """A few blocks of wall, each repeated so that the board looks the same in 1, 2 or 4 of its rotations."""
    rng = Random(f"pinwheel/{seed}")
    cells = set()
    for _ in range(walls):
        row, col = rng.randrange(side), rng.randrange(side)
        cells |= {(row, col), (row, min(col + rng.randrange(2), side - 1))}
    if turns > 1:
        cells |= {(side - 1 - row, side - 1 - col) for row, col in cells}
    if turns > 2:
        cells |= {(col, side - 1 - row) for row, col in cells}
    return walled(side, side, lambda row, col: (row, col) in cells)


def framed(board):
    """The board inside a clear rim."""
    rim = "." * (board.width + 2)
    return Board("slide", [rim, *(f".{row}." for row in board.rows), rim])


def scribble(puzzle: str, side: int, share: float, seed: int, start: str = "") -> Board:
    """A square board on which this share of the cells are walls, or leaves."""
    rng = Random(f"scribble/{seed}")
    drawn = round(share * side * side)
    cells = ["*" if puzzle == "slide" else "o"] * drawn + ["."] * (side * side - drawn)
    if start:
        cells[cells.index(PUZZLES[puzzle].target)] = start
    rng.shuffle(cells)
    return Board(puzzle, ["".join(cells[row * side : (row + 1) * side]) for row in range(side)])
