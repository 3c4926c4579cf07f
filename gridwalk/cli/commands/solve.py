"""`gridwalk solve`."""

from argparse import Namespace

from gridwalk.board import Board
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.cli.status import UsageError, complain
from gridwalk.formats import answers
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.solve import solving


def solve(arguments: Namespace) -> int:
    boards = load_boards(arguments)
    for number, board in enumerate(boards, 1):
        _refuse_what_the_format_cannot_hold(arguments, board, number)
    runner = Runner(arguments, len(boards))
    for board in runner.each(boards):
        result = runner.run(solving(board, not arguments.any, runner.memory()))
        was_cut_short = runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(answers.with_board(result, board))
        elif arguments.format == "text":
            from gridwalk.cli import describe

            runner.print_text(describe.solved(board, result))
        elif result.reason and was_cut_short and (arguments.format == "judge" or not result.walk):
            complain(f"board {runner.number} has no proved answer. {result.reason.message}")
            break
        elif arguments.format == "judge":
            print(PUZZLES[board.puzzle].judge().line(result.moves, runner.number), flush=True)
        else:
            from gridwalk.formats import coil

            print(coil.answer(result.walk) if result.walk else "-1", flush=True)
    return runner.status


def _refuse_what_the_format_cannot_hold(arguments: Namespace, board: Board, number: int) -> None:
    if arguments.format == "coil":
        from gridwalk.formats import coil

        if board.puzzle != coil.PUZZLE:
            raise UsageError(
                f"--format coil is for {PUZZLES[coil.PUZZLE].title}, and board {number} is not one"
            )
    elif arguments.format == "judge":
        judge = PUZZLES[board.puzzle].judge()
        if objection := judge.objection(board, number, not arguments.any):
            raise UsageError(f"--format judge {objection}")
