"""Input that could mean two puzzles is refused, and never read as one of them."""

import json
import re
from pathlib import Path

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, parse

ROOM = Board("slide", ["...", "..*"])
TEXT = "...\n..*"


def refusal(text):
    with pytest.raises(GridwalkError) as caught:
        parse(text)
    return caught.value


ONE_STRING = [
    "{0} {1} {cells}",
    "{0} {1}\n{cells}",
    "{0}x{1} {cells}",
    "{0},{1},{cells}",
    "{0}\t{1}\t{cells}\n",
    '{0};{1};"{cells}"',
    '({0}, {1}, "{cells}"),',
    "{0} {1} {spaced}",
    "Levels\n{0} {1} {cells}\n{0} {1} {cells}",
    "{0} {1} {cells} {0} {1} {cells}",
    "{0} {1} {cells}\n&qpath=U&x=0&y=0",
    "{0} {1} {cells} seed 7",
    "Level 7 ({0}x{1})\n{cells}",
    "Level 4: {0} {1} {cells}",
    "4. {0}x{1} {cells} # to do",
]


@pytest.mark.parametrize("form", ONE_STRING)
@pytest.mark.parametrize(("size", "cells"), [((5, 2), ".X........"), ((2, 3), "Ro..oo")])
def test_an_oblong_board_in_one_string_is_refused(form, size, cells):
    assert refusal(form.format(*size, cells=cells, spaced=" ".join(cells))).kind == "size_order"


@pytest.mark.parametrize("form", ONE_STRING)
def test_a_square_board_in_one_string_is_read(form):
    cells = ".X......."
    assert set(parse(form.format(3, 3, cells=cells, spaced=" ".join(cells)))) == {
        Board("slide", [".*.", "...", "..."])
    }


@pytest.mark.parametrize(
    "text",
    [
        "rows: 2\ncols: 3\n.....X",
        "width 3 height 2\n.....X",
        'width = 3\nheight = 2\nboard = (\n"..."\n"..X"\n)',
        'width = 3\nheight = 2\nboard = ("...", "..X")',
    ],
)
def test_a_size_that_names_its_width_is_read(text):
    assert parse(text) == (ROOM,)


def test_a_labelled_level_is_not_passed_over():
    assert parse("3 2 ...X.. x=0&y=0&path=RDL\nLevel 2: 3 2 .....X")[1] == ROOM


@pytest.mark.parametrize(("encoding", "note"), [("cp932", "スタート: 1行2列"), ("cp949", "시작: 1행 2열")])
def test_a_note_that_cannot_be_read_may_be_a_start(encoding, note):
    assert refusal(f"{TEXT}\n{note}".encode(encoding)).kind == "bad_encoding"


def test_the_refusal_gives_both_meanings():
    ways = re.findall(r"(x=\S+board=)CELLS for rows of (\d)", str(refusal("5 2 .X........")))
    assert [(parse(f"{way}.X........")[0].width, int(width)) for way, width in ways] == [(2, 2), (5, 5)]


def test_a_single_row_needs_its_own_line_or_other_boards_with_rows():
    assert {refusal(text).kind for text in ("1 3 .*.", "3 1 .*.")} == {"size_order"}
    assert parse("1 3\n.*.")[0] == parse("1 3 .*. 2 2 .. ..")[0] == Board("slide", [".*."])
    assert parse("2 2 .. .. 3 1 . * .")[1] == Board("slide", [".", "*", "."])


@pytest.mark.parametrize(
    "field",
    [
        {"start": [0, 1]},
        {"start": {"x": 1, "y": 0}},
        {"start": "b1"},
        {"start": 1},
        {"startPos": "0,1"},
        {"start": [0, 1], "moves": 3},
        {"start": [0, 1], "puzzle": "slide"},
        {"player": {"row": 0, "col": 1}},
        {"kitten": {"col": 1, "colour": "red", "row": 0}},
        {"cat": [0, 1]},
        {"anything": [0, 1]},
        {"sx": 1, "sy": 0},
        {"heroY": 0, "heroX": 1},
        {"cat": [2, 3]},
        {"cat": "B1"},
        {"player": 4},
        {"ball": {"top": 0, "left": 1}},
        {"kitten": ["0", "1"]},
        {"puzzle": "longcat", "start": [0, 1], "moves": 3},
        {"puzzle": "slide", "start": [0, 1], "moves": None},
        {"r0": 0, "c0": 1},
    ],
    ids=str,
)
@pytest.mark.parametrize("indent", [None, 4])
def test_a_start_in_json_is_refused(field, indent):
    for board in ({"board": ROOM.rows}, {"level": {"grid": ROOM.rows}}, {"w": 3, "h": 2, "cells": ".....X"}):
        for value in (board | field, field | board, [board | field]):
            assert refusal(json.dumps(value, indent=indent)).kind == "start_field", value


@pytest.mark.parametrize(
    "note",
    [
        "Start: row 1, column 2",
        "start 0 1",
        "Start,0,1",
        "START = (0, 1)",
        "Start: top middle",
        "I start at the top, in the middle",
        "The cat is at (1, 2).",
        "Player: row 1 col 2",
        "Start (2, 3)",
        "Start row,1\nStart column,2",
        "Start X\t1\nStart Y\t0",
        "Start B1",
        "Start top left",
        "The ball is in row 1 at column 2",
        "The cat is on B1",
        "cat:\n  - 0\n  - 1",
        "sx, sy = 1, 0",
        "(0, 1)",
        "row 1, column 2",
        "x=1 y=0",
        "int start_r = 0, start_c = 1;",
        "start:\n  - 0\n  - 1",
        "スタート:1行2列",
        "猫は1行目、2列目",
        "시작: 1행 2열",
    ],
)
@pytest.mark.parametrize("board", [TEXT, str(ROOM), repr(ROOM.rows), "w=3 h=2 board=.....X"])
def test_a_start_in_a_note_is_refused(note, board):
    for text in (f"{board}\n\n{note}", f"{note}\n\n{board}"):
        assert refusal(text).kind == "start_field", text


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("x=3&y=2&board=.....X&sx=1&sy=0", 1),
        ("https://example.org/?start=1&x=3&y=2&board=.....X", 1),
        ("x=3&y=2&board=.....X&x=1&y=0", 1),
        ('<html>\n<embed src="x=3&amp;y=2&amp;board=.....X&amp;px=1&amp;py=0">', 2),
        ('{x: 1, y: 0, width: 3, height: 2, board: ".....X"}', 1),
        ("width,height,board,start x,start y\n3,2,.....X,1,0", 2),
        ("w h board sx sy\n3 2 .....X 1 0", 2),
        ("x=3&y=2&board=.....X&s=1%2C0", 1),
        ("Start: row 1, column 2\nw,h,board\n3,2,.....X", 1),
        ("https://puzz.link/p?goishi/3/2/a0\nStart: row 1, column 1", 2),
        ('{"board": ["So", "oo"], "dir": 3}', 1),
        ("2 2 ....\nStart: 1,1", 2),
        ('{"board": ["So", "oo"],\n"facing": "up"}', 2),
        ("So\noo\nThe frog faces left", 3),
    ],
)
def test_the_refusal_names_the_line_of_the_start(text, line):
    error = refusal(text)
    assert (error.kind, error.line) == ("start_field", line)


@pytest.mark.parametrize(
    "note",
    [
        "Getting started 1",
        "Level 1: Start",
        "Start here",
        "Cat level 2 (3x2)",
        "Frog pond 1, 2024-01-02",
        "I get stuck at row 2, column 2",
        "size = (2, 3)",
        "start: any",
        "max=2 difficulty=1",
        "started: yesterday, start_time: 12",
        "x=0&y=0&path=DRUR",
        "2,1:URD",
        "Frog 1 2",
        "From levels 1, 2 and 3",
        "I do not know where to start: help",
        "Solution: start at (1,1), RDL",
        'about = {"version": [1, 0], "max": 3, "may": 2, "solution": {"start": [0, 0], "moves": "R"}}',
    ],
)
def test_other_notes_are_no_start(note):
    assert parse(f"{note}\n\n{TEXT}") == parse(f"{TEXT}\n\n{note}") == (ROOM,)


def test_a_board_or_a_link_that_settles_its_start_may_have_any_note():
    assert parse("S..\n..*\nStart: row 1, column 1") == (Board("slide", ["S..", "..*"]),)
    assert parse(f"{gridwalk.convert(ROOM, 'link')}\nStart: row 1, column 1") == (ROOM,)


@pytest.mark.parametrize("command", ["solve --format json", "repair --format json", "repair"])
def test_our_own_output_can_be_piped(cli, command):
    printed = cli(*command.split(), stdin="...\n*.*" if "repair" in command else TEXT).out
    [board] = parse(printed)
    assert (board.start, gridwalk.solve(board).status) == (None, "solved")
    if "json" in command:
        assert parse(json.dumps(json.loads(printed), indent=2, sort_keys=True)) == (board,)


def test_no_pattern_has_a_possessive_group():
    """Python 3.11.0 to 3.11.4 match them wrongly. An atomic group does the same job."""
    sources = Path(gridwalk.__file__).parent.rglob("*.py")
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[0-9,]+\}+)\+")
    assert [path.name for path in sources if possessive.search(path.read_text("utf-8"))] == []
