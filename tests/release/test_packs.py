"""A pack's link keeps its meaning. packs.json holds codes that a released page wrote: never change one."""

import pytest

import gridwalk
from gridwalk import Board
from tests.release.outside import recorded

each_pack = pytest.mark.parametrize("pack", recorded("packs.json"), ids=lambda pack: pack["code"][:40])


def boards_of(pack):
    return tuple(Board(**board) for board in pack["boards"])


@each_pack
def test_a_pack_is_read(pack):
    code = pack["code"]
    for content in (code, f"https://example.org/gridwalk/#{code}", f"{code}\n".encode()):
        assert gridwalk.parse(content) == boards_of(pack)


@each_pack
def test_a_pack_is_written_with_its_title_and_author(pack):
    written = gridwalk.convert(boards_of(pack), "pack", title=pack["title"], author=pack["author"])
    assert written == pack["code"]
