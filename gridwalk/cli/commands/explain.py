"""`gridwalk explain`."""

from argparse import Namespace

from gridwalk.cli import teach
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards, load_optional_walks
from gridwalk.formats import answers
from gridwalk.questions.explain import explaining


def run(arguments: Namespace) -> int:
    boards = load_boards(arguments.input, arguments.puzzle)
    walks = load_optional_walks(arguments.walk, arguments.input, boards)
    runner = Runner(arguments, len(boards))
    for board, walk in runner.each(zip(boards, walks, strict=True)):
        result = runner.run(explaining(board, walk, arguments.max_lines, runner.memory()))
        runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(answers.explained(result))
        else:
            runner.print_text(teach.explained(board, walk, result))
    return runner.status
