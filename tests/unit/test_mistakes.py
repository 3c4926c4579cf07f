"""Naming mistakes, the slow boards, and growing boards by the time that is left."""

from functools import partial
from itertools import islice, permutations

import pytest

from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.shapes import typed
from gridwalk.stress.cases import fair_case, keeps_promises
from gridwalk.stress.mistakes import named_mistake, probes, walk_fault
from gridwalk.stress.plan import planned_batches
from gridwalk.stress.slow import slow_batches
from tests.unit.contestant import STEPS, cells_of, frog_answer, slide_lengths


def routes(rows, fault=""):
    """For every route, finished or not: its moves, and whether it covers the board."""
    free = frozenset(cells_of(rows, "."))
    starts = sorted(free)[: 1 if fault == "first_start" else None]
    layer, seen, moves = [(start, free - {start}) for start in starts], set(), 0
    while layer:
        following = []
        for at, left in layer:
            yield moves, not left
            for down, right in STEPS.values():
                end, rest, stops = at, left, []
                passable = free if fault == "crosses_trail" else left
                while (end := (end[0] + down, end[1] + right)) in passable:
                    rest -= {end}
                    stops.append((end, rest))
                following += stops if fault == "stops_early" else stops[-1:]
        layer, moves = set(following) - seen if fault else following, moves + 1
        seen.update(layer if fault else ())


def ball_program(fault, batch):
    lengths, lines = [], []
    for number, case in enumerate(batch, 1):
        rows = case.board.rows
        if fault in ("border", "one-cell", "first"):
            found = list(slide_lengths(rows, fault))[: 1 if fault == "first" else None]
        else:
            found = list(islice((moves for moves, is_done in routes(rows, fault) if is_done), 1))
        lengths = lengths + found if fault == "no_reset" else found
        fewest = min(lengths, default=-1)
        fewest = {"at-least-1": fewest or 1, "plus-1": fewest + 1, "never": -1}.get(fault, fewest)
        lines.append(f"Case  {number}: {fewest}\r\n")
    return "".join(lines).encode()


def frog_program(fault, order, batch):
    return f"{frog_answer(batch[0].board.rows, fault, order)}\n".encode()


def kind_of(program, batches):
    mistake = named_mistake([(batch, program(batch)) for batch in batches])
    return mistake and mistake.kind


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        *((kind, kind) for kind in ("first_start", "stops_early", "crosses_trail", "no_reset")),
        ("border", "border_starts"),
        ("one-cell", "one_cell"),
        ("at-least-1", "one_cell"),
        *((fault, None) for fault in ("", "first", "plus-1", "never")),
    ],
)
def test_a_mistake_with_the_ball_is_named(fault, kind):
    program = partial(ball_program, fault)
    assert kind_of(program, probes("slide")) == kind
    assert kind_of(program, [*islice(planned_batches("slide", 0, None), 3), *probes("slide")]) == kind


@pytest.mark.parametrize(
    ("fault", "kind"),
    [("reverse-first", "first_backwards"), ("reverse", "any_backwards"), ("", None), ("hop", None)],
)
def test_a_mistake_with_the_frog_is_named_in_any_order_of_directions(fault, kind):
    batches = probes("frog")
    assert len(batches) <= 14
    for order in permutations("URDL"):
        assert kind_of(partial(frog_program, fault, order), batches) == kind


@pytest.mark.parametrize("directions", ["UD", "LR", "U", "R", "D", "L"])
def test_jumping_backwards_in_some_directions_is_not_put_down_to_the_first_jump(directions):
    batches = probes("frog")
    for order in permutations("URDL"):
        assert kind_of(partial(frog_program, f"reverse-to-{directions}", order), batches) != "first_backwards"


def test_nothing_is_guessed():
    runs = [(batch, ball_program("border", batch)) for batch in probes("slide")]
    batch, output = runs[0]
    for odd in (b"", b"\xff", output + b"0", output.replace(b": 1", b": 2")):
        assert named_mistake([*runs, (batch, odd)]) is None
    assert named_mistake([]) is None
    assert named_mistake([runs[1]]) is None  # trying only the first start gives the same
    two = probes("slide")[-1][:2]
    assert named_mistake([(two, ball_program("one-cell", two))] * 3) is None


def test_a_walk_is_checked():
    case = fair_case(typed("frog", "oR oo"))
    verdicts = {moves: walk_fault(case, moves)[1] for moves in (b"LDR\n", b"DR", b"D", b"DLU")}
    kinds = [verdict.reason and verdict.reason.kind for verdict in verdicts.values()]
    assert kinds == ["backwards", "no_leaf", "unfinished", None]
    assert verdicts[b"D"].reason.cells == ((0, 0), (1, 0))
    assert not any(walk_fault(case, output) for output in (b"", b"-1", b"D L U", b"\xff"))
    assert walk_fault(probes("slide")[0][0], b"R") is None


@pytest.mark.parametrize("puzzle", ["frog", "slide"])
def test_slow_boards_keep_the_promises(puzzle):
    boards = PUZZLES[puzzle].stress_boards()
    cases = [case for [case] in slow_batches(puzzle)]
    assert [case.steps for case in cases] == sorted(case.steps for case in cases)
    assert all(keeps_promises(case.board) for case in cases)
    for case in cases[:2]:
        assert boards.backtracking_steps(case.board, case.steps) == case.steps


def count_routes(rows):
    """Finished or not, from every start."""
    stride = len(rows[0]) + 1
    is_free = [mark == "." for row in [*rows, "*" * stride] for mark in row + "*"]

    def routes_from(at):
        is_free[at], total = False, 1
        for step in (1, -1, stride, -stride):
            end = at
            while is_free[end + step]:
                end += step
                is_free[end] = False
            if end != at:
                total += routes_from(end)
                for cell in range(end, at, -step):
                    is_free[cell] = True
        is_free[at] = True
        return total

    return sum(routes_from(at) for at in range(len(is_free)) if is_free[at])


def test_slow_full_boards_have_few_enough_routes():
    assert count_routes(["..", ".."]) == 28
    for [case] in slow_batches("slide"):
        assert count_routes(case.board.rows) <= 1_000_000


@pytest.mark.parametrize(("puzzle", "side"), [("frog", 10), ("slide", 30)])
def test_a_slow_starter_meets_the_full_size(puzzle, side):
    batches = []
    for batch in planned_batches(puzzle, 0, None, lambda: len(batches) / 3):
        batches.append(batch)
        if len(batches) == 3:
            break
    assert any(case.board.height == case.board.width == side for batch in batches for case in batch)
