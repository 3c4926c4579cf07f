"""Saving a board as SVG or PNG."""

import base64
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    code,
    press,
    without_solver,
)

COLOUR_AT = """async ([source, x, y]) => {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [...context.getImageData(x * image.width, y * image.height, 1, 1).data];
}"""
TYPES = {"SVG": "image/svg+xml", "PNG": "image/png"}


def save(page, kind):
    with page.expect_download() as download:
        press(page, f"Save {kind}")
    assert download.value.suggested_filename.endswith(kind.lower())
    return download.value.path().read_bytes()


@pytest.mark.parametrize(
    ("puzzle", "picture", "blank_colour"),
    [("slide", "S..", [243, 230, 209, 255]), ("frog", "Roo", [42, 129, 80, 255])],
)
def test_a_picture_stands_alone_and_holds_the_solution_only_if_asked(
    page, served_url, puzzle, picture, blank_colour
):
    moves = "R" if puzzle == "slide" else "RR"
    without_solver(page).goto(f"{served_url}#{code(puzzle, picture, (0, 0), moves)}")

    def middle(kind):
        """An image sees none of the page's styles."""
        source = f"data:{TYPES[kind]};base64,{base64.b64encode(save(page, kind)).decode()}"
        return page.evaluate(COLOUR_AT, [source, 0.5, 0.62])

    press(page, "Menu", "Share")
    assert middle("SVG") == middle("PNG") == blank_colour
    page.get_by_label("With the solution").check()
    assert middle("SVG") == middle("PNG") != blank_colour
    svg = save(page, "SVG").decode()
    assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
    assert [word for word in ("class=", "style", "var(", "oklab", "href") if word in svg] == []


def test_a_route_on_small_cells_is_a_thin_line(page, served_url):
    pond = "/".join(["R" + "." * 198 + "o", *["." * 200] * 2])
    without_solver(page).goto(f"{served_url}#{code('frog', pond, (0, 0), 'R')}")
    expect(page.locator(".arrows path").first).to_have_css("vector-effect", "non-scaling-stroke")
    press(page, "Menu", "Share")
    page.get_by_label("With the solution").check()
    widths = {path.get("stroke-width") for path in ElementTree.fromstring(save(page, "SVG")).iter()}
    assert [width for width in widths if width and float(width.removesuffix("px")) == 1.2] == []
