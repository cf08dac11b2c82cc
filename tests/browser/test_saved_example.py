"""A saved example, opened from the disk with no network."""

import pytest
from playwright.sync_api import expect

from kraken_rules.feed_the_kraken.moves import Appoint, Bid
from kraken_rules.notebook import Example, saw, says, what_if
from tests.browser.conftest import PHONE, UNHURRIED

BLOCKING = """<head><meta http-equiv="Content-Security-Policy" content="script-src 'none'">"""


@pytest.fixture
def saved(tmp_path):
    Example("feed-the-kraken", lang="en", players=5, position={"captain": 0}).play(
        Appoint(0, 1, 2), says(4, "Not those two!"), what_if("Eva dares", Bid(4, 3))
    ).play(saw(card="blue disarmed")).save(tmp_path / "friday.html")
    return tmp_path / "friday.html"


def test_it_steps_and_asks_for_nothing_else(browser, saved):
    with browser.new_context(viewport=PHONE, offline=True) as context:
        context.add_init_script(UNHURRIED)
        page, asked, errors = context.new_page(), [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(saved.as_uri())
        page.click("[data-step=next]")
        expect(page.locator(".kraken-caption").first).to_contain_text("Not those two!")
        page.get_by_role("button", name="Eva dares").click()
        expect(page.locator("[data-step=back]")).to_be_visible()
        assert page.locator(".kraken-strip:visible").count() == 0
        assert (asked, errors) == ([saved.as_uri()], [])


@pytest.mark.parametrize("scripts", ["off", "blocked"])
def test_a_preview_shows_the_whole_story(browser, saved, scripts):
    if scripts == "blocked":
        saved.write_text(saved.read_text("utf-8").replace("<head>", BLOCKING, 1), "utf-8")
    with browser.new_context(viewport=PHONE, java_script_enabled=scripts != "off") as context:
        page = context.new_page()
        page.goto(saved.as_uri())
        story = page.inner_text("main")
        assert all(words in story for words in ("Not those two!", "Eva dares", "blue Disarmed"))
        assert page.locator(".kraken-strip svg:visible").count() > 5
        assert page.locator("[data-step=next]:visible").count() == 0
