"""The page's courses and daily puzzles are what it says they are."""

import hashlib
import json
from functools import cache

import pytest

import gridwalk
from gridwalk.formats import link
from gridwalk.puzzles import PUZZLES
from tests import oracle
from tests.make_levels import BANDS, FOLDER, GAMES, shape, traps

COURSES, WEEKS = (json.loads((FOLDER / f"{name}.json").read_text("utf-8")) for name in ("courses", "days"))


def board_of(level):
    board, walk = link.decode(level[0])
    assert walk is None
    return board


def hardest(level):
    return grade(level[0]).hardest


@cache
def grade(code):
    return gridwalk.grade(link.decode(code)[0])


def game_of(level):
    board = board_of(level)
    return PUZZLES[board.puzzle].game_of(board).name


@pytest.mark.parametrize("group", range(len(COURSES) + 1))
def test_each_has_one_solution_and_its_grade(group):
    for level in [*COURSES, [day for week in WEEKS for day in week]][group]:
        board = board_of(level)
        assert gridwalk.count(board, limit=2) == gridwalk.CountResult(1, exact=True)
        assert grade(level[0]).difficulty == level[1]
        if board.height * board.width <= 30:
            assert len(oracle.solutions(board.puzzle, board.rows)) == 1


@pytest.mark.parametrize(("game", "course"), list(zip(GAMES, COURSES, strict=True)), ids=GAMES)
def test_a_course_teaches_and_then_rises(game, course):
    grades = [hardest(level) for level in course]
    assert ({game_of(level) for level in course}, len(course), course[0][2]) == ({game}, 30, "rule")
    assert (grades, grades[-1] >= 10) == (sorted(grades), True)
    assert len({shape(board_of(level)) for level in course}) == len(course)
    for level in course[1:4]:
        assert level[2] in traps(board_of(level))


def test_a_week_rises_and_no_game_comes_twice_in_a_row():
    for week in WEEKS:
        assert all(least <= hardest(level) <= most for level, (least, most) in zip(week, BANDS, strict=True))
    games = [game_of(level) for week in WEEKS for level in week]
    assert all(len(set(games[day : day + 4])) == 4 for day in range(len(games) - 3))
    assert len({level[0] for levels in (*WEEKS, *COURSES) for level in levels}) == len(games) + 120


def test_no_date_gets_another_puzzle():
    codes = " ".join(level[0] for week in WEEKS for level in week)
    assert hashlib.sha256(codes.encode()).hexdigest()[:16] == "1ea6fd4f9f3d2428"
