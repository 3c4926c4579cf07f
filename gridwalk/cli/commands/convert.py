"""`gridwalk convert`."""

from argparse import Namespace

from gridwalk.board import Board
from gridwalk.cli.source import load_boards
from gridwalk.cli.status import Exit, UsageError, complain
from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Row, fitting_puzzle
from gridwalk.formats.writer import write_board
from gridwalk.puzzles import PUZZLES


def run(arguments: Namespace) -> int:
    for number, board in enumerate(load_boards(arguments.input, arguments.puzzle), 1):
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
