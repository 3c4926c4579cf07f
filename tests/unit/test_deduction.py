"""The deduction engine on its own, and its parts."""

from itertools import chain, pairwise, product
from pathlib import Path
from random import Random

import pytest

from gridwalk import Board, Walk, task
from gridwalk.board import with_marks
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.slide import depth_first
from gridwalk.puzzles.slide.deduce import (
    cells,
    choice,
    cores,
    engine,
    faces,
    nearby,
    probing,
    ranking,
    route,
    sat,
)
from gridwalk.puzzles.slide.deduce.network import build
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.puzzles.slide.reasons import simple_reason
from gridwalk.puzzles.slide.rules import Ball
from tests import oracle
from tests.boards import generated_board, random_board, spoiled, symmetries, with_cell
from tests.diagram import EDGES, diagram

# What only large or loose boards come to, brought within reach of small ones.
AFRESH = [(nearby, "MIN_BOARD", 0), (nearby, "MIN_RING", 2), (engine, "HOPEFUL_ROUNDS", 0)]
IN_BLOCKS = [
    (choice, "LOOSE", 1),
    (ranking, "BLOCK_STARTS", 12),
    (ranking, "BLOCK_ENDS", 40),
    (cores, "MOST_PAIRS", 2),
]
SETTINGS = {
    "as shipped": [],
    "one endpoint at a time, short traces": [(ranking, "FIRST_RIVALS", 1), (ranking, "FIRST_RADIUS", 1)],
    "no probing": [(probing, "REACH", 0), (ranking, "FIRST_RIVALS", 4)],
    "afresh, and in blocks": [*AFRESH, *IN_BLOCKS, (ranking, "FIRST_RIVALS", 2)],
    "a hasty first sweep": [(probing, "MIN_HASTY", 0)],
}
# Whether a cell is a wall, given its row and column and how far it is from the border.
PATTERNS = {
    "pillars": lambda row, col, depth: row % 3 == col % 3 == 1,
    "knight's moves": lambda row, col, depth: depth and (3 * row + col) % 5 == 0,
    "blocks": lambda row, col, depth: row % 4 >= 2 and col % 4 >= 2 and depth,
    "bricks": lambda row, col, depth: row % 3 == 2 and (col + 2 * (row // 3)) % 5 < 3,
    "rings": lambda row, col, depth: depth % 3 == 2 and (row + col) % 7 > 1,
    "comb": lambda row, col, depth: col % 3 == 2 and depth > 1,
}


def apply(settings, monkeypatch):
    for module, name, value in settings:
        monkeypatch.setattr(module, name, value)


def patterned(name, height, width):
    def mark(row, col):
        return "*" if PATTERNS[name](row, col, min(row, col, height - 1 - row, width - 1 - col)) else "."

    return Board("slide", ["".join(mark(row, col) for col in range(width)) for row in range(height)])


def walkable(board, seed):
    """The board with all walled up but the longest walk that a short search finds, so it has a solution."""
    rng, marks = Random(seed), "".join(board.rows)
    start = divmod(rng.choice([at for at, mark in enumerate(marks) if mark == "."]), board.width)
    longest, fewest_left = "", Ball(board, start).unvisited()
    for _ in range(60):
        ball, moves = Ball(board, start), longest[: rng.randint(0, len(longest))]
        for move in moves:
            ball.move(move)
        while options := list(filter(ball.can_move, "URDL")):
            moves += rng.choice(options)
            ball.move(moves[-1])
        if len(left := ball.unvisited()) < len(fewest_left):
            longest, fewest_left = moves, left
    return with_marks(board, dict.fromkeys(fewest_left, "*"))


def listed(search, board, most=None):
    walks = []
    for event in search(board, Query()):
        if isinstance(event, Walk):
            walks.append((event.start, event.moves))
            if len(walks) == most:
                break
    return sorted(walks)


def fewest_moves(search, board):
    query, fewest = Query(), None
    for event in search(board, query):
        if isinstance(event, Walk):
            assert len(event.moves) <= query.max_moves
            assert oracle.is_solution("slide", board.rows, event.start, event.moves)
            fewest = len(event.moves)
            query.max_moves = fewest - 1
    return fewest


def endpoints_of(board, start, moves):
    grid, ball = Grid(board), Ball(board, start)
    for move in moves:
        ball.move(move)
    return frozenset({cores.start_at(grid.index(start)), cores.end_at(grid.index(ball.at))})


def needs_a_search(board):
    return Grid(board).size > 1 and task.run(simple_reason(board, task.Memory())) is None


def small_boards(seeds):
    return filter(needs_a_search, (random_board("slide", seed, 6) for seed in seeds))


@pytest.mark.parametrize("setting", SETTINGS)
def test_deduction_alone_agrees_with_brute_force(setting, monkeypatch):
    apply(SETTINGS[setting], monkeypatch)
    first_seed = 100 * list(SETTINGS).index(setting)
    counts = set()
    for board in small_boards(range(first_seed, first_seed + 100)):
        expected = oracle.solutions("slide", board.rows)
        counts.add(min(len(expected), 2))
        if len(expected) <= 30:
            assert listed(engine.search, board) == expected, board
            assert fewest_moves(engine.search, board) == min(
                (len(moves) for _, moves in expected), default=None
            )
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(("settings", "seeds"), [([], range(8)), (AFRESH, range(8, 12))])
def test_every_core_holds_an_endpoint_of_every_solution(settings, seeds, monkeypatch):
    note, whole_cores = choice.Choice.note, []

    def checked(self, core):
        if core.is_whole:
            whole_cores.append(core)
            assert all(not pair.isdisjoint(core.named) for pair in pairs), board
        return note(self, core)

    apply(settings, monkeypatch)
    monkeypatch.setattr(choice.Choice, "note", checked)
    monkeypatch.setattr(ranking, "FIRST_RIVALS", 2)
    monkeypatch.setattr(probing, "REACH", 4)
    for seed in seeds:
        board, _ = generated_board(9, seed)
        pairs = [endpoints_of(board, *walk) for walk in listed(depth_first.search, board)]
        fewest_moves(engine.search, board)
    assert len(whole_cores) > 2 * len(seeds)


def test_the_fences_as_shipped_keep_every_solution(monkeypatch):
    """Narrow boards are large enough for fences, yet within reach of the depth-first search."""
    fence, fences, with_several_pairs = nearby.Nearby.fence, [], 0

    def watched(self):
        fences.append((yield from fence(self)))
        return fences[-1]

    monkeypatch.setattr(nearby.Nearby, "fence", watched)
    sizes = [*product([8], [200], range(3)), *product([12], [135], range(3))]
    for height, width, seed in sizes:
        board, _ = generated_board(height, seed, width)
        expected = listed(depth_first.search, board)
        fences.clear()
        assert listed(engine.search, board) == expected, board
        assert fewest_moves(engine.search, board) == min(len(moves) for _, moves in expected), board
        assert list(map(len, fences)) == [3, 3], board
        pairs = {endpoints_of(board, *walk) for walk in expected}
        assert all(not pair.isdisjoint(post.named) for pair in pairs for post in chain(*fences)), board
        with_several_pairs += len(pairs) > 1
    assert with_several_pairs >= 3


@pytest.mark.parametrize("pattern", [name for name in PATTERNS if name != "comb"])
def test_deduction_alone_is_right_on_structured_boards(pattern, monkeypatch):
    for side in 8, 11, 17, 20:
        if side == 17:
            apply(AFRESH, monkeypatch)
        board = walkable(patterned(pattern, side, side), side)
        is_open = pattern == "knight's moves" and side > 8  # too much for brute force
        expected = listed(depth_first.search, board) if is_open else oracle.solutions("slide", board.rows)
        assert listed(engine.search, board) == expected, board
        assert fewest_moves(engine.search, board) == min(len(moves) for _, moves in expected), board


@pytest.mark.parametrize("pattern", ["pillars", "bricks"])
def test_deduction_alone_refutes_whole_patterns(pattern):
    for board in filter(needs_a_search, (patterned(pattern, side, side + 1) for side in range(8, 16))):
        assert listed(engine.search, board) == oracle.solutions("slide", board.rows), board


@pytest.mark.parametrize(("pattern", "side", "settings"), [("comb", 8, []), ("bricks", 20, AFRESH)])
def test_deduction_alone_lists_more_than_64_solutions(pattern, side, settings, monkeypatch):
    apply(settings, monkeypatch)
    board = walkable(patterned(pattern, side, side), side)
    expected = oracle.solutions("slide", board.rows)
    assert len(expected) > 64
    assert listed(engine.search, board) == expected
    assert fewest_moves(engine.search, board) == min(len(moves) for _, moves in expected)


def test_depth_first_search_alone_agrees_with_brute_force():
    for board in small_boards(range(600)):
        expected = oracle.solutions("slide", board.rows)
        assert listed(depth_first.search, board) == expected, board
        assert fewest_moves(depth_first.search, board) == min(
            (len(moves) for _, moves in expected), default=None
        )


@pytest.mark.parametrize("seed", [1, 3, 4, 5])
def test_the_engines_agree_on_mid_sized_boards(seed):
    board, walk = generated_board(12 + 2 * seed, seed)
    fixed = with_cell(board, walk.start, "S")
    variants = [board, fixed, *(spoiled(each, trial) for each in (board, fixed) for trial in range(3))]
    for variant in filter(needs_a_search, variants):
        assert fewest_moves(engine.search, variant) == fewest_moves(depth_first.search, variant), variant
        expected = listed(depth_first.search, variant, 40)
        found = listed(engine.search, variant, 40)
        assert found == expected if len(expected) < 40 else len(set(found)) == 40, variant


def test_deduction_is_not_swayed_by_rotation_or_reflection():
    board, _ = generated_board(16, 1)
    assert len({fewest_moves(engine.search, turned) for turned in symmetries(board)}) == 1


def test_deduction_solves_a_board_far_beyond_backtracking():
    board, _ = generated_board(100, 1)
    [(start, moves)] = listed(engine.search, board, 1)
    assert oracle.is_solution("slide", board.rows, start, moves)


def test_a_running_search_tells_which_cells_are_settled():
    board = Board("slide", [row + "*" for row in generated_board(61, 1)[0].rows])
    marks, reports = "".join(board.rows), []
    for event in engine.search(board, Query()):
        if isinstance(event, Walk):
            break
        if event.settled_cells:
            ask = event.settled_cells
            reports.append(ask())
    assert [bool(byte) for byte in reports[0]] == [mark == "*" for mark in marks]
    assert reports[0].count(0) > reports[len(reports) // 2].count(0) > ask().count(0)
    assert ask().count(0) < len(marks) // 20


@pytest.mark.parametrize("length", [2, 4, 6])
def test_the_face_rule_forces_only_what_every_legal_ring_shares(length):
    def pack(directions):
        return sum(bit << 2 * position for position, bit in enumerate(directions))

    rings = product((1, 2), repeat=length)
    legal = [pack(ring) for ring in rings if sum(ring[at] != ring[at - 1] for at in range(length)) == 2]
    for known in map(pack, product((0, 1, 2), repeat=length)):
        state = 1 << 2 * length | known
        forced = faces.forced(state)
        assert not (forced and faces.is_quiet(state))
        assert forced or any(not known & ~ring for ring in legal)
        for bit in (bit for bit in range(2 * length) if forced >> bit & 1):
            blamed = sum(1 << other for other in set(faces.blame(state, bit)))
            assert not blamed & ~known
            assert all(ring >> bit & 1 for ring in legal if not blamed & ~ring)


def test_the_sat_solver_lists_exactly_the_models_within_a_cost(monkeypatch):
    monkeypatch.setattr(sat, "LEARNT_BETWEEN_CLEANINGS", 2)
    monkeypatch.setattr(sat, "CONFLICTS_PER_RESTART", 1)
    totals = set()
    for seed in range(60):
        rng, solver = Random(seed), sat.Solver(task.Memory())
        variables = [solver.variable() for _ in range(9)]
        clauses = [
            [rng.choice(variables) ^ rng.randrange(2) for _ in range(3)] for _ in range(rng.randrange(45))
        ]
        exclusive = variables[: rng.randrange(9)]
        for clause in clauses:
            solver.add(*clause)
        solver.at_most_one(exclusive)
        solver.costly, solver.max_cost = variables, rng.randrange(2, 9)
        expected = [
            model
            for model in product(*((variable, variable ^ 1) for variable in variables))
            if all(set(clause) & set(model) for clause in clauses)
            and len(set(exclusive) & set(model)) <= 1
            and len(set(variables) & set(model)) <= solver.max_cost
        ]
        found = []
        while task.run(solver.solve()):
            found.append(tuple(variable ^ (not solver.holds(variable)) for variable in variables))
            solver.add(*(literal ^ 1 for literal in found[-1]))
        assert sorted(found) == sorted(expected), seed
        totals.add(bool(found))
    assert totals == {True, False}


def test_the_diagram_shows_what_is_open_as_well_as_what_is_decided():
    board = Board("slide", ["S..", "*.."])
    network = task.run(build(Grid(board)))
    network.states[network.grid.index((1, 1))] |= cells.END
    assert diagram(network, board).split("\n") == ["S ? . ? .", "    ?   ?", "*   o ? ."]


def test_the_circle_in_the_manual_keeps_both_rules_and_is_no_walk():
    manual = (Path(__file__).parents[2] / "docs" / "solvers.md").read_text("utf-8")
    drawn = manual.partition("### Circles")[2].partition("```text\n")[2].partition("\n```")[0]
    lines, board = drawn.split("\n"), Board("slide", ["....", "..S.", "...."])
    grid = Grid(board)
    network = task.run(build(grid))
    network.states[grid.index((0, 0))] ^= cells.MIDDLE | cells.END
    for row, col in product(range(3), range(4)):
        for side, (line, column) in enumerate([(2 * row, 4 * col + 2), (2 * row + 1, 4 * col)]):
            if cells.edge(network.states[grid.index((row, col))], side):
                [value] = (value for value, glyph in EDGES[side].items() if glyph == lines[line][column])
                network.strike(grid.index((row, col)), cells.on_side(side, cells.EDGE ^ value), None)
    assert task.run(network.settle()) is None
    assert diagram(network, board) == drawn
    assert task.run(route.read(grid, network.states, grid.start)) is None


def test_a_long_face_is_called_quiet_only_if_it_forces_nothing():
    rng, quiet = Random(1), 0
    for _ in range(5000):
        length = rng.randrange(13, 40)
        cuts = sorted(rng.choices(range(length + 1), k=rng.choice((2, 3, 4))))
        runs = (
            rng.choice((0, 1, 2)) * sum(4**at for at in range(*span)) for span in pairwise([0, *cuts, length])
        )
        state = 1 << 2 * length | sum(runs)
        quiet += faces.is_quiet(state)
        assert not (faces.is_quiet(state) and faces.forced(state))
    assert quiet > 500
