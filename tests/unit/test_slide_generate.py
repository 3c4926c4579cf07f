"""Generated Full Boards, judged by the brute force's rules."""

from itertools import product
from random import Random

import pytest

from gridwalk import GridwalkError
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.detour import reroute
from gridwalk.puzzles.slide.generate.editable import End
from gridwalk.puzzles.slide.generate.solvable import grown_walk, solvable_walk
from gridwalk.task import WORKING, run
from tests import oracle

SIZES = [(5, 5), (6, 9), (12, 7), (4, 40), (20, 20), (45, 60)]


def generate(height, width, seed):
    return run(solvable_walk(height, width, Random(seed)))


def free_cells(rows):
    return {(row, col) for row, line in enumerate(rows) for col, mark in enumerate(line) if mark == "."}


def assert_solves(rows, walk):
    assert oracle.is_solution("slide", rows, walk.start, walk.moves), (rows, walk)


def test_every_small_or_narrow_size_gives_a_board_that_its_walk_solves():
    for height, width in [*product(range(1, 7), repeat=2), (1, 50), (50, 1), (2, 30), (30, 3)]:
        rows, walk = generate(height, width, seed=height)
        assert [len(row) for row in rows] == [width] * height
        assert_solves(rows, walk)


@pytest.mark.parametrize(("height", "width"), SIZES)
def test_boards_are_as_open_as_real_levels_and_have_no_dead_end(height, width):
    for seed in range(4):
        rows, walk = generate(height, width, seed)
        assert_solves(rows, walk)
        free = free_cells(rows)
        assert 0.68 <= len(free) / (height * width) <= 0.84, seed
        for row, col in free:
            assert len(free & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}) > 1, seed


def test_the_walk_reaches_every_part_of_the_board():
    blocks = {(row // 6, col // 6) for row, col in free_cells(generate(60, 60, 1).rows)}
    assert len(blocks) == 100


def test_seeds_give_different_boards():
    assert len({generate(8, 8, seed).rows for seed in range(20)}) == 20


def test_only_the_stable_method_of_random_is_used():
    class OnlyRandom:
        random = Random(7).random

    assert run(solvable_walk(15, 15, OnlyRandom())) == generate(15, 15, 7)


def test_it_yields_in_proportion_to_the_board():
    events = list(solvable_walk(60, 60, Random(0)))
    assert set(events) == {WORKING}
    assert len(events) > 60 * 60 // 128


@pytest.mark.parametrize(("height", "width", "kind"), [(0, 5, "zero_size"), (5, 10**9, "too_large")])
def test_impossible_sizes_are_refused(height, width, kind):
    with pytest.raises(GridwalkError) as refusal:
        generate(height, width, 0)
    assert refusal.value.kind == kind


def test_any_edit_keeps_the_walk_legal_and_a_failed_one_changes_nothing():
    rng = Random(3)
    chance = StableRandom(rng)
    walk = run(grown_walk(9, 9, chance))
    gains = set()
    for _ in range(1500):
        before = run(walk.path())
        rerouted = reroute(walk, rng.choice(before), rng.randint(1, 8), range(-4, 5), chance)
        after = run(walk.path())
        assert set(after) != set(before) if rerouted else after == before
        gains.add(len(after) - len(before))
        end = rng.choice(list(End))
        if walk.may_extend(end, cell := walk.ends[end] + rng.choice(walk.grid.steps)):
            walk.extend(end, cell)
        elif rng.random() < 0.1:
            walk.trim(end)
        path = run(walk.path())
        assert len(path) == walk.size
        assert_solves(walk.rows(), run(walk.grid.walking(path)))
    assert gains == {-4, -2, 0, 2, 4}
