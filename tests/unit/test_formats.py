"""The formats other than board text, `convert` and `check`."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridwalk
from gridwalk import Board, GridwalkError, parse
from gridwalk.formats import exact, link
from gridwalk.formats.walk import read_walk
from gridwalk.formats.writer import write_board
from gridwalk.puzzles import PUZZLES
from tests import oracle
from tests.boards import random_board

ROOT = Path(__file__).parents[2]
ROOM = Board("slide", ["...", "*.."])
POND = Board("frog", ["o.o", ".oo"])
PZPRV3 = "pzprv3\ngoishi\n2\n3\n0 . 0 \n. 0 12 \n"

PZPR = """
const pzpr = require("pzpr");
const open = (source) => new Promise((resolve) => new pzpr.Puzzle().open(source, resolve));
const stones = ({ board }) => Array.from(board.cell, (cell) => (cell.isStone() ? "o" : ".")).join("");
Promise.all(JSON.parse(require("fs").readFileSync(0, "utf8")).map(async (address) => {
  const puzzle = await open(address);
  const { rows, cols } = puzzle.board;
  return { rows, cols, cells: stones(puzzle), address: puzzle.getURL(), file: puzzle.getFileData() };
})).then((answers) => console.log(JSON.stringify(answers)));
"""


def stones(board):
    cells = [(r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark == "o"]
    return [(r - cells[0][0], c - cells[0][1]) for r, c in cells]


def test_puzzlink_agrees_with_pzpr_both_ways():
    boards = [
        gridwalk.generate("frog", size=(4 + seed % 5, 5 + seed % 4), seed=seed).board for seed in range(12)
    ]
    addresses = json.dumps([write_board(board, "puzzlink").text for board in boards])
    run = subprocess.run(
        ["node", "--input-type=commonjs", "-e", PZPR],
        input=addresses,
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    for board, theirs in zip(boards, json.loads(run.stdout), strict=True):
        assert (theirs["rows"], theirs["cols"], theirs["cells"]) == (
            board.height,
            board.width,
            "".join(board.rows),
        )
        # When it saves, pzpr sets its own margin.
        assert stones(*parse(theirs["address"])) == stones(*parse(theirs["file"])) == stones(board)


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("see (x=3&y=2&board=...X..)", [ROOM]),
        (
            '<body><param value="x=3&amp;y=2&amp;board=...X..">\n<embed src="x=3&y=2&board=...X..">\n*/\n*/',
            [ROOM],
        ),
        ("[try it](https://puzz.link/p?goishi_play/3/2/a0).", [POND]),
        (
            "http://pzv.jp/p.html?goishi/3/2/a0\nx=3&y=2&board=...X..\n1 1\n.",
            [POND, ROOM, Board("slide", ["."])],
        ),
        (f'{PZPRV3}\n["...", "*.."]\n{{"board": ["o.o", ".oo"]}}\n{ROOM}', [POND, ROOM, POND, ROOM]),
        (f"my gw2 boards: {link.encode(POND)} x=3&y=2&board=...X..", [POND, ROOM]),
        (PZPRV3 + "history:{}\n", [POND]),
        (f"stuck ...\n...\n<https://example.org/#{link.encode(POND)}>!", [POND]),
        (
            json.dumps([{"board": ROOM.rows}, {"puzzle": "frog", "board": ["S"]}], indent=1),
            [ROOM, Board("frog", ["S"])],
        ),
    ],
)
def test_formats_are_recognised(text, boards):
    assert list(parse(text)) == boards


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("https://puzz.link/p?goishi/3/2/a", "puzzlink_damaged"),
        ("https://puzz.link/p?goishi/3/2/z0", "puzzlink_damaged"),
        ("https://puzz.link/p?goishi/3", "puzzlink_damaged"),
        ("https://puzz.link/p?goishi/9000/9000/a", "too_large"),
        ("https://puzz.link/p?akari/3/2/a0", "puzzlink_other"),
        ("x=9000&y=2&board=.", "too_large"),
        ("x=3&y=2&board=...Q..", "bad_cell"),
        (PZPRV3 + "0 0 0", "extra_row"),
        (("2000 2000\n*" + "\t\n" * 2000) * 9, "input_too_large"),
        (PZPRV3[:-8], "missing_rows"),
        (PZPRV3.replace("12", "q"), "bad_cell"),
        ('{"board": ["..", ', "bad_json"),
        ('{"board": ' + "[" * 9999, "bad_json"),
        ('{"count": 2}', "json_without_board"),
    ],
    ids=lambda value: value[:40],
)
def test_damaged_input_is_refused(text, kind):
    with pytest.raises(GridwalkError) as caught:
        parse(text)
    assert caught.value.kind == kind


SEEDS = [
    str(POND),
    "Title\n3,2,,\n*,,\n,,S",
    "2 3 ... *..",
    PZPRV3,
    link.encode(POND),
    repr([list(row) for row in POND.rows]),
    json.dumps({"puzzle": "slide", "board": ROOM.rows}),
    write_board(POND, "puzzlink").text,
    write_board(ROOM, "coil").text,
    "x=0&y=0&qpath=RD",
]


def survives(data):
    try:
        boards = parse(data)
    except GridwalkError as error:
        return bool(str(error))
    return all(parse(str(board), puzzle=board.puzzle) == (board,) for board in boards)


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(st.text(' \n\r\t,;|"[].o*#SUR0123q²٣') | st.text() | st.binary())
def test_any_input_gives_boards_or_our_own_error(data):
    assert survives(data)


def test_mutated_input_gives_boards_or_our_own_error():
    rng, pieces = Random(0), [*"".join(SEEDS), "", "", "\0", "\ud800", "٣", "999999999999"]
    for _ in range(8000):
        text = list(rng.choice(SEEDS))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.choice((0, 1, 1, 5))] = rng.choice(pieces)
        assert survives("".join(text)), text
        if boards := exact.read("".join(text).encode(errors="replace"), list(PUZZLES.values())):
            assert parse("".join(text)) == tuple(boards)
        try:
            assert gridwalk.check(ROOM, "".join(text)).message
        except GridwalkError:
            continue


@pytest.mark.parametrize("form", ["text", "link", "coil", "puzzlink"])
def test_convert_and_back(cli, form):
    board = POND if form == "puzzlink" else ROOM
    status, out, err = cli("convert", "--to", form, stdin=str(board))
    assert (status, err, parse(out)) == (0, "", (board,))


def test_convert_says_what_it_cannot_hold(cli):
    status, out, err = cli("convert", "--to", "coil", stdin="S.")
    assert (status, out, "cannot hold a start" in err) == (0, "x=2&y=1&board=..\n", True)
    assert cli("convert", "--to", "puzzlink", stdin="..").status == 2
    assert cli("convert", "--to", "link", "--site-url", "https://a.example/", stdin="..").out.startswith(
        "https://a.example/#gw1"
    )


def test_commands_can_be_piped(cli):
    solved = cli("solve", "--format", "json", stdin=f"{ROOM}\n{POND}").out
    assert cli("convert", "--to", "text", stdin=solved).out == f"{ROOM}\n{POND}\n"


def test_a_qpath_leaves_out_the_forced_moves():
    shortened = 0
    for seed in range(100):
        board = random_board("slide", seed)
        for start, moves in oracle.solutions("slide", board.rows)[:4]:
            legal = [
                sum(
                    gridwalk.check(board, gridwalk.Walk(start, moves[:at] + move)).legal_moves > at
                    for move in "URDL"
                )
                for at in range(len(moves))
            ]
            qpath = "".join(move for at, move in enumerate(moves) if at == 0 or legal[at] > 1)
            shortened += qpath != moves
            assert read_walk(f"x={start[1]}&y={start[0]}&qpath={qpath}", board).moves == moves
    assert shortened


def test_check_draws_the_fault(cli):
    status, out, _ = cli("check", "-", "x=1&y=1&path=L", stdin=str(ROOM))
    assert (status, out) == (
        1,
        ". . .\n! S .\nMove 1 (L from row 2, column 2) is illegal. A wall is in the way.\n",
    )
    status, out, _ = cli("check", link.encode(ROOM), "-", "--format", "json", stdin="1,1: → ↓ ←\n")
    assert (status, json.loads(out)["valid"], json.loads(out)["legal_moves"]) == (0, True, 3)
