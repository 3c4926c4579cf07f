"""`gridwalk convert`."""

import io
import sys
from argparse import Namespace

from gridwalk.board import Board
from gridwalk.cli.runner import Runner
from gridwalk.cli.source import load_content
from gridwalk.cli.status import Exit, UsageError, complain
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters, link, packs
from gridwalk.formats.packs import Pack
from gridwalk.formats.reader import read_boards
from gridwalk.formats.rows import Row, fitting_puzzle
from gridwalk.formats.writer import FORMS, write_board
from gridwalk.puzzles import PUZZLES
from gridwalk.result import Examined
from gridwalk.task import INTERRUPTED, Task


def convert(arguments: Namespace) -> int:
    if arguments.solution and arguments.to != "svg":
        raise UsageError("--solution goes only with --to svg")
    if arguments.to in FORMS and (arguments.title or arguments.author):
        raise UsageError("--title and --author go only with --to pack, svg or sheet")
    content = load_content(arguments.input)
    boards = read_boards(content, arguments.puzzle)
    if arguments.to not in FORMS:
        return _publish(_pack(content, tuple(boards), arguments), arguments)
    for number, board in enumerate(boards, 1):
        try:
            text, drops_start = write_board(board, arguments.to, arguments.site_url)
        except GridwalkError as error:
            raise UsageError(f"the {arguments.to} format cannot hold board {number}: {error}") from None
        print(text)
        if drops_start:
            complain(f"the {arguments.to} format cannot hold a start, so that of board {number} is left out")
        if arguments.to == "text" and _reads_back_as(board) != board.puzzle:
            complain(f"board {number} fits another puzzle too, so read it with --puzzle {board.puzzle}")
    return Exit.OK


def _reads_back_as(board: Board) -> str:
    return fitting_puzzle([Row("".join(board.rows), 1)], list(PUZZLES.values())).name


def _pack(content: str | bytes, boards: tuple[Board, ...], arguments: Namespace) -> Pack:
    """An input that is a pack keeps its title and author, unless others are given."""
    codes = (code for code in link.find_codes(characters.decode(content)) if code.startswith(packs.PREFIX))
    given = next((pack for pack in map(packs.decode, codes) if pack.boards == boards), Pack(boards))
    title, author = arguments.title, arguments.author
    return Pack(boards, given.title if title is None else title, given.author if author is None else author)


def _publish(pack: Pack, arguments: Namespace) -> int:
    from gridwalk.questions.publish import publish

    runner = Runner(arguments, len(pack.boards))

    def examine(search: Task[Examined]) -> Examined:
        runner.number += 1
        found = runner.run(search)
        if found.reason == INTERRUPTED:
            raise KeyboardInterrupt
        runner.note(found.reason)
        if found.reason:
            complain(
                f"board {runner.number} has no {'grade' if found.walk else 'answer'}. {found.reason.message}"
            )
        elif found.count == 2:
            complain(f"board {runner.number} has several solutions")
        return found

    text = publish(pack, arguments.to, examine, runner.memory, arguments.solution, arguments.site_url)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as the file says, whatever the console has
    print(text)
    return runner.status
