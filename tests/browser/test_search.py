"""The search box on a page. What it finds first is tested without a browser, in tests/search."""

import re

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import game
from tests.browser.conftest import DESKTOP, PHONE, TRANSLATOR, UNHURRIED
from tests.browser.hosts import hosting
from tests.browser.test_accessibility import AXE, RUN

KRAKEN, PIRATES = "notebooks/en/feed-the-kraken", "notebooks/en/tiny-epic-pirates"
INPUT, RESULT, NONE = "[data-search=input]", "a[data-search=result]", "[data-search=none]"


def test_a_result_flags_a_ruling_lands_on_its_question_and_back_keeps_the_search(visit):
    page = visit(f"{KRAKEN}/rules.html", before=TRANSLATOR)
    page.fill(INPUT, "who reveals a character first")
    result = page.locator(f'{RESULT}[href$="faq.html#q-character-order"]')
    expect(result).to_contain_text("House ruling")
    expect(result).to_contain_text("clockwise from the captain")
    result.click()
    expect(page.locator("#q-character-order")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(INPUT)).to_have_value("who reveals a character first")
    expect(result).to_be_visible()


@pytest.mark.parametrize(
    ("lang", "query"),
    [("en", "mermaids"), ("fi", "merenneito"), ("nl", "zeemeermin"), ("fr", "sirene")],
)
def test_search_finds_the_rule_in_the_readers_language(visit, site, lang, query):
    page = visit(f"notebooks/{lang}/feed-the-kraken/rules.html")
    page.fill(INPUT, query)
    rule = page.locator(f'{RESULT}[href$="#rule-card.mermaid"]')
    expect(rule).to_contain_text(game("feed-the-kraken").rules["card.mermaid"].text(lang))
    links = page.locator(RESULT).evaluate_all("all => all.map(a => a.href)")
    assert all(link.startswith(f"{site}notebooks/{lang}/feed-the-kraken/") for link in links)
    rule.click()
    expect(page.locator('[id="rule-card.mermaid"]')).to_be_in_viewport()


def test_a_weak_match_says_so_above_the_nearest_entries_and_labels_another_game(visit):
    page = visit("notebooks/en/kraken-up/ship.html", DESKTOP)
    page.fill(INPUT, "Can the captain bid guns in round 2?")
    expect(page.locator(NONE)).to_have_text("We have no answer to that.")
    results = page.locator(RESULT)
    expect(results.first).to_have_attribute("href", re.compile("/kraken-up/"))
    assert page.locator(NONE).bounding_box()["y"] < results.first.bounding_box()["y"]
    other = page.locator(f"{RESULT}[href*=feed-the-kraken]")
    expect(other).to_contain_text("From another game: Feed the Kraken")
    page.evaluate(AXE.contents()["axe.min.js"].decode())
    assert page.evaluate(RUN) == []

    page.fill(INPUT, "mermaid")
    expect(page.locator(NONE)).to_have_count(0)
    expect(other).to_have_count(0)
    page.fill(INPUT, '"zzzz" <b>')
    expect(page.locator(NONE)).to_be_visible()
    page.get_by_role("link", name="Browse the questions by topic").click()
    page.wait_for_url("**/faq.html")


def test_a_rule_shows_itself_at_work_from_the_reference_and_from_a_result(visit):
    page = visit(f"{PIRATES}/rules.html")
    cited = ".kraken-caption a[href$='#rule-{}']"
    page.locator(".kraken-entry:has([id='rule-trade.prices']) [data-show]").first.click()
    expect(page.locator(cited.format("trade.prices")).first).to_be_in_viewport()
    page.go_back()
    page.fill(INPUT, "What do I get for sinking a merchant?")
    page.locator(".search").get_by_role("link", name="Show me").first.click()
    expect(page.locator(cited.format("merchant.sunk")).first).to_be_in_viewport()


def test_a_network_fault_is_told_as_one_and_mends_itself(browser):
    with hosting() as host, browser.new_context(viewport=PHONE) as context:
        context.add_init_script(UNHURRIED)
        page = context.new_page()
        page.goto(f"{host.site}{PIRATES}/rules.html")
        host.down = True
        page.fill(INPUT, "storm")
        expect(page.locator("[data-search=failed]")).to_contain_text("could not be loaded")
        expect(page.locator(f"{NONE}, {RESULT}")).to_have_count(0)
        host.recover()
        expect(page.locator(RESULT).first).to_contain_text("storm")
        expect(page.locator(".search [role=status]")).to_be_empty()
