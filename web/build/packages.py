"""Fetches the pinned packages, and makes the gridwalk wheel."""

import sys
import tempfile
from pathlib import Path

from web.build.cache import Files, cached, fingerprint, read_folder
from web.build.tools import HERE, ROOT, find_npm, find_pip, run

NODE_MODULES = ROOT / "node_modules"
# A fixed date in the wheel keeps its bytes, and so the site's file names, the same from build to build.
WHEEL_TIMESTAMP = "1600000000"


def install_node_packages() -> None:
    stamp = NODE_MODULES / ".gridwalk-lock"
    wanted = fingerprint([(ROOT / "package-lock.json").read_bytes()])
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    command = [find_npm(), "ci", "--include=dev", "--no-audit", "--no-fund"]
    print("Fetching the npm packages...", flush=True)
    run("fetch the npm packages", command)
    stamp.write_text(wanted)


def fetch_wheel(project: str) -> Path:
    """One of the wheels in requirements.txt, checked against its hash there."""
    requirements = HERE / "requirements.txt"

    def download(folder: Path) -> None:
        # The version is Pyodide's, since micropip refuses older ones.
        options = ["--require-hashes", "--no-deps", "--only-binary=:all:", "--python-version=3.14"]
        command = [*find_pip(), "download", *options, "-r", str(requirements), "--dest", str(folder)]
        print("Fetching the Python packages...", flush=True)
        run("fetch the Python packages", command)

    (wheel,) = cached("wheels", [requirements.read_bytes()], download).glob(f"{project}-*.whl")
    return wheel


def build_wheel() -> Files:
    """Call the backend as `pip wheel` would, without its new environment and download each time."""
    script = "import sys, flit_core.buildapi as backend; backend.build_wheel(sys.argv[1])"
    env = {"PYTHONPATH": str(fetch_wheel("flit_core")), "SOURCE_DATE_EPOCH": WHEEL_TIMESTAMP}
    with tempfile.TemporaryDirectory() as folder:
        run("build the gridwalk wheel", [sys.executable, "-c", script, folder], env)
        return read_folder(Path(folder))
