"""Fails if source names a puzzle outside that puzzle's own folder. Ask for a trait instead."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from pathlib import Path

# Each root of source, with the files in it, as patterns, that may name a puzzle:
# the list of puzzles, and the formats that belong to one. A puzzle's own folder is ROOT/puzzles/NAME/.
ALLOWED = {
    "gridwalk": ("puzzles/__init__.py", "formats/coil.py", "formats/puzzlink.py", "formats/pzprv3.py"),
    "web": ("puzzles/index.js",),
}
SUFFIXES = (".py", ".js", ".jsx", ".mjs", ".ts", ".css", ".html", ".json")
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # also as part of snake_case or camelCase


def strays(project: Path, allowed: Mapping[str, Sequence[str]]) -> Iterator[str]:
    names = {path.parent.name for path in project.glob("gridwalk/puzzles/*/__init__.py")} - {"common"}
    for root, patterns in allowed.items():
        for path in sorted((project / root).rglob("*")):
            inside = path.relative_to(project / root).as_posix()
            if path.suffix not in SUFFIXES or any(fnmatch(inside, pattern) for pattern in patterns):
                continue
            foreign = {name for name in names if not inside.startswith(f"puzzles/{name}/")}
            for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
                for name in sorted(foreign.intersection(map(str.lower, WORD.findall(line)))):
                    yield f"{root}/{inside}:{number}: {name} is named outside its folder"


if __name__ == "__main__":
    sys.exit("\n".join(strays(Path(__file__).resolve().parents[1], ALLOWED)) or 0)
