"""`gridwalk repair`."""

from argparse import Namespace

from gridwalk.board import place
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.cli.status import Exit
from gridwalk.formats import answers
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.repair import repairing
from gridwalk.questions.wishes import Wishes
from gridwalk.result import RepairResult, quantity


def repair(arguments: Namespace) -> int:
    boards = load_boards(arguments)
    runner = Runner(arguments, len(boards))
    wishes = Wishes(arguments.unique, arguments.add_only, frozenset(arguments.keep), arguments.seed)
    for board in boards:
        wishes.require_fit(board)
    for board in runner.each(boards):
        result = runner.run(repairing(board, wishes, runner.memory()))
        if not runner.note(result.reason) and result.status == "unknown":
            runner.status = max(runner.status, Exit.GAVE_UP)
        if arguments.format == "json":
            runner.print_json(answers.with_board(result, result.board))
        else:
            runner.print_text(_describe(result, arguments.unique))
    return runner.status


def _describe(result: RepairResult, unique: bool) -> str:
    if result.status == "unknown" and result.reason:
        return f"The board is unchanged. {result.reason.message}"
    rows = result.board.rows
    goal = "exactly one solution" if unique else "a solution"
    if not result.changed:
        return "\n".join([str(result.board), f"The board already has {goal}."])
    puzzle = PUZZLES[result.board.puzzle]
    repairer = puzzle.repairer()
    wording = {puzzle.target: repairer.adding_target, puzzle.non_target: repairer.removing_target}
    edits = [f"  {wording[rows[row][col]]} at {place((row, col))}" for row, col in result.changed]
    summary = f"The board has {goal} after {quantity(len(edits), 'change')}:"
    caveat = [f"{result.reason.message} Fewer changes may do."] if result.reason else []
    return "\n".join([str(result.board), summary, *edits, *caveat])
