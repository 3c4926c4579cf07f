"""Runs a student's program as a judge would, again and again in one Pyodide."""

import atexit
import builtins
import errno
import gc
import io
import linecache
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import IO

LIBRARY, INPUT, PROGRAM = "/tmp/library.zip", Path("/tmp/input.txt"), "main.py"
RECURSION_LIMIT = 1000
MOST_FRAMES = 12  # of a traceback
OUTPUTS = {number: os.dup(number) for number in (1, 2)}
AT_FIRST = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
C_INTEGERS = ("C long", "C unsigned long", "C ssize_t", "index-sized")  # of 32 bits here
HOLDING_STREAMS = ("fileinput", "logging")  # so each run imports them afresh

# The interpreter starts from a part of the library, so its packages lack some of their modules.
sys.path.insert(0, LIBRARY)
for name, module in list(sys.modules.items()):
    if isinstance(getattr(module, "__path__", None), list):
        module.__path__.append(f"{LIBRARY}/{name.replace('.', '/')}")

Path("/dev/stdin").unlink()
Path("/dev/stdin").symlink_to(INPUT)
gc.freeze()  # so that a collection after each run is quick


def run(source: str, text: str) -> tuple[int, str]:
    """The exit status, and what the program needed if that is something that a browser lacks."""
    INPUT.write_text(text, "utf-8")
    # The last run may have closed any of the three.
    for number, saved in OUTPUTS.items():
        os.dup2(saved, number)
    if (opened := os.open(INPUT, os.O_RDONLY)) != 0:
        os.dup2(opened, 0)
        os.close(opened)
    streams = [
        os.fdopen(number, mode, buffering, encoding="utf-8", closefd=False)
        for number, mode, buffering in ((0, "r", -1), (1, "w", -1), (2, "w", 1))
    ]
    sys.stdin, sys.stdout, sys.stderr = streams
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr, argv=[PROGRAM])
    linecache.cache[PROGRAM] = (len(source), None, source.splitlines(keepends=True), PROGRAM)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = PROGRAM
    try:
        return execute(source, main, streams[2])
    finally:
        clean_up(main)


def clean_up(main: ModuleType) -> None:
    """Does what an exit would, so that nothing of this run shows in the next."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    with suppress(Exception):
        atexit._run_exitfuncs()
    files = [each for each in gc.get_objects() if type(each) in (io.TextIOWrapper, io.BufferedWriter)]
    for file in (sys.stdout, *files):
        with suppress(Exception):
            file.flush()
    del files
    for names, at_first in AT_FIRST:
        names.update(at_first)
        for name in names.keys() - at_first.keys():
            del names[name]
    vars(main).clear()
    for name in HOLDING_STREAMS:
        sys.modules.pop(name, None)
    gc.collect()


def execute(source: str, main: ModuleType, errors: IO[str]) -> tuple[int, str]:
    try:
        exec(compile(source, PROGRAM, "exec"), vars(main))
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0, ""
        errors.write(f"{end.code}\n")
        return 1, ""
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        with suppress(Exception):
            traceback.print_exception(type(error), error, own_frames, limit=-MOST_FRAMES, file=errors)
        return 1, lacking(error, source)
    return 0, ""


def lacking(error: BaseException, source: str) -> str:
    """What the browser cannot do, if that is the cause."""
    if isinstance(error, RuntimeError) and any(words in str(error) for words in ("new thread", "stack size")):
        return "threads"
    if isinstance(error, SyntaxError) and any(words in source for words in ("#include", "static void main")):
        return "language"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, ModuleNotFoundError):
        return "module"
    if isinstance(error, OverflowError) and any(words in str(error) for words in C_INTEGERS):
        return "integers"
    is_signal = isinstance(error, AttributeError) and str(error).startswith("module 'signal'")
    is_unsupported = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    return "system" if is_signal or is_unsupported else ""
