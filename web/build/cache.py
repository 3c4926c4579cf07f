"""Keeps the results of slow steps, each under a hash of all that went into it."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from web.build.tools import ROOT

CACHE = ROOT / ".cache" / "build"

Files = dict[str, bytes]


def fingerprint(parts: Iterable[bytes]) -> str:
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:12]


def read_folder(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def write_folder(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def cached(step: str, inputs: Iterable[bytes], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` made for these inputs, now or in an earlier build.

    It appears by one rename, so neither an interrupted build nor a concurrent one sees half of it.
    """
    folder = CACHE / f"{step}-{fingerprint(inputs)}"
    if folder.is_dir():
        return folder
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch, step)
        draft.mkdir()
        fill(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise a concurrent build was first.
                raise
    return folder
