"""`gridwalk check`."""

from argparse import Namespace

from gridwalk import task
from gridwalk.board import Walk
from gridwalk.cli import describe
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.cli.status import Exit
from gridwalk.cli.walks import load_walks
from gridwalk.questions.check import checking
from gridwalk.result import CheckResult, Reason


def check(arguments: Namespace) -> int:
    boards = load_boards(arguments)
    runner, valid = Runner(arguments, len(boards)), 0
    for board, walk in runner.each(zip(boards, load_walks(arguments, boards), strict=True)):
        if isinstance(walk, Walk):
            result = task.run(checking(board, walk))
        else:
            message = f"There is no walk to check: {walk}."
            result = CheckResult(False, 0, message, Reason("unreadable", (), message))
        valid += result.valid
        if arguments.format == "json":
            runner.print_json(result)
        else:
            runner.print_text(
                describe.checked(board, walk, result) if isinstance(walk, Walk) else result.message
            )
    if arguments.format == "text" and len(boards) > 1:
        print(f"\nSolved {valid:,} of {len(boards):,} boards.")
    return Exit.OK if valid == len(boards) else Exit.FAILED
