"""The page's gallery says only what is true of its puzzles."""

import json
from itertools import product
from pathlib import Path

import pytest

import gridwalk
from gridwalk.formats import link
from tests import oracle

GALLERY = [
    {**entry, "puzzle": path.parents[1].name}
    for path in sorted((Path(__file__).parents[2] / "web/puzzles").glob("*/extras/gallery.json"))
    for entry in json.loads(path.read_text(encoding="utf-8"))
]
LEVELS = ("easy", "medium", "hard", "showpiece")

each_entry = pytest.mark.parametrize("entry", GALLERY, ids=lambda entry: entry["code"][:12])


def test_each_puzzle_has_every_level_with_a_fixed_and_a_free_start():
    kinds = [(each["puzzle"], bool(link.decode(each["code"])[0].start), each["level"]) for each in GALLERY]
    assert sorted(kinds) == sorted(product(("frog", "slide"), (False, True), LEVELS))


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
    if entry["level"] != "showpiece":
        assert gridwalk.grade(board).difficulty == entry["level"]
