"""A copy of the project with a third puzzle, added as docs/architecture.md says that one can be."""

import re
import shutil
from pathlib import Path

TOY = Path(__file__).parent
ROOT = TOY.parents[1]
FOLDERS = ("gridwalk", "web")
FILES = (
    "build.py",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    "package.json",
    "package-lock.json",
    ".npmrc",
    "tsconfig.json",
)


def copy_with_toy(folder: Path) -> Path:
    """Copy the sources, add the toy's two folders, and name it in the two lists. Returns `folder`."""
    for name in FOLDERS:
        _copy_tree(ROOT / name, folder / name)
    for name in FILES:
        shutil.copy(ROOT / name, folder / name)
    _copy_tree(TOY / "python", folder / "gridwalk/puzzles/step")
    _edit_one_line(folder / "gridwalk/puzzles/__init__.py", r"^(NAMES = \(.*)\)$", r'\1, "step")')
    _copy_tree(TOY / "web", folder / "web/puzzles/step")
    listed = r'import { step } from "./step/index.js";\n\1, step];'
    _edit_one_line(folder / "web/puzzles/index.js", r"^(export const PUZZLES = \[.*)\];$", listed)
    return folder


def _copy_tree(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))


def _edit_one_line(path: Path, pattern: str, replacement: str) -> None:
    text, edits = re.subn(pattern, replacement, path.read_text("utf-8"), flags=re.MULTILINE)
    assert edits == 1, f"{pattern} matches {edits} lines of {path}"
    path.write_text(text, "utf-8")
