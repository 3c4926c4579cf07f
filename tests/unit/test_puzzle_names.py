"""The check that keeps each puzzle's name in its own folder."""

import pytest

from tests.puzzle_names import strays


@pytest.mark.parametrize(
    ("path", "source", "is_stray"),
    [
        ("gridwalk/draw.py", 'if board.puzzle == "hop":', True),
        ("gridwalk/draw.py", "from gridwalk.puzzles.hop import rules", True),
        ("gridwalk/draw.py", "is_lone_hop(board)", True),
        ("gridwalk/draw.py", "HOP_SIDE = 3", True),
        ("web/view.jsx", "<BigHopRoute />", True),
        ("gridwalk/puzzles/roll/rules.py", '"hop"', True),
        ("gridwalk/draw.py", "shop = hope", False),
        ("gridwalk/puzzles/hop/rules.py", '"hop"', False),
        ("web/puzzles/hop/index.js", '"hop"', False),
        ("gridwalk/formats/hopscotch.py", '"hop"', False),
    ],
)
def test_a_name_is_found_only_where_it_may_not_be(tmp_path, path, source, is_stray):
    files = {
        "gridwalk/puzzles/hop/__init__.py": "",
        "gridwalk/puzzles/roll/__init__.py": "",
        path: f"\n{source}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    found = list(strays(tmp_path, {"gridwalk": ["formats/hopscotch.py"], "web": []}))
    assert found == ([f"{path}:2: hop is named outside its folder"] if is_stray else [])
