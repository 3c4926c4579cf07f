"""Hints, start maps and lists of solutions, against brute force."""

import json
from random import Random

import pytest

import gridwalk
from gridwalk import Board, Walk, task
from gridwalk.questions import starts
from gridwalk.questions.hint import hinting
from gridwalk.questions.solutions import first_solutions
from tests import oracle
from tests.boards import random_board


def attempts(board, solutions, rng):
    """Walks that follow a solution for a while, or start anywhere, and then move at random."""
    anywhere = ((rng.randrange(board.height), rng.randrange(board.width)), "")
    for start, moves in [anywhere, *rng.sample(solutions, min(3, len(solutions)))]:
        yield Walk(
            start, moves[: rng.randint(0, len(moves))] + "".join(rng.choices("URDL", k=rng.randrange(5)))
        )


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_a_hint_keeps_the_most_that_can_be_kept(puzzle):
    rng, cases = Random(0), set()
    for seed in range(150):
        board = random_board(puzzle, seed)
        solutions = oracle.solutions(puzzle, board.rows)
        for walk in [None, *attempts(board, solutions, rng)]:
            result = gridwalk.hint(board, walk)
            assert result.status == ("solved" if solutions else "unsolvable"), board
            lengths = [
                length
                for start, moves in (solutions if walk else ())
                for length in range(len(walk.moves) + 1)
                if start == walk.start and moves.startswith(walk.moves[:length])
            ]
            assert result.keep == max(lengths, default=None), (board, walk)
            if solutions:
                kept = walk.moves[: result.keep] if lengths else ""
                assert (result.start, result.solution.moves) in solutions
                assert result.solution.moves.startswith(kept + (result.next or ""))
                assert result.next or result.solution.moves == kept
                assert not lengths or result.start == walk.start
                cases.add("lost" if not lengths else "good" if kept == walk.moves else "rewind")
    assert cases == {"lost", "good", "rewind"}


def test_a_stopped_hint_claims_nothing():
    search = hinting(Board("slide", ["." * 99] * 99), Walk((0, 0), "RD"), task.Memory())
    result = task.run(search, watch=lambda _: task.TIME)
    assert (result.status, result.keep, result.start, result.next) == ("unknown", None, None, None)


@pytest.mark.parametrize("few", [1, starts.FEW_SOLUTIONS])
@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_the_start_map_ignores_the_fixed_start(puzzle, few, monkeypatch):
    monkeypatch.setattr(starts, "FEW_SOLUTIONS", few)
    monkeypatch.setattr(starts, "FIRST_YIELDS", 1)
    unmarked = str.maketrans("SURDL", "ooooo" if puzzle == "frog" else ".....")
    for seed in range(60):
        board = random_board(puzzle, seed)
        expected = {
            start for start, _ in oracle.solutions(puzzle, [row.translate(unmarked) for row in board.rows])
        }
        assert task.run(starts.mapping_starts(board, task.Memory())) == (sorted(expected), [], None), board


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_a_list_of_solutions_knows_whether_it_is_complete(puzzle):
    for seed in range(100):
        board = random_board(puzzle, seed)
        expected = oracle.solutions(puzzle, board.rows)
        walks, complete, _ = task.run(first_solutions(board, 3, task.Memory()))
        assert len({(walk.start, walk.moves) for walk in walks} & set(expected)) == min(3, len(expected))
        assert complete == (len(expected) < 3)


def test_hint_on_the_command_line(cli):
    board = "S..\n*.."
    assert cli("hint", "-", "RDL", stdin=board).out.endswith("The walk is finished.\n")
    assert cli("hint", "-", "RU", stdin=board).out.endswith(
        "Take back 1 move, keeping 1 move. Go down (D) next.\n"
    )
    answer = json.loads(cli("hint", "-", "--format", "json", stdin=board).out)
    assert answer == {"status": "solved", "keep": None, "start": [0, 0], "next": "R", "reason": None}
    assert "outside the board, which counts from 1.\nStart at" in cli("hint", "-", "0,0:R", stdin="..").out
