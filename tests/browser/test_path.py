"""The path, played as a newcomer would."""

import json

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES
from tests.browser.conftest import DESKTOP, double_tap, second_tab
from tests.engine.cases import right_answers
from tests.support import LANGUAGES

PHONE = {"width": 390, "height": 720}
LEARN = "notebooks/en/feed-the-kraken/learn.html"
KEY = "kraken-rules/feed-the-kraken/learn"
# Every screen, with those of the wrong answers, that runs below the window.
TOO_TALL = """(path) => path.frames.flatMap((frame, step) =>
  [null, ...frame.choices.keys()].flatMap((choice) => {
    Object.assign(path, { step, detour: null }).layPath();
    if (choice === null) path.draw();
    else path.take(choice);
    scrollTo(0, 0);
    const parts = [...path.querySelectorAll("button, .kraken-caption, .onward a")];
    const lowest = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
    return lowest > innerHeight ? [[step + 1, choice]] : [];
  }))"""


def opened(visit, address=LEARN, viewport=PHONE, **options):
    page = visit(address, viewport, **options)
    page.wait_for_selector("body[data-part]")
    return page


def at_screen(page, number):
    expect(page.locator("[data-step=count]")).to_contain_text(f"{number}/")
    assert page.inner_text("[data-step=count]").startswith(f"{number}/")


def to_first_move(page):
    """Gives the screen's number, and which option is right."""
    while not page.locator("[data-step=choice]").count():
        page.locator("[data-step=next]").dispatch_event("click")
    found = "(path) => [path.step + 1, path.frame.choices.findIndex((each) => each.right)]"
    return page.locator("kraken-steps").evaluate(found)


@pytest.mark.parametrize("name", GAMES)
def test_the_reader_plays_to_the_end_by_tapping_the_picture_or_a_button(visit, name):
    page = opened(visit, f"notebooks/en/{name}/learn.html", reduced_motion="reduce")
    for (label,) in right_answers(name, "learn").values():
        to_first_move(page)
        button = page.get_by_role("button", name=label, exact=True)
        spot = page.locator(
            f'.kraken-picture [data-choice="{button.get_attribute("data-choice")}"]'
        )
        (spot if spot.count() else button).click()
        expect(page.locator(".kraken-caption")).to_contain_text("Right!")
    while page.locator("[data-step=next]").is_visible():
        page.click("[data-step=next]")
    expect(page.get_by_role("link", name="Play a first game")).to_be_in_viewport()
    page.get_by_role("link", name="Your player aid").click()
    expect(page.locator("#aid")).to_be_visible()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_every_screen_fits_a_phone(visit, name, lang):
    page = opened(visit, f"notebooks/{lang}/{name}/learn.html")
    assert page.locator("kraken-steps").evaluate(TOO_TALL) == []


def test_on_a_laptop_the_picture_and_the_way_on_are_in_sight(visit):
    page = opened(visit, viewport=DESKTOP)
    expect(page.locator("[data-step=next]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".kraken-picture")).to_be_in_viewport(ratio=1)
    assert page.locator(".kraken-picture").bounding_box()["width"] > 500


def test_a_wrong_move_says_why_and_both_kinds_of_back_go_back_a_screen(visit):
    page = opened(visit)
    number, right = to_first_move(page)
    page.click(f'button[data-choice="{int(not right)}"]')
    expect(page.get_by_text("Not quite.")).to_be_in_viewport()
    page.get_by_role("button", name="Try again").click()
    page.click(f'button[data-choice="{right}"]')
    at_screen(page, number + 1)
    page.go_back()
    at_screen(page, number)
    page.click("[data-step=previous]")
    at_screen(page, number - 1)
    page.go_forward()
    at_screen(page, number)
    assert list(json.loads(page.evaluate(f"localStorage['{KEY}']"))["answers"].values()) == [False]


def test_a_double_tap_goes_on_one_screen_and_makes_no_move(visit):
    page = opened(visit, has_touch=True)
    number, _right = to_first_move(page)
    page.locator("[data-step=previous]").dispatch_event("click")
    at_screen(page, number - 1)
    double_tap(page.locator("[data-step=next]"))
    at_screen(page, number)
    assert json.loads(page.evaluate(f"localStorage['{KEY}']"))["answers"] == {}


def test_the_place_is_kept_for_a_reload_another_language_and_another_tab(visit, site):
    page = opened(visit)
    other = second_tab(page, site + LEARN.replace("/en/", "/fr/"))
    page.locator("[data-step=turn]").select_option(index=2)
    count = page.inner_text("[data-step=count]")
    expect(other.locator("[data-step=count]")).to_have_text(count)
    page.reload()
    expect(page.locator("[data-step=count]")).to_have_text(count)


def test_progress_from_the_first_release_opens_at_that_chapter_and_keeps_its_answers(visit):
    stored = json.dumps({"format": 1, "part": 3, "answers": {"learn-bid": True}})
    page = opened(visit, before=f"localStorage['{KEY}'] ??= '{stored}'")
    fourth = page.locator("[data-step=turn] option").nth(3)
    at_screen(page, int(fourth.get_attribute("value")) + 1)
    page.click("[data-step=previous]")
    assert json.loads(page.evaluate(f"localStorage['{KEY}']"))["answers"] == {"learn-bid": True}
    expect(page.locator("#kept")).to_be_empty()


@pytest.mark.parametrize(
    ("stored", "said", "left_at"),
    [
        ('{"format": 1, "pa', "damaged", f"{KEY}/damaged"),
        ("null", "damaged", f"{KEY}/damaged"),
        ('{"format": 1, "answers": []}', "damaged", f"{KEY}/damaged"),
        ('{"format": 2, "part": 3}', "newer version", KEY),
    ],
)
def test_what_cannot_be_read_is_reported_and_not_lost(visit, stored, said, left_at):
    page = opened(visit)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    page.reload()
    expect(page.locator("#kept")).to_contain_text(said)
    page.click("[data-step=next]")
    at_screen(page, 2)
    assert page.evaluate("key => localStorage[key]", left_at) == stored


FILL = """for (let size = 1 << 22, n = 0; size; )
  try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }"""
BLOCK = """Object.defineProperty(window, "localStorage",
  { get() { throw new DOMException("no", "SecurityError"); } })"""


@pytest.mark.parametrize(("script", "said"), [(FILL, "full"), (BLOCK, "does not let")])
def test_without_storage_the_page_works_and_says_so(visit, script, said):
    page = opened(visit, before=script)
    page.click("[data-step=next]")
    at_screen(page, 2)
    expect(page.locator("#kept")).to_contain_text(said)


def test_without_scripts_the_whole_path_is_there_with_its_answers(visit):
    page = visit(LEARN, java_script_enabled=False)
    assert page.locator(".kraken-strip").first.locator("> li:visible").count() > 30
    assert "Right!" in page.locator("article").text_content()
    expect(page.get_by_role("link", name="Play a first game")).to_be_visible()
