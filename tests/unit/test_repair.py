"""Make solvable and Make unique, on seeded boards, against brute force."""

import json
from itertools import combinations, count, product
from statistics import median

import pytest

import gridwalk
from gridwalk.board import Board
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.repairer import Terms
from gridwalk.questions.repair import repairing
from gridwalk.questions.wishes import Wishes
from gridwalk.task import MEMORY, TIME, Memory, run
from tests import oracle
from tests.boards import generated_board, random_board, scribble, with_cell

EDGE_CASES = {
    "slide": [["."], ["S"], ["*"], ["**", "**"], ["..S.."], [".*.*."], ["S**", "***", "**."], ["..", ".."]],
    "frog": [["o"], ["U"], ["."], ["..", ".."], ["oRo"], ["L.oo"], ["oR"], ["o..", ".o.", "..o"]],
}


def small_boards(puzzle, number):
    yield from (Board(puzzle, rows) for rows in EDGE_CASES[puzzle])
    yield from (random_board(puzzle, seed) for seed in range(number))


def repair(board, unique=False, mebibytes=512, watch=None):
    return run(repairing(board, Wishes(unique), Memory(mebibytes)), watch=watch)


def cells_of(board):
    return product(range(board.height), range(board.width))


def toggled(board, cells):
    puzzle = PUZZLES[board.puzzle]
    for row, col in cells:
        is_blank = board.rows[row][col] == puzzle.non_target
        board = with_cell(board, (row, col), puzzle.target if is_blank else puzzle.non_target)
    return board


def is_good(board, unique):
    found = len(oracle.solutions(board.puzzle, board.rows))
    return found == 1 if unique else found > 0


def mending_cells(board, unique):
    return (
        cell for cell in cells_of(board) if cell != board.start and is_good(toggled(board, [cell]), unique)
    )


@pytest.mark.parametrize("unique", [False, True])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_repairs_agree_with_brute_force(puzzle, unique):
    sizes = set()
    for board in small_boards(puzzle, 20 if unique else 60):
        result = repair(board, unique)
        assert (result.status, result.reason) == ("solved", None), board
        assert is_good(result.board, unique), board
        assert result.board == toggled(board, result.changed)
        assert list(result.changed) == sorted(set(result.changed))
        assert (result.board.start, result.board.facing) == (board.start, board.facing)
        assert bool(result.changed) != is_good(board, unique), board
        if len(result.changed) > 1 and not unique:
            assert not any(mending_cells(board, unique)), board
        sizes.add(len(result.changed))
    assert sizes >= {0, 1, 2}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_draft_is_solved_by_its_walk(puzzle):
    for seed, start in enumerate(["", *PUZZLES[puzzle].starts] * 2):
        board = scribble(puzzle, 7, 0.3, seed, start)
        drafts = run(PUZZLES[puzzle].repairer().proposals(board, Terms(), 200_000, Memory()))
        assert drafts
        for changes, walk in drafts:
            assert board.start not in changes
            assert oracle.is_solution(puzzle, toggled(board, changes).rows, walk.start, walk.moves), board


@pytest.mark.parametrize(("puzzle", "share", "most"), [("slide", 0.15, 9), ("frog", 0.2, 4)])
def test_a_first_drawing_needs_few_changes(puzzle, share, most):
    results = [repair(scribble(puzzle, 9, share, seed, "S" * (seed % 2))) for seed in range(6)]
    assert all(result.status == "solved" for result in results)
    assert median(len(result.changed) for result in results) <= most


def test_a_large_drawing_keeps_four_cells_in_five():
    assert len(repair(scribble("slide", 30, 0.2, 0)).changed) <= 180


def test_an_empty_board_with_a_start_near_a_corner_needs_two_changes():
    board = with_cell(scribble("slide", 32, 0, 0), (1, 5), "S")
    assert len(run(PUZZLES["slide"].repairer().proposals(board, Terms(), 200_000, Memory()))[0].changes) <= 2


def test_one_slip_in_a_mid_sized_board_gets_one_change():
    level, _ = generated_board(20, 0)
    repairer = PUZZLES["slide"].repairer()
    slipped = toggled(level, [(9, 9)])
    assert run(repairer.screening(level, Memory())) is True
    assert run(repairer.screening(slipped, Memory())) is False
    assert len(repair(slipped).changed) == 1


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_large_board_with_nothing_to_visit_gets_one_cell_in_little_memory(puzzle):
    board = Board(puzzle, [PUZZLES[puzzle].non_target * 600] * 600)
    assert repair(board, unique=True, mebibytes=64).changed == ((0, 0),)


def test_a_ball_that_is_shut_in_digs_its_way_out():
    result = repair(Board("slide", ["S***......"]))
    assert result.board.rows == ("S.........",)


def test_a_chain_of_islands_is_joined_up():
    assert repair(Board("slide", ["..*" * 5 + ".."])).board.rows == ("." * 17,)


def test_a_stop_is_answered_with_the_best_repair_in_hand():
    board = scribble("slide", 5, 0.3, 3, "S")
    statuses = set()
    for patience in count():
        yields = count()
        result = repair(board, watch=lambda _, y=yields, last=patience: TIME if next(y) == last else None)
        if result.status == "solved":
            assert is_good(result.board, False)
        else:
            assert (result.board, result.changed, result.reason) == (board, (), TIME)
        statuses.add((result.status, was_stopped := next(yields) > patience))
        assert result.reason == (TIME if was_stopped else None)
        if not was_stopped:
            break
    assert statuses == {("unknown", True), ("solved", True), ("solved", False)}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_too_little_memory_is_an_answer(puzzle):
    board = scribble(puzzle, 20, 0.3 if puzzle == "slide" else 0.03, 0)
    result = repair(board, mebibytes=0.05)
    assert (result.status, result.board, result.changed, result.reason) == ("unknown", board, (), MEMORY)


def test_the_command_prints_the_board_and_its_changes(cli):
    assert cli("repair", stdin="S.*..\n") == (
        0,
        "1 5\nS....\nThe board has a solution after 1 change:\n  remove the wall at row 1, column 3\n",
        "",
    )
    assert (
        cli("repair", "--unique", stdin="Ro\n").out
        == "1 2\nRo\nThe board already has exactly one solution.\n"
    )
    assert json.loads(cli("repair", "--format", "json", stdin="S.*..\n").out) == {
        "status": "solved",
        "puzzle": "slide",
        "board": ["S...."],
        "changed": [[0, 2]],
        "reason": None,
    }


def test_the_text_of_several_repairs_can_be_piped(cli):
    printed = cli("repair", stdin="1 5\nS.*..\n2 2\n..\n..\n1 3\n.*.\n").out
    assert cli("solve", "--format", "json", stdin=printed).out.count('"solved"') == 3


def test_the_command_says_when_it_finds_no_repair(cli):
    board = scribble("slide", 300, 0.3, 0)
    status, out, _ = cli("repair", "--format", "json", stdin=str(board))
    answer = json.loads(out)
    assert (status, answer["status"], answer["reason"]["kind"]) == (3, "unknown", "no_repair")
    assert (tuple(answer["board"]), answer["changed"]) == (board.rows, [])


@pytest.mark.parametrize("unique", [False, True])
def test_progress_only_grows_and_each_proposal_is_a_smaller_repair(unique):
    board, reports = scribble("slide", 6, 0.3, 3, "S"), []
    result = repair(board, unique, watch=reports.append)
    shares = [report.settled for report in reports]
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
    proposals = [report.proposal for report in reports if report.proposal]
    assert proposals[-1] == result
    sizes = [len(proposal.changed) for proposal in proposals]
    assert unique or sizes == sorted(set(sizes), reverse=True)  # an outline counts for more
    for proposal in proposals:
        assert proposal.board == toggled(board, proposal.changed)
        assert is_good(proposal.board, unique)


def least_added(board):
    blank = [cell for cell in cells_of(board) if board.rows[cell[0]][cell[1]] == "."]
    for size in range(len(blank) + 1):
        if any(is_good(toggled(board, cells), False) for cells in combinations(blank, size)):
            return size
    return None


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_adding_alone_needs_no_more_than_brute_force_does(puzzle):
    sizes, boards = set(), [random_board(puzzle, seed, 4) for seed in range(200, 250)]
    for board in boards + [scribble(puzzle, 4, 0.25, seed, "S") for seed in range(10)]:
        result, least = gridwalk.repair(board, add_only=True), least_added(board)
        assert all(board.rows[row][col] == "." for row, col in result.changed)
        assert (len(result.changed) if result.status == "solved" else None) == least, board
        assert least is None or is_good(result.board, False)
        sizes.add(least)
    assert sizes >= {0, 1, 2}


@pytest.mark.parametrize("unique", [False, True])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_kept_cell_does_not_change(puzzle, unique):
    board = scribble(puzzle, 5, 0.25, 1)
    kept = gridwalk.repair(board, unique=unique).changed
    result = gridwalk.repair(board, unique=unique, keep=kept)
    assert kept
    assert set(kept).isdisjoint(result.changed)
    assert is_good(result.board, unique)


def test_a_seed_repeats_its_repair_and_others_differ():
    board = scribble("slide", 6, 0.1, 2)
    found = [gridwalk.repair(board, add_only=True, seed=seed).changed for seed in (1, 1, 2, 3, 4)]
    assert found[0] == found[1]
    assert len(set(found)) > 1


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_shape_keeps_its_outline_and_gains_nothing_outside(puzzle):
    picture = ["..###..", ".#####.", "#######", ".#####.", ".#####."]
    marks = str.maketrans("#.", PUZZLES[puzzle].target + PUZZLES[puzzle].non_target)
    board = Board(puzzle, [row.translate(marks) for row in picture])
    shape = {(row, col) for row, col in cells_of(board) if picture[row][col] == "#"}
    outline = {(r, c) for r, c in shape if not shape >= {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
    result = repair(board, unique=True)
    assert is_good(result.board, True)
    assert set(result.changed) <= shape
    assert len(outline.intersection(result.changed)) <= len(outline) / 5


def test_the_command_takes_its_wishes_and_names_a_bad_one(cli):
    def changed(*flags):
        return json.loads(cli("repair", "--format", "json", *flags, stdin="S.*..\n").out)["changed"]

    assert changed("--add-only") == changed("--keep", "1,3", "--seed", "7") == [[0, 3], [0, 4]]
    status, out, error = cli("repair", "--keep", "2,1", stdin="S.*..\n")
    assert (status, out, "row 2, column 1" in error) == (2, "", True)
    with pytest.raises(gridwalk.GridwalkError, match="keep"):
        gridwalk.repair(Board("slide", ["."]), keep=(0, 0))
