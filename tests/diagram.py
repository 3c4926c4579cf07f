"""A board's state as text, for tests, the docs and reading along. The engine does not use it.

A cell is `*` for a wall, `S` or `E` for an endpoint, `o` if it may still be one, and otherwise `.`.
An edge is an arrow if the walk takes it, and `?` if that or its direction is open. One that the walk
does not take is an arrowhead that points to the later cell, or a space if the order is open.
"""

from gridwalk import task
from gridwalk.board import Board, Cell
from gridwalk.puzzles.slide.deduce.cells import (
    EARLIER,
    END,
    IN,
    LATER,
    MIDDLE,
    OUT,
    ROLES,
    START,
    State,
    edge,
)
from gridwalk.puzzles.slide.deduce.endpoints import Endpoints
from gridwalk.puzzles.slide.deduce.network import Network, build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Grid

RIGHT, DOWN = 0, 1
CELLS = {START: "S", END: "E", MIDDLE: "."}
EDGES = {
    RIGHT: {OUT: "→", IN: "←", LATER: ">", EARLIER: "<", LATER | EARLIER: " ", 0: " "},
    DOWN: {OUT: "↓", IN: "↑", LATER: "v", EARLIER: "^", LATER | EARLIER: " ", 0: " "},
}


def diagram(network: Network, board: Board) -> str:
    lines = []
    for row in range(board.height):
        states = [network.states[network.grid.index((row, col))] for col in range(board.width)]
        lines.append("".join(f"{_cell(state)} {_edge(state, RIGHT)} " for state in states))
        lines.append("   ".join(_edge(state, DOWN) for state in states))
    return "\n".join(line.rstrip() for line in lines[:-1])


def show(rows: str, end: Cell, probing: bool = False) -> None:
    """Print what follows for a board with a fixed start, if its walk ends in this cell."""
    board = Board("slide", tuple(rows.split()))
    network = task.run(build(Grid(board)))
    network.states[network.grid.index(end)] ^= MIDDLE | END
    stuck = task.run(Prober(Endpoints(network), network.grid.free).run() if probing else network.settle())
    print(diagram(network, board) if stuck is None else f"No way through {network.grid.cell(stuck)}.")


def _cell(state: State) -> str:
    return CELLS.get(state & ROLES, "o") if state else "*"


def _edge(state: State, side: int) -> str:
    return EDGES[side].get(edge(state, side), "?")
