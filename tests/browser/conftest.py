"""Fixtures that open the built site in Chromium.

GRIDWALK_DIST names the built site (default: dist/). GRIDWALK_BROWSER names the browser's program
(default: Playwright's own download, unless a Chromium is on PATH).
"""

import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
SUB_PATH = "/someone/gridwalk/"
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`Content-Security-Policy: ${event.violatedDirective} blocked ${event.blockedURI}`));
});
"""


class SubPathHandler(SimpleHTTPRequestHandler):
    """Serves a folder below SUB_PATH and nothing above it, as GitHub Pages does."""

    def do_GET(self) -> None:
        if self.path.startswith(SUB_PATH):
            self.path = "/" + self.path.removeprefix(SUB_PATH)
            super().do_GET()
        else:
            self.send_error(404)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the request log out of the test report."""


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

        def serve_folder(folder: Path) -> str:
            handler = partial(SubPathHandler, directory=str(folder))
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}{SUB_PATH}"

        yield serve_folder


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

    def open_page(**options: Any) -> Page:
        defaults: dict[str, Any] = {
            "viewport": {"width": 1280, "height": 800},
            "permissions": ["clipboard-read", "clipboard-write"],
            # One would copy 10 MB in each test, and answer requests before `route` sees them.
            "service_workers": "block",
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: page_errors.append(event.error.stack or event.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()
