"""The page's courses and daily puzzles are what it says they are."""

import hashlib
import json
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

import gridwalk
from gridwalk.formats import link
from gridwalk.puzzles import PUZZLES
from tests import oracle
from tests.make_levels import BANDS, GAMES, LATER_LESSONS, LESSONS, forks, ideas, pictures, read, shape, traps

COURSES, RETIRED, WEEKS = map(read, ("courses", "retired", "days"))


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
    grades = [hardest(level) for level in course[:30]]
    assert ({game_of(level) for level in course}, len(course), course[0][2]) == ({game}, 40, "rule")
    assert (grades[6:], grades[-1] >= 10) == (sorted(grades[6:]), True)
    assert max(grades[:6]) == 2
    assert len({shape(board_of(level)) for level in course}) == len(course)


@pytest.mark.parametrize("course", COURSES, ids=GAMES)
def test_a_real_choice_comes_by_the_fourth_level_and_none_after_it_is_flat(course):
    assert (hardest(course[3]), "ahead" in traps(board_of(course[3]))) == (2, True)
    assert forks(board_of(course[2])) >= 2
    assert min(forks(board_of(level)) for level in course[3:]) >= 3


@pytest.mark.parametrize("course", COURSES, ids=GAMES)
def test_every_few_levels_show_a_new_idea_until_the_hard_ones(course):
    game = game_of(course[0])
    taught = {number: level[2] for number, level in enumerate(course[:30], 1) if level[2:]}
    assert list(taught.values()) == ["rule", *LESSONS[game].values(), *LATER_LESSONS[game]]
    assert len(set(taught.values())) == len(taught) >= 9
    assert all(later - earlier <= 4 for earlier, later in pairwise(taught))
    for number, lesson in list(taught.items())[1:]:
        assert lesson in ideas(board_of(course[number - 1]))


@pytest.mark.parametrize(("game", "course"), list(zip(GAMES, COURSES, strict=True)), ids=GAMES)
def test_a_course_ends_with_ten_named_pictures_from_easy_to_hard(game, course):
    levels = course[30:]
    assert levels == pictures(game)
    grades = [hardest(level) for level in levels]
    assert (grades, levels[0][1], levels[-1][1]) == (sorted(grades), "easy", "hard")
    english = (Path(__file__).parents[2] / "web/locales/en.js").read_text("utf-8")
    assert len({name for *_, name in levels if f'"picture.{name}"' in english}) == 10


def test_no_board_that_was_in_a_course_is_forgotten():
    codes = [
        *(level[0] for course in COURSES for level in course),
        *(code for gone in RETIRED for code in gone),
    ]
    assert len(set(codes)) == len(codes)
    released = Path(__file__).parents[1] / "release/courses.json"
    assert set(json.loads(released.read_text("utf-8"))) <= set(codes)


def test_a_week_rises_and_no_game_comes_twice_in_a_row():
    for week in WEEKS:
        assert all(least <= hardest(level) <= most for level, (least, most) in zip(week, BANDS, strict=True))
    games = [game_of(level) for week in WEEKS for level in week]
    assert all(len(set(games[day : day + 4])) == 4 for day in range(len(games) - 3))
    assert len({level[0] for levels in (*WEEKS, *COURSES) for level in levels}) == len(games) + 160


def test_no_date_gets_another_puzzle():
    codes = " ".join(level[0] for week in WEEKS for level in week)
    assert hashlib.sha256(codes.encode()).hexdigest()[:16] == "1ea6fd4f9f3d2428"
