"""Runs one program, and measures its CPU time and peak memory."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from web.build.tools import ROOT

RSS_UNITS_PER_MIB = 1 << 20 if sys.platform == "darwin" else 1 << 10


class Finished(NamedTuple):
    output: str
    succeeded: bool
    timed_out: bool
    seconds: float
    peak_mib: float


def measure(command: Sequence[str], text: str, time_limit: float, *, quiet: bool = False) -> Finished:
    """Feed it the text. At the time limit it is ended, with any processes that it started."""
    expired = threading.Event()
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout:
        stdin.write(text.encode())
        stdin.seek(0)
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL if quiet else None,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            start_new_session=True,
        )

        def end() -> None:
            expired.set()
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        timer = threading.Timer(time_limit, end)
        timer.start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
        except KeyboardInterrupt:  # in its own session, the program does not get the Ctrl-C
            end()
            raise
        finally:
            timer.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        stdout.seek(0)
        return Finished(
            output=stdout.read().decode(errors="replace"),
            succeeded=process.returncode == 0,
            timed_out=expired.is_set() and process.returncode != 0,
            seconds=usage.ru_utime + usage.ru_stime,
            peak_mib=usage.ru_maxrss / RSS_UNITS_PER_MIB,
        )
