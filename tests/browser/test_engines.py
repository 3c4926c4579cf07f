"""One whole journey in the engines other than Chromium's, served and from disk."""

from contextlib import ExitStack

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests import oracle
from tests.browser.driver import SOLVER_PATIENCE_MS, code
from tests.browser.engines import firefox, webkit
from tests.browser.hosting import UncachedHandler, hosted
from tests.browser.pictures import open_field

PICTURE = "S..*/...*/...*"
ARROWS = {"U": Keys.UP, "R": Keys.RIGHT, "D": Keys.DOWN, "L": Keys.LEFT}
HAS_SNAPSHOT = """
const [done] = arguments;
const opening = indexedDB.open("gridwalk");
opening.onsuccess = () => {
  const counting = opening.result.transaction("solver").objectStore("solver").count();
  counting.onsuccess = () => done(counting.result);
};
"""
IS_RESTORED = "return performance.getEntriesByName('snapshot found').length === 1"


@pytest.fixture(params=[firefox, webkit])
def window(request):
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield browser


def wait(window, condition):
    redrawn = [StaleElementReferenceException]
    return WebDriverWait(window, SOLVER_PATIENCE_MS / 1000, 0.1, redrawn).until(lambda _: condition())


def find(window, hook, state=""):
    return wait(window, lambda: window.find_element(By.CSS_SELECTOR, f"[data-testid={hook}]{state}"))


def press(window, *names):
    def click(name):
        named = window.find_elements(
            By.XPATH, f"//button[normalize-space()='{name}' or @aria-label='{name}']"
        )
        visible = [button for button in named if button.is_displayed()]
        if visible:
            visible[0].click()
        return visible

    for name in names:
        wait(window, lambda name=name: click(name))


def draw_last_column(window):
    board = find(window, "board")
    across, down = round(board.rect["width"] * 3 / 8), round(board.rect["height"] / 3)
    stroke = ActionChains(window, duration=0).move_to_element_with_offset(board, across, -down)
    stroke.click_and_hold().move_by_offset(0, 2 * down).release().perform()


def paste(window):
    modifier = Keys.COMMAND if window.capabilities["platformName"] == "mac" else Keys.CONTROL
    ActionChains(window).key_down(modifier).send_keys("v").key_up(modifier).perform()


def reload(window):
    """As a person does. Firefox's driver would force it, which passes the service worker by."""
    window.execute_script("window.stale = true; location.reload()")
    wait(window, lambda: window.execute_script("return !window.stale"))


def expect_solution(window):
    find(window, "result", "[data-status=solved][data-start='0,0']")
    moves = "".join(find(window, "moves").get_property("textContent").split())
    assert oracle.is_solution("slide", PICTURE.split("/"), (0, 0), moves)
    return moves


@pytest.mark.parametrize("hosting", ["file", "served"])
def test_draw_solve_stop_play_share_and_reopen_offline(window, hosting, dist, file_url):
    with ExitStack() as host:
        address = host.enter_context(hosted(dist, UncachedHandler)) if hosting == "served" else file_url
        window.get(f"{address}#{code('slide', 'S.../..../....')}")
        press(window, "Menu", "Edit")
        draw_last_column(window)
        wait(window, lambda: window.current_url.endswith(code("slide", PICTURE)))
        press(window, "Solve")
        moves = expect_solution(window)
        press(window, "Share", "Copy solution link", "Close")

        window.get(f"{address}#{code('slide', open_field())}")
        find(window, "board", "[data-rows='120']")
        press(window, "Menu", "Solve", "Stop")
        find(window, "result", "[data-status=unknown]")

        paste(window)
        assert expect_solution(window) == moves

        press(window, "Try it myself")
        ActionChains(window).send_keys(*(ARROWS[move] for move in moves[:2])).perform()
        find(window, "walk", f"[data-moves={moves[:2]}]")
        press(window, "Menu", "Solve")  # The worker outlived the Stop.
        expect_solution(window)

        if hosting == "served":
            wait(window, lambda: window.execute_script("return !!navigator.serviceWorker.controller"))

    wait(window, lambda: window.execute_async_script(HAS_SNAPSHOT))
    press(window, "Back to my walk")  # Puts the solution away, so that the next one is the solver's.
    reload(window)
    find(window, "walk", f"[data-moves={moves[:2]}]")
    assert not window.find_elements(By.CSS_SELECTOR, "[data-testid=result]")
    press(window, "Menu", "Solve")
    expect_solution(window)
    assert window.execute_script(IS_RESTORED)
    assert window.execute_async_script(HAS_SNAPSHOT)  # one that fails is dropped

    if hosting == "file":
        window.get(f"{address}#boj9944")
        press(window, "Test my program")
        window.find_element(By.TAG_NAME, "textarea").send_keys("import heapq; print(open(0).read())")
        press(window, "Test")
        find(window, "verdict", "[data-status=wrong]")
        assert find(window, "failing-input").text == "1 1\n."
