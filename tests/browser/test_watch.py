"""The show for a room."""

import json

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES
from tests.browser.test_playing import control, device, step_of, stopped
from tests.support import SITE

TELEVISION = {"width": 1920, "height": 1080}
SHOW = "notebooks/en/kraken-up/watch.html"
# The steps at which the picture does not fill its side of the screen, or a line is cut off.
MISFITS = """(show) => show.frames.flatMap((_frame, step) => {
  show.go(step);
  const words = show.querySelector(".kraken-words");
  const picture = show.easel.svg.getBoundingClientRect();
  const fits = words.scrollHeight <= words.clientHeight && picture.bottom <= innerHeight;
  return fits && picture.height > 0.9 * innerHeight ? [] : [step];
})"""


def lines(lang, game="kraken-up"):
    told = json.loads((SITE / f"notebooks/{lang}/{game}/watch.json").read_bytes())
    return [words for words, _seconds in told]


def started(visit, address=SHOW, viewport=TELEVISION, before=""):
    page = visit(address, viewport, before=device() + ";" + before)
    show = stopped(page)
    page.click("[data-watch=start]")
    return page, show


@pytest.mark.parametrize("game", GAMES)
def test_the_show_runs_to_its_end_untouched_on_a_full_and_waking_screen(visit, game):
    page, show = started(visit, f"notebooks/fr/{game}/watch.html")
    expect(page.locator("kraken-steps:fullscreen")).to_be_visible()
    assert page.evaluate("locked") == 1
    page.clock.run_for("05:00")
    assert step_of(show) < len(lines("fr", game))
    page.clock.run_for("03:00")
    expect(show.locator(".kraken-caption")).to_contain_text(lines("fr", game)[-1])
    page.click("[data-watch=leave]")
    expect(page.locator(":fullscreen, .staged")).to_have_count(0)
    assert page.evaluate("locked") == 0


def test_space_and_the_arrows_rule_whichever_button_was_last_pressed(visit):
    page, show = started(visit)
    control(show, "next").click()
    page.keyboard.press("Space")
    page.clock.run_for("01:00")
    assert step_of(show) == 2
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "PageDown", "Space"):
        page.keyboard.press(key)
    assert step_of(show) == 4
    page.clock.run_for("00:12")
    assert step_of(show) > 4


@pytest.mark.parametrize("game", GAMES)
def test_four_languages_fit_the_screen_and_outlast_a_reload(visit, game):
    page, show = started(visit, f"notebooks/en/{game}/watch.html")
    assert show.evaluate(MISFITS) == []
    for name in ("Suomi", "Nederlands", "Français"):
        show.get_by_label(name).check()
    expect(show.locator(".subtitled p")).to_have_count(3)
    assert show.evaluate(MISFITS) == []
    page.reload()
    control(show, "slider").fill("3")
    for lang in ("fi", "nl", "fr"):
        expect(show.locator(f".subtitled [lang={lang}]")).to_have_text(lines(lang, game)[2])


def test_subtitles_that_cannot_be_had_say_so_and_the_show_goes_on(visit):
    page, show = started(visit, before="window.fetch = () => Promise.reject(new TypeError())")
    show.get_by_label("Suomi").click()
    expect(show.locator(".kraken-extras [role=status]")).to_contain_text("could not be loaded")
    expect(show.get_by_label("Suomi")).not_to_be_checked()
    page.clock.run_for("00:30")
    assert step_of(show) > 1


def test_a_phone_without_full_screen_or_a_wake_lock_still_fills_its_window(visit):
    lacking = "delete Element.prototype.requestFullscreen; delete Navigator.prototype.wakeLock"
    page, show = started(visit, viewport={"width": 667, "height": 375}, before=lacking)
    assert show.bounding_box() == {"x": 0, "y": 0, "width": 667, "height": 375}
    page.keyboard.press("Escape")
    expect(page.locator(".staged")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_the_hosts_teach_tab_leads_to_the_show(visit, game):
    page = visit(f"notebooks/en/{game}/table.html")
    page.locator(".tabs").get_by_role("button", name="Teach").click()
    page.locator("article a[href='watch.html']:visible").click()
    expect(page.locator("[data-watch=start]")).to_be_visible()
