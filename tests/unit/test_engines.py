"""Each search of a Full Board on its own: on boards with structure, with symmetry and with many solutions."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from gridwalk import Board, Walk
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.slide import depth_first, open_search, parts, rim, schedule
from gridwalk.puzzles.slide.deduce import engine
from gridwalk.puzzles.slide.grid import Grid
from tests import oracle
from tests.boards import framed, generated_board, lattice, pinwheel, random_board, walled, with_cell
from tests.unit.test_deduction import fewest_moves, listed, needs_a_search, small_boards


def empty(height, width):
    return walled(height, width, lambda *_: False)


def has_rim(board):
    return rim.is_plain(Grid(board))


@cache
def solutions(board):
    return oracle.solutions("slide", board.rows)


def assert_agrees(search, board, expected):
    assert listed(search, board) == expected, board
    assert fewest_moves(search, board) == min((len(moves) for _, moves in expected), default=None), board


def with_starts(boards):
    """Each board, and it again with the start of a solution fixed."""
    for board in filter(needs_a_search, boards):
        yield board
        yield from (with_cell(board, start, "S") for start, _ in listed(depth_first.search, board, 1))


@cache
def structured():
    """Those that brute force can still list."""
    boards = [empty(8, 8), empty(9, 12), empty(3, 20), with_cell(empty(9, 9), (4, 4), "S")]
    boards += [
        lattice(8, width, 5, shift, margin) for width, shift, margin in product((8, 9), range(5), (1, 2))
    ]
    boards += [pinwheel(8 + seed % 3, seed, 1, turns) for seed in range(8) for turns in (1, 2, 4)]
    boards += [framed(generated_board(6, seed)[0]) for seed in range(6)]
    return list(with_starts(boards))


@pytest.mark.parametrize("most_tabulated", [open_search.MOST_TABULATED, 0], ids=["tables", "formulas"])
def test_the_open_search_agrees_with_brute_force_on_small_boards(monkeypatch, most_tabulated):
    monkeypatch.setattr(open_search, "MOST_TABULATED", most_tabulated)
    open_search._tables.cache_clear()
    for board in small_boards(range(600)):
        assert_agrees(open_search.search, board, solutions(board))


@pytest.mark.parametrize("search", [depth_first.search, open_search.search], ids=["cells", "open"])
def test_a_search_agrees_with_brute_force_on_structured_boards(search):
    for board in structured():
        assert_agrees(search, board, solutions(board))
    assert {min(len(solutions(board)), 2) for board in structured()} == {0, 1, 2}


def test_the_cases_of_a_rim_share_out_every_solution():
    boards = [framed(random_board("slide", seed, 4)) for seed in range(12)]
    boards += [with_cell(empty(4, 5), cell, "S") for cell in product(range(2), range(3))]
    boards += [Board("slide", ["*****", "*...*", "*.*.*", "*...*"]), *structured()[::12]]
    boards += [with_cell(empty(4, 5), cell, "*") for cell in ((0, 0), (0, 2))] + list(small_boards(range(30)))
    boards = [board for board in boards if needs_a_search(board) and has_rim(board)]
    checked = [board for board in boards if len(solutions(board)) <= 12]
    for board in checked:
        assert_agrees(rim.search, board, solutions(board))
    assert sum(bool(solutions(board)) for board in checked) >= 10


def test_every_solution_fits_a_case_of_a_plain_rim():
    boards = [board for board in (*small_boards(range(600)), *structured()) if has_rim(board)]
    fitted = Counter()
    for board in boards:
        grid = Grid(board)
        cases = [case.forward for case in rim._cases(grid)]
        for start, moves in solutions(board):
            time = {grid.index(start): 0}
            for step in (grid.steps["RDLU".index(move)] for move in moves):
                while grid.free[ahead := next(reversed(time)) + step] and ahead not in time:
                    time[ahead] = len(time)
            numbers = [
                number
                for number, case in enumerate(cases)
                if all(time[cell] < time[cell + grid.steps[side]] for cell, side in case)
            ]
            assert numbers, (board, start, moves)
            fitted[numbers[0] < 2 * rim.ARCS] += 1
    assert min(fitted[True], fitted[False]) > 10


def test_the_searches_agree_on_boards_too_large_for_brute_force():
    boards = [pinwheel(side, seed, 1 + seed % 3, 1 + seed % 2) for side in (13, 16, 20) for seed in range(6)]
    boards += [lattice(side, side + 1, 7, shift) for side in (12, 15) for shift in range(3)]
    boards += [generated_board(side, side)[0] for side in (12, 16, 20)] + [empty(20, 20), empty(17, 19)]
    for board in with_starts(boards):
        assert_agrees(open_search.search, board, listed(depth_first.search, board))


@pytest.mark.parametrize("shift", range(5))
def test_deduction_by_cases_agrees_with_the_search_on_lattices(shift):
    for board in filter(needs_a_search, [lattice(11, 12, 5, shift), lattice(13, 13, 5, shift, margin=1)]):
        assert fewest_moves(rim.search, board) == fewest_moves(depth_first.search, board), board


def test_a_lattice_beyond_the_search_is_refuted_in_few_turns():
    events = list(schedule.search(lattice(27, 26), Query()))
    assert len(events) < 1000
    assert not any(isinstance(event, Walk) for event in events)


@pytest.mark.parametrize("search", [depth_first.search, open_search.search, rim.search, engine.search])
def test_each_engine_counts_past_what_the_schedule_remembers(search):
    board = empty(4, 14) if search is rim.search else empty(2, 18)
    assert len(solutions(board)) > schedule.MAX_SEEN
    assert listed(search, board) == solutions(board)


def test_symmetry_saves_work_and_a_fixed_start_can_break_it(monkeypatch):
    board = lattice(12, 12, 5, 2)
    assert len(list(parts._symmetries(Grid(board)))) == 3
    assert len(list(parts._symmetries(Grid(with_cell(empty(5, 5), (1, 1), "S"))))) == 1
    monkeypatch.setattr(depth_first, "WORK_PER_YIELD", 100)
    with_symmetry = len(list(depth_first.search(board, Query())))
    monkeypatch.setattr(parts, "_symmetries", lambda _: [])
    assert len(list(depth_first.search(board, Query()))) > 2 * with_symmetry
