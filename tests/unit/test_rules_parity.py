"""The move rule, and its twin in the page."""

import json
import subprocess
from pathlib import Path
from random import Random

from gridwalk import Walk, check
from gridwalk.puzzles import PUZZLES
from tests.boards import random_board

ROOT = Path(__file__).parents[2]

TWIN = """
import { readFileSync } from "node:fs";
import { fromWire } from "./web/puzzles/index.js";
import { prospects, replay } from "./web/model/rules.js";
const answers = JSON.parse(readFileSync(0, "utf8")).map(({ puzzle, rows, walk }) => {
  const board = fromWire({ puzzle, rows });
  const route = replay(board, walk);
  if (!route) return null;
  const { outcomes, unvisited } = prospects(board, walk);
  const next = Object.fromEntries(Object.entries(outcomes).filter(([, stop]) => typeof stop !== "string"));
  return { at: route.stops.at(-1), complete: route.complete, unvisited, next };
});
console.log(JSON.stringify(answers));
"""


def played(board, start, moves):
    walker = PUZZLES[board.puzzle].walker(board, start)
    return None if any(walker.move(move) for move in moves) else walker


def position(board, start, moves):
    """What Python makes of a walk, in the twin's terms."""
    if not (walker := played(board, start, moves)):
        return None
    onward = {move: played(board, start, moves + move) for move in "URDL"}
    return {
        "at": list(walker.at),
        "complete": check(board, Walk(start, moves)).valid,
        "unvisited": len(walker.unvisited()),
        "next": {move: list(after.at) for move, after in onward.items() if after},
    }


def rambles(board, rng):
    """Each position of a random walker, and each move from there, legal or not."""
    cells = {(row, col): cell for row, line in enumerate(board.rows) for col, cell in enumerate(line)}
    fixed = [at for at, cell in cells.items() if cell in "URDLS"]
    starts = fixed or [at for at, cell in cells.items() if cell == PUZZLES[board.puzzle].target]
    if not starts:
        return
    start, moves = rng.choice(starts), ""
    yield start, moves
    while True:
        yield from ((start, moves + move) for move in "URDL")
        if not (legal := list(position(board, start, moves)["next"])):
            return
        moves += rng.choice(legal)


def test_python_and_javascript_agree_on_every_move():
    rng = Random(1)
    boards = [random_board(name, seed, 8 if seed % 2 else 4) for name in PUZZLES for seed in range(150)]
    games = [(board, *walk) for board in boards for walk in rambles(board, rng)]
    cases = [
        {"puzzle": board.puzzle, "rows": board.rows, "walk": {"start": start, "moves": moves}}
        for board, start, moves in games
    ]
    command = ["node", "--import=./tests/web/loader.js", "--input-type=module", "--eval", TWIN]
    twin = subprocess.run(
        command, input=json.dumps(cases), cwd=ROOT, capture_output=True, text=True, check=True
    )
    expected = [position(*walker) for walker in games]
    assert json.loads(twin.stdout) == expected
    assert {each and each["complete"] for each in expected} == {None, False, True}
