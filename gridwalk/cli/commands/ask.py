"""The commands that put one question to each board. Each imports only its own, so that it starts sooner."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any

from gridwalk.cli import describe, teach
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_boards
from gridwalk.task import Task

Question = Callable[..., Task[Any]]  # of a board, its walk if the command takes one, the settings and memory


def longest(arguments: Namespace) -> int:
    from gridwalk.questions.longest import finding_longest

    return _ask(arguments, finding_longest, [], describe.attempted)


def count(arguments: Namespace) -> int:
    from gridwalk.questions.count import counting

    return _ask(arguments, counting, [arguments.limit], lambda _, result: describe.counted(result))


def grade(arguments: Namespace) -> int:
    from gridwalk.questions.grade import grading

    return _ask(arguments, grading, [], teach.graded)


def trace(arguments: Namespace) -> int:
    from gridwalk.questions.trace import tracing

    off = arguments.without
    return _ask(arguments, tracing, [off, arguments.limit], lambda _, result: teach.traced(result, off))


def hint(arguments: Namespace) -> int:
    from gridwalk.questions.hint import hinting

    return _ask(arguments, hinting, [], describe.hinted)


def explain(arguments: Namespace) -> int:
    from gridwalk.questions.explain import explaining

    return _ask(arguments, explaining, [arguments.max_lines], teach.explained)


def _ask(
    arguments: Namespace, question: Question, settings: list[object], in_words: Callable[..., str]
) -> int:
    boards = load_boards(arguments)
    columns: list[Sequence[object]] = [boards]
    if "walk" in arguments:
        from gridwalk.cli.walks import load_optional_walks

        columns.append(load_optional_walks(arguments, boards))
    runner = Runner(arguments, len(boards))
    for subject in runner.each(zip(*columns, strict=True)):
        result = runner.run(question(*subject, *settings, runner.memory()))
        runner.note(result.reason)
        if arguments.format == "json":
            runner.print_json(result)
        else:
            runner.print_text(in_words(*subject, result))
    return runner.status
