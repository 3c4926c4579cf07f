"""From bytes to plain characters, however they were saved or typed."""

import json
import re
from collections.abc import Iterator
from unicodedata import normalize

UNDECODED = "\ufffd"  # stands for bytes of an encoding other than UTF-8, 16 or 32

# Compatibility normalisation does full-width forms and the ellipsis; these it leaves alone.
LOOK_ALIKES = {
    **dict.fromkeys("\u3002\uff61\u30fb\uff65\u00b7\u2022\u25a1\u2b1c", "."),
    **dict.fromkeys("\u25cb\u25ef\u3007", "o"),
    **dict.fromkeys("\u25a0\u2588\u2593\u2b1b\u2217", "*"),
    "\u00d7": "x",
    "\u3001": ",",
    **dict.fromkeys("\u201c\u201d\u201e\u300c\u300d", '"'),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u0085\u2028\u2029", "\n"),
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\u00ad", ""),
}


def decode(data: str | bytes) -> str:
    return data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")


def plain(content: str) -> str:
    """One kind of line end, and ASCII for what an input method or a word processor put in its place."""
    if not content.isascii():
        # One character at a time: normalising whole text is quadratic in a run of accents.
        content = content.translate({ord(character): _plain_form(character) for character in set(content)})
    if "\r" in content:
        content = content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return content.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS


def _plain_form(character: str) -> str:
    form = LOOK_ALIKES.get(character, normalize("NFKC", character))
    return form if form.isascii() and (len(form) <= 1 or form == "...") else character


def numbered(content: str) -> Iterator[tuple[int, str]]:
    """The lines from 1, with their line ends, and one at a time: an input may hold millions."""
    return enumerate((line[0] for line in re.finditer(r".++\n?|\n", content)), 1)
