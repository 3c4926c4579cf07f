"""Links, sharing and saved work, none of which needs the solver."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    BOARD_MENU,
    button,
    centre,
    clipboard,
    code,
    drag,
    expect_board,
    expect_screen,
    expect_solution,
    paste,
    press,
    saved_codes,
    visit,
    without_solver,
)
from tests.browser.pictures import winding_corridor
from tests.browser.visiting import field

POND = "o.Do/..oo"
SOLVED_POND = code("frog", POND, (0, 2), "DRUL")
STORAGE_WARNINGS = {"blocked": "blocks storage", "full": "storage is full", "corrupt": "were damaged"}
BROKEN_STORAGE = {
    "blocked": """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });""",
    "full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };",
    "corrupt": """Storage.prototype.getItem = () => '[{"id": "x", "code": 7, "time": {}}, null]';""",
}


@pytest.fixture
def page(page):
    return without_solver(page)


def test_a_shared_link_opens_in_a_fresh_context(page, new_page, served_url):
    page.goto(f"{served_url}?utm_source=chat#{SOLVED_POND}).")
    press(page, "Menu", "Share", "Copy link")
    expect(page.get_by_text("Copied")).to_be_visible()
    puzzle_link = clipboard(page)
    assert puzzle_link == f"{served_url}#{code('frog', POND)}"
    press(page, "Copy text")
    assert clipboard(page) == "2 4\no.Do\n..oo\n"
    press(page, "Copy solution link")
    solution_link = clipboard(page)

    friend = visit(without_solver(new_page()), puzzle_link)
    expect(friend.get_by_test_id("board")).to_have_attribute("data-cols", "4")
    expect(friend.get_by_test_id("result")).to_have_count(0)
    friend = visit(without_solver(new_page()), solution_link)
    assert expect_solution(friend, "frog", POND) == "DRUL"
    expect(friend.get_by_test_id("result")).to_contain_text("came with the board")
    expect_board(friend, "frog", POND)


def test_a_file_shares_the_bare_code_even_when_the_clipboard_is_refused(page, file_url):
    page.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))")
    visit(page, file_url, "frog", POND)
    press(page, "Share", "Copy link")
    expect(page.get_by_role("dialog")).to_contain_text("pastes the code")
    expect(page.get_by_role("dialog")).to_contain_text("put the site's address before embed.html")
    expect(page.get_by_role("dialog")).to_contain_text("refused to copy")
    page.keyboard.press("ControlOrMeta+C")
    assert clipboard(page) == code("frog", POND)


def test_a_very_long_link_has_a_warning_and_a_file(page, served_url):
    picture, _ = winding_corridor()
    visit(page, served_url, "slide", picture, "playing")
    press(page, "Menu", "Share")
    expect(page.get_by_role("dialog")).to_contain_text("too long for some chat apps")
    with page.expect_download() as download:
        press(page, "Save as a file")
    assert download.value.path().read_text() == field(page, "Puzzle").input_value() + "\n"


def test_a_pasted_link_opens_and_back_returns_to_the_drawing(page, served_url):
    visit(page, served_url, "slide", "S.")
    press(page, "Start")
    paste(page, f"Try this (https://example.org/#{code('frog', POND)}).")
    expect_board(page, "frog", POND)
    expect_screen(page, "playing")
    press(page, "Menu", "Edit")
    expect(button(page, "Leaf")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Undo")).to_be_disabled()
    page.go_back()
    press(page, "Back")
    expect_board(page, "slide", "S.")
    expect_screen(page, "draw")


def test_back_and_forward_pass_through_links_in_their_order(page, served_url):
    page.clock.install()
    pictures = {"A": "Ro", "B": "Roo", "C": "Rooo"}

    def expect_after_a_pause(name):
        page.clock.run_for(1000)
        expect(page.get_by_test_id("board")).to_have_attribute("data-cols", str(len(pictures[name])))
        expect_board(page, "frog", pictures[name])

    for name in "ABC":
        visit(page, served_url, "frog", pictures[name], "playing")
        expect_after_a_pause(name)
    for step, name in zip(
        (page.go_back, page.go_back, page.go_forward, page.go_forward), "BABC", strict=True
    ):
        step()
        expect_after_a_pause(name)


def test_a_bad_link_says_so_and_keeps_the_work(page, served_url):
    visit(page, served_url, "slide", "...")
    for fragment, complaint in (("g", "cut short"), ("gw2fNew", "newer"), (SOLVED_POND[:-1], "cut short")):
        page.goto(f"{served_url}#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(complaint)
        expect_board(page, "slide", "...")
    drag(page, (0, 2))
    expect_board(page, "slide", "..*")
    expect(page.get_by_role("alert")).to_have_count(0)

    tab = visit(page.context.new_page(), f"{served_url}#{SOLVED_POND[:9]}")
    expect(tab.get_by_role("alert")).to_contain_text("cut short")
    expect_board(tab, "slide", "..*")


def test_an_error_goes_when_the_user_moves_on(page, served_url):
    visit(page, served_url, "frog", "Ro")
    for action in ("Solve", "Open"):
        paste(page, code("slide", "...")[:-1])
        expect(page.get_by_role("alert")).to_be_visible()
        press(page, action)
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_false_walk_in_a_link_is_not_shown(page, served_url):
    page.goto(f"{served_url}#{code('frog', POND, (0, 2), 'DRD')}")
    expect(page.get_by_text("breaks the rules")).to_be_visible()
    expect(page.get_by_test_id("result")).to_have_count(0)


def test_reload_restores_the_last_stroke_and_the_undo_history(page, served_url):
    visit(page, served_url, "frog", "...")
    drag(page, (0, 0))
    drag(page, (0, 2))
    page.reload()
    expect_board(page, "frog", "o.o")
    press(page, "Undo", "Undo")
    expect_board(page, "frog", "...")


def test_a_reload_that_races_an_address_change_loses_nothing(page, served_url):
    visit(page, served_url, "frog", "...")
    drag(page, (0, 0))
    with page.expect_event("load"):
        page.evaluate("() => { location.reload(); history.replaceState(history.state, '', '#changed'); }")
    expect_board(page, "frog", "o..")
    expect(button(page, "Undo")).to_be_enabled()


def test_back_and_forward_restore_board_moves_and_history(page, served_url):
    visit(page, served_url, "slide", "...")
    drag(page, (0, 0))
    page.goto(f"{served_url}#{SOLVED_POND}")
    expect_board(page, "frog", POND)
    page.go_back()
    expect_board(page, "slide", "*..")
    press(page, "Undo")
    expect_board(page, "slide", "...")
    page.go_forward()
    expect_solution(page, "frog", POND)
    page.reload()
    expect_solution(page, "frog", POND)
    expect(page.get_by_test_id("result")).to_contain_text("restored from earlier")


def test_typed_text_outlives_the_dialog_until_it_is_opened(page, served_url):
    visit(page, served_url)
    press(page, "Open")
    page.get_by_role("textbox").fill(code("frog", POND))
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Open", "Open board")
    expect_board(page, "frog", POND)
    press(page, "Menu", "Open")
    expect(page.get_by_role("textbox")).to_have_value("")


def test_recent_keeps_a_drawing_past_many_links_and_omits_the_examples(page, served_url):
    visit(page, served_url)
    press(page, "Open")
    page.get_by_role("region", name="Examples").get_by_role("button", name="Full Board").click()
    press(page, "Play it", "Menu", "Open")
    expect(page.get_by_role("region", name="Examples")).to_be_visible()
    expect(page.get_by_role("region", name="Recent")).to_have_count(0)
    press(page, "Close")
    paste(page, code("slide", "..."))
    expect_board(page, "slide", "...")
    press(page, "Menu", "Edit")
    drag(page, (0, 0))
    for cols in range(1, 27):
        paste(page, code("frog", "o" * cols))
        expect(page.get_by_test_id("board")).to_have_attribute("data-cols", str(cols))
    press(page, "Menu", "Open")
    expect(page.get_by_role("region", name="Recent").get_by_role("button")).to_have_count(24)
    page.locator("[data-testid=saved] [data-code]").click()
    expect_board(page, "slide", "*..")


def test_the_board_sheet_leaves_the_whole_board_in_sight_on_a_phone(page, served_url):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, served_url, "slide", "../../..")
    press(page, BOARD_MENU, "Add a row at the top")
    board, sheet = page.get_by_test_id("board").bounding_box(), page.get_by_role("dialog").bounding_box()
    assert 0 <= board["y"] < board["y"] + 200 < board["y"] + board["height"] <= sheet["y"]


def test_tabs_share_a_drawing_and_clear_does_not_destroy_it(page, served_url):
    visit(page, served_url, "slide", "....")
    drag(page, (0, 0))
    expect_board(page, "slide", "*...")
    tab = visit(page.context.new_page(), served_url)
    drag(tab, (0, 1))
    press(tab, "Clear")
    expect_board(tab, "slide", "....")
    expect_board(page, "slide", "**..")
    drag(page, (0, 2))
    assert saved_codes(page) == [code("slide", "***.")]


@pytest.mark.parametrize("fault", BROKEN_STORAGE)
def test_broken_storage_breaks_nothing(page, served_url, fault):
    page.add_init_script(BROKEN_STORAGE[fault])
    visit(page, served_url, "frog", "..")
    drag(page, (0, 1))
    expect_board(page, "frog", ".o")
    expect(page.get_by_test_id("storage")).to_contain_text(STORAGE_WARNINGS[fault])
    page.reload()
    drag(page, (0, 0))
    expect_board(page, "frog", "oo")
    press(page, "Dismiss")
    drag(page, (0, 1))
    expect_board(page, "frog", "o.")
    expect(page.get_by_test_id("storage")).to_have_count(0)
    if fault != "corrupt":
        press(page, "Open", "Make a pack")
        warning = page.get_by_role("dialog").get_by_test_id("storage")
        expect(warning).to_contain_text(STORAGE_WARNINGS[fault])
        expect(warning).to_be_in_viewport()


def test_quick_edits_add_no_history_and_few_address_changes(page, served_url):
    page.clock.install(time=0)
    visit(page, served_url, "frog", "..")
    page.clock.pause_at(3600)
    page.evaluate("""() => {
        window.changes = 0;
        const replace = history.replaceState.bind(history);
        history.replaceState = (...values) => { window.changes++; replace(...values); };
    }""")
    entries = page.evaluate("() => history.length")
    page.mouse.click(*centre(page, 0, 0), click_count=201)
    page.clock.run_for(1000)
    expect_board(page, "frog", "o.")
    assert page.evaluate("() => history.length") == entries
    assert page.evaluate("() => window.changes") in (1, 2)


def test_playback_plays_steps_and_seeks(page, served_url):
    page.goto(f"{served_url}#{SOLVED_POND}")
    slider, current = page.get_by_role("slider"), page.get_by_test_id("moves").locator("mark")
    expect(slider).to_have_value("4")
    slider.fill("1")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        slider.press(key)
    expect(current).to_have_text("R")
    expect(page.locator(".head")).to_have_attribute("transform", "translate(3 1) rotate(90) scale(1)")
    press(page, "Play the solution")
    expect(slider).to_have_value("4")
    press(page, "Copy moves")
    assert clipboard(page) == "DRUL"


def test_the_longest_solution_is_shown_whole_and_still_under_reduced_motion(page, served_url):
    picture, moves = winding_corridor()
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{served_url}#{code('slide', picture, (0, 0), moves)}")
    press(page, "Menu", "Edit")
    assert page.get_by_role("slider").input_value() == str(len(moves))
    page.get_by_role("slider").fill("20000")
    expect(page.locator("mark")).to_have_text(moves[19_999])
    expect(page.locator("mark")).to_be_in_viewport()
    assert expect_solution(page, "slide", picture) == moves
    assert page.get_by_test_id("board").locator("*").count() < 200
