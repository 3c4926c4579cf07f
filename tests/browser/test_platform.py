"""What the page stands on: its policy, Pyodide's start-up, and the client of the worker."""

import base64
import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Page, expect

from tests import bridge_contract
from tests.browser.driver import SILENT_WORKER
from web.build.precompile import ENCODINGS
from web.build.tools import ROOT, find_node

EMPTY_3X3 = {"op": "solve", "board": {"puzzle": "slide", "rows": ["..."] * 3}}

# Stands in for the page: `outcome(request, options)` tells how an ask ended, as plain data.
BARE_PAGE = """
import { createStore, get, set } from "idb-keyval";
import { createSolver } from "./web/solver/client.js";
import { inlineWorker } from "./web/solver/spawn.js";
window.inlineWorker = inlineWorker;
window.phases = [];
window.shares = [];
window.solver = createSolver({
  onState: ({ phase, share }) => (share === undefined ? phases.push(phase) : shares.push(share)),
});
window.outcome = (request, options) => solver.ask(request, options).then(
  (result) => ({ result }),
  (error) => ({ ...error, name: error.name, message: error.message }),
);
window.database = { get, set, store: () => createStore("gridwalk", "solver") };
"""

# Jobs that misbehave on demand. Requests with other operations still go to the real bridge.
SCRIPTED_JOBS = """
import json, os, gridwalk.bridge as bridge

closed = []

class ScriptedJob:
    def __init__(self, op):
        self.op, self.slices = op, 0

    def run(self, seconds):
        self.slices += 1
        if self.op == "die":
            os.abort()
        while self.op == "hang" and self.slices > 1:
            pass
        if self.op == "improve" and self.slices > 1000:
            return json.dumps({"result": "done"})
        best = {"start": [0, 0], "moves": str(self.slices)} if self.slices % 300 == 0 else None
        return json.dumps({"progress": {"settled": None, "best": best}})

    def close(self):
        while self.op == "hang":  # the cancel may arrive before the second slice
            pass
        closed.append(self.op)

def choose_job(request, real_job=bridge.Job):
    op = json.loads(request)["op"]
    return ScriptedJob(op) if op in ("die", "hang", "improve", "endless") else real_job(request)

bridge.Job = choose_job
"""


@pytest.fixture(scope="module")
def bare_script() -> str:
    options = {"stdin": {"contents": BARE_PAGE, "resolveDir": str(ROOT)}, "bundle": True}
    script = "require('esbuild').buildSync(JSON.parse(process.argv[1]))"
    return subprocess.check_output([find_node(), "-e", script, json.dumps(options)], cwd=ROOT, text=True)


@pytest.fixture
def bare_site(dist: Path, bare_script: str, tmp_path: Path) -> Path:
    """A copy of the build with only the solver's client in place of the page's script."""
    site = shutil.copytree(dist, tmp_path / "site")
    next(site.glob("app.*.js")).write_text(bare_script)
    return site


@pytest.fixture
def bare_page(page: Page, bare_site: Path) -> Page:
    page.goto((bare_site / "index.html").as_uri())
    return page


@pytest.fixture
def scripted_page(bare_page: Page) -> Page:
    assert_solves(bare_page)
    run_python(bare_page, SCRIPTED_JOBS)
    return bare_page


def ask(page: Page, request: dict[str, Any]) -> Any:
    return page.evaluate("(request) => outcome(request)", request)


def assert_solves(page: Page) -> None:
    assert len(ask(page, EMPTY_3X3)["result"]["moves"]) == 5


def run_python(page: Page, code: str) -> Any:
    (worker,) = page.workers
    return worker.evaluate("(code) => pyodide.runPython(code)", code)


def test_the_unbuilt_page_says_how_to_build(page: Page, file_url: str) -> None:
    page.goto((ROOT / "web" / "index.html").as_uri())
    expect(page.get_by_text("python3 build.py --open")).to_be_visible()
    page.goto(file_url)
    expect(page.get_by_test_id("board")).to_be_visible()
    expect(page.get_by_text("not built yet")).to_have_count(0)


def test_the_policy_blocks_injected_code_and_requests(
    page: Page, served_url: str, page_errors: list[str]
) -> None:
    page.goto(served_url)
    effects = page.evaluate("""async () => {
      const violations = new Promise((resolve) => {
        let count = 0;
        addEventListener("securitypolicyviolation", () => ++count === 4 && resolve());
      });
      const add = (tag, textContent) =>
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      add("script", "window.injected = true");
      const src = URL.createObjectURL(new Blob(["window.injected = true"], { type: "text/javascript" }));
      document.head.append(Object.assign(document.createElement("script"), { src }));
      add("style", "body { opacity: 0 }");
      const fetched = await fetch("data:,not the site").then(() => true, () => false);
      await Promise.race([violations, new Promise((resolve) => setTimeout(resolve, 10000))]);
      return { ran: "injected" in window, opacity: getComputedStyle(document.body).opacity, fetched };
    }""")
    assert effects == {"ran": False, "opacity": "1", "fetched": False}
    assert len(page_errors) == 4
    assert all("Content-Security-Policy" in error for error in page_errors)
    page_errors.clear()


@pytest.mark.parametrize("hosting", ["file", "served"])
def test_the_page_solves_with_no_request_outside_the_site(
    new_page: Callable[..., Page], file_url: str, served_url: str, hosting: str
) -> None:
    address = file_url if hosting == "file" else served_url
    page = new_page(offline=hosting == "file")
    requests: list[str] = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.get_by_test_id("result")).to_have_attribute("data-status", "solved", timeout=60_000)
    site = address.removesuffix("index.html")
    assert any(url.startswith(site + "runtime.") for url in requests)
    assert [url for url in requests if not url.startswith((site, "data:"))] == []


def test_a_download_reports_its_share(page: Page, bare_site: Path, serve: Callable[[Path], str]) -> None:
    page.add_init_script(SILENT_WORKER)
    page.goto(serve(bare_site))
    shares, phases = page.evaluate("""() => new Promise((resolve) => {
      addEventListener("gridwalk-payload", () => resolve([shares, phases]));
      solver.start();
    })""")
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] < 1
    assert phases == ["loading", "loading"]  # The second, with no share, ends the download.


def test_start_up_compiles_no_source(bare_page: Page) -> None:
    assert_solves(bare_page)
    report = """
import json, sys

def is_bytecode(spec):
    if not spec.origin.endswith(".py"):
        return True
    if not hasattr(spec.loader, "source_to_code"):
        return False
    # A loader that falls back on the source, since its cache is missing or refused, fails here.
    spec.loader.source_to_code = None
    try:
        return bool(spec.loader.get_code(spec.name))
    except TypeError:
        return False

specs = [vars(module).get("__spec__") for module in sys.modules.values() if type(module) is type(sys)]
json.dumps({spec.name: is_bytecode(spec) for spec in specs if spec and spec.has_location})
"""
    modules = json.loads(run_python(bare_page, report))
    assert {"asyncio", "dataclasses", "micropip", "gridwalk.bridge"} <= set(modules)
    assert [name for name, is_bytecode in modules.items() if not is_bytecode] == []


def test_micropip_installed_the_wheel(bare_page: Page) -> None:
    assert_solves(bare_page)
    installer = "import importlib.metadata as m; m.distribution('gridwalk').read_text('INSTALLER')"
    assert run_python(bare_page, installer) == "micropip"


def test_the_trimmed_library_has_all_that_any_operation_or_encoding_imports(bare_page: Page) -> None:
    for op, samples in bridge_contract.load().items():
        for sample in (
            each for each in samples if {"time_limit", "memory_limit"}.isdisjoint(each["request"])
        ):
            reply = ask(bare_page, {"op": op, **sample["request"]})
            assert reply.get("result") == sample.get("result"), reply
            assert reply.get("kind") == sample.get("error", {}).get("kind"), reply
    for encoding in (*ENCODINGS, "cp932"):
        content = base64.b64encode("Level 1 池の問題\nRo\n.o\n".encode(encoding)).decode()
        reply = ask(bare_page, {"op": "parse", "base64": content})
        assert reply == {"result": {"boards": [{"puzzle": "frog", "rows": ["Ro", ".o"]}]}}, encoding


def test_a_refusal_is_data_and_leaves_the_worker_running(bare_page: Page) -> None:
    error = ask(bare_page, {"op": "parse", "text": "...\n.?.\n"})
    assert (error["name"], error["line"], error["column"]) == ("RequestError", 2, 2)
    assert error["kind"]
    assert_solves(bare_page)
    assert bare_page.evaluate("() => (solver.start(), phases)") == ["loading", "ready"]


def test_an_abort_does_not_wait_for_the_start(bare_page: Page) -> None:
    script = """async (request) => {
      const before = await outcome(request, { signal: AbortSignal.abort() });
      const stop = new AbortController();
      const during = outcome(request, { signal: stop.signal });
      stop.abort(new RangeError());
      return [before.name, (await during).name, phases];
    }"""
    assert bare_page.evaluate(script, EMPTY_3X3) == ["AbortError", "RangeError", ["loading"]]
    assert_solves(bare_page)


def test_jobs_take_turns_and_an_abort_closes_one(scripted_page: Page) -> None:
    script = """async (request) => {
      const stop = new AbortController();
      const endless = outcome({ op: "endless" }, { signal: stop.signal });
      const { result } = await outcome(request);
      stop.abort();
      return [result.status, (await endless).name];
    }"""
    assert scripted_page.evaluate(script, EMPTY_3X3) == ["solved", "AbortError"]
    assert_solves(scripted_page)
    assert run_python(scripted_page, "' '.join(closed)") == "endless"


def test_thinned_progress_keeps_every_better_walk(scripted_page: Page) -> None:
    reports = scripted_page.evaluate("""async () => {
      const reports = [];
      await solver.ask({ op: "improve" }, { onProgress: (progress) => reports.push(progress) });
      return reports;
    }""")
    assert [report["best"]["moves"] for report in reports if report["best"]] == ["300", "600", "900"]
    assert len(reports) < 1000


def test_a_stuck_worker_is_replaced_and_other_questions_survive(scripted_page: Page) -> None:
    script = """async (request) => {
      const stop = new AbortController();
      const stuck = await outcome({ op: "hang" }, { signal: stop.signal, onProgress: () => stop.abort() });
      return [stuck.name, (await outcome(request)).result.status, phases];
    }"""
    assert scripted_page.evaluate(script, EMPTY_3X3) == ["AbortError", "solved", ["loading", "ready"] * 2]


def test_a_crash_fails_the_open_questions_and_the_next_one_works(scripted_page: Page) -> None:
    errors = scripted_page.evaluate('() => Promise.all([outcome({ op: "endless" }), outcome({ op: "die" })])')
    assert [(error["name"], error["stage"]) for error in errors] == [("SolverFailure", "crash")] * 2
    assert_solves(scripted_page)


def test_a_served_worker_is_replaced_with_no_network(page: Page, bare_site: Path, serve) -> None:
    page.goto(serve(bare_site))
    assert_solves(page)
    page.evaluate("() => inlineWorker().then(() => {})")
    run_python(page, SCRIPTED_JOBS)
    page.route("**/*.js", lambda route: route.abort())
    assert ask(page, {"op": "die"})["stage"] == "crash"
    assert_solves(page)


def with_emptied(name: str) -> Callable[[str], str]:
    empty_gzip = "H4sIAAAAAAAAAwMAAAAAAAAAAAA="
    return lambda script: f'{script}document.currentScript.payload.files["{name}"] = "{empty_gzip}";'


DAMAGE: dict[str, Callable[[str], str | None]] = {
    "missing": lambda script: None,
    "empty": lambda script: "",
    "garbled": lambda script: script.replace("H4sI", "AAAA"),
    "no WebAssembly": with_emptied("pyodide.asm.wasm"),
    "no standard library": with_emptied("python_stdlib.zip"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_failed_start_is_reported_and_retried(bare_page: Page, bare_site: Path, damage: str) -> None:
    (runtime,) = bare_site.glob("runtime.*.js")
    intact = runtime.read_text()
    runtime.unlink()
    if (damaged := DAMAGE[damage](intact)) is not None:
        runtime.write_text(damaged)
    error = ask(bare_page, EMPTY_3X3)
    assert (error["name"], error["stage"]) == ("SolverFailure", "start")

    runtime.write_text(intact)
    assert_solves(bare_page)
    assert bare_page.evaluate("() => phases") == ["loading", "failed", "loading", "ready"]


STORED = """async () => {
  for (;;) {
    const found = await database.get("snapshot", database.store());
    if (found?.frozen && found.build !== "older") return found.build;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""
CHANGE_STORED = """async (damage) => {
  const found = await database.get("snapshot", database.store());
  if (damage) found.frozen.files.snapshot[100_000] ^= 1;
  else found.build = "older";
  await database.set("snapshot", found, database.store());
}"""


def test_a_snapshot_starts_later_visits_and_a_bad_one_is_replaced(new_page, bare_site, serve) -> None:
    page = new_page(snapshots=True)

    def is_restored():
        assert_solves(page)
        return page.workers[0].evaluate(
            """() => pyodide.runPython("import sys; 'micropip' not in sys.modules")"""
        )

    def draw():
        return run_python(page, "import random; random.random()")

    page.goto(serve(bare_site))
    assert not is_restored()
    page.evaluate(STORED)
    draws = set()
    for _ in range(2):
        page.reload()
        assert is_restored()
        draws.add(draw())
    assert len(draws) == 2
    for op, samples in bridge_contract.load().items():
        if op in ("generate", "sheet", "repair"):
            assert ask(page, {"op": op, **samples[0]["request"]}).get("result") == samples[0].get("result")

    run_python(page, SCRIPTED_JOBS)
    assert ask(page, {"op": "die"})["stage"] == "crash"
    assert is_restored()

    for is_damaged in (True, False):
        page.evaluate(CHANGE_STORED, is_damaged)
        page.reload()
        assert not is_restored()
        assert "failed" not in page.evaluate("() => phases")
        assert "runtime." in page.evaluate(STORED)
