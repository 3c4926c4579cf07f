"""`gridwalk convert`."""

import re
from argparse import Namespace

from gridwalk.cli.source import load_boards
from gridwalk.cli.status import Exit, UsageError, complain
from gridwalk.errors import GridwalkError
from gridwalk.formats.writer import write_board


def run(arguments: Namespace) -> int:
    for number, board in enumerate(load_boards(arguments.input, arguments.puzzle), 1):
        try:
            text, drops_start = write_board(board, arguments.to, arguments.site_url)
        except GridwalkError as error:
            raise UsageError(f"the {arguments.to} format cannot hold board {number}: {error}") from None
        print(text)
        if drops_start:
            complain(f"the {arguments.to} format cannot hold a start, so that of board {number} is left out")
        if arguments.to == "text" and board.puzzle == "frog" and not re.search("[oURDL]", text):
            complain(f"board {number} has no leaf to mark it as a pond, so read it with --puzzle frog")
    return Exit.OK
