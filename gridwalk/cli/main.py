"""The entry point: runs a command and turns whatever happens into an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gridwalk.cli.arguments import build_parser
from gridwalk.cli.status import Exit, UsageError, complain
from gridwalk.errors import GridwalkError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", newline="\n")
    try:
        parser = build_parser()
        arguments = parser.parse_args(argv)
        if arguments.command is None:
            parser.print_help(sys.stderr)
            return Exit.BAD_INPUT
        status: int = import_module(f"gridwalk.cli.commands.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except (GridwalkError, UsageError) as error:
        complain(str(error))
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return Exit.OK
        complain(f"cannot write the output: {error.strerror}")
        return Exit.BAD_INPUT
    return status
