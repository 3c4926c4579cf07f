"""The pond as a graph: lines are vertices, and a leaf where the frog may turn joins its two lines.

These tests cost a pass over the whole pond, so the search calls them only after a costly failure,
and while they keep refuting jumps.
"""

from collections.abc import Iterator

from gridwalk.puzzles.frog.pond import HORIZONTAL, NO_LEAF, VERTICAL, Leaf, Line
from gridwalk.puzzles.frog.turns import ACROSS, ALONG, TURN, Turns

Edges = dict[Line, list[tuple[Line, Leaf]]]
Link = tuple[Line, Line, Leaf, bool]  # a line, its parent in a tree, the leaf between, and if it is a bridge


def may_finish(turns: Turns, line: Line, last: Leaf) -> bool:
    """Whether a frog that travels along `line` can still reach every leaf. May narrow the turns."""
    if last == NO_LEAF:
        return _has_one_cul_de_sac(turns, line)
    while True:
        certain, undecided = _edges(turns)
        forced = _forced_by_parity(turns, undecided)
        if forced is None:
            return False
        if not forced:
            return _reaches_every_turn(certain, undecided, line)
        if not turns.propagate([line for leaf, roles in forced for line in turns.restrict(leaf, roles)]):
            return False


def _edges(turns: Turns) -> tuple[Edges, Edges]:
    """The leaves that must be turns, and those that may be."""
    pond, states = turns.pond, turns.states
    certain: Edges = {}
    undecided: Edges = {}
    places = zip(
        pond.line_of[HORIZONTAL],
        pond.rank[HORIZONTAL],
        pond.line_of[VERTICAL],
        pond.rank[VERTICAL],
        strict=True,
    )
    for leaf, (row, row_rank, column, column_rank) in enumerate(places):
        roles = states[row] >> 3 * row_rank
        if roles & TURN and states[column] >> 3 * column_rank & TURN:
            edges = undecided if roles & (ALONG | ACROSS) else certain
            edges.setdefault(row, []).append((column, leaf))
            edges.setdefault(column, []).append((row, leaf))
    return certain, undecided


def _tree(edges: Edges, root: Line) -> Iterator[Link]:
    """A depth-first tree of the root's component, children before parents and the root last."""
    leaving: dict[Line, int] = {}  # how many other edges lead from a line's subtree to a line above it
    links = []
    stack = [(root, root, NO_LEAF)]
    while stack:
        link = line, parent, _ = stack.pop()
        if line in leaving:  # reached before by another way, which makes this an edge up to `parent`
            leaving[line] += 1
            leaving[parent] -= 1
            continue
        leaving[line] = 0
        links.append(link)
        stack += [(other, line, leaf) for other, leaf in edges.get(line, ()) if other not in leaving]
    for line, parent, leaf in reversed(links):
        yield line, parent, leaf, line != root and not leaving[line]
        leaving[parent] += leaving[line]


def _has_one_cul_de_sac(turns: Turns, root: Line) -> bool:
    """There is no way back over a bridge, so the bridges with leaves behind them lie along one route."""
    _, edges = _edges(turns)
    cul_de_sacs = dict.fromkeys([root, *edges], 0)
    unreached = set(edges)
    for line, parent, _, is_bridge in _tree(edges, root):
        unreached.discard(line)
        if line != root:
            cul_de_sacs[parent] += cul_de_sacs[line] or (is_bridge and len(edges[line]) > 1)
    return not unreached and cul_de_sacs[root] < 2


def _forced_by_parity(turns: Turns, undecided: Edges) -> list[tuple[Leaf, int]] | None:
    """Any set of lines holds an even number of turns, which decides each bridge of the undecided leaves."""
    odd = {line: _certain_turns(turns.states[line]) % 2 for line in undecided}
    forced = []
    while odd:
        for line, parent, leaf, is_bridge in _tree(undecided, next(iter(odd))):
            is_odd = odd.pop(line)
            if is_bridge:
                forced.append((leaf, TURN if is_odd else ALONG | ACROSS))
            if is_odd:
                if line == parent:
                    return None
                odd[parent] ^= 1
    return forced


def _certain_turns(state: int) -> int:
    return f"{state:o}".count(str(TURN))


def _reaches_every_turn(certain: Edges, undecided: Edges, root: Line) -> bool:
    reached = [root]
    seen = {root}
    for line in reached:
        for edges in (certain, undecided):
            for other, _ in edges.get(line, ()):
                if other not in seen:
                    seen.add(other)
                    reached.append(other)
    return seen.issuperset(certain)
