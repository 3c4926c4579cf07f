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
    expect_board,
    expect_said,
    expect_walk,
    paste,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.test_access import audit
from tests.browser.visiting import enter, expect_title, field, win

TITLE = '<img src=x> "A" & \u202eשמש'
BOARDS = [Board("slide", ["S..", "*.."]), Board("frog", ["R.o", ".oo"]), Board("slide", [".*."])]
FIRST_LEVEL = "gw1f03038G009f8GC7WV8J"
COUNT_PRINTS = "() => { window.prints = 0; window.print = () => prints++; }"


def pack_link(boards, site="", **labels):
    return f"{site}#{gridwalk.convert(boards, 'pack', **labels)}"


def expect_pack(page, boards):
    """The dialog lists these, and its link holds them."""
    rows = page.get_by_test_id("pack").get_by_role("listitem")
    expect(rows).to_have_count(len(boards))
    for at, board in enumerate(boards):
        expect(rows.nth(at)).to_have_attribute("data-code", link.encode(board))
    assert gridwalk.parse(field(page, "The whole pack").input_value()) == tuple(boards)


def count_pages(page, paper="A4"):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_a_player_with_no_solver_wins_today_and_a_level_and_finds_both_again(new_page, file_url):
    page = without_solver(new_page(reduced_motion="reduce", **PHONE))
    page.clock.set_fixed_time(datetime(2027, 1, 4, 12))
    visit(page, file_url)
    press(page, "Today's puzzle")
    expect_title(page, re.compile("Monday, January 4.*easy"))
    walk = win(page)
    press(page, "Copy result")
    assert ("no hints · 1 day in a row" in clipboard(page), walk.moves in clipboard(page)) == (True, False)
    audit(page)

    press(page, "Back", "Longcat 0 of 40", "Play level 1")
    expect_said(page, "play", "Slide until")
    win(page)
    press(page, "Next")
    expect_said(page, "play", "never cut")
    page.clock.set_fixed_time(datetime(2027, 1, 5, 12))
    page.reload()
    expect_title(page, "Level 2")
    press(page, "Back")
    expect(page.get_by_role("button", name="Level 1,")).to_have_attribute("data-won", "true")
    audit(page)
    press(page, "Play")
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    expect(page.get_by_text("2 puzzles won")).to_be_visible()
    press(page, "Earlier days")
    expect(page.get_by_role("button", name="Monday, January 4")).to_have_attribute("data-won", "true")
    audit(page)


def test_a_setter_makes_orders_prints_and_shares_a_pack(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce"), served_url)
    press(page, "Open", "Make a pack")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Author").fill("B")
    page.get_by_text("A pasted list").click()
    page.get_by_label("Paste a link").fill("\n".join(map(str, BOARDS)))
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
    page.evaluate(COUNT_PRINTS)
    press(page, "Print")
    expect(page.locator(".paper h1")).to_have_text(TITLE)
    assert [count_pages(page, paper) for paper in ("A4", "Letter")] == [2, 2]
    with page.expect_download() as download:
        press(page, "Save as a file")

    page.get_by_text("Twelve from easy to hard").click()
    press(page, "Kaeru Jump")
    expect(rows).to_have_count(15, timeout=SOLVER_PATIENCE_MS)
    expect(rows.last).to_contain_text("one solution · hard", timeout=SOLVER_PATIENCE_MS)

    press(page, "Close")
    page.keyboard.press("ControlOrMeta+P")
    expect(page.locator(".paper")).to_contain_text("Kaeru Jump")
    assert page.evaluate("() => prints") == 2
    page.emulate_media(media="print")
    expect(page.locator(".paper")).to_be_visible()
    expect(page.get_by_test_id("board")).to_be_hidden()
    page.emulate_media(media="screen")
    press(page, "Share")
    field(page, "Title").fill("Only one")
    press(page, "Print")
    expect(page.locator(".paper h1")).to_have_text("Only one")
    field(page, "Title").fill("By key")
    page.keyboard.press("ControlOrMeta+P")
    expect(page.locator(".paper h1")).to_have_text("By key")
    titled = field(page, "Puzzle").input_value()

    friend = visit(without_solver(new_page()), titled)
    expect_title(friend, "By key")
    press(friend, "Menu", "Open")
    friend.get_by_role("dialog").locator("input[type=file]").first.set_input_files(download.value.path())
    expect_title(friend, TITLE)
    steer(friend, "RDL")
    press(friend, "Next")
    expect_title(friend, "Board 2 of 3 · B")


def test_undo_acts_on_what_is_in_front_and_the_link_holds_the_pack_on_show(page, served_url):
    first, second, third = BOARDS
    edited = Board("slide", ["S.*", "*.."])
    visit(without_solver(page), pack_link(BOARDS, served_url))
    enter(page, "Menu", "Edit")
    drag(page, (0, 2))
    enter(page, "Pack", "Move board 1 down")
    expect_pack(page, [second, edited, third])
    for _ in range(2):
        page.keyboard.press("ControlOrMeta+Z")
    expect_pack(page, [edited, second, third])

    enter(page, "Move board 1 down", "Close", "Undo")
    expect_board(page, "slide", "S../*..")
    expect_said(page, "pager", "Board 2 of 3")
    enter(page, "Pack")
    expect_pack(page, [second, first, third])

    button(page, "Remove board 1").dblclick()
    expect_pack(page, [first, third])
    enter(page, "Undo")
    expect_pack(page, [second, first, third])


def test_a_pack_is_one_document_in_two_tabs(page, served_url):
    _, second, third = BOARDS
    edited = Board("slide", ["S.*", "*.."])
    tabs = without_solver(page), page.context.new_page()
    for tab in tabs:
        enter(visit(tab, pack_link(BOARDS, served_url)), "Menu", "Edit")
    editor, arranger = tabs
    enter(arranger, "Pack", "Move board 1 down")
    expect_said(editor, "pager", "Board 2 of 3")
    drag(editor, (0, 2))
    expect_pack(arranger, [second, edited, third])
    enter(arranger, "Move board 3 up")
    expect_said(editor, "pager", "Board 3 of 3")
    enter(editor, "Pack")
    expect_pack(editor, [second, third, edited])
    expect_pack(arranger, [second, third, edited])


def test_make_a_pack_twice_makes_one_and_another_board_can_join_it(page, served_url):
    visit(without_solver(page), served_url, "slide", "S../*..")
    for _ in range(2):
        enter(page, "Share", "Make a pack", "Close")
    paste(page, link.encode(BOARDS[1]))
    expect_walk(page, "")
    enter(page, "Menu", "Share", "Add to “1 board”")
    expect_pack(page, BOARDS[:2])

    page.get_by_text("A pasted list").click()
    page.get_by_label("Paste a link").fill("S..")
    enter(page, "Add these")
    expect(page.get_by_text("Reading the board")).to_be_visible()
    enter(page, "Close", "Menu", "Open")
    expect(page.get_by_role("region", name="Packs and lists").get_by_role("listitem")).to_have_count(1)
    expect(page.get_by_text("Reading the board")).to_have_count(0)


def test_an_embedded_pack_plays_sandboxed_at_320_px_and_needs_the_solver_only_for_a_hint(
    new_page, serve, dist, tmp_path
):
    site = serve(shutil.copytree(dist, tmp_path / "site"))
    setter = visit(without_solver(new_page()), pack_link(BOARDS, site, title=TITLE))
    press(setter, "Menu", "Share", "Share the whole pack", "Copy embed code")
    (tmp_path / "blog").mkdir()
    head = '<!doctype html><meta charset="utf-8"><body style="margin:0">'
    # With no origin of its own, the frame has neither storage nor `fetch`.
    sandboxed = clipboard(setter).replace("<iframe", '<iframe sandbox="allow-scripts allow-popups"')
    (tmp_path / "blog/index.html").write_text(head + sandboxed, "utf-8")

    page = new_page(viewport={"width": 320, "height": 640}, reduced_motion="reduce")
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
    full_page = frame.get_by_role("link", name="Open in gridwalk").evaluate("(link) => link.href")
    expect_title(visit(without_solver(new_page()), full_page), "Board 2 of 3")

    audit(visit(page, f"{site}embed.html#{FIRST_LEVEL}"))
    press(page, "Menu")
    expect(button(page, "Help")).to_be_visible()
    expect(button(page, "Later puzzle")).to_have_count(0)
