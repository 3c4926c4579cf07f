"""The entry point: runs a command and turns whatever happens into an exit status."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gridwalk.cli.arguments import build_parser
from gridwalk.cli.status import Exit, UsageError, complain
from gridwalk.errors import GridwalkError

ASKING = ("longest", "count", "grade", "trace", "hint", "explain")  # the others have a module each


def main(argv: Sequence[str] | None = None) -> int:
    # A stream that was closed before the start is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", newline="\n")
    parser = build_parser()
    arguments, rest = parser.parse_known_args(argv)
    if len(rest) == 1 and getattr(arguments, "walk", "") is None and not rest[0].startswith("--"):
        arguments.walk = rest.pop()  # argparse gives up on an optional argument at the first flag
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if arguments.command is None:
            parser.print_help(sys.stderr)
            return Exit.BAD_INPUT
        module = "ask" if arguments.command in ASKING else arguments.command
        status: int = getattr(import_module(f"gridwalk.cli.commands.{module}"), arguments.command)(arguments)
        sys.stdout.flush()
    except (GridwalkError, UsageError) as error:
        complain(str(error))
        return Exit.BAD_INPUT
    except MemoryError:
        complain("the machine ran out of memory")
        return Exit.GAVE_UP
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return Exit.CLOSED_PIPE if arguments.command in ("check", "stress") else Exit.OK
        complain(f"cannot write the output: {error.strerror}")
        return Exit.BAD_INPUT
    return status
