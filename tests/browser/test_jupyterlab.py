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
    line = [sys.executable, "-m", "kraken_rules", "lab", "--lang", "en", "--"]
    line += ["--no-browser", "--ip=127.0.0.1"]
    with subprocess.Popen([*line, *offline], cwd=folder, env=environment) as server:
        page = browser.new_page(viewport={"width": 1400, "height": 1000})
        page.set_default_timeout(PATIENCE)
        try:
            about = started(tmp_path / "runtime", server)

            def run(notebook, unrun=False):
                """With no notebook, the address that the command itself opens."""
                path = f"lab/tree/{notebook}.ipynb" if notebook else ""
                page.goto(f"{about['url']}{path}?token={about['token']}&reset")
                if not unrun:
                    run_all(page)
                return page

            yield run
        finally:
            page.close()
            server.terminate()


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def run_all(page):
    page.get_by_text(re.compile(r"\| Idle")).wait_for()
    choose(page, "Run", "Run All Cells")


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


def assert_at_rest(page):
    stills = page.locator(".kraken-still:visible")
    expect(stills).to_have_count(4, timeout=PATIENCE)
    expect(stills.first).to_contain_text("Diego wins the bid")
    assert stills.first.locator("img").evaluate("async (i) => (await i.decode(), i.width)") > 300
    shown = page.locator(".jp-Notebook:visible").inner_text()
    assert not re.search("widget|hides|thinks:|✓|just what nine players need", shown)


def test_from_the_start_page_a_lesson_reads_runs_and_reopens(lab):
    page = lab("", unrun=True)
    page.get_by_role("link", name="Mutiny", exact=True).click()
    assert_at_rest(page)
    expect(page.locator(".jp-CodeCell .cm-lineWrapping:visible").first).to_be_visible()

    run_all(page)
    expect(page.locator(".kraken-live:visible")).to_have_count(4, timeout=PATIENCE)
    expect(page.locator(".kraken-still:visible")).to_have_count(0)
    with page.expect_response(
        lambda response: response.request.method == "PUT" and "contents" in response.url
    ):
        choose(page, "File", "Save Notebook")

    choose(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    assert_at_rest(page)
    lab("en/feed-the-kraken/mutiny", unrun=True)
    page.get_by_text("model not found").first.wait_for(state="attached")
    assert_at_rest(page)

    choose(page, "Kernel", "Shut Down Kernel")
    page.get_by_text("No Kernel").first.wait_for()
    assert_at_rest(page)


def test_the_table_is_live(lab):
    page = lab("en/feed-the-kraken/table")
    checklist, guide, narrator, aid = (page.locator(".kraken-live").nth(n) for n in range(4))
    expect(aid).to_contain_text("Who wins", timeout=PATIENCE)
    checklist.get_by_role("combobox", name="Players").select_option("9")
    checklist.get_by_role("combobox", name="Journey").select_option(index=1)
    checklist.get_by_label("Turn the board to the long journey").check()
    expect(aid).to_contain_text("Flogging", timeout=PATIENCE)
    guide.get_by_role("button", name="Team named").click()
    expect(guide).to_contain_text("At least 4", timeout=PATIENCE)
    page.evaluate("void (speechSynthesis.speak = ({ text }) => window.said = text)")
    narrator.get_by_role("button", name="The pirates’ meeting").click()
    page.wait_for_function("window.said?.includes('one more secret look')")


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


def test_a_card_is_drawn_and_saved_in_a_folder(lab):
    form = lab("en/kraken-up/cards").locator(".kraken-live").first
    for column, text in {"Food": "2", "Points": "77", "Height": "L"}.items():
        form.get_by_label(column).fill(text)
    expect(form.locator("svg").first).to_contain_text("277L", timeout=PATIENCE)
    form.get_by_role("button", name="Next").click()
    expect(form).to_contain_text("Saved in the folder my-cards.", timeout=PATIENCE)
    expect(form).to_contain_text("1 of 62")


def test_the_referee_rules_in_a_widget(lab):
    desk = lab("en/kraken-up/referee").locator(".kraken-live").first
    for label in ("2", "Player 2", "17"):
        desk.get_by_role("button", name=label, exact=True).first.click()
    expect(desk).to_contain_text("Player 2 takes the ship card worth 17", timeout=PATIENCE)
    expect(desk.locator(".kraken-picture svg")).to_be_visible(timeout=PATIENCE)
