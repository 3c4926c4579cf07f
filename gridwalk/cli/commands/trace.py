"""`gridwalk trace`."""

from argparse import Namespace

from gridwalk.cli import teach
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.formats import answers
from gridwalk.questions.trace import tracing


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    runner = Runner(arguments, len(boards))
    for board in runner.each(boards):
        result = runner.run(tracing(board, arguments.without, arguments.limit, runner.memory()))
        runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(answers.traced(result))
        else:
            runner.print_text(teach.traced(result, arguments.without))
    return runner.status
