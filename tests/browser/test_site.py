import re

import pytest
from playwright.sync_api import expect

from kraken_rules.authoring.project import Project
from kraken_rules.facade import GAMES, game
from tests.browser.conftest import DESKTOP, PHONE
from tests.support import LANGUAGES, LOOK_UP, ROOT

PROJECT = Project(ROOT)

# Steps through every example, and reports where the picture or the buttons move.
WALK = """() => [...document.querySelectorAll("kraken-steps")].flatMap((steps, example) => {
  for (let part = steps; part; part = part.parentElement) part.hidden = false;
  const next = steps.querySelector("[data-step=next]"), faults = [];
  const picture = steps.querySelector(".kraken-picture");
  const place = () => JSON.stringify([picture, next].map((part) => {
    const box = part.getBoundingClientRect();
    return [box.left, Math.round(box.top + scrollY), box.width, box.height];
  }));
  const first = place();
  const lowest = next.checkVisibility() ? next : picture;  // a single step has no buttons
  if (lowest.getBoundingClientRect().bottom - steps.getBoundingClientRect().top > innerHeight)
    faults.push(`example ${example + 1} is taller than the screen`);
  while (next.ariaDisabled !== "true") {
    next.click();
    if (place() !== first) faults.push(`example ${example + 1} moves at ${location.hash}`);
    if (!steps.querySelector(".kraken-caption").innerText.trim()) faults.push("no caption");
    for (const use of picture.querySelectorAll("use"))
      if (!document.querySelector(use.getAttribute("href"))) faults.push("missing shape");
  }
  return faults;
})"""
WORDS = """() => {
  const found = [document.title];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    if (!texts.currentNode.parentElement.closest("script, noscript, pre, code, dl > [lang]"))
      found.push(texts.currentNode.data.trim());
  for (const name of ["title", "aria-label", "placeholder"])
    for (const element of document.querySelectorAll(`[${name}]`))
      found.push(element.getAttribute(name));
  for (const element of document.querySelectorAll("body *:not(.term)"))
    found.push(...Object.values(element.dataset));
  return found;
}"""


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_fits_steps_and_hides_its_code(visit, site, lang, viewport):
    page = visit("index.html", viewport)
    for lesson in PROJECT.pages(lang):
        page.goto(f"{site}{lesson.docname}.html")
        assert page.get_attribute("html", "lang") == lang
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], lesson
        assert page.locator("pre:visible, code:visible").count() == 0, lesson
        assert page.locator("kraken-steps").count() or lesson.name in (
            *LOOK_UP,
            "table",
            "practice",
        )
        assert page.evaluate(WALK) == [], lesson
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map(element => element.id)")
        assert len(ids) == len(set(ids)), lesson
        twins = page.locator(".languages a").evaluate_all("links => links.map(link => link.href)")
        assert [twin.split("#")[0] for twin in twins] == [
            f"{site}{lesson.in_language(other).docname}.html" for other in LANGUAGES
        ]


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_translated_page_shares_no_phrase_with_the_english_one(visit, site, lang):
    # Names of games and of components, which are printed in English.
    printed = re.compile(
        r"Kraken|Cabin Search|Off with the Tongue|Cult Uprising|Guns Stash|^\w\w: "
    )
    borrowed = {"Ship line", "ship line"} if lang == "nl" else set()  # as Dutch players say it
    page = visit("index.html")
    pages = [lesson.docname for lesson in PROJECT.pages()]
    for name in ["notebooks/en/index", "notebooks/en/feed-the-kraken/faq/captain-bids", *pages]:
        texts = []
        for version in (name, name.replace("/en/", f"/{lang}/")):
            page.goto(f"{site}{version}.html")
            texts.append({t for t in page.evaluate(WORDS) if re.search(r"[a-z]{2} [a-z]{2}", t)})
        assert texts[0]
        assert {text for text in texts[0] & texts[1] if not printed.search(text)} <= borrowed


def test_the_landing_page_offers_language_and_game(visit):
    page = visit("index.html")
    page.get_by_role("link", name="Suomi", exact=True).click()
    page.get_by_role("link", name="Feed the Kraken").click()
    assert page.url.endswith("notebooks/fi/feed-the-kraken/index.html")


@pytest.mark.parametrize("name", GAMES)
def test_the_phones_menu_reaches_every_chapter(visit, site, name):
    page = visit(f"notebooks/fr/{name}/index.html")
    for index, lesson in enumerate(each for each in PROJECT.pages("fr") if each.game == name):
        expect(page.locator("#chapters")).to_be_hidden()
        page.click(".menu-button")
        page.locator("#chapters li a").nth(index).click()
        page.wait_for_url(f"{site}{lesson.docname}.html")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_reference_has_an_anchor_and_the_text_of_every_rule(visit, lang, name):
    page = visit(f"notebooks/{lang}/{name}/rules.html")
    entries = page.evaluate(
        "[...document.querySelectorAll('[id^=rule-]:has(a)')]"
        ".filter(h => h.tagName === 'H3').map(h => [h.id, h.nextSibling.textContent])"
    )
    assert dict(entries) == {f"rule-{r.id}": r.text(lang) for r in game(name).rules.values()}
