"""Answers in words, for a person."""

from gridwalk.board import Board, place
from gridwalk.cli.draw import draw
from gridwalk.registry import PUZZLES
from gridwalk.result import CountResult, SolveResult, quantity

MOVES_PER_GROUP = 5


def solved(board: Board, result: SolveResult) -> str:
    puzzle = PUZZLES[board.puzzle]
    if result.walk is None:
        assert result.reason
        verdict = "No solution." if result.status == "unsolvable" else "No answer yet."
        key = " The cells are marked !." if result.reason.cells else ""
        return f"{draw(board, marked=result.reason.cells)}\n{verdict} {result.reason.message}{key}"
    moves = result.walk.moves
    summary = f"Solved in {quantity(len(moves), puzzle.move_noun)}"
    if puzzle.moves_vary:
        summary += ", proved shortest" if result.optimal else ", not proved shortest"
    summary += f". {result.reason.message}" if result.reason else "."
    lines = [draw(board, result.walk), summary, f"Start: {place(result.walk.start)}"]
    if moves:
        groups = (moves[index : index + MOVES_PER_GROUP] for index in range(0, len(moves), MOVES_PER_GROUP))
        lines.append(f"Moves: {' '.join(groups)}")
    return "\n".join(lines)


def counted(result: CountResult) -> str:
    why = f" {result.reason.message}" if result.reason else ""
    if not result.count:
        return ("No solution." if result.exact else "No solution found yet.") + why
    return f"{'Exactly' if result.exact else 'At least'} {quantity(result.count, 'solution')}.{why}"
