"""What each command does with its boards."""

import json
from argparse import Namespace

from gridwalk import task
from gridwalk.board import Board
from gridwalk.cli import describe
from gridwalk.cli.source import load_boards
from gridwalk.cli.status import Exit, UsageError, complain
from gridwalk.formats import answers, judge
from gridwalk.questions.count import counting
from gridwalk.questions.solve import solving
from gridwalk.result import Reason


def solve(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    if arguments.format == "judge":
        _refuse_what_no_judge_asks(boards, arguments.any)
    status = Exit.OK
    for number, board in enumerate(boards, 1):
        result = task.run(solving(board, not arguments.any), arguments.time_limit)
        status = max(status, _status(result.reason))
        if arguments.format == "judge":
            if result.reason and status:
                complain(f"board {number} has no proved answer. {result.reason.message}")
                break
            print(judge.answer(board, result, number), flush=True)
        elif arguments.format == "json":
            _print_json({"puzzle": board.puzzle, "board": board.rows, **answers.solved(result)})
        else:
            _print_text(describe.solved(board, result), number, len(boards))
    return status


def count(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    status = Exit.OK
    for number, board in enumerate(boards, 1):
        result = task.run(counting(board, arguments.limit), arguments.time_limit)
        status = max(status, _status(result.reason))
        if arguments.format == "json":
            _print_json(answers.counted(result))
        else:
            _print_text(describe.counted(result), number, len(boards))
    return status


def _refuse_what_no_judge_asks(boards: list[Board], any_solution: bool) -> None:
    for number, board in enumerate(boards, 1):
        if board.puzzle == "slide" and any_solution:
            raise UsageError("--format judge prints the fewest moves, so it cannot go with --any")
        if board.puzzle == "frog" and board.start is None:
            raise UsageError(
                f"--format judge prints no start, so it needs a frog, and board {number} has none"
            )


def _status(reason: Reason | None) -> Exit:
    return Exit.GAVE_UP if reason in (task.TIME, task.MEMORY) else Exit.OK


def _print_json(answer: answers.Json) -> None:
    print(json.dumps(answer), flush=True)


def _print_text(text: str, number: int, total: int) -> None:
    if total > 1:
        print(f"Board {number}" if number == 1 else f"\nBoard {number}")
    print(text, flush=True)
