"""A guest looks up their own character, and nobody can tell afterwards which it was."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import TRANSLATOR
from tests.browser.test_playing import device

LESSON = "notebooks/en/feed-the-kraken/characters.html"
MINE = f"{LESSON}#my-character"
MOMENTS = {
    "at any moment": ["Kleptomaniac", "Gunslinger", "Gunsmith", "Look-Out", "Mentor"],
    "before the appointment": ["Herbalist", "Consultant"],
    "after the appointment": ["Chief Cook", "Minstrel", "Agitator", "Equalizer", "Debt Collector"],
    "when the fists have opened": [
        *("Troublemaker", "Peacemaker", "Rabble-rouser", "Master Strategist", "Instigator")
    ],
    "before the cards are drawn": ["Bosun", "Smuggler", "Archivist"],
    "when a yellow card has been played": ["Spiritualist"],
}
NAMES = sorted(name for names in MOMENTS.values() for name in names)
TRACES = """() => {
  document.querySelector(".languages").dispatchEvent(new Event("pointerdown"));
  const links = [...document.querySelectorAll(".languages a, #my-character a[href]")];
  return [
    location.href, history.length, history.state, document.title, document.cookie, window.name,
    { ...localStorage }, { ...sessionStorage }, links.map((link) => link.href),
  ];
}"""
EVERY_CARD = """async () => {
  const seen = {}, panel = document.querySelector("#my-character");
  for (const button of panel.querySelectorAll(".mine-names button")) {
    button.click();
    await new Promise((done) => setTimeout(done));
    const steps = panel.querySelector("kraken-steps");
    seen[button.querySelector("[lang=en]").textContent] = {
      card: panel.querySelector("[data-card]:not([hidden])").textContent,
      example: steps.frames.map((frame) => frame.caption).join(""),
    };
  }
  return seen;
}"""


def pick(page, name):
    page.locator(".mine-names button", has_text=name).click()
    expect(page.locator("[data-card]:visible h2")).to_contain_text(name)
    return page.locator("#my-character kraken-steps")


def assert_blank(page):
    expect(page.locator(".mine-names")).to_be_visible()
    expect(page.locator("[data-card]:not([hidden]), #my-character kraken-steps")).to_have_count(0)
    expect(page.locator(".mine-names :focus")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_every_card_has_its_english_name_its_moment_and_its_own_example(visit, lang):
    seen = visit(MINE.replace("/en/", f"/{lang}/")).evaluate(EVERY_CARD)
    assert list(seen) == NAMES
    for moment, names in MOMENTS.items():
        for name in names:
            card, example = seen[name]["card"], seen[name]["example"]
            assert name in card
            assert f'#rule-character.{name.lower().replace(" ", "_").replace("-", "_")}"' in example
            if lang == "en":
                assert f"When to play it: {moment}" in card
                assert "First moment" not in example
    assert len({each["example"] for each in seen.values()}) == len(NAMES)


def test_a_card_and_its_stepped_example_leave_no_trace(visit):
    page, requests = visit(MINE, before=TRANSLATOR), []
    page.wait_for_load_state("networkidle")
    untouched = page.evaluate(TRACES)
    page.context.on("request", lambda request: requests.append(request.url))
    steps = pick(page, "Minstrel")
    steps.locator("[data-menu=as]").select_option("all")
    while not steps.locator("[data-step=choice]:visible").count():
        steps.locator("[data-step=next]").click()
    steps.locator("[data-step=choice]:visible").click()
    expect(steps.locator(".kraken-verdict")).to_contain_text("Rule:")
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(400)  # a step's address is written after a pause
    assert page.evaluate(TRACES) == untouched
    assert requests == []
    expect(
        steps.locator("[data-step=share], [data-step=voice]").filter(visible=True)
    ).to_have_count(0)


def test_it_opens_from_the_aid_hides_at_once_and_is_blank_after_back_or_a_reload(visit, site):
    page = visit("notebooks/en/feed-the-kraken/table.html?layout=9/long#aid")
    expect(page.locator(".mine-link a")).to_be_in_viewport()
    page.click(".mine-link a")
    pick(page, "Gunsmith")
    for hide in (page.locator("[data-mine=hide]").click, lambda: page.keyboard.press("Escape")):
        expect(page.locator("[data-mine=hide]")).to_be_in_viewport()
        hide()
        expect(page.locator("main")).not_to_contain_text("Gunsmith", use_inner_text=True)
        page.click("[data-mine=show]")
        expect(page.locator("[data-card]:visible h2")).to_have_text("Gunsmith")
    page.reload()
    assert_blank(page)
    pick(page, "Bosun")
    # As when the browser keeps the page alive behind its Back button.
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert_blank(page)
    pick(page, "Bosun")
    page.goto(f"{site}notebooks/en/feed-the-kraken/denial.html")
    page.go_back()
    assert_blank(page)


def test_the_lesson_leads_there_and_back_and_no_longer_reads_aloud(visit):
    page = visit(LESSON, before=device("en-GB"))
    page.locator("[data-step=voice]").first.check()
    page.click(".mine-link a")
    page.evaluate("spoken.length = 0")
    pick(page, "Mentor").locator("[data-step=next]").click()
    assert page.evaluate("spoken") == []
    page.go_back()
    expect(page.locator("article")).to_be_visible()
    page.go_forward()
    assert_blank(page)
