"""axe-core and the size of buttons on every screen; greyscale; reduced motion; forced colours."""

from base64 import b64encode
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    BOARD_MENU,
    PHONE,
    SOLVER_PATIENCE_MS,
    button,
    centre,
    code,
    expect_result,
    paste,
    press,
    steer,
    visit,
    without_solver,
)
from tests.browser.pictures import blank

AXE = Path(__file__).resolve().parents[2] / "node_modules/axe-core/axe.min.js"
FAULTS = """async (rules) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...rules });
    const small = [...document.querySelectorAll("button, summary")]
        .filter((each) => each.checkVisibility())
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44);
    return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ...small.map((each) => `small: ${each.outerHTML}`),
        ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
    ];
}"""
GREYS = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt())]));
    const canvas = new OffscreenCanvas(32, 32).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.drawImage(image, 0, 0, 32, 32);
    return [...canvas.getImageData(0, 0, 32, 32).data].filter((_, at) => at % 4 === 0);
}"""
SCREENS = {"desktop": {}, "phone": PHONE}


def audit(page):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # A theme changes only colours.
    for theme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(FAULTS, rules) == []


def greys(page, row, col):
    (x, y), side = centre(page, row, col), centre(page, row, col + 1)[0] - centre(page, row, col)[0]
    png = page.screenshot(clip={"x": x - side / 2, "y": y - side / 2, "width": side, "height": side})
    return page.evaluate(GREYS, b64encode(png).decode())


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_and_dialog_passes_axe(new_page, served_url, screen):
    page = visit(new_page(reduced_motion="reduce", **SCREENS[screen]), served_url)

    def audit_after(*names, then=()):
        press(page, *names)
        expect(page.locator("dialog .spinner")).to_have_count(0, timeout=SOLVER_PATIENCE_MS)
        audit(page)
        press(page, *then)

    audit_after("Play")
    audit_after("A fresh puzzle", then=["Close"])
    audit_after("Earlier days")
    audit_after("Draw")
    for names in (["Kaeru Jump"], [BOARD_MENU], ["Open"], ["Menu", "Help"]):
        audit_after(*names, then=["Close"])
    press(page, "Solve")
    expect_result(page, "solved")
    page.get_by_text("Look closer").click()
    audit_after()
    audit_after("Follow move by move", then=["Done", "Share"])
    page.get_by_text("Export for").click()
    expect(page.get_by_text("holds no start")).to_be_in_viewport()
    audit_after()
    audit_after("Make a pack", then=["Close"])

    paste(page, "1 3\n.*.\n2 2\n..\n..")
    expect(page.get_by_test_id("count")).to_contain_text("No solution")
    press(page, "Solve", "Make solvable")
    expect(button(page, "Accept")).to_be_visible()
    audit_after()
    for name in ("Judge's output", "Watch the search", "The problem", "Check a walk"):
        audit_after(name)
    press(page, "Next board", "Edit", "Play it", "Hint")
    expect(page.get_by_text("can be solved")).to_be_visible()
    audit_after("Menu", then=["Close"])
    paste(page, "gw1fCut")
    expect(page.get_by_role("alert")).to_be_visible()
    audit_after()


def test_the_states_of_a_cell_differ_in_greyscale(new_page, served_url):
    page = visit(new_page(reduced_motion="reduce"), served_url, "slide", "...*/....", "playing")
    themes = {"light": {}, "dark": {}}

    def sample(**cells):
        page.mouse.move(0, 0)
        for theme, looks in themes.items():
            page.emulate_media(color_scheme=theme)
            looks.update({name: greys(page, *cell) for name, cell in cells.items()})

    press(page, "Hint")
    expect(page.get_by_text("can be solved")).to_be_visible(timeout=SOLVER_PATIENCE_MS)
    press(page, "Hint")
    said = page.get_by_text("It is at row").inner_text()
    sample(hint=[int(word.strip(",.")) - 1 for word in said.split() if word[0].isdigit()])
    paste(page, "1,1:R")
    expect(page.get_by_text("left over")).to_be_visible()
    sample(start=(0, 0), visited=(0, 1), head=(0, 2), wall=(0, 3), error=(1, 0))
    press(page, "Restart")
    sample(free=(1, 0))
    for theme, looks in themes.items():
        for one, other in combinations(looks, 2):
            apart = sum(abs(a - b) > 48 for a, b in zip(looks[one], looks[other], strict=True))
            assert apart > 32 * 32 // 20, f"{one} and {other} look alike in the {theme} theme"


def test_nothing_moves_under_reduced_motion(new_page, served_url):
    page = without_solver(new_page(reduced_motion="reduce"))
    page.clock.install(time=0)
    visit(page, f"{served_url}#{code('slide', 'S' + blank('.', 2, 4)[1:])}")
    page.clock.pause_at(3600)
    steer(page, "R")
    expect(page.locator(".head")).to_have_attribute("transform", "translate(3 0) rotate(0) scale(1)")
    press(page, "Menu", "Solve", "Menu", "Share")
    assert page.evaluate("() => document.getAnimations().length") == 0


def test_the_board_and_the_chosen_tab_survive_other_peoples_colours(new_page, served_url):
    page = visit(without_solver(new_page(forced_colors="active")), served_url, "slide", "S.*")
    # This asks Dark Reader to leave the page to its own dark theme.
    expect(page.locator("meta[name=darkreader-lock]")).to_be_attached()
    floor, wall = (sorted(greys(page, 0, col))[512] for col in (1, 2))
    assert abs(floor - wall) > 128
    expect(button(page, "Draw")).to_have_css("outline-style", "solid")
    expect(button(page, "Learn")).to_have_css("outline-style", "none")
