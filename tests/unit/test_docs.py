"""The examples in the documentation give what they say."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A command, maybe fed by printf, and the lines that it prints.
COMMAND = re.compile(r"^\$ (?:printf '(.*)' \| )?gridwalk (.*)\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in page.read_text("utf-8")])
def test_python_examples(page):
    failed, tried = doctest.testfile(str(page), False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert tried
    assert not failed


def test_command_examples(cli):
    examples = [example for page in PAGES for example in COMMAND.findall(page.read_text("utf-8"))]
    assert examples
    for stdin, arguments, expected in examples:
        status, out, err = cli(*shlex.split(arguments), stdin=stdin.replace("\\n", "\n"))
        assert (status, out + err) == (0, expected)
