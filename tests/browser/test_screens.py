"""Small screens, large screens, large text, forced colours and paper."""

import pytest
from playwright.sync_api import expect

from kraken_book.authoring.project import Project
from kraken_rules.facade import GAMES
from kraken_rules.feed_the_kraken import terms
from kraken_rules.show.scene import WIDTH
from tests.browser.conftest import ONE_LAYOUT
from tests.support import ROOT

every_game = pytest.mark.parametrize("game", GAMES)
SMALLEST_TEXT = """(pictures) => Math.min(...pictures.flatMap((svg) =>
  [...svg.querySelectorAll("text")].map((text) => {
    const { a, b } = text.getScreenCTM();
    return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
  })))"""
SMALL_TARGETS = """(steps) => [...steps.querySelectorAll("button, select, input, summary, a")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    return Math.min(width, height) < 24;
  }).map((each) => each.outerHTML)"""
# The steps at which picture, Next and the caption's words do not share the screen.
APART = """() => [...document.querySelectorAll("kraken-steps:not([data-rule])")].flatMap((steps) =>
  steps.frames.flatMap((_frame, step) => {
    steps.step = step;
    steps.draw();
    const parts = ".kraken-picture svg, [data-step=next], .kraken-caption > :not(.kraken-rule)";
    const boxes = [...steps.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
    const height = Math.max(...boxes.map((b) => b.bottom)) - Math.min(...boxes.map((b) => b.top));
    return height > innerHeight ? [`${steps.name}.${step + 1}: ${Math.round(height)}`] : [];
  }))"""
CUT_WORDS = """() => [...document.querySelectorAll("td, th")].flatMap((cell) => {
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), cut = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) cut.push(word);
    }
  }
  return cut;
})"""
UNFOLDED = "document.querySelectorAll('article section').forEach((part) => part.hidden = false)"


def screen(width, height):
    return {"width": width, "height": height}


def smallest_text(page, selector=".kraken-picture svg:visible"):
    return page.locator(selector).evaluate_all(SMALLEST_TEXT)


@every_game
def test_on_a_phone_no_text_in_a_picture_and_no_target_is_small(visit, site, game):
    page = visit(f"notebooks/fi/{game}/faq.html", screen(390, 720), reduced_motion="reduce")
    page.locator("[data-show]").first.click()
    for name in (None, "whole-game", "quiz", "odds", "watch"):
        if name:
            page.goto(f"{site}notebooks/fi/{game}/{name}.html")
        page.locator(".kraken-picture text").first.wait_for()
        assert smallest_text(page) >= 11, name
        assert page.locator("kraken-steps").first.evaluate(SMALL_TARGETS) == [], name
        if name != "odds":
            page.locator("[data-step=table]").first.dispatch_event("click")
            assert smallest_text(page) >= 11, name
    page.goto(f"{site}notebooks/fi/{game}/table.html")
    assert page.locator(".kraken-checklist svg:visible").first.bounding_box()["width"] >= WIDTH


@every_game
@pytest.mark.parametrize("size", [(320, 568), (667, 375)], ids=str)
def test_picture_caption_and_next_fit_together(visit, game, size):
    page = visit(f"notebooks/fr/{game}/whole-game.html", screen(*size))
    assert page.evaluate(APART) == []


@pytest.mark.parametrize(("size", "width"), [((1280, 800), 560), ((1920, 1080), 740)], ids=str)
def test_the_picture_grows_on_a_desktop(visit, size, width):
    page = visit("notebooks/en/kraken-up/ship.html", screen(*size))
    assert page.locator(".kraken-picture svg > g").first.bounding_box()["width"] >= width


@pytest.mark.parametrize(
    "name", ["table", "ship", "watch", "learn", "quiz", "practice", "index", "faq"]
)
def test_text_at_twice_its_size_stays_on_the_screen(visit, name):
    page = visit(f"notebooks/fi/kraken-up/{name}.html", screen(390, 720))
    page.add_style_tag(content="html { font-size: 200% }")
    page.evaluate(UNFOLDED)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    for slider in page.locator("[data-step=slider]:visible").all():
        assert slider.bounding_box()["width"] >= 60


def test_in_forced_colours_the_open_tab_is_marked(visit):
    page = visit("notebooks/en/kraken-up/table.html", forced_colors="active")
    expect(page.locator(".tabs [aria-pressed=true]")).to_have_css("outline-style", "solid")
    expect(page.locator(".tabs [aria-pressed=false]").first).to_have_css("outline-style", "none")


@every_game
def test_no_table_cuts_a_word_in_two(visit, site, game):
    page = visit("index.html", screen(360, 640))
    for lesson in Project(ROOT).pages("fi"):
        if (
            lesson.game == game
            and "<td" in (ROOT / f"_build/html/{lesson.docname}.html").read_text()
        ):
            page.goto(f"{site}{lesson.docname}.html")
            page.add_style_tag(content="td, th { hyphens: manual }")  # as without a dictionary
            page.evaluate(f"{ONE_LAYOUT}; {UNFOLDED}")
            assert page.evaluate(CUT_WORDS) == [], lesson


@every_game
def test_the_rulebook_has_contents_a_print_button_and_legible_pictures(visit, game):
    page = visit(f"notebooks/en/{game}/print.html", before="window.print = () => window.asked = 1")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("asked")
    titles = page.locator("article h1").all_inner_texts()
    assert page.locator("main nav a").all_inner_texts() == titles
    page.emulate_media(media="print")
    page.set_viewport_size(screen(665, 1000))  # A4, less its margins
    assert smallest_text(page, "main svg[viewBox^='0 0 360']") * 0.75 >= 7  # points
    assert page.evaluate("document.documentElement.scrollWidth") <= 665
    text = page.locator("main").inner_text().lower()
    on_screen = ["press next", "menu", "tap ", "step through", "step on", "see it as", "print"]
    assert [words for words in on_screen if f" {words}" in text.replace("printed", "")] == []


def test_the_rulebook_shows_every_character_and_both_journeys(visit):
    page = visit("notebooks/en/feed-the-kraken/print.html")
    shown = " ".join(page.locator(".example").all_inner_texts())
    for name in terms.CHARACTERS.values():
        assert f"reveals a character: {name.to('en')}" in shown
    titles = " ".join(page.locator(".example h3").all_inner_texts())
    for journey in ("quick", "long"):
        assert f"journey: {journey}" in titles.lower()
