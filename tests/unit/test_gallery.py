"""The page's gallery says only what is true of its puzzles."""

import json
from itertools import product
from pathlib import Path

import pytest

import gridwalk
from gridwalk.formats import link
from gridwalk.questions.difficulty import rating
from gridwalk.task import run
from tests import oracle

GALLERY = json.loads((Path(__file__).parents[2] / "web/model/gallery.json").read_text(encoding="utf-8"))
LEVELS = ("easy", "medium", "hard", "showpiece")
PUZZLE_AND_FIXED_START = {
    "kaeru": ("frog", True),
    "hiroimono": ("frog", False),
    "fullboard": ("slide", False),
    "longcat": ("slide", True),
}

each_entry = pytest.mark.parametrize("entry", GALLERY, ids=lambda entry: entry["id"])


def test_every_variant_has_every_level_under_its_own_id():
    kinds = {(entry["variant"], entry["level"]) for entry in GALLERY}
    assert kinds == set(product(PUZZLE_AND_FIXED_START, LEVELS))
    assert len({entry["id"] for entry in GALLERY}) == len(GALLERY)


@each_entry
def test_a_puzzle_has_exactly_one_solution(entry):
    board, _ = link.decode(entry["code"])
    assert gridwalk.count(board, limit=2) == gridwalk.CountResult(1, exact=True)
    if entry["level"] in ("easy", "medium"):  # small enough for brute force
        assert len(oracle.solutions(board.puzzle, board.rows)) == 1


@each_entry
def test_a_puzzle_is_as_labelled_and_holds_no_spoiler(entry):
    board, walk = link.decode(entry["code"])
    assert walk is None
    assert board.puzzle == entry["puzzle"]
    assert (board.puzzle, board.start is not None) == PUZZLE_AND_FIXED_START[entry["variant"]]
    if entry["level"] != "showpiece":
        assert run(rating(board, gridwalk.solve(board).walk)) == entry["level"]
