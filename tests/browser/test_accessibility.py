"""axe at WCAG 2.2 AA on every kind of page and in its main states, light and dark."""

import pytest
from playwright.sync_api import expect

from kraken_book.site.npm import Package
from tests.browser.conftest import DESKTOP, ONE_LAYOUT, PHONE

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ["axe.min.js"],
)
RUN = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
TABS = [f".tabs button:nth-child({n})" for n in range(2, 6)]
PRACTISING = ["[data-practice=start]", "[data-practice=hint]", "button[data-move]"]
PRACTISING += ["[data-practice=pause]", "[data-practice=skip]"]
# Each page, and what is pressed there in turn. It is checked before and after each.
PAGES = {
    "index": [],
    "404": [],
    "fr/tiny-epic-pirates/odds": [],
    "nl/kraken-up/print": [],
    "en/kraken-up/practice": [".lobby summary", *PRACTISING],
    "en/feed-the-kraken/index": [],
    "fi/feed-the-kraken/mutiny": ["[data-step=choice] >> nth=2", ".kraken-key summary", "a.term"],
    "nl/tiny-epic-pirates/setup": [".code summary"],
    "nl/kraken-up/watch": ["[data-watch=start]", "[data-step=play]", ".subtitles [value=fi]"],
    "en/kraken-up/faq": ["[data-show]"],
    "en/kraken-up/faq/early-reveal": [],
    "fr/kraken-up/rules": [],
    "fr/kraken-up/glossary": [],
    "en/feed-the-kraken/learn": ["[data-step=next]"],
    "en/kraken-up/quiz": ["[data-step=choice]", "[data-go=next]"],
    "en/feed-the-kraken/table": [*TABS[:3], "[data-do=start]", "[data-do=close]", TABS[3]],
    "en/feed-the-kraken/characters": [".mine-link a", ".mine-names button", "[data-mine=hide]"],
    "en/feed-the-kraken/referee": ["[data-dispute=voyage]", "[data-key='7']", "[data-key=long]"],
    "fi/kraken-up/table": TABS[2:],
    "nl/tiny-epic-pirates/table": TABS[2:],
}


def address_of(name):
    return f"notebooks/{name}.html" if "/" in name else f"{name}.html"


@pytest.fixture(scope="module")
def axe():
    return AXE.contents()["axe.min.js"].decode()


@pytest.mark.parametrize(
    ("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"]
)
@pytest.mark.parametrize("name", PAGES)
def test_axe_finds_nothing(visit, axe, name, scheme, viewport):
    page = visit(address_of(name), viewport, color_scheme=scheme)
    page.evaluate(ONE_LAYOUT)
    page.evaluate(axe)
    assert page.evaluate(RUN) == []
    for selector in PAGES[name]:
        page.locator(f"{selector} >> visible=true").first.click()
        page.wait_for_load_state("networkidle")
        assert page.evaluate(RUN) == [], selector


def test_axe_would_notice(visit, axe):
    page = visit("index.html")
    page.evaluate(axe)
    page.evaluate("document.querySelector('.promise').style.color = '#ccc'")
    assert page.evaluate(RUN)[0].startswith("color-contrast")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_reflows_at_high_zoom(visit, name):
    # 320 CSS pixels is a desktop at 400%, and a small tablet at 200%.
    page = visit(address_of(name), {"width": 320, "height": 400})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_lesson_works_by_keyboard_alone(visit):
    page = visit("notebooks/en/feed-the-kraken/mutiny.html", DESKTOP)

    def press_on(words):
        for _stop in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").startswith(words):
                assert (
                    page.evaluate("getComputedStyle(document.activeElement).outlineStyle")
                    == "solid"
                )
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {words}")

    press_on("Skip to the text")
    press_on("Diego bids two guns")
    for _step in range(2):
        page.keyboard.press("Enter")
    expect(page.locator(".kraken-caption").first).to_contain_text("No mutiny")


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_the_ship_glides_only_for_those_who_like_motion(visit, motion, moving):
    page = visit("notebooks/en/feed-the-kraken/navigation.html", reduced_motion=motion)
    watch = """(steps) => Array.from({ length: 12 }, () => {
      steps.querySelector("[data-step=next]").click();
      return document.getAnimations().length;
    }).some(Boolean)"""
    assert page.locator("kraken-steps").first.evaluate(watch) == moving
