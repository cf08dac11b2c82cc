import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES, game
from tests.browser.conftest import DESKTOP
from tests.support import LANGUAGES

QUERIES = json.loads(Path(__file__).with_name("queries.json").read_text("utf-8"))["queries"]


def top_three(page, query):
    page.fill("[data-search=input]", query)
    expect(page.locator("[data-search=results]")).to_have_attribute("data-query", query)
    links = page.locator("a[data-search=result]").evaluate_all("all => all.map(a => a.href)")
    return links[:3]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nine_in_ten_hurried_queries_have_the_right_entry_in_the_top_three(visit, lang):
    queries, missed = [each for each in QUERIES if each["lang"] == lang], []
    for name in GAMES:
        page = visit(f"notebooks/{lang}/{name}/faq.html")
        for each in (each for each in queries if each["game"] == name):
            found = {
                link.partition("#")[2] for link in top_three(page, each["query"]) if name in link
            }
            if not found & set(each["right"]):
                missed.append(each["query"])
    print(f"{lang}: {len(queries) - len(missed)} of {len(queries)}")
    assert len(queries) == 25
    assert len(missed) <= len(queries) / 10, missed


def test_a_result_shows_its_answer_flags_a_ruling_and_lands_on_the_question(visit):
    page = visit("notebooks/en/feed-the-kraken/rules.html")
    page.fill("[data-search=input]", "who reveals a character first")
    result = page.locator('a[data-search=result][href$="faq.html#q-character-order"]')
    expect(result).to_contain_text("House ruling")
    expect(result).to_contain_text("Go clockwise from the captain")
    result.click()
    expect(page.locator("#q-character-order")).to_be_in_viewport()


def test_search_says_when_only_another_game_has_the_word(visit):
    page = visit("notebooks/en/kraken-up/faq.html")
    page.fill("[data-search=input]", "flogging")
    expect(page.locator(".search [role=status]")).to_contain_text("Nothing found for this game")


@pytest.mark.parametrize(
    ("lang", "query"),
    [("en", "mermaids"), ("fi", "merenneito"), ("nl", "zeemeermin"), ("fr", "sirene")],
)
def test_search_finds_the_rule_in_the_readers_language(visit, site, lang, query):
    page = visit(f"notebooks/{lang}/feed-the-kraken/rules.html")
    page.fill("[data-search=input]", query)
    rule = page.locator('a[data-search=result][href$="#rule-card.mermaid"]')
    expect(rule).to_contain_text(game("feed-the-kraken").rules["card.mermaid"].text(lang))
    links = page.locator("a[data-search=result]").evaluate_all("all => all.map(a => a.href)")
    assert all(link.startswith(f"{site}notebooks/{lang}/") for link in links)
    rule.click()
    expect(page.locator('[id="rule-card.mermaid"]')).to_be_in_viewport()


def test_search_puts_this_game_first_and_names_the_other(visit):
    page = visit("notebooks/en/kraken-up/rules.html")
    page.fill("[data-search=input]", "mermaid")
    results = page.locator("a[data-search=result]")
    expect(results.first).to_have_attribute("href", re.compile("/kraken-up/"))
    expect(results.last).to_contain_text("(Feed the Kraken)")


def test_search_says_when_it_finds_nothing(visit):
    page = visit("notebooks/en/feed-the-kraken/mutiny.html", DESKTOP)
    page.fill("[data-search=input]", '"zzzz"')
    expect(page.locator(".search [role=status]")).to_contain_text("Nothing found")
    page.get_by_role("link", name="Browse the questions by topic").click()
    page.wait_for_url("**/faq.html")
