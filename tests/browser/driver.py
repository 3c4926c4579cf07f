"""Works the page as a person does. A board is written as its rows, with slashes between."""

import re

from playwright.sync_api import Page, expect

from gridwalk import Board, Walk
from gridwalk.formats import link
from tests import oracle

SOLVER_PATIENCE_MS = 90_000
SILENT_WORKER = "window.Worker = class { postMessage() {} terminate() {} }"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ARROWS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}
BOARD_MENU = re.compile("^Board: size and shape")
CONTROLS = """() => [...document.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true })).length"""
EMPTY_PAYLOAD = 'document.currentScript.payload = {"files": {}}'


def code(puzzle, picture, start=None, moves=""):
    return link.encode(Board(puzzle, picture.split("/")), start and Walk(start, moves))


def without_solver(page: Page):
    """Leave the solver loading for ever, in every tab: most tests need no Pyodide."""
    page.context.add_init_script(SILENT_WORKER)
    page.context.route("**/runtime.*.js", lambda route: route.fulfill(body=EMPTY_PAYLOAD))
    return page


def visit(page: Page, url, puzzle=None, picture=None, screen="draw"):
    """A link opens to be played. A board that the test names goes on to Draw, unless `screen` differs."""
    page.goto(f"{url}#{code(puzzle, picture)}" if puzzle else url)
    expect(page.get_by_role("main")).to_be_visible()
    if puzzle and screen == "draw":
        press(page, "Menu", "Edit")
    return page


def button(page: Page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page: Page, *names):
    """Click buttons by name, in the open dialog if there is one."""
    for name in names:
        button(page.locator("dialog[open], body:not(:has(dialog[open]))"), name).click()


def choose_game(page: Page, name):
    page.locator(".title button").click()
    press(page, re.compile(f"^{name}"))


def look_closer(page: Page, name):
    """Press one of the buttons that an answer keeps folded away."""
    page.get_by_text("Look closer").click()
    press(page, name)


def centre(page: Page, row, col):
    board = page.get_by_test_id("board")
    box = board.bounding_box()
    rows, cols = (int(board.get_attribute(f"data-{axis}")) for axis in ("rows", "cols"))
    return box["x"] + (col + 0.5) * box["width"] / cols, box["y"] + (row + 0.5) * box["height"] / rows


def drag(page: Page, first, *rest):
    page.mouse.move(*centre(page, *first))
    page.mouse.down()
    for cell in rest:
        page.mouse.move(*centre(page, *cell))
    page.mouse.up()


def steer(page: Page, moves):
    for move in moves:
        page.keyboard.press(ARROWS[move])


def paste(page: Page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def clipboard(page: Page):
    return page.evaluate("() => navigator.clipboard.readText()")


def expect_board(page: Page, puzzle, picture):
    """The address follows the board, so it tells what is drawn."""
    expect(page).to_have_url(re.compile(f"#{code(puzzle, picture)}$"))


def expect_screen(page: Page, screen):
    """One of draw, home, playing, follow and learn."""
    expect(page.locator(f"[data-screen={screen}]")).to_be_attached()


def expect_said(page: Page, card, text):
    """The card's live region, which is what a screen reader announces."""
    said = page.get_by_test_id(card).locator("[role=status]")
    expect(said).to_contain_text(text, timeout=SOLVER_PATIENCE_MS)


def drawn(page: Page):
    """The puzzle and picture in Share, which unlike the address never lags."""
    press(page, "Share")
    board, _ = link.decode(
        page.get_by_role("textbox", name="Puzzle", exact=True).input_value().rpartition("#")[2]
    )
    press(page, "Close")
    return board.puzzle, "/".join(board.rows)


def expect_result(page: Page, status):
    result = page.get_by_test_id("result")
    expect(result).to_have_attribute("data-status", status, timeout=SOLVER_PATIENCE_MS)
    return result


def expect_solution(page: Page, puzzle, picture):
    """Replay the walk on the page under the oracle's rules, and return its moves."""
    start = tuple(map(int, expect_result(page, "solved").get_attribute("data-start").split(",")))
    moves = "".join(page.get_by_test_id("moves").inner_text().split())
    assert oracle.is_solution(puzzle, picture.split("/"), start, moves)
    return moves


def expect_walk(page: Page, moves):
    expect(page.get_by_test_id("walk")).to_have_attribute("data-moves", moves)


def saved_codes(page: Page):
    """The drawings under Open, the newest first."""
    press(page, "Open")
    expect(page.get_by_role("region", name="Examples")).to_be_visible()
    codes = [
        each.get_attribute("data-code") for each in page.locator("[data-testid=saved] [data-code]").all()
    ]
    press(page, "Close")
    return codes
