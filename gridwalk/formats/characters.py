"""From bytes to plain characters, however they were saved or typed."""

import codecs
import re
from collections.abc import Iterator
from unicodedata import normalize

from gridwalk.errors import GridwalkError

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Which of the first four bytes are zero, where text in a wide encoding begins with ASCII.
WIDE_WITHOUT_MARK = {"-0-0": "utf-16-le", "0-0-": "utf-16-be", "-000": "utf-32-le", "000-": "utf-32-be"}
LEGACY_ENCODINGS = ("cp1252", "cp932", "cp949", "euc_jp")  # Windows in the West, Japan and Korea
ENCODINGS = (*dict(BYTE_ORDER_MARKS).values(), *WIDE_WITHOUT_MARK.values(), *LEGACY_ENCODINGS)
SAMPLE_BYTES = 1 << 16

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


PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}|\0...ftyp(hei[cx]|mif1|avif)", re.DOTALL
)


def decode(data: bytes) -> str:
    if PICTURE.match(data):
        raise GridwalkError("picture")
    zeros = "".join("-" if byte else "0" for byte in data[:4])
    marked = next((encoding for mark, encoding in BYTE_ORDER_MARKS if data.startswith(mark)), None)
    known = marked or WIDE_WITHOUT_MARK.get(zeros) or _wide_by_line_ends(data)
    content: str | None
    try:
        content = data.decode(known or "utf-8")
    except UnicodeDecodeError as error:
        content = None if known else _decode_legacy(data)
        if content is None:
            raise GridwalkError("bad_encoding", data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in content.rstrip("\0"):
        raise GridwalkError("not_text")
    return content.rstrip("\0")


def _wide_by_line_ends(data: bytes) -> str | None:
    ends = [data[at : at + 2] for at in range(0, min(len(data), SAMPLE_BYTES), 2)] if b"\0" in data else []
    return "utf-16-le" if b"\n\0" in ends else "utf-16-be" if b"\0\n" in ends else None


def _strangeness(text: str) -> tuple[int, int]:
    """Of two readings that are equally plain, the longer has split characters in two."""
    return len(re.findall(r"[^\0-~]", plain(text[:SAMPLE_BYTES]))), len(text)


def _decode_legacy(data: bytes) -> str | None:
    """Of the encodings that fit, the one that leaves the fewest strange characters."""
    readings = []
    for encoding in LEGACY_ENCODINGS:
        try:
            readings.append(data.decode(encoding))
        except (UnicodeDecodeError, LookupError):
            continue
    return min(readings, key=_strangeness, default=None)


def plain(content: str) -> str:
    """One kind of line end, and ASCII for what an input method or a word processor put in its place."""
    if not content.isascii():
        # One character at a time: normalising whole text is quadratic in a run of accents.
        content = content.translate({ord(character): _plain_form(character) for character in set(content)})
    if "\r" in content:
        content = content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return content.rstrip("\x1a")  # the end-of-file mark of DOS


def _plain_form(character: str) -> str:
    form = LOOK_ALIKES.get(character, normalize("NFKC", character))
    return form if form.isascii() and (len(form) <= 1 or form == "...") else character


def numbered(content: str) -> Iterator[tuple[int, str]]:
    """The lines from 1, with their line ends, and one at a time: an input may hold millions."""
    return enumerate((line[0] for line in re.finditer(r".++\n?|\n", content)), 1)
