"""Arguments, grades and traces in words, for a person."""

from collections.abc import Collection

from gridwalk.board import Board, Walk, place
from gridwalk.cli.describe import DIRECTION_NAMES, no_walk
from gridwalk.cli.draw import draw
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.check import checking
from gridwalk.result import EMPTY, ExplainResult, GradeResult, Line, TraceResult, quantity
from gridwalk.task import run


def explained(board: Board, walk: Walk | None, result: ExplainResult) -> str:
    is_simple = result.reason and (result.reason.cells or result.reason == EMPTY) and not result.complete
    if result.status == "unknown" or is_simple:
        return no_walk(board, result.status, result.reason)
    if result.complete and not result.lines:
        if walk is None:
            return "The board has a solution, so there is nothing to explain."
        checked = run(checking(board, walk))
        return checked.message if result.reason or checked.valid else "The walk can still be finished."
    if walk and result.keep is not None:
        verdict = f"{_choice(board, Walk(walk.start, walk.moves[: result.keep + 1]))} loses."
    else:
        verdict = "The board has no solution." if result.status == "unsolvable" else ""
        verdict = f"{verdict} Starting at {place(walk.start)} loses.".lstrip() if walk else verdict
    if result.reason:
        return f"{verdict} {result.reason.message}{' See --max-lines.' * (result.reason.kind == 'limit')}"
    known = 0 if result.keep is None else result.keep + 1
    parts = [f"{verdict} The argument has {quantity(len(result.lines), 'line')}; ! marks each fault."]
    for number, line in enumerate(result.lines, 1):
        parts.append(f"{number}. {_line(board, line, known, names_start=walk is None and not board.start)}")
    return "\n\n".join(parts)


def _line(board: Board, line: Line, known: int, names_start: bool) -> str:
    when = f"after {line.moves[known:]}" if line.moves[known:] else "at once"
    when = f"From {place(line.start)}, {when}" if names_start else when[0].upper() + when[1:]
    diagram = draw(board, Walk(line.start, line.moves), line.reason.cells)
    return f"{when} ({line.reason.kind}): {line.reason.message}\n{diagram}"


def graded(board: Board, result: GradeResult) -> str:
    if result.difficulty is None or result.hardest is None:
        return no_walk(board, result.status, result.reason)
    label = result.difficulty.capitalize()
    if result.walk is None:
        return f"{label}: no move along the solution is wrong."
    lines = f"{'' if result.exact else 'at least '}{quantity(result.hardest, 'line')}"
    row, col = result.walk.start
    return (
        f"{draw(board, result.walk)}\n{label}: the hardest wrong move takes {lines} to refute.\n"
        f"{_choice(board, result.walk)} is that move. "
        f"To see why, explain the walk {row + 1},{col + 1}:{result.walk.moves}"
    )


def _choice(board: Board, walk: Walk) -> str:
    noun = PUZZLES[board.puzzle].move_noun.capitalize()
    return f"{noun} {len(walk.moves)}, going {DIRECTION_NAMES[walk.moves[-1]]},"


def traced(result: TraceResult, without: Collection[str]) -> str:
    verdict = {"solved": "found a solution", "unsolvable": "found that there is no solution"}
    outcome = verdict.get(result.status, "has no answer yet")
    lines = [f"Plain backtracking visited {quantity(result.nodes, 'position')} and {outcome}."]
    if result.reason:
        lines[0] += f" {result.reason.message}"
    width = max(map(len, result.cuts), default=0)
    for rule, cuts in result.cuts.items():
        lines.append(f"  {rule:{width}}  {'off' if rule in without else f'ended {cuts:,}'}")
    return "\n".join(lines)
