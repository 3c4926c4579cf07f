"""Boards drawn with spaces in place of dots."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Row

WALLS = "*#xX"
WRAPPED = re.compile(r"""\t*+[ ]*+(["'|])(.*)\1[,;+\s]*+""")


def drawn(rows: Sequence[Row]) -> list[Row] | None:
    """The rows as they stand on the page, if they have spaces that could be cells."""
    if any("." in row.cells for row in rows):
        return None
    texts = [row.source or row.cells for row in rows]
    if all(wrappers := [WRAPPED.fullmatch(text) for text in texts]):
        spans = [wrapper.span(2) for wrapper in wrappers if wrapper]
    else:
        tabs = min(len(text) - len(text.lstrip("\t")) for text in texts)
        spans = [(tabs, len(text)) for text in texts]
    rows = [
        Row(text[begin:end].rstrip(" "), row.line, "", row.indent + begin)
        for row, text, (begin, end) in zip(rows, texts, spans, strict=True)
    ]
    cells = "".join(row.cells for row in rows)
    return rows if " " in cells and not re.search(r"""[\t,;|"']""", cells) else None


def only_part_the_cells(rows: Sequence[Row]) -> bool:
    """Whether the rows are all indented alike, with the same gap after each cell."""
    first, *rest = (re.sub(r"\S", "x", row.cells) for row in rows)
    if len(rest) > 1 and rest[0].startswith(" ") and first.strip() == rest[0].strip() and "xx" in first:
        first = rest[0]  # a paste often loses the indent of its first line
    return set(rest) <= {first} and bool(re.fullmatch(r" *+(?:x*+|x( ++)x(?:\1x)*)", first))


def in_strings(rows: Sequence[Row]) -> list[Row]:
    """Rows that were quoted, so that their ends are known."""
    cells = "".join(row.cells for row in rows)
    if "." in cells or " " not in cells:
        return list(rows)
    if any(wall in cells for wall in WALLS) and not any(row.cells[1::2].strip() for row in rows):
        raise GridwalkError("unclear_spaces", rows[0].line or None)
    return [row._replace(cells=row.cells.replace(" ", ".")) for row in rows]


def with_size(rows: Sequence[Row], blank_widths: Mapping[int, int], size: Row) -> list[Row]:
    """The size line says what an editor may have trimmed: the ends of rows, and rows of spaces alone."""
    height, width = map(int, size.cells.split())
    margin = min(_margin(rows), len(size.source) - len(size.source.lstrip(" ")))
    texts = {row.line: row.cells[margin:] for row in rows}
    # Where rows are missing, only the lines right under the size line can be meant.
    blanks = [line for line in blank_widths if line <= size.line + height] if len(rows) < height else []
    lines = sorted([*texts, *blanks])
    indents = {row.line: row.indent + margin for row in rows}
    return [
        Row(_dotted(text, width), line, text, indents.get(line, 0))
        for line in lines[: height + 1]
        for text in [texts.get(line, "")]
    ]


def without_size(rows: Sequence[Row], blank_widths: Mapping[int, int]) -> list[Row]:
    """`blank_widths` holds the length of each line of spaces alone, which is a row if it is long enough."""
    margin, end = _margin(rows), max(len(row.cells) for row in rows)
    if any(wall in row.cells for row in rows for wall in WALLS):
        # More water round a pond changes nothing, but free cells count. So walls must mark both edges.
        unwalled = [
            row for row in rows if len(row.cells) < end or (row.cells[margin] + row.cells[-1]).strip(WALLS)
        ]
        may_be_spread = not any(row.cells[margin + 1 :: 2].strip() for row in rows)
        if unwalled or may_be_spread:
            raise GridwalkError("unclear_spaces", (unwalled or rows)[0].line)
    spaced_out = {len(row.cells.split()) for row in rows}
    if len(spaced_out) == 1 and all(re.fullmatch(r"\S(?: {1,2}\S)+", row.cells[margin:]) for row in rows):
        raise GridwalkError("unclear_spaces", rows[0].line)  # a full board, perhaps, with a stray space
    between = (line for above, below in pairwise(rows) for line in range(above.line + 1, below.line))
    empty = [Row("", line) for line in between if blank_widths.get(line, 0) >= end]
    return [
        Row(_dotted(row.cells[margin:], end - margin), row.line, "", row.indent + margin)
        for row in sorted([*rows, *empty], key=lambda row: row.line)
    ]


def _margin(rows: Sequence[Row]) -> int:
    return min((len(row.cells) - len(row.cells.lstrip(" ")) for row in rows if row.cells), default=0)


def _dotted(text: str, width: int) -> str:
    return text.ljust(width).replace(" ", ".")
