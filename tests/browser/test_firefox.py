"""Draw, solve and share in a stock Firefox, which Selenium can drive and Playwright cannot."""

import os
import shutil
from collections.abc import Iterator

import pytest
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests import oracle
from tests.browser.driver import SOLVER_PATIENCE_MS, code

PICTURE = "...*/...*/...*"


@pytest.fixture
def firefox() -> Iterator[Firefox]:
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and driver):
        give_up = pytest.fail if os.environ.get("GRIDWALK_NO_SKIP") else pytest.skip
        give_up(f"Firefox is untested: {'geckodriver' if program else 'Firefox'} is not on PATH.")
    options = FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en")
    # The driver turns this off, which would hide what fails on file:// for everyone else.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with Firefox(options, FirefoxService(driver)) as browser:
        browser.set_window_size(1280, 900)
        yield browser


def wait(firefox: Firefox, condition):
    return WebDriverWait(firefox, SOLVER_PATIENCE_MS / 1000, poll_frequency=0.1).until(condition)


def find(firefox: Firefox, selector: str) -> WebElement:
    return wait(firefox, lambda _: firefox.find_element(By.CSS_SELECTOR, selector))


def press(firefox: Firefox, name: str) -> None:
    def visible_button(_):
        named = firefox.find_elements(
            By.XPATH, f"//button[normalize-space()='{name}' or @aria-label='{name}']"
        )
        return next((button for button in named if button.is_displayed()), None)

    wait(firefox, visible_button).click()


def draw_last_column(firefox: Firefox) -> None:
    board = find(firefox, "[data-testid=board]")
    across, down = round(board.rect["width"] * 3 / 8), round(board.rect["height"] / 3)
    stroke = ActionChains(firefox, duration=0).move_to_element_with_offset(board, across, -down)
    stroke.click_and_hold().move_by_offset(0, 2 * down).release().perform()


def expect_solution(firefox: Firefox) -> str:
    result = find(firefox, "[data-testid=result][data-status=solved]")
    start = tuple(map(int, result.get_attribute("data-start").split(",")))
    moves = "".join(find(firefox, "[data-testid=moves]").text.split())
    assert oracle.is_solution("slide", PICTURE.split("/"), start, moves)
    return moves


@pytest.mark.parametrize("hosting", ["file_url", "served_url"])
def test_draw_solve_and_share(firefox: Firefox, request: pytest.FixtureRequest, hosting: str) -> None:
    address = request.getfixturevalue(hosting)
    firefox.get(f"{address}#{code('slide', '..../..../....')}")
    press(firefox, "Edit")
    draw_last_column(firefox)
    wait(firefox, lambda _: firefox.current_url.endswith(code("slide", PICTURE)))
    press(firefox, "Solve")
    expect_solution(firefox)
    wait(firefox, lambda _: "Proved shortest." in find(firefox, "[data-testid=result]").text)
    moves = expect_solution(firefox)
    assert len(moves) == 5

    press(firefox, "Share")
    press(firefox, "Copy solution link")
    find(firefox, "output.done")
    if hosting == "served_url":  # What follows then goes through the service worker.
        wait(firefox, lambda _: firefox.execute_script("return !!navigator.serviceWorker.controller"))
    firefox.switch_to.new_window("tab")
    firefox.get(f"{address}#{code('frog', 'Ro')}")
    find(firefox, "[data-testid=board]")
    modifier = Keys.COMMAND if firefox.capabilities["platformName"] == "mac" else Keys.CONTROL
    ActionChains(firefox).key_down(modifier).send_keys("v").key_up(modifier).perform()
    assert expect_solution(firefox) == moves
