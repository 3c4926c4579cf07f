"""Why a move loses, the grade, the search to watch and a student's output, against the real worker."""

import re

import pytest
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
    look_closer,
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


def board_of(puzzle, picture):
    return Board(puzzle, picture.split("/"))


def test_a_player_on_a_phone_is_told_why(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce", **PHONE), served_url, "slide", ROOM, "playing")
    why = page.get_by_test_id("why")
    lines = gridwalk.explain(board_of("slide", ROOM), LOST).lines
    steer(page, LOST)
    press(page, "Hint")
    expect(why).to_have_attribute("data-kind", lines[0].reason.kind, timeout=SOLVER_PATIENCE_MS)
    expect(why.locator("p")).to_be_in_viewport(ratio=1)
    expect(page.locator(".ghost .head")).to_have_count(1)
    audit(page)
    for line in [*lines[1:], lines[0]]:
        press(page, "Next way")
        expect(why).to_have_attribute("data-kind", line.reason.kind)
        assert page.locator(".marks path").get_attribute("d").count("M") == len(line.reason.cells)
    expect_walk(page, LOST)
    press(page, "Go back 1 move", "Hint")
    expect(button(page, "Why not right?")).to_be_visible()
    expect(why).to_have_count(0)
    press(page, "Why not right?")
    expect(why).to_contain_text("Going right loses, whatever follows")
    expect(page.locator(".ghost")).to_have_count(1)

    press(page, "Menu")
    page.get_by_label("Warn me").check()
    press(page, "Close")
    steer(page, LOST)
    expect_walk(page, LOST)
    paste(page, code("slide", blank(".", 3, 3)))
    drag(page, (0, 1))
    expect_said(page, "play", "cannot be finished")
    press(page, "Hint")
    expect(why).to_contain_text("Starting here leaves")

    paste(page, code("slide", NO_SIMPLE_REASON))
    press(page, "Hint")
    expect(why).to_contain_text("leave")
    press(page, "Menu", "Edit", "Solve")
    expect_result(page, "unsolvable")
    for part in (page.get_by_test_id("board"), button(page, "Solve")):
        expect(part).to_be_in_viewport(ratio=0.99)
    look_closer(page, "Show why")
    expect(why).to_contain_text("leave")


def test_a_setter_sees_the_grade_and_a_student_watches_and_compares(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce"), served_url, "slide", ROOM)
    grade = gridwalk.grade(board_of("slide", ROOM))
    expect(page.get_by_test_id("count")).to_contain_text(grade.difficulty, timeout=SOLVER_PATIENCE_MS)
    press(page, "Solve")
    expect_said(page, "result", f"The only solution · {grade.difficulty}.")
    look_closer(page, "Show hardest choice")
    expect(page.get_by_test_id("why")).to_be_visible()
    press(page, "Done")
    expect_result(page, "solved")

    look_closer(page, "Watch the search")
    watch = page.get_by_test_id("watch")
    expect(watch).to_contain_text("Solve uses stronger searches")
    for nodes in ("1", "2"):
        expect(watch).to_have_attribute("data-nodes", nodes)
        press(page, "Step")
    rules = [rule for rule in gridwalk.trace(board_of("slide", ROOM)).cuts if rule != "stuck"]
    for stage, rule in enumerate(["stuck", "split"]):
        traced = gridwalk.trace(board_of("slide", ROOM), without=rules[stage:])
        page.get_by_label("Rules up to").select_option(index=stage)
        page.get_by_label("Speed").fill("5")
        press(page, "Play the search")
        expect(watch).to_have_attribute("data-status", "solved", timeout=SOLVER_PATIENCE_MS)
        expect(watch).to_have_attribute("data-nodes", str(traced.nodes))
        expect(page.locator(f"[data-rule={rule}] b")).to_have_text(f"{traced.nodes:,}")
    audit(page)

    paste(page, code("slide", largest_level()))
    press(page, "Menu", "Edit", "Learn", "Watch the search")
    page.get_by_label("Speed").fill("5")
    press(page, "Play the search")
    expect(watch).to_have_attribute("data-nodes", re.compile(r"\d{3}"), timeout=SOLVER_PATIENCE_MS)
    press(page, "Pause")
    nodes = watch.get_attribute("data-nodes")
    press(page, "Step")
    expect(watch).to_have_attribute("data-nodes", str(int(nodes) + 1))

    paste(page, "1 2\n..\n1 3\n.*.")
    expect_board(page, "slide", "..")
    press(page, "Judge's output")
    page.get_by_label("Your program's output").fill("Case 1: 1\nCase 2: 0\n")
    expect(page.get_by_role("alert")).to_contain_text("Case 2 is the first", timeout=SOLVER_PATIENCE_MS)
    expect(page.get_by_role("main")).to_contain_text("gridwalk stress slide")
    page.get_by_role("combobox", name="Problem").select_option("frog")
    expect(page.get_by_label("Your program's output")).to_be_empty()
    page.get_by_role("combobox", name="Problem").select_option("slide")
    expect(page.get_by_role("alert")).to_contain_text("Case 2 is the first")

    # The output is never that of another input than the one in the box.
    output = page.get_by_role("textbox", name="The right output")
    page.get_by_label("Paste the judge's input").fill("1 3\nS..")
    expect(output).to_have_count(0)
    press(page, "Use this input")
    expect(page.get_by_role("alert")).to_contain_text("has a fixed start")
    page.get_by_role("heading", name="Longcat").click()
    paste(page, "1 2\n..\n1 3\n.*.")
    expect(output).to_have_value("Case 1: 1\nCase 2: -1\n")
    press(page, "Open case 2")
    expect_board(page, "slide", ".*.")
    expect(button(page, "Solve")).to_be_visible()


def test_a_search_that_is_watched_to_its_end_and_a_pasted_solution_count_as_help(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce"), served_url, "slide", "S..")
    press(page, "Learn", "Watch the search", "Play the search")
    expect(page.get_by_test_id("watch")).to_have_attribute(
        "data-status", "solved", timeout=SOLVER_PATIENCE_MS
    )
    press(page, "The problem", "Edit", "Play it")
    steer(page, "R")
    expect_said(page, "play", "saw the solution")

    paste(page, code("frog", "Ro"))
    press(page, "Menu", "Edit", "Learn", "Judge's output")
    expect(page.get_by_label("The right output")).to_have_value("R\n")
    press(page, "Edit", "Play it")
    steer(page, "R")
    expect_said(page, "play", "You won in 1 jumpFirst win: saw the solution")

    paste(page, code("slide", "S../..."))
    expect_board(page, "slide", "S../...")
    paste(page, "rdl")
    expect_said(page, "play", "You won in 3 movesFirst win: saw the solution")
    expect(button(page, "Play another")).to_be_visible()


@pytest.mark.parametrize(("puzzle", "address"), [("frog", "aoj2223"), ("slide", "boj9944")])
def test_a_problem_has_a_true_example_on_which_the_rules_differ(new_page, served_url, puzzle, address):
    page = new_page(reduced_motion="reduce", **{**PHONE, "viewport": {"width": 360, "height": 640}})
    page.goto(f"{served_url}#{address}")
    given, output = page.locator(".statement pre").nth(0), page.locator(".statement pre").nth(1)
    walk = gridwalk.solve(Board(puzzle, given.inner_text().split("\n")[1:])).walk
    expect(output).to_have_text(walk.moves if puzzle == "frog" else f"Case 1: {len(walk.moves)}")
    page.get_by_label("Moves made").fill("2")
    expect(page.get_by_test_id("example")).to_contain_text(f"2/{len(walk.moves)}")
    audit(page)

    press(page, "Watch the search")
    page.locator("[data-testid=rules]:has(.bar):not(:has-text('…'))").wait_for(timeout=SOLVER_PATIENCE_MS)
    sizes = [int(text.replace(",", "")) for text in page.locator(".bar b:visible").all_inner_texts()]
    assert len(sizes) == 4
    assert all(sizes[at + 1] < 0.8 * sizes[at] for at in range(3))
    for part in (page.get_by_test_id("board"), button(page, "Step")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.locator(":is(button, a, input, select, summary):visible").count() <= 15
