"""Faults as a person meets them: each says what happened, can be got over, and loses no drawing."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.driver import (
    SILENT_WORKER,
    SOLVER_PATIENCE_MS,
    button,
    code,
    drag,
    drawn,
    expect_board,
    expect_solution,
    paste,
    press,
    visit,
    without_solver,
)
from tests.browser.pictures import open_field

# Hands the test the first half of the runtime, and never the rest.
HALF_A_DOWNLOAD = """
const realFetch = fetch;
window.fetch = async (address, options) => {
  const response = await realFetch(address, options);
  if (!address.startsWith("runtime.")) return response;
  window.fetch = realFetch;
  const bytes = new Uint8Array(await response.arrayBuffer());
  return new Response(new ReadableStream({
    start(stream) {
      stream.enqueue(bytes.slice(0, bytes.length / 2));
      options.signal.onabort = () => stream.error(options.signal.reason);
      window.halfway = true;
    },
  }));
};
"""
FILL_STORAGE = """() => {
  for (const store of [localStorage, sessionStorage])
    for (let size = 1 << 22, key = 0; size >= 1; )
      try { store.setItem(`theirs ${key++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def test_a_worker_that_dies_in_mid_search(page, served_url):
    visit(page, served_url, "slide", open_field())
    drag(page, (60, 61))
    drawing = drawn(page)
    press(page, "Solve")
    expect(page.get_by_text("Searching…")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    (worker,) = page.workers
    worker.evaluate("() => void setTimeout(() => pyodide.runPython('import os; os.abort()'))")
    expect(page.get_by_text("The solver broke down")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    assert drawn(page) == drawing

    press(page, "Try again")
    expect(button(page, "Stop")).to_be_visible()
    paste(page, code("slide", "S../..."))
    press(page, "Menu", "Solve")
    expect_solution(page, "slide", "S../...")


def test_a_missing_and_then_a_cut_short_file(page, serve, dist, tmp_path):
    site = shutil.copytree(dist, tmp_path / "site")
    (solver,), (runtime,) = site.glob("solver.*.js"), site.glob("runtime.*.js")
    solver.unlink()
    visit(page, serve(site), "frog", "R..")
    drag(page, (0, 2))
    press(page, "Solve")
    expect(page.get_by_text(f"{solver.name} could not be loaded.")).to_be_attached()

    shutil.copy(dist / solver.name, solver)
    runtime.write_bytes(runtime.read_bytes()[:1000])
    press(page, "Try again")
    expect(page.get_by_text(f"{runtime.name} is damaged.")).to_be_attached()

    shutil.copy(dist / runtime.name, runtime)
    press(page, "Try again")
    assert expect_solution(page, "frog", "R.o") == "R"


def test_a_browser_without_webassembly_is_told_so_and_still_draws(page, served_url):
    page.add_init_script("delete window.WebAssembly")
    visit(without_solver(page), served_url, "frog", "R..")
    expect(page.get_by_text("needs WebAssembly")).to_be_visible()
    drag(page, (0, 2))
    expect_board(page, "frog", "R.o")
    press(page, "Play it", "Menu", "Solve")
    expect(page.get_by_text("needs WebAssembly")).to_be_visible()
    expect(button(page, "Try again")).to_have_count(0)


def test_a_download_that_stalls(page, served_url):
    page.add_init_script(SILENT_WORKER)
    page.add_init_script(HALF_A_DOWNLOAD)
    page.clock.install()
    visit(page, served_url, "frog", "R..")
    drag(page, (0, 2))
    press(page, "Solve")
    page.wait_for_function("() => window.halfway")
    page.clock.fast_forward(31_000)
    expect(page.get_by_text(re.compile(r"runtime\.\w+\.js stopped arriving"))).to_be_attached()
    with page.expect_response("**/runtime.*.js"):
        press(page, "Try again")
    expect(button(page, "Stop")).to_be_visible()
    expect_board(page, "frog", "R.o")


def test_storage_that_another_project_filled(page, served_url):
    without_solver(page).goto(f"{served_url}THIRD-PARTY-NOTICES.txt")
    page.evaluate(FILL_STORAGE)
    visit(page, served_url, "frog", "R..")
    drag(page, (0, 2))
    expect_board(page, "frog", "R.o")
    page.reload()
    assert drawn(page) == ("frog", "R.o")
    assert page.evaluate("() => localStorage.getItem('theirs 0').length") == 1 << 22
    expect(page.get_by_test_id("storage")).to_contain_text("storage is full")

    page.evaluate("() => localStorage.clear()")
    drag(page, (0, 1))
    expect_board(page, "frog", "Roo")
    expect(page.get_by_test_id("storage")).to_have_count(0)
    assert drawn(visit(page, served_url)) == ("frog", "Roo")


def test_storage_that_holds_no_json(page, served_url):
    visit(without_solver(page), served_url, "frog", "R..")
    drag(page, (0, 2))
    expect_board(page, "frog", "R.o")
    page.add_init_script("""if (performance.getEntriesByType("navigation")[0].type === "reload")
      for (const store of [localStorage, sessionStorage])
        for (const key of Object.keys(store)) store.setItem(key, store.getItem(key).slice(0, 20));""")
    page.reload()
    expect(page.get_by_test_id("storage")).to_contain_text("were damaged")
    drag(page, (0, 1))
    expect_board(page, "frog", "Roo")
    assert drawn(visit(page, served_url)) == ("frog", "Roo")
