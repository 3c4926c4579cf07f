"""Fixtures that open the built site in Chromium.

GRIDWALK_DIST names the built site (default: dist/). GRIDWALK_BROWSER names the browser's program
(default: Playwright's own download, unless a Chromium is on PATH).
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tests.browser.hosting import hosted

ROOT = Path(__file__).resolve().parents[2]
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`Content-Security-Policy: ${event.violatedDirective} blocked ${event.blockedURI}`));
});
"""


@pytest.fixture(scope="session")
def dist() -> Path:
    folder = Path(os.environ.get("GRIDWALK_DIST") or ROOT / "dist").resolve()
    if not (folder / "index.html").is_file():
        pytest.fail(f"{folder} holds no build. Run python3 build.py first.", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def file_url(dist: Path) -> str:
    return (dist / "index.html").as_uri()


@pytest.fixture(scope="session")
def serve() -> Iterator[Callable[[Path], str]]:
    """Serve a folder on loopback, under a sub-path, and return its address."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(hosted(folder))


@pytest.fixture(scope="session")
def served_url(serve: Callable[[Path], str], dist: Path) -> str:
    return serve(dist)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    program = os.environ.get("GRIDWALK_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def page_errors() -> Iterator[list[str]]:
    """Uncaught errors and policy violations. Any that a test leaves in the list fail it."""
    errors: list[str] = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser: Browser, page_errors: list[str]) -> Iterator[Callable[..., Page]]:
    """Open a page in a fresh context; keyword options go to `Browser.new_context`."""
    contexts: list[BrowserContext] = []

    def open_page(snapshots: bool = False, **options: Any) -> Page:
        defaults: dict[str, Any] = {
            "viewport": {"width": 1280, "height": 800},
            "permissions": ["clipboard-read", "clipboard-write"],
            # One would copy 10 MB in each test, and answer requests before `route` sees them.
            "service_workers": "block",
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        if not snapshots:  # making one would start a second Pyodide in each test
            context.add_init_script("delete window.indexedDB")
        context.on("weberror", lambda event: page_errors.append(event.error.stack or event.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()
