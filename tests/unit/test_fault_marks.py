"""What the page draws for each fault that the solver finds is what the fault's sentence says."""

import json
import subprocess
from collections import defaultdict
from itertools import chain
from pathlib import Path

import pytest

from gridwalk import Board
from gridwalk.formats import link
from tests.bridge_contract import sample

ROOT = Path(__file__).parents[2]
COURSES = [
    [link.decode(level[0])[0] for level in course]
    for course in json.loads((ROOT / "web/levels/courses.json").read_text("utf-8"))
]
LONE_LEAF = Board("frog", ["Roo.", "...o"])  # no level has one

PAGE = """
import { readFileSync } from "node:fs";
import { faultShapes } from "./web/board/faults.js";
import { playOut } from "./web/model/rules.js";
import { fromWire } from "./web/puzzles/index.js";

const drawn = JSON.parse(readFileSync(0, "utf8")).map(([wire, { reason, ...walk }]) => {
  const { remaining: { cells, cols }, stops } = playOut(fromWire(wire), walk);
  const shapes = faultShapes(reason, fromWire(wire), walk).map((one) => [one.look ?? one.glyph, one.cells]);
  const left = [...cells.keys()].filter((at) => cells[at]).map((at) => [Math.floor(at / cols), at % cols]);
  return { ...Object.fromEntries(shapes), left, head: stops.slice(-1) };
});
console.log(JSON.stringify(drawn));
"""

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def ask(op, board, **request):
    wire = {"puzzle": board.puzzle, "rows": list(board.rows)}
    return wire, sample(op, {"board": wire, **request})["result"]


def drawn(positions):
    """For each position, sets of cells: those of each shape, those `left`, and the `head`."""
    command = ["node", "--import=./tests/web/loader.js", "--input-type=module", "--eval", PAGE]
    page = subprocess.run(
        command, input=json.dumps(positions), cwd=ROOT, capture_output=True, text=True, check=True
    )
    return [
        defaultdict(set, {name: set(map(tuple, cells)) for name, cells in each.items()})
        for each in json.loads(page.stdout)
    ]


def beside(place, cells):
    return {(row + down, col + right) for row, col in place for down, right in STEPS} & cells - place


def corridors(cell, left, head):
    return {each for each in beside({cell}, left) if len(beside({each}, left | head)) <= 2}


def check_slide(kind, first, other, dots, left, head):
    def is_a_finish(place):
        is_junction = any(corridors(cell, left, head) == place - {cell} for cell in place) and len(place) > 3
        return is_junction or len(beside(place, left | head)) == 1

    if kind in ("dead_end_colour", "corridor_colour"):
        last = (sum(min(head)) + len(left)) % 2
        assert dots == {cell for cell in left if sum(cell) % 2 == last}
        assert not dots & first
    elif kind == "rooms":
        assert [len(beside(place, left)) for place in (first, other)] == [1, 1]
        assert dots == beside(first, left) | beside(other, left)
    elif kind == "junction":
        (junction,) = first
        assert dots == corridors(junction, left, head)
        assert len(dots) >= 3
        assert is_a_finish(other)
    elif kind == "two_corridors":
        assert not first
        assert dots == corridors(min(head), left, head)
        assert len(dots) >= 2
        assert is_a_finish(other)
    else:
        assert not dots | other


def check_frog(kind, first, other, dots, left, head):
    def way_in(place):
        in_line = {
            cell for cell in left - place if any(cell[0] == row or cell[1] == col for row, col in place)
        }
        if len(place) > 1:
            return in_line
        ((row, col),) = place
        assert len({(cell[0] > row, cell[0] < row, cell[1] > col, cell[1] < col) for cell in in_line}) == 1
        return {min(in_line, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))}

    if kind == "rooms":
        assert [len(way_in(place)) for place in (first, other)] == [1, 1]
        assert dots == way_in(first) | way_in(other)
    else:
        assert not dots | other


@pytest.mark.parametrize(("puzzle", "check"), [("frog", check_frog), ("slide", check_slide)])
def test_every_fault_in_the_courses_is_drawn_as_it_is_told(puzzle, check):
    positions = []
    for board in chain(*COURSES, [LONE_LEAF]):
        if board.puzzle == puzzle:
            wire, found = ask("trace_steps", board, without=[], after=None, count=150, keep=150)
            positions += [(wire, each) for each in found["positions"] if each["reason"]]
    for (_, position), shapes in zip(positions, drawn(positions), strict=True):
        first, other = shapes["marks"], shapes["marks other"]
        named = set(map(tuple, position["reason"]["cells"]))
        assert (first | other, first & other) == (named - shapes["dot"] | other, set())
        lettered = (other, first if position["reason"]["kind"] == "rooms" else set())
        for letter, place in zip("AB", lettered, strict=True):
            assert len(shapes[letter]) == len(shapes[letter] & place) == bool(place)
        check(position["reason"]["kind"], first, other, shapes["dot"], shapes["left"], shapes["head"])
    assert {position["reason"]["kind"] for _, position in positions} == set(found["cuts"])


@pytest.mark.parametrize(
    ("puzzle", "number", "move", "kind", "dots"),
    [("slide", 28, "D", "junction", 3), ("frog", 13, "U", "rooms", 2)],
)
def test_a_hint_tells_two_places_apart(puzzle, number, move, kind, dots):
    """In Longcat and Kaeru Jump, whose starts are fixed."""
    board = next(each[number - 1] for each in COURSES if each[0].puzzle == puzzle and each[0].start)
    wire, found = ask("refute", board, walk={"start": board.start, "moves": move}, max_lines=50)
    line = next(line for line in found["lines"] if line["reason"]["kind"] == kind)
    (shapes,) = drawn([(wire, line)])
    assert (len(shapes["dot"]), bool(shapes["marks"]), bool(shapes["marks other"])) == (dots, True, True)
