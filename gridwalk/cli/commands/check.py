"""`gridwalk check`."""

from argparse import Namespace

from gridwalk import task
from gridwalk.cli import describe
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards, load_walks
from gridwalk.cli.status import Exit
from gridwalk.formats import answers
from gridwalk.questions.check import checking


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    runner = Runner(arguments, len(boards))
    for board, walk in runner.each(
        zip(boards, load_walks(arguments.walk, arguments.input, boards), strict=True)
    ):
        result = task.run(checking(board, walk))
        if not result.valid:
            runner.status = Exit.FAULT
        if arguments.format == "json":
            runner.print_json(answers.checked(result))
        else:
            runner.print_text(describe.checked(board, walk, result))
    return runner.status
