import gc
import io
import os
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from gridwalk.cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def process_state():
    return {
        "collector": (gc.isenabled(), gc.get_threshold()),
        "recursion limit": sys.getrecursionlimit(),
        "Ctrl-C": signal.getsignal(signal.SIGINT),
        "folder": Path.cwd(),
        "import path": list(sys.path),
        "environment": {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"},
    }


@pytest.fixture(autouse=True)
def process_left_as_found():
    """Fails the test that changes what later tests share, whether it or the product is to blame."""
    before = process_state()
    yield
    after = process_state()
    assert [name for name in before if after[name] != before[name]] == []


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as end:
            status = end.code
        return Outcome(status, *capsys.readouterr())

    return run
