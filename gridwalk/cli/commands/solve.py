"""`gridwalk solve`."""

from argparse import Namespace

from gridwalk.board import Board
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.cli.status import UsageError, complain
from gridwalk.formats import answers, judge
from gridwalk.questions.solve import solving


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    for number, board in enumerate(boards, 1):
        _refuse_what_the_format_cannot_hold(arguments, board, number)
    runner = Runner(arguments, len(boards))
    for board in runner.each(boards):
        result = runner.run(solving(board, not arguments.any, runner.memory()))
        was_cut_short = runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json({"puzzle": board.puzzle, "board": board.rows, **answers.solved(result)})
        elif arguments.format == "text":
            from gridwalk.cli import describe

            runner.print_text(describe.solved(board, result))
        elif result.reason and was_cut_short and (arguments.format == "judge" or not result.walk):
            complain(f"board {runner.number} has no proved answer. {result.reason.message}")
            break
        elif arguments.format == "judge":
            print(judge.answer(board, result, runner.number), flush=True)
        else:
            from gridwalk.formats import coil

            print(coil.answer(result.walk) if result.walk else "-1", flush=True)
    return runner.status


def _refuse_what_the_format_cannot_hold(arguments: Namespace, board: Board, number: int) -> None:
    if arguments.format == "coil" and board.puzzle != "slide":
        raise UsageError(f"--format coil is for Full Board, and board {number} is not one")
    if arguments.format == "judge" and board.puzzle == "slide" and arguments.any:
        raise UsageError("--format judge prints the fewest moves, so it cannot go with --any")
    if arguments.format == "judge" and board.puzzle == "frog" and board.start is None:
        raise UsageError(f"--format judge prints no start, so it needs a frog, and board {number} has none")
