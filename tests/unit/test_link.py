"""The link code, and its twin in the page."""

import json
import subprocess
from pathlib import Path

import pytest

from gridwalk import Board, GridwalkError, Walk, parse, solve
from gridwalk.formats import link
from tests.boards import random_board
from tests.release.outside import recorded

ROOT = Path(__file__).parents[2]

TWIN = """
import { readFileSync } from "node:fs";
import { encodeLink } from "./web/model/link.js";
import { fromWire, readLink, toWire } from "./web/puzzles/index.js";
const answers = JSON.parse(readFileSync(0, "utf8")).map(({ puzzle, rows, walk, code }) => {
  const read = readLink(code);
  const written = encodeLink(fromWire({ puzzle, rows }), walk);
  return { ...toWire(read.board), walk: read.walk, code: written };
});
console.log(JSON.stringify(answers));
"""


def frozen():
    return {
        each["code"]: (Board(each["puzzle"], each["rows"]), each["walk"] and Walk(**each["walk"]))
        for each in recorded("links.json")
    }


def test_frozen_links_keep_their_meaning():
    for code, content in frozen().items():
        assert (link.decode(code), link.encode(*content)) == (content, code)


def samples():
    yield from frozen().values()
    for seed in range(100):
        for puzzle in ("frog", "slide"):
            board = random_board(puzzle, seed, 9 if seed % 2 else 4)
            yield board, solve(board).walk
    yield Board("slide", ["." * 300] * 299 + ["*" * 299 + "S"]), Walk((299, 299), "ULDR" * 5000)


def test_boards_and_walks_survive_a_link():
    for board, walk in samples():
        assert link.decode(link.encode(board, walk)) == (board, walk)


def test_python_and_javascript_agree():
    cases = [
        {
            "puzzle": board.puzzle,
            "rows": list(board.rows),
            "walk": walk and {"start": list(walk.start), "moves": walk.moves},
            "code": link.encode(board, walk),
        }
        for board, walk in samples()
    ]
    command = ["node", "--import=./tests/web/loader.js", "--input-type=module", "--eval", TWIN]
    twin = subprocess.run(
        command, input=json.dumps(cases), cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert json.loads(twin.stdout) == cases


def test_a_cut_or_altered_link_is_refused():
    code = link.encode(Board("frog", ["R.o", "o.o"]), Walk((0, 0), "RDL"))
    damaged = [code[:length] for length in range(3, len(code))]
    damaged += [code[:at] + ("a" if code[at] != "a" else "b") + code[at + 1 :] for at in range(3, len(code))]
    for text in damaged:
        with pytest.raises(GridwalkError, match="cut short or altered"):
            parse(text)


def test_a_link_from_a_later_version_says_so():
    with pytest.raises(GridwalkError, match="newer"):
        parse("gw2sABCDEFGH")


def test_a_thirty_by_thirty_link_is_short_and_plain():
    code = link.encode(Board("slide", ["S" + "." * 29] + ["." * 30] * 29))
    assert code.isalnum()
    assert len(code) < 200


def test_a_sound_link_of_an_unknown_puzzle_is_newer_not_damaged():
    with pytest.raises(GridwalkError, match="newer"):
        link.decode("gw1z020348001m3bUe6s")
