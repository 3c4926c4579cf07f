"""Large boards for the page's tests."""

from itertools import groupby, pairwise
from random import Random

from tests.boards import generated_board

MOVES = {(-1, 0): "U", (0, 1): "R", (1, 0): "D", (0, -1): "L"}


def blank(symbol, rows, cols):
    return "/".join([symbol * cols] * rows)


def marked(symbol, size, mark, cells):
    rows = [[symbol] * size for _ in range(size)]
    for row, col in cells:
        rows[row][col] = mark
    return "/".join(map("".join, rows))


def open_field():
    """A Full Board that takes very long to settle: few walls, none adjacent, as many of each colour."""
    rng = Random(1)
    spots = [(row, col) for row in range(3, 117, 3) for col in range(3, 117, 3)]
    by_colour = ([spot for spot in spots if sum(spot) % 2 == colour] for colour in (0, 1))
    return marked(".", 120, "*", [spot for group in by_colour for spot in rng.sample(group, 144)])


def largest_level():
    """A solvable 300x300 Full Board that only deduction can solve."""
    board, _ = generated_board(300, 1)
    return "/".join(board.rows)


def winding_corridor():
    """A 300x300 Full Board, and the nearly 30,000 moves that solve it from the top left corner."""
    path = []
    for band in range(100):
        top = 3 * band
        wave = []
        for col in range(0, 297, 2):
            first, second = (top, top + 1) if col % 4 == 0 else (top + 1, top)
            wave += [(first, col), (second, col), (second, col + 1)]
        wave[-1] = (top + 2, 296)
        path += [(row, 296 - col) for row, col in wave] if band % 2 else wave
    steps = (MOVES[after[0] - before[0], after[1] - before[1]] for before, after in pairwise(path))
    return marked("*", 300, ".", path), "".join(move for move, _ in groupby(steps))
