"""Input that a release read rightly keeps its meaning. Add to the lists, but never change an entry.

inputs.json holds texts under the boards that the release gave for them, and links.json codes that it wrote.
"""

import pytest

import gridwalk
from gridwalk import Board, Walk
from tests.release.outside import recorded, slide


def inputs():
    for group in recorded("inputs.json"):
        boards = tuple(Board(**board) for board in group["boards"])
        for given in group["inputs"]:
            content = given if isinstance(given, str) else given["text"].encode(given["encoding"])
            yield pytest.param(content, boards, id=ascii(content)[:60])


@pytest.mark.parametrize(("content", "boards"), list(inputs()))
def test_boards(content, boards):
    assert gridwalk.parse(content) == boards
    if isinstance(content, str):
        assert gridwalk.parse(content.encode()) == boards


def test_the_largest_boards():
    for rows in (["." * 2000], ["."] * 2000):
        assert gridwalk.parse("\n".join(rows)) == (Board("slide", rows),)


@pytest.mark.parametrize(
    "text",
    [
        "RDL",
        "r, d, l\n",
        "→ ↓ ←",
        "2,1:RDL",
        "(2, 1): R D L",
        "x=0&y=1&path=RDL",
        "x=0&amp;y=1&amp;path=RDL",
        "x=0&y=1&qpath=R",
        "&qpath=R&y=1&x=0",
        "RD\nL\n",
        "https://example.org/coil/?x=0&y=1&path=RDL&level=2",
    ],
)
def test_walks(text):
    result = gridwalk.check(slide("***/S../*.."), text)
    assert (result.valid, result.legal_moves) == (True, 3)


@pytest.mark.parametrize("link", recorded("links.json"), ids=lambda link: link["code"][:40])
def test_links(link):
    board = Board(link["puzzle"], link["rows"])
    for text in (link["code"], f"https://example.org/gridwalk/#{link['code']}"):
        assert gridwalk.parse(text) == (board,)
        if link["walk"]:
            for ask in (gridwalk.check, gridwalk.hint):
                assert ask(board, text) == ask(board, Walk(**link["walk"]))
