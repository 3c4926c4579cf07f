"""From a picture to the answer, and back to the game."""

import re
import struct
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PHONE,
    SILENT_WORKER,
    SOLVER_PATIENCE_MS,
    button,
    centre,
    drag,
    expect_board,
    expect_result,
    expect_screen,
    expect_solution,
    press,
    visit,
    without_solver,
)
from tests.browser.test_access import audit

ROOM = "....*../.**..../....**./**...../...S.**/......./......."
POND = "..o...../.oooo..o/......oo/oo...S../o..oooo."
SHARE = """async (bytes) => {
  const body = new FormData();
  body.set("picture", new Blob([new Uint8Array(bytes)], { type: "image/png" }));
  const { share_target } = await (await fetch("manifest.json")).json();
  const reply = await fetch(share_target.action, { method: share_target.method, body, redirect: "manual" });
  return reply.type;
}"""

# As Firefox does with resistFingerprinting.
SCRAMBLE_CANVASES = """
const { getImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.getImageData = function (...area) {
  const image = getImageData.apply(this, area);
  if (!window.isHonest) image.data.forEach((_, at) => (image.data[at] = (91 + 37 * at) % 256));
  return image;
};
"""


def png(width, height, rows):
    """In black and white, from rows of packed bits."""
    header = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def squares(picture):
    rows = ["*" + row + "*" for row in picture.split("/")]
    rows = ["*" * len(rows[0]), *rows, "*" * len(rows[0])]
    lines = [b"".join(bytes([255 * (mark != "*")] * 5) for mark in row) for row in rows for _ in range(40)]
    return png(40 * len(rows[0]), len(lines), lines)


def offer(page, content, name="Use a screenshot", kind="image/png"):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=name).click()
    chooser.value.set_files({"name": "level.png", "mimeType": kind, "buffer": content})


def tap_traced(page, row, col):
    traced = page.get_by_test_id("traced")
    box, rows, cols = (
        traced.bounding_box(),
        traced.get_attribute("data-rows"),
        traced.get_attribute("data-cols"),
    )
    page.touchscreen.tap(
        box["x"] + (col + 0.5) * box["width"] / int(cols), box["y"] + (row + 0.5) * box["height"] / int(rows)
    )


def test_a_player_on_a_phone_gets_from_a_picture_to_each_move(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce", **PHONE), served_url)
    press(page, "Draw")
    offer(page, squares(ROOM))
    expect(button(page, "Use this board")).to_be_in_viewport(ratio=1)
    audit(page)
    tap_traced(page, 6, 6)  # a slip
    press(page, "Start")
    tap_traced(page, 4, 3)
    press(page, "Use this board", "Solve")
    expect_result(page, "unsolvable")
    expect(page.get_by_test_id("slips")).to_contain_text("marked ?", timeout=SOLVER_PATIENCE_MS)
    assert "M6 6" in page.locator(".query .glyph").get_attribute("d")

    page.touchscreen.tap(*centre(page, 6, 6))
    press(page, "Solve")
    moves = expect_solution(page, "slide", ROOM)
    page.touchscreen.tap(*centre(page, 0, 0))
    press(page, "Follow move by move", "Next move", "Next move", "Next move", "Undo")
    expect(button(page, "Next move")).to_be_in_viewport(ratio=1)
    audit(page)
    without_solver(page).reload()
    follow = page.get_by_test_id("follow")
    expect(follow).to_have_attribute("data-step", "2")
    expect(page.locator(".pointer")).to_have_attribute("data-direction", moves[2])
    page.touchscreen.tap(*centre(page, 4, 3))  # a stray touch
    expect(follow).to_have_attribute("data-step", "0")
    press(page, "Undo")
    expect(follow).to_have_attribute("data-step", "2")
    press(page, "Done")
    expect_screen(page, "draw")
    page.reload()
    press(page, "Follow move by move")
    expect(follow).to_have_attribute("data-step", "2")
    press(page, "Done", "Wall")
    expect_board(page, "slide", ROOM)
    page.touchscreen.tap(*centre(page, 0, 0))
    expect_board(page, "slide", "*" + ROOM[1:])


def test_undo_under_the_dialog_takes_back_corrections_and_leaves_the_drawing_alone(new_page, served_url):
    page = visit(without_solver(new_page(has_touch=True)), served_url, "slide", "....")
    for col in range(4):
        drag(page, (0, col))
    offer(page, squares(ROOM))
    tap_traced(page, 6, 6)
    for _ in range(2):
        page.keyboard.press("Control+z")
    press(page, "Use this board")
    expect_board(page, "slide", ROOM.replace("S", "."))
    page.go_back()
    expect_board(page, "slide", "****")


def test_corrections_to_a_drawn_picture_outlast_the_dialog(new_page, served_url):
    page = visit(without_solver(new_page(**PHONE)), served_url, "slide", "....")
    cells = "".join(
        f'<rect x="{col + 1.05}" y="{row + 1.05}" width=".9" height=".9" fill="#345"/>'
        for row, line in enumerate(ROOM.split("/"))
        for col, mark in enumerate(line)
        if mark != "*"
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{cells}</svg>'
    offer(page, svg.encode(), kind="image/svg+xml")
    corner = page.get_by_test_id("traced").bounding_box()
    page.touchscreen.tap(corner["x"] + 4, corner["y"] + 4)  # on the handle
    tap_traced(page, 6, 6)
    page.keyboard.press("Escape")
    press(page, "Back to your screenshot", "Undo", "Use this board")
    expect_board(page, "slide", "*" + ROOM[1:].replace("S", "."))
    press(page, "Back to your screenshot", "Undo", "Use this board")
    expect_board(page, "slide", ROOM.replace("S", "."))


def test_a_browser_that_scrambles_canvases_is_named_as_the_cause(page, served_url):
    page.add_init_script(SCRAMBLE_CANVASES)
    visit(without_solver(page), served_url, "slide", ROOM)
    press(page, "Share", "Save PNG")
    expect(page.get_by_role("alert")).to_contain_text("against fingerprinting, so a PNG would be stripes")
    with page.expect_download() as download:
        press(page, "Save SVG")
    scrambled = download.value.path().read_text()
    page.evaluate("() => { window.isHonest = true; }")
    with page.expect_download() as download:
        press(page, "Save SVG")
    assert scrambled == download.value.path().read_text()

    page.evaluate("() => { window.isHonest = false; }")
    press(page, "Close")
    offer(page, squares(ROOM))
    expect(page.get_by_role("alert")).to_contain_text("against fingerprinting, so the page cannot see")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_our_own_picture_of_each_game_is_read_back_with_no_solver(new_page, file_url, theme):
    page = without_solver(new_page(color_scheme=theme))
    for puzzle, fixed, cell in (
        ("slide", ROOM, "."),
        ("frog", POND, "o"),
        ("slide", "S..../..*../...../.....", "."),
    ):
        for picture in (fixed, re.sub("[SURDL]", cell, fixed)):
            visit(page, file_url, puzzle, picture)
            press(page, "Share")
            with page.expect_download() as download:
                page.get_by_role("button", name="PNG").click()
            press(page, "Close", "Clear")
            expect(page.get_by_role("button", name="screenshot")).to_be_visible()
            is_first = not button(page, "Back to your screenshot").is_visible()
            if not is_first:
                press(page, "Back to your screenshot")
            name = "Use a screenshot" if is_first else "Choose another picture"
            offer(page, download.value.path().read_bytes(), name)
            press(page, "Use this board")
            expect_board(page, puzzle, picture)


def test_a_picture_that_cannot_be_read_says_why_and_can_be_traced(page, file_url):
    visit(without_solver(page), file_url, "slide", "S..")
    offer(page, b"\x89PNG not one")
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    offer(page, b"", "Choose another picture")
    expect(page.get_by_role("alert")).to_contain_text("No picture arrived")
    offer(page, png(8000, 7000, [bytes(1000)] * 7000), "Choose another picture")
    expect(page.get_by_role("alert")).to_contain_text("limit of 50 megapixels")
    offer(page, png(400, 400, [bytes(50)] * 400), "Choose another picture")
    expect(page.get_by_role("alert")).to_contain_text("No board was found")
    expect_board(page, "slide", "S..")

    press(page, "Trace it by hand", "Fewer rows")
    page.get_by_label("Columns", exact=True).fill("2")
    width = page.get_by_test_id("traced").bounding_box()["width"]
    button(page, "Top left corner").press("Shift+ArrowRight")
    assert page.get_by_test_id("traced").bounding_box()["width"] < width
    page.keyboard.press("Shift+Tab")
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    press(page, "Use this board")
    expect_board(page, "slide", ".*/../../../..")


def test_a_picture_that_is_shared_to_the_installed_page_opens_offline(new_page, served_url):
    page = new_page(service_workers="allow")
    page.add_init_script(SILENT_WORKER)
    visit(page, served_url)
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=SOLVER_PATIENCE_MS)
    assert page.evaluate(SHARE, list(squares(ROOM))) == "opaqueredirect"
    page.context.set_offline(True)
    page.goto(served_url + "?shared-picture")
    press(page, "Use this board")
    expect_board(page, "slide", ROOM.replace("S", "."))
    assert "?" not in page.url
