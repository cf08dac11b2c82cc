import json
import os
import re
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.engine.cases import right_answers
from tests.support import ROOT

PATIENCE = 90_000


@pytest.fixture(scope="module")
def lab(tmp_path_factory, browser):
    """`kraken-rules lab` in a scratch home, on a copy of the notebooks. It runs one whole."""
    tmp_path = tmp_path_factory.mktemp("lab")
    folder = tmp_path / "checkout"
    for name in ("notebooks", "kraken_rules", "book"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "_toc.yml", folder)
    settings = tmp_path / "settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    # So that cells below the fold are in the page.
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    news = tmp_path / "settings/@jupyterlab/apputils-extension"
    news.mkdir()
    (news / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    environment = os.environ | {
        "JUPYTER_RUNTIME_DIR": str(tmp_path / "runtime"),
        "JUPYTER_DATA_DIR": str(tmp_path / "data"),
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTERLAB_SETTINGS_DIR": str(tmp_path / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces"),
    }
    offline = [
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    line = [sys.executable, "-m", "kraken_rules", "lab", "--", "--no-browser", "--ip=127.0.0.1"]
    with subprocess.Popen([*line, *offline], cwd=folder, env=environment) as server:
        page = browser.new_page(viewport={"width": 1400, "height": 1000})
        page.set_default_timeout(PATIENCE)
        try:
            about = started(tmp_path / "runtime", server)

            def run(notebook):
                page.goto(f"{about['url']}lab/tree/{notebook}.ipynb?token={about['token']}&reset")
                page.get_by_text(re.compile(r"\| Idle")).wait_for()
                page.get_by_role("menuitem", name="Run", exact=True).click()
                page.get_by_text("Run All Cells", exact=True).click()
                return page

            yield run
        finally:
            page.close()
            server.terminate()


def started(runtime, server):
    deadline = time.monotonic() + PATIENCE / 1000
    while server.poll() is None and time.monotonic() < deadline:
        # This page is written last, once the server is listening.
        if any(runtime.glob("jpserver-*-open.html")):
            return json.loads(next(runtime.glob("jpserver-*.json")).read_text())
        time.sleep(0.2)
    raise AssertionError("JupyterLab did not start")


def press_next(cell, then):
    cell.get_by_role("button", name="Next").click()
    expect(cell.locator(".kraken-caption").first).to_contain_text(then, timeout=PATIENCE)


def test_a_widget_steps_and_an_edited_bid_changes_the_result(lab):
    lab = lab("en/feed-the-kraken/mutiny")
    expect(lab.locator(".kraken-live")).to_have_count(4, timeout=PATIENCE)

    cell = lab.locator(".jp-CodeCell").last
    expect(cell.locator(".kraken-picture svg")).to_be_visible()
    press_next(cell, "3 guns in all")
    press_next(cell, "Greta wins the bid")

    cell.locator(".cm-line", has_text="Bid(Greta, 2)").click()
    for key in ("End", "ArrowLeft", "ArrowLeft", "Backspace", "1", "Control+Enter"):
        lab.keyboard.press(key)
    expect(cell.locator(".kraken-caption").first).to_contain_text("Greta hides 1", timeout=PATIENCE)
    press_next(cell, "2 guns in all")
    cell.get_by_role("button", name="Play", exact=True).click()
    expect(cell.locator(".kraken-caption").first).to_contain_text("No mutiny", timeout=PATIENCE)


def test_a_question_is_answered_in_a_widget(lab):
    (right,) = right_answers("kraken-up", "ship").popitem()[1]
    question = lab("en/kraken-up/ship").locator(".jp-CodeCell").nth(-2)
    question.get_by_role("button", name=right, exact=True).click()
    expect(question).to_contain_text("Right!", timeout=PATIENCE)


def test_show_me_plays_the_case(lab):
    asked = lab("en/kraken-up/faq").locator(".jupyter-widgets.kraken-entry").first
    asked.get_by_role("button", name="Show me").click()
    expect(asked.locator(".kraken-picture svg")).to_be_visible(timeout=PATIENCE)


def test_the_practice_game_is_live_and_goes_on_by_itself(lab):
    table = lab("en/kraken-up/practice").locator(".kraken-live").first
    table.get_by_role("button", name="Start a game").click()
    table.get_by_role("button", name="Hint").click()
    expect(table).to_contain_text("The bot would choose", timeout=PATIENCE)
    table.locator("button.mod-primary").first.click()
    table.get_by_role("button", name="Skip to my move").click()
    expect(table.locator("button.mod-primary")).to_have_count(2, timeout=PATIENCE)  # place or eat


def test_the_referee_rules_in_a_widget(lab):
    desk = lab("en/kraken-up/referee").locator(".kraken-live").first
    for label in ("2", "Player 2", "17"):
        desk.get_by_role("button", name=label, exact=True).first.click()
    expect(desk).to_contain_text("Player 2 takes the ship card worth 17", timeout=PATIENCE)
    expect(desk.locator(".kraken-picture svg")).to_be_visible(timeout=PATIENCE)
