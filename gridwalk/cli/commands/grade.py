"""`gridwalk grade`."""

from argparse import Namespace

from gridwalk.cli import teach
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.formats import answers
from gridwalk.questions.grade import grading


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    runner = Runner(arguments, len(boards))
    for board in runner.each(boards):
        result = runner.run(grading(board, runner.memory()))
        runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(answers.graded(result))
        else:
            runner.print_text(teach.graded(board, result))
    return runner.status
