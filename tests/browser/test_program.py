"""Test my program, with the real solver and the real sandbox."""

import time

from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    SOLVER_PATIENCE_MS,
    button,
    clipboard,
    expect_board,
    expect_solution,
    paste,
    press,
    visit,
    without_solver,
)
from tests.browser.hosting import UncachedHandler, hosted
from tests.browser.students import FULL_BOARD, KAERU_JUMP, STYLES
from tests.browser.test_access import audit

# A number of boards ends a test, in place of the clock.
BOUND = """
from gridwalk.stress import examination, remote
def bounded(*given, **named):
    bounds = dict(time_limit=1000, duration=1e6, max_boards={boards})
    return examination.Settings(*given, **named)._replace(**bounds)
remote.Settings, examination.SHRINK_SECONDS = bounded, 1e6
"""
# A run's time is up as soon as it prints.
TIME_OUT_ON_OUTPUT = """() => {
  const [wait, post] = [setTimeout, Worker.prototype.postMessage];
  let timeOut;
  window.setTimeout = (run, ms) => (ms >= 100_000 ? void (timeOut = run) : wait(run, ms));
  const onMessage = ({ data }) => data.soFar && wait(timeOut);
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener("message", onMessage);
    post.apply(this, message);
  };
}"""


def box(page):
    return page.get_by_role("textbox", name="Program", exact=True)


def begin(page, url, puzzle):
    """Opens the tab once the solver runs, and gives a function that bounds its tests."""
    picture = {"frog": "Ro", "slide": ".."}[puzzle]
    visit(page, url, puzzle, picture)
    press(page, "Solve")
    expect_solution(page, puzzle, picture)
    press(page, "Learn", "Test my program")
    [solver] = page.workers

    def bound(boards=300):
        solver.evaluate("(code) => { pyodide.runPython(code); }", BOUND.format(boards=boards))

    bound()
    return bound


def verdict_on(page, program, status):
    box(page).fill(program)
    press(page, "Test")
    verdict = page.get_by_test_id("verdict")
    expect(verdict).to_have_attribute("data-status", status, timeout=SOLVER_PATIENCE_MS)
    return verdict


def test_a_bug_is_shown_named_and_mended_on_a_phone_from_disk(new_page, file_url):
    page = new_page(reduced_motion="reduce", **PHONE)
    bound = begin(page, file_url, "slide")
    verdict = verdict_on(page, FULL_BOARD.replace("in free:", "in free[:1]:"), "wrong")
    expect(verdict).to_contain_text("tries only the first free cell")
    expect(verdict.locator("pre")).to_have_text(["2 2\n..\n.*\n", "Case 1: 2", "Case 1: -1\n"])
    expect(verdict.get_by_role("heading")).to_be_in_viewport()
    audit(page)
    press(page, "Copy input")
    assert clipboard(page) == page.get_by_test_id("failing-input").text_content()
    press(page, "Open in Draw")
    expect_board(page, "slide", "../.*")
    press(page, "Learn")
    expect(verdict).to_have_attribute("data-status", "wrong")

    verdict_on(page, FULL_BOARD.replace("moves + 1", "moves + one"), "crashed")
    expect(verdict).to_contain_text("Line 12: NameError: name 'one' is not defined")
    bound(boards=20)
    expect(verdict_on(page, FULL_BOARD, "passed")).to_contain_text("all 20 boards right")
    expect(verdict).to_contain_text("evidence and not proof")
    bound(boards=1)
    press(page, "Time it on the hardest boards")
    expect(verdict.get_by_role("listitem")).to_have_count(1, timeout=SOLVER_PATIENCE_MS)


def test_programs_in_several_styles_pass_and_an_illegal_jump_is_told(page, served_url):
    bound = begin(page, served_url, "frog")
    backwards = STYLES[0] + KAERU_JUMP.replace(
        "step != -STEPS[facing]", "(step != -STEPS[facing] or not moves)"
    )
    verdict = verdict_on(page, backwards, "wrong")
    expect(verdict).to_contain_text("Your move 1, R, is illegal. You cannot turn straight back.")
    expect(verdict).to_contain_text("lets the first jump go backwards")
    verdict_on(page, STYLES[0] + KAERU_JUMP.replace("say(moves)", "say(moves[:2])"), "wrong")
    expect(verdict).to_contain_text("miss these, by row and column: (2, 2).")
    expect(verdict).not_to_contain_text("match a program")
    bound(boards=6)
    for style in STYLES:
        verdict_on(page, style + KAERU_JUMP, "passed")


def test_a_runaway_ends_only_its_worker_and_our_limits_are_named_as_ours(page, served_url):
    begin(page, served_url, "slide")
    expect(verdict_on(page, "while True: print('x' * 9999)", "crashed")).to_contain_text("Over 8 MiB")
    deep = (
        "import functools, sys\nsys.setrecursionlimit(10**8)\nf = functools.cache(lambda n: f(n + 1))\nf(0)"
    )
    for limit, program in {
        "threads": "import threading\nthreading.Thread(target=print).start()",
        "memory": "kept = []\nwhile True: kept.append(bytearray(1 << 27))",
        "stack": deep,
        "integers": "import array\narray.array('l', [10**18])",
        "language": "#include <cstdio>\nint main() {}",
    }.items():
        verdict = verdict_on(page, program, "crashed")
        expect(verdict).to_have_attribute("data-limit", limit)
        expect(verdict).to_contain_text("our limit")

    # Shrinking meets a limit here, after a wrong answer is found.
    verdict_on(page, "if input() == '1 1': raise MemoryError", "wrong")

    box(page).fill("while True: pass")
    press(page, "Test")
    expect(page.get_by_text("Testing…")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    with page.workers[-1].expect_event("close"):
        press(page, "Stop")
    expect(button(page, "Test")).to_be_focused()
    page.evaluate(TIME_OUT_ON_OUTPUT)
    verdict = verdict_on(page, "print('so', 'far', flush=True)\nwhile True: pass", "slow")
    expect(verdict).to_contain_text("our limit")
    expect(verdict).to_contain_text("so far")


def test_a_program_has_no_origin_and_needs_no_network_after_its_first_use(new_page, dist):
    page = new_page(service_workers="allow")
    with hosted(dist, UncachedHandler) as url:
        begin(page, url, "slide")
        box(page).fill("while True: pass")
        press(page, "Test")
        expect(page.get_by_text("Testing…")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
        assert page.workers[-1].url.startswith("data:")
        press(page, "Stop")
        verdict = verdict_on(page, "import js\nprint(js.fetch)", "crashed")
        expect(verdict).to_contain_text("AttributeError: fetch")
        is_saved = "async (name) => Boolean(await caches.match(name))"
        deadline = time.monotonic() + SOLVER_PATIENCE_MS / 1000
        while not page.evaluate(is_saved, next(dist.glob("library.*")).name):
            assert time.monotonic() < deadline
    page.reload()
    expect(box(page)).to_have_value("import js\nprint(js.fetch)")
    expect(verdict).to_have_count(0)
    expect(verdict_on(page, "import fractions\n1 / 0", "crashed")).to_contain_text("ZeroDivisionError")


def test_a_program_is_opened_saved_for_its_problem_and_never_linked(page, served_url):
    def choose(content):
        file = {"name": "main.py", "mimeType": "text/plain", "buffer": content}
        page.locator(".program input").set_input_files(file)

    without_solver(page).goto(f"{served_url}#boj9944")
    expect(button(page, "Test my program")).to_be_visible()
    paste(page, "print(1)")
    expect(box(page)).to_have_value("print(1)")
    choose("print(2)\r\n".encode("utf-8-sig"))
    expect(box(page)).to_have_value("print(2)\n")
    press(page, "Undo")
    expect(box(page)).to_have_value("print(1)")
    choose(b"print(4)")
    expect(button(page, "Undo")).to_be_visible()
    box(page).fill("print(1)")
    expect(button(page, "Undo")).to_have_count(0)  # it would lose that edit
    choose(b"#" * ((1 << 20) + 1))
    expect(page.get_by_text("A program may be up to 1 MiB")).to_be_visible()
    choose(b"\x7fELF\0\0")
    expect(page.get_by_text("is not text")).to_be_visible()
    page.reload()
    expect(box(page)).to_have_value("print(1)")
    assert page.url == f"{served_url}#boj9944"
    page.get_by_role("combobox", name="Problem").select_option("frog")
    expect(box(page)).to_be_empty()
