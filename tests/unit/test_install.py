"""pip gives a working `gridwalk` command outside the checkout."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from web.build.cache import write_folder
from web.build.packages import build_wheel
from web.build.tools import ROOT


def install_and_solve(requirement: str, folder: Path) -> str:
    """Install into a new environment, and have its command solve an empty 3×3 Full Board."""
    environment = folder / "environment"
    venv.create(environment, symlinks=os.name != "nt")
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", environment]
    subprocess.run([*pip, "install", requirement], cwd=folder, check=True)
    return subprocess.check_output(
        [programs / "gridwalk", "solve", "--format", "judge"],
        input="3 3\n...\n...\n...\n",
        cwd=folder,
        env=os.environ | {"PYTHONPATH": ""},
        text=True,
    )


def test_the_wheel_of_the_page_installs(tmp_path: Path) -> None:
    wheel = build_wheel()
    write_folder(tmp_path, wheel)
    (name,) = wheel
    assert name.endswith("-py3-none-any.whl")
    assert install_and_solve(str(tmp_path / name), tmp_path) == "Case 1: 5\n"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="these sources are not a git checkout")
def test_the_git_url_installs(tmp_path: Path) -> None:
    assert install_and_solve(f"git+{ROOT.as_uri()}", tmp_path) == "Case 1: 5\n"
