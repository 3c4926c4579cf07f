"""The product as its users meet it. Nothing in this folder may import a private module."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import gridwalk

COMMAND = [sys.executable, "-m", "gridwalk"]
HOME = Path(gridwalk.__file__).parents[1]  # so that the command is the package that was imported
LARGE = "\n".join(["150 150", *["." * 150] * 150])
INSTANT = "1e-9"


class Outcome(NamedTuple):
    status: int
    out: str


def run(*arguments, stdin=""):
    """Standard error holds only messages, which are free to change."""
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, input=stdin.encode(), capture_output=True, cwd=HOME, check=False)
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return Outcome(done.returncode, done.stdout.decode())


def answers(*arguments, stdin="", status=0):
    outcome = run(*arguments, "--format", "json", stdin=stdin)
    assert outcome.status == status
    return [json.loads(line) for line in outcome.out.splitlines()]


def holds(found, frozen):
    """Whether JSON has all that is frozen, and maybe more fields. A type stands for any value of it."""
    if isinstance(frozen, type):
        return type(found) is frozen
    if type(found) is not type(frozen):
        return False
    if isinstance(frozen, dict):
        return all(name in found and holds(found[name], frozen[name]) for name in frozen)
    if isinstance(frozen, list):
        return len(found) == len(frozen) and all(map(holds, found, frozen))
    return found == frozen


def recorded(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


def frog(picture):
    return gridwalk.Board("frog", picture.split("/"))


def slide(picture):
    return gridwalk.Board("slide", picture.split("/"))
