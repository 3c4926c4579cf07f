"""A board as SVG, in black and white. A unit is a cell, and whole numbers are the centres of cells."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from gridwalk.board import STEPS, Board, Cell, Walk
from gridwalk.puzzles import PUZZLES, stops_of

CELL_MM = 12
LONGEST_MM = 170
RIM = 0.15


def svg(
    board: Board, walk: Walk | None = None, marked: Iterable[Cell] = (), title: str = "", author: str = ""
) -> str:
    """The walk must be legal, but need not be finished."""
    has_floor = PUZZLES[board.puzzle].leaves_trail
    stops = list(stops_of(board, walk)) if walk else []
    width, height = board.width + 2 * RIM, board.height + 2 * RIM
    scale = min(CELL_MM, LONGEST_MM / max(width, height))
    crosses = "".join(f"M{col - 0.25} {row - 0.25}l.5 .5m0-.5l-.5 .5" for row, col in marked)
    corner = -0.5 - RIM
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {width:g} {height:g}" '
        f'role="img" width="{scale * width:.1f}mm" height="{scale * height:.1f}mm" '
        'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(title or PUZZLES[board.puzzle].game_of(board).title)}</title>",
        f"<desc>{escape(author)}</desc>" if author else "",
        f'<rect x="{corner}" y="{corner}" width="100%" height="100%" fill="#fff" stroke="none"/>',
        *(_floor(board, stops) if has_floor else _stones(board, stops)),
        _stroke(crosses, 0.09, "#c00"),
        "</svg>",
    ]
    return "\n".join(filter(None, parts))


def _stroke(path: str, width: float, colour: str = "#000") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/>' if path else ""


def _ring(cell: Cell, radius: float, width: float) -> str:
    return f'<circle cx="{cell[1]}" cy="{cell[0]}" r="{radius}" fill="#fff" stroke-width="{width}"/>'


def _arrowhead(cell: Cell, step: Cell, tip: float, length: float) -> str:
    (row, col), (down, across) = cell, step
    corners = [(tip, 0), (tip - length, 0.8 * length), (tip - length, -0.8 * length)]
    points = (f"{col + across * on + down * off:g},{row + down * on + across * off:g}" for on, off in corners)
    return f'<polygon points="{" ".join(points)}" fill="#000" stroke="none"/>'


def _floor(board: Board, stops: list[Cell]) -> Iterator[str]:
    run_of_walls = re.compile(re.escape(PUZZLES[board.puzzle].non_target) + "+")
    walls = "".join(
        f"M{run.start() - 0.5} {row - 0.5}h{len(run[0])}v1h-{len(run[0])}z"
        for row, line in enumerate(board.rows)
        for run in run_of_walls.finditer(line)
    )
    across = "".join(f"M-.5 {row - 0.5}h{board.width}" for row in range(1, board.height))
    down = "".join(f"M{col - 0.5} -.5v{board.height}" for col in range(1, board.width))
    yield f'<path d="{walls}" fill="#555" stroke="none"/>' if walls else ""
    yield _stroke(across + down, 0.025, "#999")
    yield _stroke(f"M-.5 -.5h{board.width}v{board.height}h-{board.width}z", 0.07)
    if len(stops) > 1:
        yield _stroke("M" + "L".join(f"{col} {row}" for row, col in stops), 0.12)
        (from_row, from_col), (row, col) = stops[-2:]
        step = (row > from_row) - (row < from_row), (col > from_col) - (col < from_col)
        yield _arrowhead(stops[-1], step, 0.28, 0.36)
    if start := stops[0] if stops else board.start:
        yield _ring(start, 0.25, 0.12)


def _stones(board: Board, stops: list[Cell]) -> Iterator[str]:
    """They are left white, to be numbered."""
    across = "".join(f"M-.5 {row}h{board.width}" for row in range(board.height))
    down = "".join(f"M{col} -.5v{board.height}" for col in range(board.width))
    yield _stroke(across + down, 0.02, "#999")
    water = PUZZLES[board.puzzle].non_target
    for row, line in enumerate(board.rows):
        for col in (col for col, mark in enumerate(line) if mark != water):
            yield _ring((row, col), 0.39, 0.1 if (row, col) == board.start else 0.035)
    if board.start and board.facing:
        yield _arrowhead(board.start, STEPS[board.facing], 0.63, 0.22)
    numbered = stops or ([board.start] if board.start else [])
    # At a small size some browsers snap letters to whole units, so the numbers are drawn large and shrunk.
    size = 44 if len(numbered) < 100 else 32
    yield (
        f'<g transform="scale(.01)" font-family="sans-serif" font-size="{size}" text-anchor="middle" '
        'fill="#000" stroke="none">'
    )
    for order, (row, col) in enumerate(numbered, 1):
        yield f'<text x="{100 * col}" y="{100 * row + size // 3}">{order}</text>'
    yield "</g>"
