"""Answers in words, for a person."""

from gridwalk.board import Board, Walk, place
from gridwalk.cli.draw import draw
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.check import checking, illegal_start
from gridwalk.result import (
    EMPTY,
    CheckResult,
    CountResult,
    HintResult,
    LongestResult,
    Reason,
    SolveResult,
    quantity,
)
from gridwalk.task import MEMORY, run

MOVES_PER_GROUP = 5
DIRECTION_NAMES = {"U": "up", "R": "right", "D": "down", "L": "left"}


def solved(board: Board, result: SolveResult) -> str:
    puzzle = PUZZLES[board.puzzle]
    if result.walk is None:
        return no_walk(board, result.status, result.reason)
    moves = result.walk.moves
    summary = f"Solved in {quantity(len(moves), puzzle.move_noun)}"
    if puzzle.moves_vary:
        summary += ", proved shortest" if result.optimal else ", not proved shortest"
    summary += f". {result.reason.message}" if result.reason else "."
    return _with_walk(board, result.walk, summary)


def attempted(board: Board, result: LongestResult) -> str:
    if result.walk is None:
        return no_walk(board, "unknown" if result.reason else "unsolvable", result.reason or EMPTY)
    share = f"{result.visited:,} of {quantity(result.cells, 'cell')}"
    if result.reason:
        return _with_walk(
            board,
            result.walk,
            f"This walk visits {share}, and another may visit more. {result.reason.message}",
        )
    return _with_walk(board, result.walk, f"The longest walk visits {share}.")


def _with_walk(board: Board, walk: Walk, summary: str) -> str:
    lines = [draw(board, walk), summary, f"Start: {place(walk.start)}"]
    if moves := walk.moves:
        groups = (moves[index : index + MOVES_PER_GROUP] for index in range(0, len(moves), MOVES_PER_GROUP))
        lines.append(f"Moves: {' '.join(groups)}")
    return "\n".join(lines)


def counted(result: CountResult) -> str:
    why = f" {result.reason.message}" if result.reason else ""
    if not result.count:
        return ("No solution." if result.exact else "No solution found yet.") + why
    return f"{'Exactly' if result.exact else 'At least'} {quantity(result.count, 'solution')}.{why}"


def checked(board: Board, walk: Walk, result: CheckResult) -> str:
    legal_part = None if illegal_start(board, walk) else Walk(walk.start, walk.moves[: result.legal_moves])
    return f"{draw(board, legal_part, result.reason.cells if result.reason else ())}\n{result.message}"


def hinted(board: Board, walk: Walk | None, result: HintResult) -> str:
    if result.start is None:
        return no_walk(board, result.status, result.reason)
    noun = PUZZLES[board.puzzle].move_noun
    kept = Walk(result.start, walk.moves[: result.keep or 0] if walk else "")
    if walk is None or result.keep is None:
        is_lost = walk and not illegal_start(board, walk)
        advice = f"{'That start is lost. ' if is_lost else ''}Start at {place(result.start)}."
    elif result.keep == len(walk.moves):
        advice = "You can still finish." if result.next else "The walk is finished."
    else:
        mistakes = quantity(len(walk.moves) - result.keep, noun)
        advice = f"Take back {mistakes}, keeping {quantity(result.keep, noun)}."
    then = f" Go {DIRECTION_NAMES[result.next]} ({result.next}) next." if result.next else ""
    verdict = run(checking(board, walk)) if walk else None
    why = f"{verdict.message}\n" if verdict and verdict.reason and verdict.reason.kind != "unfinished" else ""
    return f"{draw(board, kept)}\n{why}{advice}{then}"


def no_walk(board: Board, status: str, reason: Reason | None) -> str:
    assert reason
    if status == "unknown":
        return f"No answer yet. {reason.message}{' See --memory-limit.' if reason == MEMORY else ''}"
    key = " The cells are marked with !" if reason.cells else ""
    return f"{draw(board, marked=reason.cells)}\nNo solution. {reason.message}{key}"
