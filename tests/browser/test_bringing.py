"""Files, several boards, exports and checked walks. Pyodide is slow to start, so the tests are journeys."""

from playwright.sync_api import expect

from tests.browser.driver import (
    SOLVER_PATIENCE_MS,
    clipboard,
    code,
    drag,
    drawn,
    expect_board,
    expect_said,
    expect_screen,
    expect_solution,
    expect_walk,
    paste,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import open_field

POND = "o.Do/..oo"
CASES = "3 3\r\n...\r\n...\r\n...\r\n1 3\r\n.*.\r\n1 1\r\n.\r\n"
ANSWERS = "Case 1: 5\nCase 2: -1\nCase 3: 0\n"
DROP = """(content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content.length ? content : new Uint8Array(content)], "board.txt"));
    const taken = (type) => !dispatchEvent(new DragEvent(type, { dataTransfer, cancelable: true }));
    return taken("dragover") && taken("drop");
}"""


def drop(page, content):
    """A file of this text, or of this many zero bytes."""
    assert page.evaluate(DROP, content)


def check(page, walk):
    """Paste the walk into the box, over whatever was checked before."""
    page.get_by_role("textbox").click()
    paste(page, walk)
    expect(page.get_by_role("textbox")).to_have_value(walk)
    press(page, "Check")


def expect_output(page, text):
    expect(page.get_by_label("The right output")).to_have_value(text, timeout=SOLVER_PATIENCE_MS)


def test_an_oversized_file_is_refused_without_the_solver(page, served_url):
    visit(without_solver(page), served_url, "frog", POND)
    drop(page, (32 << 20) + 1)
    expect(page.get_by_role("alert")).to_contain_text("limit of 32 MiB")
    expect_board(page, "frog", POND)


def test_files_and_several_boards_open_and_are_judged(page, served_url):
    visit(page, served_url, "frog", POND)
    press(page, "Open")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files({"name": "in.txt", "mimeType": "text/plain", "buffer": CASES.encode("utf-16")})
    expect_said(page, "pager", "Board 1 of 3")
    press(page, "Next board")
    expect_board(page, "slide", ".*.")
    press(page, "Judge's output")
    expect_output(page, ANSWERS)
    expect(page.get_by_text("Every answer is proved.")).to_be_visible()
    press(page, "Copy output", "Edit")
    assert clipboard(page) == ANSWERS

    # What was pasted never changes, and the output is for that.
    press(page, "Previous board")
    drag(page, (0, 0))
    expect_board(page, "slide", "*../.../...")
    press(page, "Judge's output")
    expect_output(page, ANSWERS)
    press(page, "Edit")
    paste(page, CASES)
    expect_board(page, "slide", ".../.../...")
    expect_screen(page, "draw")
    assert drawn(page) == ("slide", ".../.../...")
    paste(page, "3 3\n...\n...\n...")
    expect(page.get_by_test_id("pager")).to_have_count(0)
    drag(page, (0, 0))
    press(page, "Learn", "Judge's output")
    expect_output(page, "Case 1: 5\n")
    page.get_by_label("Paste the judge's input").fill(CASES)
    press(page, "Use this input")
    expect_output(page, ANSWERS)
    press(page, "Next board", "Edit")

    for content, complaint in (("o.\n<b", "Line 2, column 1: '<'"), (0, "no board")):
        drop(page, content)
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        expect_board(page, "slide", ".*.")
    drop(page, "x=2&y=1&board=.X")
    expect_board(page, "slide", ".*")
    expect(page.get_by_test_id("pager")).to_have_count(0)

    paste(page, f"{code('frog', POND)} {code('frog', 'oo')}")
    expect_said(page, "pager", "Board 1 of 2")
    press(page, "Judge's output")
    expect(page.get_by_role("alert")).to_contain_text("Board 2 has no frog")
    paste(page, f":-)\n{code('frog', POND, (0, 2), 'DRUL')}\n...")
    expect_solution(page, "frog", POND)

    rows = open_field().split("/")
    paste(page, "\n".join([code("slide", ".."), f"{len(rows)} {len(rows[0])}", *rows]))
    expect_board(page, "slide", "..")
    press(page, "Judge's output")
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "50")
    press(page, "Stop")
    expect(page.get_by_text("Incomplete: 1 of 2 answered.")).to_be_visible()
    expect_output(page, "Case 1: 1\n")


def test_boards_are_exported_and_walks_are_checked(page, served_url):
    visit(page, served_url, "frog", POND)
    press(page, "Share")
    page.get_by_text("Export for puzz.link").click()
    address = page.get_by_label("puzz.link address")
    expect(address).to_have_value("https://puzz.link/p?goishi/4/2/9g", timeout=SOLVER_PATIENCE_MS)
    expect(page.get_by_role("dialog")).to_contain_text("holds no start")
    press(page, "Close", "Learn", "Check a walk")

    check(page, "1,1:R")
    expect_said(page, "play", "must start at row 1, column 3")
    expect(page.locator(".cross")).to_have_count(0)
    check(page, "DRL")
    expect_said(
        page, "play", "Move 3 is illegalIt is L, from row 2, column 4. You cannot turn straight back."
    )
    expect(page.locator(".cross")).to_have_attribute("data-direction", "L")
    press(page, "Play on from here")
    steer(page, "U")
    expect_walk(page, "DRU")
    expect(page.locator(".cross, .marks")).to_have_count(0)

    paste(page, code("slide", "..*/..."))
    press(page, "Menu", "Edit", "Share")
    page.get_by_text("Export for Mortal Coil").click()
    expect(page.get_by_label("Coil board")).to_have_value("x=3&y=2&board=..X...")
    expect(page.get_by_role("dialog")).not_to_contain_text("holds no start")
    press(page, "Close")
    paste(page, "2,3:l")
    expect_said(page, "play", "2 cells are left over")
    assert page.locator(".marks path").get_attribute("d").count("M") == 2
    for walk, finding in (
        ("1,1:RR", "A wall is in the way"),
        ("9,9:", "Row 9, column 9 is outside"),
        ("1,3:", "cannot be stood on"),
        ("x=2&y=1&qpath=L", "A valid walk of 3 moves"),
    ):
        check(page, walk)
        expect_said(page, "play", finding)
    check(page, "1,1:RQ")
    expect(page.get_by_role("alert")).to_contain_text("'Q' is not a move")
