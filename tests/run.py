"""Set up all that the checks need, then run the linters, type checkers and tests.

  python3 tests/run.py                        everything
  python3 tests/run.py lint types             only some of: lint, types, web, unit, reader, pyodide, browser
  python3 tests/run.py browser -k share -x    other arguments go to pytest
  python3 tests/run.py tests/unit/test_build.py

GRIDWALK_BROWSER names the Chromium or Chrome to use. GRIDWALK_DIST is where to build (default: dist).
The Firefox tests need Firefox and geckodriver on PATH, and the WebKit tests WebKitWebDriver and Xvfb.
Without them they skip; with GRIDWALK_NO_SKIP=1 they fail.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path
from typing import IO, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from web.build.cache import fingerprint
from web.build.packages import NODE_MODULES, install_node_packages
from web.build.site import build_site
from web.build.tools import ROOT, BuildError, find_node, find_pip, run

GROUPS = ("lint", "types", "web", "unit", "reader", "pyodide", "browser")
PYTEST_FOLDERS = {"unit": ("tests/unit", "tests/release"), "browser": ("tests/browser",)}
# The shell has no windows to draw, which makes each test much quicker.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
VENV = (ROOT / ".cache").resolve() / "venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
LAUNCH_BROWSER = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""
# Debian 12 has Python 3.11.2, whose patterns match differently, so the reader is tested on the system's too.
SYSTEM_PYTHON = Path("/usr/bin/python3")
READER_TESTS = ["tests/release/test_inputs.py"]
READER_TESTS += [f"tests/unit/test_{name}.py" for name in ("text", "kept_files", "ambiguous", "batches")]
BESIDE_THE_OTHERS = ("pyodide",)  # slow, and uses one core

Command = Sequence[str | Path]


class Outcome(NamedTuple):
    name: str
    passed: bool
    seconds: float


def prepare_environment() -> None:
    requirements = ROOT / "tests" / "requirements.txt"
    stamp = VENV / "gridwalk-requirements"
    # The path counts, since an environment breaks when its folder moves.
    wanted = fingerprint([requirements.read_bytes(), bytes(VENV)])
    if PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Installing the test tools...", flush=True)
    # Debian ships Python without ensurepip. There, the system's pip fills the environment.
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    pip: Command = [PYTHON, "-m", "pip"] if has_ensurepip else [*find_pip(), "--python", PYTHON]
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
    run("install the test tools", [*pip, "install", "pip", "-r", requirements])
    stamp.write_text(wanted)


def prepare_system_python() -> Path | None:
    """An environment of the system's own Python with pytest, if that Python is new enough for gridwalk."""
    folder = VENV / "system"
    is_new_enough: Command = [SYSTEM_PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
    if not SYSTEM_PYTHON.exists() or subprocess.run(is_new_enough, check=False).returncode:
        print(f"The reader's tests are not repeated: {SYSTEM_PYTHON} is missing or older than 3.11.")
        return None
    if not (folder / "bin/pytest").exists():
        run("make an environment", [SYSTEM_PYTHON, "-m", "venv", "--without-pip", folder])
        pip: Command = [PYTHON, "-m", "pip", "--python", folder / "bin/python"]
        run("install pytest", [*pip, "install", "pytest", "-c", ROOT / "tests/requirements.txt"])
    return folder / "bin/python"


def find_browser() -> str:
    """The path of a Chromium, fetched if need be, or "" for Playwright's own."""
    named = os.environ.get("GRIDWALK_BROWSER")
    for name in [named] if named else BROWSERS:
        path = shutil.which(name)
        if path:
            return path
    if named:
        raise BuildError(f"GRIDWALK_BROWSER is {named!r}, which is not a program.")
    print("Fetching a browser...", flush=True)
    try:
        run("download a browser", [PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"])
        # The download comes without the system libraries that it needs, which a bare machine lacks.
        run("start the downloaded browser", [PYTHON, "-c", LAUNCH_BROWSER])
    except BuildError as error:
        if not is_root_on_debian():
            raise BuildError(f"{error}\n\nInstall Chromium or Chrome, or set GRIDWALK_BROWSER.") from error
        return install_debian_chromium()
    return ""


def is_root_on_debian() -> bool:
    return Path("/etc/debian_version").exists() and os.geteuid() == 0


def install_debian_chromium() -> str:
    print("Playwright's browser is not usable here. Installing Debian's chromium...", flush=True)
    run("update the list of Debian's packages", ["apt-get", "update"])
    install = ["apt-get", "install", "--yes", "--no-install-recommends", "chromium", BROWSERS[0]]
    run("install chromium", install, {"DEBIAN_FRONTEND": "noninteractive"})
    return f"/usr/bin/{BROWSERS[0]}"


def select(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The groups to run, and the arguments for pytest."""
    groups = list(takewhile(GROUPS.__contains__, arguments))
    options = arguments[len(groups) :]
    if not arguments:
        groups = list(GROUPS)
    elif not groups:
        groups = ["unit", "browser"]
    return groups, options


def checks(groups: list[str], options: list[str]) -> Iterator[tuple[str, Command]]:
    node = find_node()
    if "lint" in groups:
        yield "ruff check", [PYTHON, "-m", "ruff", "check"]
        yield "ruff format", [PYTHON, "-m", "ruff", "format", "--check"]
        yield "import-linter", [PROGRAMS / "lint-imports"]
        yield "puzzle names", [PYTHON, "tests/puzzle_names.py"]
        yield "biome", [node, NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]
    if "types" in groups:
        sources = ["gridwalk", "build.py", "web/build", "web/solver/host.py"]
        sources += ["tests/run.py", "tests/puzzle_names.py", "tests/bench", "tests/pyodide/__main__.py"]
        # Silent about the tests' own modules that these import, which have no annotations.
        strict = ["--strict", "--explicit-package-bases", "--follow-imports=silent"]
        yield "mypy", [PYTHON, "-m", "mypy", *strict, *sources]
        yield "tsc (page)", [node, NODE_MODULES / "typescript/bin/tsc"]
        yield "tsc (offline)", [node, NODE_MODULES / "typescript/bin/tsc", "--project", "web/offline/worker"]
        yield "tsc (build)", [node, NODE_MODULES / "typescript/bin/tsc", "--project", "web/build"]
    if "web" in groups:
        # By name, because Node 20 takes no patterns and Node 22 no folders.
        yield (
            "node --test",
            [
                node,
                "--import=./tests/web/loader.js",
                "--test",
                *sorted((ROOT / "tests" / "web").rglob("*.test.js")),
            ],
        )
    if "reader" in groups and (python := prepare_system_python()):
        yield "reader", [python, "-m", "pytest", "-q", *READER_TESTS]
    if "pyodide" in groups:
        yield "pyodide", [PYTHON, "-m", "tests.pyodide", *options]
    folders = [folder for group, held in PYTEST_FOLDERS.items() if group in groups for folder in held]
    if folders:
        # As testpaths, the folders give way to any path among the options.
        selection = ["-o", f"testpaths={' '.join(folders)}"]
        selection += ["-rfEs"]  # The summary says why a test was skipped.
        # The time-out only ends a test that hangs, which Playwright's evaluate would wait for forever.
        yield (
            "pytest",
            [PYTHON, "-m", "pytest", "-n2", "--dist=worksteal", "--timeout=180", *selection, *options],
        )


def run_check(name: str, command: Command, log: IO[str] | None = None) -> Outcome:
    print(f"\n--- {name}", file=log, flush=True)
    began = time.monotonic()
    process = subprocess.run(command, cwd=ROOT, stdout=log, stderr=log, check=False)
    return Outcome(name, process.returncode == 0, time.monotonic() - began)


def run_checks(commands: dict[str, Command]) -> bool:
    beside = [name for name in BESIDE_THE_OTHERS if name in commands and len(commands) > 1]
    # Their output is held back to the end, so that it does not mix with the rest.
    with tempfile.TemporaryFile("a+", encoding="utf-8") as log, ThreadPoolExecutor(1) as background:
        started = [background.submit(run_check, name, commands[name], log) for name in beside]
        outcomes = [run_check(name, command) for name, command in commands.items() if name not in beside]
        outcomes += [check.result() for check in started]
        log.seek(0)
        print(log.read())
    for name, passed, seconds in outcomes:
        print(f"{'ok' if passed else 'FAILED':8}{name:16}{seconds:6.1f} s")
    all_passed = all(outcome.passed for outcome in outcomes)
    print("\nAll checks passed." if all_passed else "\nSome checks failed.")
    return all_passed


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    groups, options = select(arguments)
    find_node()
    install_node_packages()
    prepare_environment()
    if "browser" in groups:
        os.environ["GRIDWALK_BROWSER"] = find_browser()
        page = build_site(Path(os.environ.get("GRIDWALK_DIST") or ROOT / "dist").resolve(), site_url="")
        os.environ["GRIDWALK_DIST"] = str(page.parent)
    return 0 if run_checks(dict(checks(groups, options))) else 1


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (BuildError, OSError) as error:
        sys.exit(f"tests/run.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
