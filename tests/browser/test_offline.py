"""Each test has a server of its own, so that it can stop it or publish a new build on it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, serving

GAME = "notebooks/fi/kraken-up"
PATIENCE = 60_000


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport=PHONE)
    yield context.new_page()
    context.close()


def save(page, site):
    page.goto(f"{site}{GAME}/index.html")
    expect(page.locator("[data-offline=save]")).to_contain_text("Mt)")
    page.click("[data-offline=save]")
    expect(page.locator("[data-offline=saved]")).to_be_visible(timeout=PATIENCE)


def test_a_saved_game_works_with_the_server_stopped(page, www):
    with serving(www) as site:
        save(page, site)
    page.goto(f"{site}{GAME}/")
    expect(page.locator("[data-offline=saved]")).to_be_visible()
    page.goto(f"{site}{GAME}/faq.html")
    page.fill("[data-search=input]", "merenneito")
    page.locator("a[data-search=result][href*='faq.html']").first.click()
    page.locator(".kraken-entry:has(:target) [data-show]").click()
    expect(page.locator("kraken-steps .kraken-picture svg")).to_be_visible()
    page.goto(f"{site}{GAME}/table.html#aid")
    expect(page.locator("[data-qr] svg")).to_be_visible()


@pytest.fixture
def own_www(www, tmp_path):
    others = shutil.ignore_patterns("feed-the-kraken", "tiny-epic-pirates")
    return shutil.copytree(www, tmp_path / "www", ignore=others)


def publish(www):
    folder = www / "club/rules" / GAME
    for name in ("index.html", "ship.html"):
        (folder / name).write_text(
            (folder / name).read_text("utf-8").replace("<h1>", "<h1>UUSI "), "utf-8"
        )
    listed = (folder / "offline.json").read_text()
    (folder / "offline.json").write_text(
        listed.replace(f'{GAME}/ship.html": "', f'{GAME}/ship.html": "2')
    )


def test_a_reload_gets_a_new_build_and_the_saved_copy_follows(page, own_www):
    with serving(own_www) as site:
        save(page, site)
        (old,) = page.evaluate("caches.keys()")
        publish(own_www)
        page.reload()
        expect(page.locator("h1")).to_contain_text("UUSI")
        while old in page.evaluate("caches.keys()"):
            assert page.evaluate("performance.now()") < PATIENCE
    page.goto(f"{site}{GAME}/ship.html")
    expect(page.locator("h1")).to_contain_text("UUSI")


def test_a_download_that_breaks_off_says_so_and_leaves_nothing(page, own_www):
    (own_www / "club/rules" / GAME / "ship.html").unlink()
    with serving(own_www) as site:
        page.goto(f"{site}{GAME}/index.html")
        page.click("[data-offline=save]")
        said = page.get_attribute(".offline", "data-failed")
        expect(page.locator("[data-offline=status]")).to_have_text(said, timeout=PATIENCE)
        expect(page.locator("[data-offline=saved]")).to_be_hidden()
        assert page.evaluate("caches.keys()") == []


def test_on_plain_http_the_page_says_why_it_cannot_be_saved(page, www):
    # Answered from the files, so that the name is never looked up.
    def from_disk(route):
        route.fulfill(path=www / route.request.url.split("/", 3)[3].partition("?")[0])

    page.route("**/*", from_disk)
    page.goto("http://home.test/club/rules/notebooks/en/kraken-up/index.html")
    expect(page.locator(".offline")).to_contain_text("only for addresses that start with https")
    expect(page.locator("[data-offline=save]")).to_be_hidden()


def test_a_game_can_be_added_to_the_home_screen(visit):
    page = visit(f"{GAME}/index.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert (manifest["short_name"], manifest["start_url"]) == ("Kraken Up", "index.html")
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert [page.evaluate(width, icon["src"]) for icon in manifest["icons"]] == [192, 512]


def test_the_referee_and_the_practice_game_work_offline(page, www):
    with serving(www) as site:
        save(page, site)
        expect(page.locator("[data-offline=extra]")).to_be_hidden()
    page.goto(f"{site}{GAME}/referee.html?dispute=ship&players=2&arrivals=1&ships=17&v=1")
    expect(page.locator("[data-says=sentence]")).to_contain_text("17", timeout=PATIENCE)
    page.goto(f"{site}{GAME}/ship.html")
    page.locator(".kraken-play-on").first.click()
    expect(page.locator(".board .kraken-picture svg")).to_be_visible(timeout=PATIENCE)
