import re

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES, game
from kraken_rules.teach import glossary_of
from tests.browser.conftest import DESKTOP
from tests.browser.test_site import WALK
from tests.engine.cases import questions
from tests.support import LANGUAGES

FAQ = "notebooks/en/feed-the-kraken/faq.html"


def entry(page, anchor):
    return page.locator(f'.kraken-entry:has([id="{anchor}"])')


@pytest.mark.parametrize("name", GAMES)
def test_the_search_box_is_on_the_first_screen(visit, name):
    page = visit(f"notebooks/fi/{name}/faq.html")
    expect(page.locator("[data-search=input]")).to_be_in_viewport()


def test_the_answer_comes_first_and_the_demonstration_only_when_asked(visit):
    page = visit(f"{FAQ}#q-captain-bids")
    asked = entry(page, "q-captain-bids")
    expect(asked).to_be_in_viewport()
    expect(asked).to_have_text(
        re.compile(
            r"Can the captain bid\?No\..*The captain does not bid.*p\. 9\s*"
            r"Ask the referee about your table\s*Show me"
        )
    )
    assert not [request for request in page.requests() if "/faq/" in request.url]
    asked.get_by_text("Show me").click()
    asked.locator("[data-step=next]").click()
    expect(asked.locator(".kraken-caption")).to_contain_text("the captain does not bid")

    expect(page).to_have_url(re.compile("step=2"))
    shared = visit(page.url)
    expect(shared.locator(".kraken-caption")).to_contain_text("the captain does not bid")
    shared.locator(".kraken-caption a").click()
    expect(shared.locator('[id="rule-mutiny.captain"]')).to_be_in_viewport()


@pytest.mark.parametrize("name", GAMES)
def test_every_demonstration_loads_and_steps(visit, name):
    page = visit(f"notebooks/fi/{name}/faq.html")
    page.locator("[data-show]").evaluate_all("all => all.forEach(link => link.click())")
    cases = [question for question in questions(name) if question.case]
    expect(page.locator("kraken-steps")).to_have_count(len(cases), timeout=60_000)
    assert page.evaluate(WALK) == []
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(element => element.id)")
    assert len(ids) == len(set(ids))
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_without_scripts_show_me_leads_to_the_case(visit):
    page = visit(FAQ, java_script_enabled=False)
    entry(page, "q-captain-bids").get_by_text("Show me").click()
    assert "the captain does not bid" in page.inner_text("main")


def test_a_house_ruling_says_so_with_its_reason(visit):
    reason = game("feed-the-kraken").rules["character.asking"].reason.to("en")
    source = entry(visit(FAQ), "q-character-order").locator(".kraken-source").first
    expect(source).to_contain_text(f"House ruling Why: {reason}")


@pytest.mark.parametrize("name", GAMES)
def test_a_remedy_is_flagged_as_ours_and_leads_to_its_rule(visit, name):
    page = visit(f"notebooks/en/{name}/faq.html")
    remedies = [question for question in questions(name) if question.rules[0].topic == "oops"]
    assert len(remedies) >= 7
    for remedy in remedies:
        asked = entry(page, f"q-{remedy.id}")
        expect(asked.locator(".kraken-source").first).to_contain_text("House ruling Why:")
        expect(asked.locator("[data-show]")).to_have_count(0)
    entry(page, "q-leave-early").locator(".kraken-source a").first.click()
    expect(entry(page, "rule-oops.leaving").locator(".kraken-flag")).to_have_text("House ruling")


def test_a_rule_links_to_its_lesson_and_its_questions(visit):
    page = visit("notebooks/nl/feed-the-kraken/rules.html")
    links = entry(page, "rule-mutiny.captain").locator(".uses a")
    assert links.evaluate_all("all => all.map(a => a.getAttribute('href'))") == [
        "mutiny.html",
        "faq.html#q-captain-bids",
    ]
    assert page.locator(".uses").count() == len(game("feed-the-kraken").rules)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_glossary_has_four_languages_and_every_icon(visit, lang):
    page = visit(f"notebooks/{lang}/feed-the-kraken/glossary.html")
    words = entry(page, "term-mutiny").inner_text().lower()
    assert all(word in words for word in ("mutiny", "kapina", "muiterij", "mutinerie"))
    drawn = "all => all.every(use => document.querySelector(use.getAttribute('href')))"
    assert page.locator("use").evaluate_all(drawn)


@pytest.mark.parametrize("how", ["tap", "hover", "focus"])
def test_a_term_in_a_lesson_explains_itself(visit, how):
    options = {"has_touch": True} if how == "tap" else {"viewport": DESKTOP}
    page = visit("notebooks/fi/feed-the-kraken/appointment.html", **options)
    getattr(page.locator('a.term[href$="#term-lieutenant"]'), how)()
    (term,) = [term for term in glossary_of(game("feed-the-kraken")) if term.id == "lieutenant"]
    meaning = page.locator("#meaning")
    expect(meaning).to_have_text(f"luutnantti (lieutenant) {term.meaning.to('fi')}")
    expect(meaning).to_be_in_viewport(ratio=1)
    assert page.url.endswith("appointment.html")
    page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()


def test_a_gallery_starts_each_character_from_its_first_step(visit):
    steps = visit("notebooks/en/feed-the-kraken/characters.html").locator("kraken-steps").nth(1)
    steps.locator("[data-step=next]").click()
    steps.get_by_label("Character").first.select_option(label="Mentor")
    expect(steps.locator(".kraken-caption")).to_contain_text("The Mentor gives")
