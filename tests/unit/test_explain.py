"""Arguments, grades and traces, judged by brute force."""

from random import Random

import pytest

import gridwalk
from gridwalk import Board, GridwalkError, Walk
from gridwalk.questions.grade import grading_along, label
from gridwalk.questions.refute import refuting, seeing
from gridwalk.questions.trace import stepping
from gridwalk.task import Memory, run
from tests import oracle
from tests.boards import generated_board, random_board, thin_pond

each_puzzle = pytest.mark.parametrize("puzzle", ["frog", "slide"])
FIELD = Board("slide", ["." * 30] * 30)


def solvable(puzzle, seed):
    return thin_pond(seed, 11) if puzzle == "frog" else generated_board(6, seed)[0]


def cases(puzzle):
    for seed in range(24):
        board = solvable(puzzle, seed) if seed % 2 else random_board(puzzle, seed)
        if truth := oracle.positions(puzzle, board.rows):
            yield board, truth


def check_argument(board, truth, roots, lines):
    """Every way on from the roots meets exactly one line, which ends where its reason can be seen."""
    ends = [(line.start, line.moves) for line in lines]
    met, stack = [], list(roots)
    while stack:
        start, moves = position = stack.pop()
        if position in ends:
            met.append(position)
        else:
            onward = [(start, moves + move) for move in "URDL" if (start, moves + move) in truth]
            assert onward
            stack += onward
    assert sorted(met) == sorted(ends)
    for line in lines:
        assert run(seeing(board, Walk(line.start, line.moves), Memory())) == line.reason
        start, before = line.start, line.moves[:-1]
        was_forced = sum((start, before + move) in truth for move in "URDL") == 1
        if was_forced and (start, line.moves) not in roots:
            assert run(seeing(board, Walk(start, before), Memory())) is None


@each_puzzle
def test_an_argument_covers_every_continuation(puzzle):
    lengths = set()
    for board, truth in cases(puzzle):
        for start, moves in Random(0).choices(sorted(truth), k=8):
            result, hint = (ask(board, Walk(start, moves)) for ask in (gridwalk.explain, gridwalk.hint))
            assert (result.status, result.keep, result.complete) == (hint.status, hint.keep, True)
            lengths.add(len(result.lines))
            if truth[start, moves][2]:
                assert result.lines == run(refuting(board, Walk(start, moves), 999, Memory())) == ()
                continue
            root = start, "" if hint.keep is None else moves[: hint.keep + 1]
            check_argument(board, truth, [root], result.lines)
            assert gridwalk.explain(board, Walk(start, moves), max_lines=len(result.lines)) == result
            if len(result.lines) > 1:
                short = gridwalk.explain(board, Walk(start, moves), max_lines=len(result.lines) - 1)
                simple = hint.reason and hint.reason.kind != "exhausted" and hint.reason.kind
                assert (short.lines, short.complete, short.reason.kind) == ((), False, simple or "limit")
    assert lengths >= {0, 1, 2}


@each_puzzle
def test_without_a_walk_the_argument_covers_every_start(puzzle):
    statuses = set()
    for board, truth in cases(puzzle):
        result = gridwalk.explain(board, max_lines=999)
        statuses.add(result.status)
        if any(can_finish for *_, can_finish in truth.values()):
            assert (result.status, result.lines) == ("solved", ())
            assert run(refuting(board, None, 999, Memory())) == ()
        else:
            check_argument(
                board, truth, [(start, moves) for start, moves in truth if not moves], result.lines
            )
    assert statuses == {"solved", "unsolvable"}


@pytest.mark.parametrize(("walk", "kind"), [("RU", "border"), ("2,2:R", "wrong_start")])
def test_an_illegal_move_needs_no_argument(walk, kind):
    result = gridwalk.explain(Board("slide", ["S..", "*.."]), walk)
    assert (result.lines, result.reason.kind) == ((), kind)


def test_an_empty_board_gets_its_own_reason():
    board = Board("slide", ["*"])
    assert gridwalk.explain(board).reason.kind == gridwalk.grade(board).reason.kind == "empty"
    assert (gridwalk.trace(board).status, gridwalk.trace(board).nodes) == ("unsolvable", 0)


@each_puzzle
def test_the_grade_is_the_longest_explanation(puzzle):
    seen = set()
    for board, truth in cases(puzzle):
        grade, solution = gridwalk.grade(board), gridwalk.solve(board).walk
        if solution is None:
            assert (grade.status, grade.difficulty, grade.hardest) == ("unsolvable", None, None)
            continue
        start, moves = solution.start, solution.moves
        aside = [moves[:made] + move for made in range(len(moves)) for move in "URDL"]
        wrong = [Walk(start, each) for each in aside if (start, each) in truth and not truth[start, each][2]]
        lengths = {walk: len(gridwalk.explain(board, walk).lines) for walk in wrong}
        assert (grade.hardest, grade.exact) == (max(lengths.values(), default=0), True)
        assert lengths.get(grade.walk, 0) == grade.hardest
        # However soon counting stops, a move that wins is not taken for a wrong one.
        capped = run(grading_along(board, solution, Memory(), 1))
        assert (capped.hardest, capped.exact) == (min(grade.hardest, 2), grade.hardest < 2)
        seen.add(grade.hardest)
    assert seen >= {0, 1, 2}


def test_the_labels_do_not_overlap():
    assert [label(lines) for lines in (0, 2, 3, 5, 6, 201)] == ["easy"] * 2 + ["medium"] * 2 + ["hard"] * 2


@each_puzzle
def test_with_no_rules_the_trace_is_brute_force(puzzle):
    for board, truth in cases(puzzle):
        order = sorted(truth, key=lambda each: (each[0], ["URDL".index(move) for move in each[1]]))
        wins = [number for number, each in enumerate(order, 1) if not truth[each][1]]
        visited = order[: wins[0]] if wins else order
        leaves = sum(all((start, moves + move) not in truth for move in "URDL") for start, moves in visited)
        pruned = gridwalk.trace(board)
        plain = gridwalk.trace(board, without=list(pruned.cuts)[1:])
        assert plain.status == pruned.status == ("solved" if wins else "unsolvable")
        assert pruned.nodes <= plain.nodes == len(visited)
        assert plain.cuts == dict.fromkeys(pruned.cuts, 0) | {"stuck": leaves - bool(wins)}
        assert gridwalk.trace(board, limit=pruned.nodes) == pruned
        if pruned.nodes > 1:
            short = gridwalk.trace(board, limit=pruned.nodes - 1)
            assert (short.status, short.nodes, short.reason.kind) == ("unknown", pruned.nodes - 1, "limit")


@each_puzzle
@pytest.mark.parametrize(("count", "keep"), [(1, 1), (5, 2)])
def test_steps_resume_the_same_search(puzzle, count, keep):
    for board, _ in cases(puzzle):
        whole, every = run(stepping(board, ["split"], None, 9999, 9999, Memory()))
        assert whole == gridwalk.trace(board, without=["split"])
        after, done, cuts, status = None, 0, 0, "unknown"
        while status == "unknown":
            part, steps = run(stepping(board, ["split"], after, count, keep, Memory()))
            assert steps == every[done : done + count][-keep:]
            after, status = steps[-1][0], part.status
            done, cuts = done + part.nodes, cuts + sum(part.cuts.values())
        assert (status, done, cuts) == (whole.status, whole.nodes, sum(whole.cuts.values()))
        part, steps = run(stepping(board, ["split"], after, count, keep, Memory()))
        assert (part.status, part.nodes, steps) == (status, 0, [])


def test_a_time_limit_proves_nothing():
    for ask in (gridwalk.explain, gridwalk.grade):
        result = ask(FIELD, time_limit=1e-9)
        assert (result.status, result.reason.kind) == ("unknown", "time")
    result = gridwalk.trace(generated_board(20, 0)[0], time_limit=1e-9)
    assert (result.status, result.reason.kind) == ("unknown", "time")


@pytest.mark.parametrize(
    ("ask", "options"),
    [
        ("trace", {"without": ["stuck"]}),
        ("trace", {"without": ["lone_leaf"]}),
        ("trace", {"without": "split"}),
        ("trace", {"without": [[]]}),
        ("trace", {"limit": 0}),
        ("explain", {"max_lines": 0}),
        ("explain", {"max_lines": None}),
    ],
)
def test_bad_arguments_are_refused(ask, options):
    with pytest.raises(GridwalkError) as caught:
        getattr(gridwalk, ask)(FIELD, **options)
    assert caught.value.kind == "bad_argument"


def test_an_illegal_walk_is_not_played():
    with pytest.raises(GridwalkError):
        run(seeing(FIELD, Walk((0, 0), "U"), Memory()))


def test_a_simple_reason_stands_in_for_an_argument_that_is_too_long():
    board = Board("slide", ["*.........", *["." * 10] * 8, ".........*"])
    result = gridwalk.explain(board)
    assert (result.status, result.lines, result.reason.kind) == ("unsolvable", (), "colours")
    assert result.reason == gridwalk.solve(board).reason
