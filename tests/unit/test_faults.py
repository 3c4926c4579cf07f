"""Each fault on its own, against brute force, on every position of many small boards."""

from collections import Counter

import pytest

from gridwalk import Board, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.backtracking import Backtracker
from gridwalk.task import Memory, run
from tests import oracle
from tests.boards import generated_board, random_board, thin_pond

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def boards(puzzle):
    yield from (random_board(puzzle, seed, 6 if puzzle == "slide" else 5) for seed in range(90))
    # Solvable boards are where an unsound fault has something to spoil.
    for seed in range(30):
        yield thin_pond(seed, 8 + seed % 5) if puzzle == "frog" else generated_board(5 + seed % 2, seed)[0]


def sightings(board):
    """For each position, reached by play and undo: the truth, and the cells of each fault that is seen."""
    truth = oracle.positions(board.puzzle, board.rows)
    position = run(PUZZLES[board.puzzle].position(board, Memory()))
    search, visited = Backtracker(position), 0
    for start in {start for start, _ in truth}:
        search.begin(start)
        while True:
            visited += 1
            at, left, can_finish = truth[start, "".join(search.path)]
            assert (position.cell(), position.remaining) == (at, len(left))
            if left:
                view = position.view()
                seen = {kind: set(run(marks)) for kind, _, find in position.faults if (marks := find(view))}
                yield at, left, can_finish, seen
            if not search.advance(position.moves()):
                break
    assert visited == len(truth)


def sees(puzzle, cell, cells):
    """The nearest of the cells in each direction: beside it for the ball, at any distance for the frog."""
    reach = range(1, 2 if puzzle == "slide" else 7)
    rays = ([(cell[0] + n * down, cell[1] + n * right) for n in reach] for down, right in STEPS)
    return {next((each for each in ray if each in cells), None) for ray in rays} - {None}


def piece(puzzle, cell, cells):
    found = [cell]
    for each in found:
        found += sees(puzzle, each, cells).difference(found)
    return set(found)


def check_plain_meanings(puzzle, at, left, seen):
    sight = {cell: len(sees(puzzle, cell, left | {at})) for cell in left}
    ends = {cell for cell in left if sight[cell] < 2}
    assert seen.get("dead_ends") == (ends if len(ends) > 1 else None)
    assert ("split" in seen) == (piece(puzzle, min(left), left) != left)
    if part := seen.get("split"):
        assert part != left
        assert piece(puzzle, min(part), left) <= part
    if puzzle == "frog":
        assert seen.get("lone_leaf", set()) == {cell for cell in left if not sight[cell]}
    else:
        alike = sum((sum(cell) - sum(at)) % 2 == 0 for cell in left)
        assert ("colours" in seen) == (alike != len(left) // 2)


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_a_fault_is_seen_only_where_the_walk_is_lost(puzzle):
    counts = Counter()
    for board in boards(puzzle):
        for number, (at, left, can_finish, seen) in enumerate(sightings(board)):
            assert not (can_finish and seen), (board, at, left)
            assert all(cells and cells <= left for cells in seen.values()), (board, at, left)
            if number % 7 == 0:
                check_plain_meanings(puzzle, at, left, seen)
            counts.update([*seen, *["winnable"] * can_finish])
    faults = run(PUZZLES[puzzle].position(board, Memory())).faults
    assert all(counts[kind] > 100 for kind in ["winnable", *(fault.kind for fault in faults)]), counts


@pytest.mark.parametrize("horizon", [1, 2])
def test_what_lies_beyond_the_horizon_is_not_taken_for_a_wall(horizon, monkeypatch):
    monkeypatch.setattr("gridwalk.puzzles.slide.view.HORIZON", horizon)
    rooms = 0
    for seed in range(6):
        for _, _, can_finish, seen in sightings(generated_board(6, seed)[0]):
            assert not (can_finish and seen)
            rooms += "rooms" in seen
    assert rooms


def test_the_frog_can_come_back_over_a_leaf_that_has_sunk():
    """The square on the right is seen only from one leaf, but is no room: the top row leads out again."""
    board = Board("frog", ["oRooo", "...oo"])
    assert oracle.is_solution("frog", board.rows, (0, 1), "RRDRUL")
    assert not any(seen for _, _, can_finish, seen in sightings(board) if can_finish)


def test_the_last_leaf_is_not_lone():
    search = Backtracker(run(PUZZLES["frog"].position(Board("frog", ["Roo"]), Memory())))
    run(search.replaying(Walk((0, 0), "R")))
    assert search.look(search.position.moves()) is None


def test_a_split_is_seen_however_large_the_parts():
    board = Board("slide", ["." * 150 + "S" + "." * 149] + ["." * 300] * 299)
    search = Backtracker(run(PUZZLES["slide"].position(board, Memory())))
    run(search.replaying(Walk((0, 150), "D")))
    reason = run(search.look(search.position.moves()).describing())
    assert (reason.kind, len(reason.cells)) == ("split", 149 * 300)
