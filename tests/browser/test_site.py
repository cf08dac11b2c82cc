import pytest
from playwright.sync_api import expect

from kraken_book.authoring.project import Project
from kraken_rules.facade import GAMES
from tests.browser.conftest import DESKTOP, PHONE, UNPACKED
from tests.support import LANGUAGES, ROOT

PROJECT = Project(ROOT)

# Steps through every example, and reports where the picture or the buttons move.
WALK = """(most) => [...document.querySelectorAll("kraken-steps")].flatMap((steps, example) => {
  for (let part = steps; part; part = part.parentElement) part.hidden = false;
  if (steps.dataset.story === "path") return [];  // its own tests walk it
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
  for (let step = 0; step < (most ?? Infinity) && next.ariaDisabled !== "true"; step++) {
    next.click();
    if (place() !== first) faults.push(`example ${example + 1} moves at ${location.hash}`);
    if (!steps.querySelector(".kraken-caption").innerText.trim()) faults.push("no caption");
    for (const use of picture.querySelectorAll("use"))
      if (!document.querySelector(use.getAttribute("href"))) faults.push("missing shape");
  }
  return faults;
})"""


# A phone has the least room, so it gets every language. Finnish has the longest words.
@pytest.mark.parametrize(
    ("lang", "viewport"),
    [*((lang, PHONE) for lang in LANGUAGES), ("fi", DESKTOP)],
    ids=[*LANGUAGES, "desktop"],
)
@pytest.mark.parametrize("name", GAMES)
def test_every_page_fits_steps_and_hides_its_code(visit, site, name, lang, viewport):
    page = visit("index.html", viewport)
    for lesson in (each for each in PROJECT.pages(lang) if each.game == name):
        page.goto(f"{site}{lesson.docname}.html")
        page.wait_for_function(UNPACKED)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], lesson
        if lesson.name != "your-round":  # which teaches how to write code
            assert page.locator(":is(pre, code):not(.try-it *):visible").count() == 0, lesson
        # The words lie below the buttons, so one language's later steps stand for the others'.
        assert page.evaluate(WALK, None if lang == "fi" else 2) == [], lesson


def test_the_landing_page_offers_language_and_game(visit):
    page = visit("index.html")
    page.get_by_role("link", name="Suomi", exact=True).click()
    page.get_by_role("link", name="Feed the Kraken").click()
    assert page.url.endswith("notebooks/fi/feed-the-kraken/index.html")


@pytest.mark.parametrize(("locale", "lang"), [("fi-FI", "fi"), ("fr-CA", "fr"), ("de-DE", "en")])
def test_the_front_page_follows_the_browser_and_then_the_last_choice(visit, site, locale, lang):
    page = visit("index.html", locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", lang)
    page.click(".languages [lang=nl]")
    page.wait_for_url("**/nl/index.html")
    page.goto(f"{site}index.html", wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", "nl")


@pytest.mark.parametrize("name", GAMES)
def test_the_phones_menu_reaches_every_chapter(visit, site, name):
    page = visit(f"notebooks/fr/{name}/index.html")
    expect(page.locator("#chapters")).to_be_hidden()
    page.click(".menu-button")
    page.click("#chapters summary")
    for link in page.locator("#chapters li a").all():
        link.click(trial=True)
    page.click("#chapters [href='glossary.html']")
    page.wait_for_url(f"{site}notebooks/fr/{name}/glossary.html")
    expect(page.locator("#chapters")).to_be_hidden()


def test_without_scripts_the_chapters_follow_the_text(visit):
    page = visit("notebooks/en/kraken-up/ship.html", java_script_enabled=False)
    expect(page.locator(".menu-button")).to_be_hidden()
    page.click("#chapters [href='glossary.html']")
    page.wait_for_url("**/glossary.html")
