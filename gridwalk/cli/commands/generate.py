"""`gridwalk generate`."""

import sys
from argparse import Namespace

from gridwalk.cli.runner import Runner
from gridwalk.cli.status import complain
from gridwalk.formats import answers
from gridwalk.questions.generate import generating, random_seed
from gridwalk.task import Stopped


def generate(arguments: Namespace) -> int:
    first_seed = arguments.seed
    if first_seed is None:
        first_seed = random_seed()
        if sys.stderr.isatty():
            complain(f"made with --seed {first_seed}")
    runner, is_json = Runner(arguments, arguments.count), arguments.format == "json"
    for seed in runner.each(range(first_seed, first_seed + arguments.count)):
        wishes = (arguments.difficulty, arguments.fixed_start, arguments.solvable, runner.memory(), is_json)
        try:
            result = runner.run(generating(arguments.puzzle, arguments.size, seed, *wishes))
        except Stopped as stop:
            runner.note(stop.reason)
            complain(f"board {runner.number} was not made. {stop.reason.message}")
            break
        board, difficulty = result.board, result.difficulty
        if is_json:
            runner.print_json(answers.with_board(result, board))
        else:
            print(board, flush=True)
            if arguments.difficulty not in (None, difficulty):
                complain(f"board {runner.number} is {difficulty}, the nearest found at this size")
    return runner.status
