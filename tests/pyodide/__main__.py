"""Runs the solvers' tests inside Pyodide, under Node. Arguments go to pytest."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pyodide import samples
from web.build.tools import find_node

# Enough to meet the small stack and the narrow integers of WebAssembly; CPython runs the rest.
SOLVER_TESTS = ("against_brute_force", "reasons", "engines", "hint")
TIME_LIMIT = 480  # seconds; it only ends a run that hangs


def main(options: list[str]) -> int:
    paths = ["tests/pyodide", *(f"tests/unit/test_{name}.py" for name in SOLVER_TESTS)]
    # As testpaths, these give way to any path among the options.
    selection = ["-o", f"testpaths={' '.join(paths)}"]
    # The plugins need processes, threads or file descriptors that Pyodide lacks.
    plain = ["--disable-plugin-autoload", "-p", "no:faulthandler", "-p", "no:cacheprovider", "--capture=sys"]
    environment = {
        **os.environ,
        "GRIDWALK_LIBRARIES": str(Path(pytest.__file__).parents[1]),  # pytest is pure Python
        samples.VARIABLE: json.dumps({name: sample() for name, sample in samples.SAMPLES.items()}),
    }
    python = [find_node(), str(Path(__file__).with_name("python.mjs"))]
    command = [*python, "pytest", *plain, *selection, *options]
    return subprocess.run(command, env=environment, timeout=TIME_LIMIT, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
