"""What guests get: the host's server over plain HTTP, and the file for the group chat."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES
from tests.browser.conftest import GUESTS_HOST, PHONE, UNHURRIED, qr_code
from tests.browser.hosts import our_server
from tests.browser.test_accessibility import AXE, RUN
from tests.site.links import broken
from tests.support import LANGUAGES, SITE

GAME = "notebooks/en/kraken-up"
PATIENCE = 60_000
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (window.shared) throw new DOMException("", "NotAllowedError");
  window.shared = [file.name, file.size];
};"""


@pytest.fixture
def page(browser):
    faults = []
    with browser.new_context(viewport=PHONE) as context:
        context.add_init_script(UNHURRIED)
        context.on("weberror", lambda raised: faults.append(str(raised.error)))
        yield context.new_page()
    assert faults == []


def test_on_loopback_there_is_no_code(page):
    with our_server() as port:
        page.goto(f"http://127.0.0.1:{port}/{GAME}/index.html")
        expect(page.locator(".start [data-local]")).to_contain_text("only on this computer")
        expect(page.locator("[data-qr]")).to_be_hidden()
        page.click("[data-share]")
        expect(page.locator(".start [data-local]")).to_contain_text(re.compile("computer.* link"))
        page.goto(f"http://127.0.0.1:{port}/{GAME}/table.html#aid", wait_until="networkidle")
        expect(page.locator("#aid")).to_be_visible()
        expect(page.locator("[data-qr]")).to_be_hidden()


def test_a_host_who_shares_sees_the_guests_code(page):
    with our_server(addresses=[f"http://{GUESTS_HOST}:8000/"]) as port:
        page.goto(f"http://127.0.0.1:{port}/{GAME}/index.html")
        assert qr_code(page) == f"http://{GUESTS_HOST}:8000/{GAME}/learn.html"
        expect(page.locator(".start [data-local]")).to_be_empty()


def test_all_but_the_offline_copy_works_over_plain_http(page):
    with our_server() as port:
        game = f"http://{GUESTS_HOST}:{port}/{GAME}"
        page.goto(f"{game}/index.html")
        assert not page.evaluate("isSecureContext")
        expect(page.locator(".offline")).to_contain_text("only for addresses that start with https")
        expect(page.locator("[data-offline=save]")).to_be_hidden()
        assert qr_code(page) == f"{game}/learn.html"
        page.click("[data-share]")
        expect(page.locator(".start [data-copied]")).to_contain_text(f"{game}/learn.html")

        page.goto(f"{game}/learn.html")
        page.click("[data-step=next]")
        page.reload()
        expect(page.locator("[data-step=count]")).to_contain_text("2/")
        page.goto(f"{game}/watch.html")
        page.click("[data-watch=start]")
        expect(page.locator(".staged[data-playing]")).to_be_visible()
        page.goto(f"{game}/faq.html")
        page.fill("[data-search=input]", "mermaid")
        expect(page.locator("a[data-search=result]").first).to_be_visible()
        page.goto(f"{game}/practice.html")
        page.click("[data-practice=start]")
        expect(page.locator("button[data-move]").first).to_be_visible(timeout=PATIENCE)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_the_file_is_small_and_needs_no_other(tmp_path, name, lang):
    file = shutil.copy(SITE / f"notebooks/{lang}/{name}/pocket.html", tmp_path / "alone.html")
    assert file.stat().st_size < 2_000_000
    assert list(broken(tmp_path)) == []
    assert f'<html lang="{lang}">' in file.read_text("utf-8")


def chooses_an_aid(page):
    page.click(".masthead a")
    expect(page.locator("#sheet h2")).to_be_in_viewport()
    page.get_by_role("group", name="Long journey").get_by_label("9").check()
    expect(page.locator(".kraken-title:visible")).to_contain_text("Players: 9")
    expect(page.locator("#aid")).to_contain_text("at least 4 guns", use_inner_text=True)


def test_the_downloaded_file_plays_the_path_with_no_network(visit, tmp_path):
    front = visit("notebooks/en/feed-the-kraken/index.html")
    with front.expect_download() as download:
        front.click("[data-pocket]")
    assert download.value.suggested_filename == "feed-the-kraken-en.html"
    download.value.save_as(file := tmp_path / "from-the-chat.html")

    page = visit(file.as_uri(), offline=True)
    expect(page.locator(".unscripted")).to_be_hidden()
    while not page.locator("[data-asking]").count():
        page.click("[data-step=next]")
    page.get_by_role("button", name="Cleo").click()
    expect(page.locator(".kraken-detour")).to_contain_text("Not quite", use_inner_text=True)
    page.click("[data-step=back]")
    page.get_by_role("button", name="Diego").click()
    expect(page.locator(".kraken-caption")).to_contain_text("Right!")
    chooses_an_aid(page)
    page.evaluate(AXE.contents()["axe.min.js"].decode())
    assert page.evaluate(RUN) == []


def test_a_preview_that_runs_no_scripts_shows_the_path_and_every_aid(visit):
    file = SITE / "notebooks/en/feed-the-kraken/pocket.html"
    page = visit(file.as_uri(), java_script_enabled=False)
    assert "<noscript" not in file.read_text("utf-8")  # which some previews leave out
    expect(page.get_by_text(re.compile("You all sail one ship")).last).to_be_visible()
    expect(page.locator("button:visible")).to_have_count(0)
    chooses_an_aid(page)


def test_a_phone_shares_the_file_or_else_downloads_it(visit):
    page = visit(f"{GAME}/index.html", before=UNHURRIED + SHARE_SHEET, has_touch=True)
    page.tap("[data-pocket]")
    size = (SITE / GAME / "pocket.html").stat().st_size
    assert page.wait_for_function("window.shared").json_value() == ["kraken-up-en.html", size]
    with page.expect_download():
        page.tap("[data-pocket]")
