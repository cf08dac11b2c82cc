"""A short journey in real Firefox and WebKit. `make browsers` installs them."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.conftest import serving

PATIENCE = 90  # seconds
GAME = "notebooks/en/kraken-up"


def firefox(stack):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or ""
    # Without a driver at hand, Selenium fetches one.
    installed = os.pathsep.join([f"{sys.prefix}/gecko/bin", os.environ["PATH"]])
    service = webdriver.FirefoxService(shutil.which("geckodriver", path=installed))
    return webdriver.Firefox(options, service)


def webkit(stack):
    if sys.platform != "linux":
        pytest.skip("WebKitGTK runs only on Linux")
    screen = subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True)
    stack.enter_context(screen)
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


class Reader:
    def __init__(self, driver):
        self.driver = driver
        passing = (
            ElementClickInterceptedException,
            NoSuchElementException,
            StaleElementReferenceException,
        )
        self.until = WebDriverWait(driver, PATIENCE, 0.1, passing).until

    def shown(self, selector):
        return [e for e in self.driver.find_elements("css selector", selector) if e.is_displayed()]

    def sees(self, selector, words=""):
        found = f"{words!r} in {selector}"
        return self.until(lambda _: [e for e in self.shown(selector) if words in e.text], found)[0]

    def presses(self, selector, words=""):
        self.until(lambda _: not self.driver.find_elements("css selector", ".kraken-shield"))
        self.until(lambda _: self.sees(selector, words).click() is None)


@pytest.fixture(params=[firefox, webkit])
def reader(request, monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with ExitStack() as stack:
        driver = stack.enter_context(request.param(stack))
        driver.set_window_size(500, 900)
        yield Reader(driver)


def test_a_lesson_a_quiz_a_search_the_table_a_practice_game_and_offline(reader, www):
    driver = reader.driver
    with serving(www) as site:
        driver.get(f"{site}notebooks/en/feed-the-kraken/mutiny.html")
        reader.presses("a.term")
        reader.presses("#meaning .close")
        for _step in range(2):
            reader.presses("[data-step=next]")
        reader.sees(".kraken-caption", "3 guns in all")
        reader.presses(".languages [lang=fi]")
        reader.sees("h1", "Kapina")
        reader.sees("[data-step=count]", "3/")

        driver.get(f"{site}{GAME}/ship.html")
        reader.presses(".menu-button")
        reader.presses("#chapters [href='quiz.html']")
        reader.presses("[data-step=choice]")
        reader.presses("[data-go=next]")
        driver.refresh()
        reader.sees(".meter", "Question 2")

        driver.get(f"{site}{GAME}/faq.html")
        reader.sees("[data-search=input]").send_keys("mermaid")
        reader.sees("a[data-search=result]", "ermaid")

        driver.get(f"{site}{GAME}/table.html")
        reader.presses(".tabs button", "Score pad")
        reader.sees("[name=cards-0]").send_keys("3+4")
        driver.refresh()
        reader.sees("[data-row=total]", "7")

        driver.get(f"{site}{GAME}/practice.html")
        reader.presses("[data-practice=start]")
        reader.presses("button[data-move]")
        reader.sees("[data-practice=undo]:enabled")

        driver.get(f"{site}{GAME}/index.html")
        reader.presses("[data-offline=save]")
        reader.sees("[data-offline=saved]")
    driver.get(f"{site}{GAME}/ship.html")
    reader.presses("[data-step=next]")
    reader.sees("[data-step=count]", "2/")


@pytest.mark.parametrize("reader", [webkit], indirect=True)
def test_the_show_runs_to_its_end_untouched(reader, www):
    with serving(www) as site:
        reader.driver.get(f"{site}{GAME}/watch.html")
        hurry = "const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms / 50, ...a)"
        reader.driver.execute_script(hurry)
        reader.presses("[data-watch=start]")
        reader.sees(".staged[data-place=last]:not([data-playing])")
