"""A table with a board on each line, under a header that names its columns."""

import re
from itertools import islice

from gridwalk.formats import characters
from gridwalk.formats.text.fields import BOARD, NAME, ROLES, SIZE_NAMES
from gridwalk.formats.text.lines import DELIMITERS

MOST_LINES_TO_HEADER = 5
LONGEST_HEADER = 200


def as_fields(content: str) -> str | None:
    """The same lines with each value as `name="value"`, or None if there is no such table."""
    lines = characters.numbered(content)
    for number, header in islice((each for each in lines if not each[1].isspace()), MOST_LINES_TO_HEADER):
        delimiter = next((delimiter for delimiter in DELIMITERS if delimiter in header), " ")
        names = [name.replace(" ", "_")[:30] for name in _columns(header[:LONGEST_HEADER].lower(), delimiter)]
        roles = {ROLES[known["name"]] for name in names if (known := re.fullmatch(NAME, name))}
        if BOARD in roles and any(roles.issuperset(pair) for pair in SIZE_NAMES):
            rows = (zip(names, _columns(line, delimiter), strict=False) for _, line in lines)
            fields = (" ".join(f'{name}="{value}"' for name, value in row if value) for row in rows)
            above = content.split("\n", number)[: number - 1]
            return "\n".join([*above, "", *fields])
    return None


def _columns(line: str, delimiter: str) -> list[str]:
    """Not by `csv`, which refuses a field as long as a large board."""
    if delimiter == " ":
        return line.split(maxsplit=LONGEST_HEADER)
    columns = re.finditer(
        rf'(?:^|[{delimiter}]) *+(?:"([^"]*+)"(?=\s*+(?:[{delimiter}]|$))|([^{delimiter}]*+))', line
    )
    return [(column[1] or column[2] or "").strip(" '\n") for column in islice(columns, LONGEST_HEADER)]
