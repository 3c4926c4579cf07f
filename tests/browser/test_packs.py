"""A player who comes back, a setter who publishes, and a reader of a blog."""

import re
import shutil
from datetime import datetime

from playwright.sync_api import expect

import gridwalk
from gridwalk import Board
from gridwalk.formats import link
from tests.browser.driver import (
    ARROWS,
    PHONE,
    SOLVER_PATIENCE_MS,
    button,
    clipboard,
    drag,
    expect_mode,
    expect_said,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.test_access import audit

TITLE = '<img src=x> "A" & \u202eשמש'
BOARDS = [Board("slide", ["S..", "*.."]), Board("frog", ["R.o", ".oo"]), Board("slide", [".*."])]
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""


def win(page):
    press(page, "Share")
    board, _ = link.decode(page.get_by_label("Puzzle", exact=True).last.input_value().rpartition("#")[2])
    press(page, "Close")
    walk = gridwalk.solve(board).walk
    if not board.start:
        drag(page, walk.start)
    steer(page, walk.moves)
    expect_said(page, "play", "You won")
    return walk


def test_a_player_with_no_solver_wins_today_and_a_level_and_finds_both_again(new_page, file_url):
    page = without_solver(new_page(reduced_motion="reduce", **PHONE))
    page.clock.set_fixed_time(datetime(2027, 1, 4, 12))
    visit(page, file_url)
    press(page, "Today's puzzle")
    expect_mode(page, "Play")
    expect(page.get_by_test_id("level")).to_contain_text("Mon, Jan 4 · easy")
    walk = win(page)
    press(page, "Copy result")
    assert ("no hints · 1 day in a row" in clipboard(page), walk.moves in clipboard(page)) == (True, False)
    audit(page)

    press(page, "New puzzle")
    page.get_by_role("button", name="Longcat 0 of 30").click()
    page.get_by_role("button", name="Level 1,").click()
    expect(page.get_by_test_id("level")).to_contain_text("Slide until")
    win(page)
    press(page, "Next")
    expect(page.get_by_test_id("level")).to_contain_text("never cut")
    page.clock.set_fixed_time(datetime(2027, 1, 5, 12))
    page.reload()
    expect(page.get_by_test_id("level")).to_contain_text("Level 2 of 30")
    press(page, "New puzzle")
    expect(page.get_by_role("button", name="Level 1,")).to_have_attribute("data-won", "true")
    audit(page)
    page.get_by_role("button", name="Earlier days 1 day in a row").click()
    expect(page.get_by_role("button", name="Monday, January 4")).to_have_attribute("data-won", "true")
    audit(page)


def test_a_setter_makes_orders_prints_and_shares_a_pack(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce"), served_url)
    press(page, "Open", "Make a pack")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Author").fill("B")
    page.get_by_text("A pasted list").click()
    page.get_by_label("A pasted list").fill("\n".join(map(str, BOARDS)))
    press(page, "Add these")
    rows = page.get_by_test_id("pack").get_by_role("listitem")
    expect(rows).to_contain_text(
        ["one solution · easy", "one solution", "No solution"], timeout=SOLVER_PATIENCE_MS
    )
    press(page, "Move board 2 up")
    boards = [BOARDS[1], BOARDS[0], BOARDS[2]]
    address = gridwalk.convert(boards, "pack", title=TITLE, author="B", site_url=served_url)
    expect(page.get_by_label("The whole pack")).to_have_value(address)
    audit(page)

    with page.expect_download() as download:
        press(page, "Save the sheet")
    sheet = gridwalk.convert(boards, "sheet", title=TITLE, author="B")
    assert download.value.path().read_text("utf-8") == sheet + "\n"
    page.evaluate("() => { window.print = () => {}; }")
    press(page, "Print")
    expect(page.locator(".paper h1")).to_have_text(TITLE)
    assert [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")] == [
        2,
        2,
    ]
    with page.expect_download() as download:
        press(page, "Save as a file")

    page.get_by_text("Twelve from easy to hard").click()
    press(page, "Kaeru Jump")
    expect(rows).to_have_count(15, timeout=SOLVER_PATIENCE_MS)
    expect(rows.last).to_contain_text("one solution · hard", timeout=SOLVER_PATIENCE_MS)

    friend = visit(without_solver(new_page()), served_url)
    press(friend, "Open")
    friend.get_by_role("dialog").locator("input[type=file]").first.set_input_files(download.value.path())
    expect(friend.get_by_test_id("credits")).to_contain_text(f"{TITLE} B")
    steer(friend, "RDL")
    press(friend, "Next")
    expect(friend.get_by_test_id("pager")).to_contain_text("Board 2 of 3")


def test_an_embedded_pack_plays_at_320_px_and_needs_the_solver_only_for_a_hint(
    new_page, serve, dist, tmp_path
):
    site = serve(shutil.copytree(dist, tmp_path / "site"))
    setter = visit(without_solver(new_page()), f"{site}#{gridwalk.convert(BOARDS, 'pack', title=TITLE)}")
    press(setter, "Pack", "Copy embed code")
    (tmp_path / "blog").mkdir()
    head = '<!doctype html><meta charset="utf-8"><body style="margin:0">'
    (tmp_path / "blog/index.html").write_text(head + clipboard(setter), "utf-8")

    page = new_page(viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    page.add_init_script(BLOCK_STORAGE)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(serve(tmp_path / "blog"))
    expect(page.locator("iframe")).to_have_attribute("title", TITLE)
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("heading", level=1)).to_have_text(TITLE)
    for move in "RDL":
        frame.get_by_role("application").press(ARROWS[move])
    expect_said(frame, "play", "You won")
    expect(button(frame, "Restart")).to_be_in_viewport(ratio=1)
    button(frame, "Next").click()
    expect(frame.get_by_test_id("storage")).to_have_count(0)
    assert [url for url in requested if re.search("/(runtime|solver)", url)] == []
    button(frame, "Hint").click()
    expect_said(frame, "play", "You can still finish")
    audit(visit(page, f"{site}embed.html#{link.encode(BOARDS[0])}"))
