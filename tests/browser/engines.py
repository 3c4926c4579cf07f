"""Starts a stock Firefox and WebKitGTK, which Selenium can drive and Playwright cannot."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, WebKitGTK, WebKitGTKService


def program(*names):
    """The first of these on PATH."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("GRIDWALK_NO_SKIP") else pytest.skip
        give_up(f"{names[-1]} is not on PATH.")
    return path


@contextmanager
def firefox():
    options = FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en")
    # The driver turns this off, which would hide what fails on file:// for everyone else.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with Firefox(options, FirefoxService(program("geckodriver"))) as browser:
        yield browser


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    with virtual_display() as display:  # WebKitGTK has no headless mode.
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "LC_ALL": "C.UTF-8",  # The page takes its language from this.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Twice as quick without a graphics card.
        }
        with WebKitGTK(service=WebKitGTKService(driver, env=environment)) as browser:
            yield browser
