"""The service worker's promises, against a host that can change its files, stall and go away."""

import re
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Page, expect

from tests.browser.driver import SILENT_WORKER, button, drag, expect_board, expect_solution, press, visit
from web.build.site import build_site

NEIGHBOUR = "<title>Neighbour</title>"


class Host(ThreadingHTTPServer):
    """Serves `root`, cacheable for ten minutes like GitHub Pages. Paths that match `fault` misbehave."""

    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), lambda *request: Handler(*request, directory=str(root)))
        self.root = root
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/gridwalk/"
        self.fault = ("", "")
        self.requests: list[str] = []
        self.released = threading.Event()

    def deploy(self, site: Path, path: str = "gridwalk") -> None:
        shutil.rmtree(self.root / path, ignore_errors=True)
        shutil.copytree(site, self.root / path)


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.server.requests.append(self.path)
        kind, pattern = self.server.fault
        del self.headers["If-Modified-Since"]  # Deployments follow each other within a second.
        if not kind or not re.search(pattern, self.path):
            super().do_GET()
        elif kind == "stall":
            self.server.released.wait()
        elif kind.isdigit():
            self.send_error(int(kind))

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the request log out of the test report."""


@pytest.fixture(scope="module")
def releases(tmp_path_factory: pytest.TempPathFactory) -> list[Path]:
    """Two builds. They differ in the page's script, and in a made-up Japanese table."""
    sites = []
    for number in range(2):
        folder = tmp_path_factory.mktemp("release")
        (folder / "locales").mkdir()
        (folder / "locales/ja.js").write_text(
            f'export default {{ share: "共有 {number}" }};', encoding="utf-8"
        )
        sites.append(
            build_site(folder / "site", f"https://example.org/{number}/", strings_under=folder).parent
        )
    return sites


@pytest.fixture
def host(releases: list[Path], tmp_path: Path) -> Iterator[Host]:
    with Host(tmp_path) as server:
        server.deploy(releases[0])
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    """With service workers, and without Pyodide."""
    page = new_page(service_workers="allow")
    page.add_init_script(SILENT_WORKER)
    return page


def install(page: Page, url: str) -> None:
    visit(page, url)
    page.wait_for_function(
        "(url) => navigator.serviceWorker.controller?.scriptURL === url + 'service-worker.js'", arg=url
    )


def update(page: Page) -> str:
    """Have the browser look for a new service worker now, and tell what became of it."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    }""")


def disconnect(page: Page, host: Host) -> None:
    """Also empty the browser's own cache, so that only the service worker can answer."""
    host.fault = ("drop", "")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def expect_release(page: Page, url: str, site: Path) -> None:
    page.goto("about:blank")
    visit(page, url)
    expect(page.locator("script[defer]")).to_have_attribute("src", next(site.glob("app.*.js")).name)


def expect_table(page: Page, release: int) -> None:
    press(page, "Menu")
    page.get_by_label("Language").select_option("ja")
    expect(button(page, f"共有 {release}")).to_be_attached()


def cached(page: Page, url: str) -> set[str]:
    script = "async (url) => (await (await caches.open('gridwalk ' + url)).keys()).map((each) => each.url)"
    return {address.removeprefix(url) for address in page.evaluate(script, url)} - {"last-release.json"}


def hashed(site: Path) -> set[str]:
    """The files that every visitor's offline copy holds."""
    return {path.name for path in site.glob("*.*.*") if not path.name.startswith("library.")}


def test_one_visit_is_enough_to_install_and_to_solve_offline(page, host):
    install(page, host.url)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    disconnect(page, host)
    tab = visit(page.context.new_page(), f"{host.url}index.html?from=chat", "frog", "R..")
    drag(tab, (0, 2))
    press(tab, "Solve")
    assert expect_solution(tab, "frog", "R.o") == "R"
    expect_table(tab, 0)


def test_a_deployment_shows_at_the_next_load_and_an_open_tab_keeps_its_own(page, host, releases):
    _, new = releases
    install(page, host.url)
    host.deploy(new)
    host.requests.clear()
    tab = page.context.new_page()
    tab.add_init_script(SILENT_WORKER)
    expect_release(tab, host.url, new)
    assert update(tab) == "activated"
    assert not any("/runtime." in path for path in host.requests)

    disconnect(page, host)
    expect_table(page, 0)
    expect_release(tab, host.url, new)
    expect_table(tab, 1)

    host.fault = ("", "")
    with (host.root / "gridwalk" / "service-worker.js").open("a") as script:
        script.write("// a third release")
    assert update(tab) == "activated"
    assert cached(tab, host.url) == hashed(new)


def test_a_deployment_with_a_file_of_another_version_is_not_taken(page, host, releases):
    old, new = releases
    install(page, host.url)
    host.deploy(new)
    shutil.copy(next(old.glob("table-*")), next((host.root / "gridwalk").glob("table-*")))
    assert update(page) == "redundant"
    disconnect(page, host)
    expect_release(page, host.url, old)
    expect_table(page, 0)


def test_a_stalled_failing_or_rate_limited_host_falls_back_to_the_cache(page, host, releases):
    old, new = releases
    install(page, host.url)
    host.deploy(new)
    for fault in (("503", ""), ("429", ""), ("stall", r"/app\.|worker"), ("stall", "")):
        host.fault = fault
        expect_release(page, host.url, old)


def test_a_share_that_delivers_no_file_says_so(page, host):
    install(page, host.url)
    page.evaluate("""async () => {
      await fetch("shared-picture", { method: "POST", body: new FormData(), redirect: "manual" });
    }""")
    page.goto(f"{host.url}?shared-picture")
    expect(page.get_by_role("dialog")).to_contain_text("No picture arrived")


def test_other_projects_on_the_origin_are_untouched(page, host, releases):
    old, new = releases
    host.deploy(old, "gridwalk-copy")
    for path in ("other", "gridwalk/below"):
        (host.root / path).mkdir()
        (host.root / path / "index.html").write_text(NEIGHBOUR)
    page.goto(f"{host.origin}/other/")
    page.evaluate("async () => (await caches.open('theirs')).put('/other/file', new Response('kept'))")
    install(page, f"{host.origin}/gridwalk-copy/")
    install(page, host.url)
    host.deploy(new, "gridwalk-copy")
    visit(page, f"{host.origin}/gridwalk-copy/")
    assert update(page) == "activated"

    assert cached(page, host.url) == hashed(old)
    for path in ("gridwalk/below", "other"):
        assert not page.goto(f"{host.origin}/{path}/").from_service_worker
        expect(page).to_have_title("Neighbour")
    assert page.evaluate("() => navigator.serviceWorker.controller") is None
    assert page.evaluate("async () => (await caches.match('/other/file')).text()") == "kept"


def test_a_cache_that_was_emptied_fills_again(page, host, releases):
    install(page, host.url)
    page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    expect_release(page, host.url, releases[0])
    deadline = time.monotonic() + 60
    while cached(page, host.url) != hashed(releases[0]) and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    assert cached(page, host.url) == hashed(releases[0])
    disconnect(page, host)
    expect_release(page, host.url, releases[0])


def test_full_storage_does_not_hide_a_deployment(page, host, releases):
    install(page, host.url)
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    host.deploy(releases[1])
    expect_release(page, host.url, releases[1])
    assert cached(page, host.url) == hashed(releases[0])


def test_a_damaged_copy_in_the_cache_is_replaced_on_a_retry(page, host, releases):
    install(page, host.url)
    damage = "async ([url, name]) => (await caches.open('gridwalk ' + url)).put(name, new Response(''))"
    page.evaluate(damage, [host.url, next(releases[0].glob("runtime.*")).name])
    tab = visit(page.context.new_page(), host.url, "frog", "Ro")
    expect(tab.get_by_text("The solver could not start")).to_be_visible()
    expect_board(tab, "frog", "Ro")
    press(tab, "Solve")
    assert expect_solution(tab, "frog", "Ro") == "R"
