"""Why a move loses, the grade, the search to watch and a student's output, against the real worker."""

from playwright.sync_api import expect

import gridwalk
from gridwalk import Board
from tests.browser.driver import (
    PHONE,
    SOLVER_PATIENCE_MS,
    button,
    code,
    drag,
    expect_board,
    expect_result,
    expect_said,
    expect_walk,
    paste,
    press,
    steer,
    visit,
)
from tests.browser.pictures import blank, largest_level
from tests.browser.test_access import audit

ROOM = "....*../.**..../....**./**...../...S.**/......./......."
LOST = "R"  # its argument branches
NO_SIMPLE_REASON = "S..*/..../..../...*"
HUGE_SEARCH = largest_level()


def board_of(puzzle, picture):
    return Board(puzzle, picture.split("/"))


def test_a_player_on_a_phone_is_told_why(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce", **PHONE), served_url, "slide", ROOM, "Play")
    why = page.get_by_test_id("why")
    lines = gridwalk.explain(board_of("slide", ROOM), LOST).lines
    steer(page, LOST)
    press(page, "Hint")
    expect(why).to_have_attribute("data-kind", lines[0].reason.kind, timeout=SOLVER_PATIENCE_MS)
    expect(why.locator("p")).to_be_in_viewport(ratio=1)
    expect(page.locator(".ghost .head")).to_have_count(1)
    audit(page)
    for line in [*lines[1:], lines[0]]:
        press(page, "Next line")
        expect(why).to_have_attribute("data-kind", line.reason.kind)
        assert page.locator(".marks path").get_attribute("d").count("M") == len(line.reason.cells)
    expect_walk(page, LOST)
    press(page, "Rewind", "Hint")
    going_right = page.get_by_role("group", name="Going right")
    button(going_right, "Show").click()
    expect(going_right).to_contain_text(f"opens {len(lines)} lines")
    expect(page.locator(".ghost")).to_have_count(1)

    page.get_by_label("Warn me").check()
    steer(page, LOST)  # the box has the focus, and leaves the game its keys
    expect_walk(page, LOST)
    paste(page, code("slide", blank(".", 3, 3)))
    drag(page, (0, 1))
    expect_said(page, "play", "cannot be finished")
    press(page, "Hint")
    expect(why).to_contain_text("Starting here leaves")

    paste(page, code("slide", NO_SIMPLE_REASON))
    press(page, "Hint")
    expect(why).to_contain_text("leave")
    press(page, "Edit", "Show why")
    expect(why).to_contain_text("leave")


def test_a_setter_sees_the_grade_and_a_student_watches_and_compares(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce"), served_url, "slide", ROOM)
    grade = gridwalk.grade(board_of("slide", ROOM))
    expect_said(page, "verdict", f"Difficulty: {grade.difficulty}.")
    expect_said(page, "verdict", f"takes {grade.hardest} line")
    press(page, "Show hardest choice")
    expect(page.get_by_test_id("why")).to_be_visible()
    press(page, "Done", "Solve")
    expect_result(page, "solved")

    press(page, "Watch the search")
    watch = page.get_by_test_id("watch")
    expect(watch).to_contain_text("Solve uses stronger searches")
    for nodes in ("1", "2"):
        expect(watch).to_have_attribute("data-nodes", nodes)
        press(page, "Step")
    for without in ([], ["split"]):
        traced = gridwalk.trace(board_of("slide", ROOM), without=without)
        page.get_by_role("switch", name="Split").set_checked(not without)
        page.get_by_label("Speed").fill("5")
        press(page, "Play the search")
        expect(watch).to_have_attribute("data-status", "solved", timeout=SOLVER_PATIENCE_MS)
        expect(watch).to_have_attribute("data-nodes", str(traced.nodes))
        expect(page.locator("[data-rule=split] .set")).to_contain_text(str(traced.nodes))
    audit(page)

    paste(page, code("slide", HUGE_SEARCH))
    press(page, "Help", "Watch the search")
    page.get_by_label("Speed").fill("5")
    press(page, "Play the search")
    page.wait_for_function("() => document.querySelector('[data-testid=watch]').dataset.nodes > 500")
    press(page, "Stop")
    nodes = watch.get_attribute("data-nodes")
    press(page, "Step")
    expect(watch).to_have_attribute("data-nodes", str(int(nodes) + 1))

    paste(page, "1 2\n..\n1 3\n.*.")
    press(page, "Judge's output")
    page.get_by_label("Your program's output").fill("Case 1: 1\nCase 2: 0\n")
    expect(page.get_by_role("alert")).to_contain_text("Case 2 is the first that differs")
    expect(page.get_by_role("dialog")).to_contain_text("gridwalk stress slide")
    press(page, "Open case 2")
    expect_board(page, "slide", ".*.")
    expect(button(page, "Solve")).to_be_visible()
