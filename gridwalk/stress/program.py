"""One run of someone's program, which may hang, flood its output or leave children behind."""

import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO

from gridwalk.stress.process_group import process_group
from gridwalk.stress.tester import MAX_OUTPUT_MIB, Outcome

CHUNK_BYTES = 1 << 16
POLL_SECONDS = 0.01
DRAIN_SECONDS = 1.0  # only a child that has left the family holds a pipe for so long
ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class StartError(Exception):
    """The program could not be started."""


def run_program(command: Sequence[str], text: str, time_limit: float) -> Outcome:
    with _signals_deferred() as signals:
        process = _start(command, text)
        began = time.monotonic()
        with process_group(process):
            output, errors = _Capture(process.stdout), _Capture(process.stderr)
            while process.poll() is None and time.monotonic() - began < time_limit:
                if signals or output.is_full or errors.is_full:
                    break
                time.sleep(POLL_SECONDS)
            status, seconds = process.poll(), time.monotonic() - began
    return Outcome(status, output.drained(), errors.drained(), output.is_full or errors.is_full, seconds)


def _start(command: Sequence[str], text: str) -> subprocess.Popen[bytes]:
    try:
        # A file, as at a judge: unlike a pipe, it cannot block us when the program does not read.
        with tempfile.TemporaryFile() as source:
            source.write(text.encode())
            source.seek(0)
            pipe = subprocess.PIPE
            return subprocess.Popen(
                command, bufsize=0, stdin=source, stdout=pipe, stderr=pipe, start_new_session=True
            )
    except OSError as error:
        advice = ". No shell is involved, so give each word separately" if " " in command[0] else ""
        raise StartError(f"cannot start {command[0]!r}: {error.strerror}{advice}") from None


@contextmanager
def _signals_deferred() -> Iterator[list[int]]:
    """Signals that would end us are noted, and take effect only once the program has been ended."""
    received: list[int] = []
    numbers = [getattr(signal, name) for name in ENDING_SIGNALS if hasattr(signal, name)]
    previous = {
        number: signal.signal(number, lambda caught, _: received.append(caught))
        for number in numbers
        if signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


class _Capture:
    """Reads a pipe up to the limit. It takes a thread, since Windows cannot poll a pipe."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        self._content = bytearray()
        self._thread = threading.Thread(target=self._read, args=(pipe,), daemon=True)
        self._thread.start()

    @property
    def is_full(self) -> bool:
        return len(self._content) > MAX_OUTPUT_MIB << 20

    def drained(self) -> bytes:
        self._thread.join(DRAIN_SECONDS)
        return bytes(self._content)

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self.is_full and (chunk := pipe.read(CHUNK_BYTES)):
                self._content += chunk
