"""Finds and runs the programs that the build needs, and says plainly what is wrong with them."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OLDEST_NODE = 20


class BuildError(Exception):
    """A problem that the person building can mend. Its message is all they should see."""


def run(purpose: str, command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> str:
    """Run a command in the checkout and return its output. `purpose` completes "could not ..."."""
    process = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if process.returncode != 0:
        raise BuildError(f"could not {purpose}.\n\n{(process.stdout + process.stderr).strip()}")
    return process.stdout


@cache
def find_node() -> str:
    need = f"gridwalk needs Node {OLDEST_NODE} or newer"
    advice = "Get it from https://nodejs.org/."
    node = shutil.which("node")
    if node is None:
        raise BuildError(f"{need}, and there is no node on PATH. {advice}")
    version = run("ask Node for its version", [node, "--version"]).strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"{need}, but {node} is {version}. {advice}")
    return node


def find_npm() -> str:
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError(
            "gridwalk needs npm, and there is none on PATH. "
            "It comes with Node; on Debian and Ubuntu, run: sudo apt install npm"
        )
    return npm


def find_pip() -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Nothing is installed into this Python, so the pip of another one will do.
    pip = shutil.which("pip3") or shutil.which("pip")
    if pip is None:
        raise BuildError(
            f"gridwalk needs pip, and {sys.executable} has none. "
            "Run: python3 -m ensurepip (on Debian and Ubuntu: sudo apt install python3-pip)"
        )
    return [pip]
