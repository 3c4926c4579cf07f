"""The cells that may have been copied wrongly."""

from itertools import product
from random import Random

import pytest

from gridwalk import Board
from gridwalk.questions.slips import finding_slips
from gridwalk.task import Memory, run
from tests import oracle


def is_solvable(puzzle, rows):
    return any(True for _ in oracle.solutions(puzzle, rows))


@pytest.mark.parametrize(("puzzle", "marks"), [("slide", ".*"), ("frog", "o.")])
def test_they_are_exactly_the_single_changes_that_brute_force_solves(puzzle, marks):
    rng = Random(1)
    mendable = 0
    for _ in range(120):
        grid = [rng.choices(marks, (2, 1), k=4) for _ in range(3)]
        grid[rng.randrange(3)][rng.randrange(4)] = rng.choice(("S", marks[0]))
        rows = ["".join(row) for row in grid]
        if is_solvable(puzzle, rows):
            continue
        expected = []
        for row, col in product(range(3), range(4)):
            other = rows[row][:col] + marks.replace(rows[row][col], "") + rows[row][col + 1 :]
            if rows[row][col] != "S" and is_solvable(puzzle, [*rows[:row], other, *rows[row + 1 :]]):
                expected.append((row, col))
        assert run(finding_slips(Board(puzzle, rows), Memory())) == (expected, True)
        mendable += bool(expected)
    assert mendable > 10


def test_a_search_that_is_cut_short_says_so():
    assert run(finding_slips(Board("slide", [".S."]), Memory()), time_limit=0) == ([], False)
