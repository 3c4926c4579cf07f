"""`gridwalk count`."""

from argparse import Namespace

from gridwalk.cli import describe
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.formats import answers
from gridwalk.questions.count import counting


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    runner = Runner(arguments, len(boards))
    for board in runner.each(boards):
        result = runner.run(counting(board, arguments.limit, runner.memory()))
        runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(answers.counted(result))
        else:
            runner.print_text(describe.counted(result))
    return runner.status
