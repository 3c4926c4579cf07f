"""`gridwalk hint`."""

from argparse import Namespace

from gridwalk.cli import describe
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards, load_optional_walks
from gridwalk.formats import answers
from gridwalk.questions.hint import hinting


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    walks = load_optional_walks(arguments.walk, arguments.input, boards)
    runner = Runner(arguments, len(boards))
    for board, walk in runner.each(zip(boards, walks, strict=True)):
        result = runner.run(hinting(board, walk, runner.memory()))
        runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(answers.hinted(result))
        else:
            runner.print_text(describe.hinted(board, walk, result))
    return runner.status
