"""Play, the voice, the contents and Share, on a clock that the test moves."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_narrator import DEVICE

MUTINY = "notebooks/en/feed-the-kraken/mutiny.html"
PIRATES = "notebooks/en/tiny-epic-pirates/whole-game.html"


def device(*voices, ends=True):
    return f"{DEVICE}({json.dumps({'voices': voices, 'ends': ends, 'locks': True})})"


def stopped(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return page.locator("kraken-steps").first


def control(steps, name):
    return steps.locator(f"[data-step={name}]")


def step_of(steps):
    return int(control(steps, "slider").input_value())


def seconds_until_next(steps):
    start = step_of(steps)
    for half in range(1, 120):
        steps.page.clock.run_for(500)
        if step_of(steps) != start:
            return half / 2
    return None


def test_play_gives_time_to_read_and_pause_stops_it(visit):
    steps = stopped(visit(MUTINY))
    words = len(steps.locator(".kraken-caption p").first.inner_text().split())
    control(steps, "play").click()
    expect(control(steps, "play")).to_have_accessible_name("Pause")
    usual = seconds_until_next(steps)
    assert 100 < words / usual * 60 < 220  # words a minute
    control(steps, "previous").click()
    control(steps, "speed").select_option("2")
    assert seconds_until_next(steps) == pytest.approx(usual / 2, abs=0.5)
    control(steps, "play").click()
    assert seconds_until_next(steps) is None


def test_play_stops_at_the_end_and_starts_again_from_the_top(visit):
    steps = stopped(visit(MUTINY))
    control(steps, "play").click()
    while seconds_until_next(steps):
        pass
    expect(control(steps, "next")).to_have_attribute("aria-disabled", "true")
    expect(control(steps, "play")).to_have_accessible_name("Play")
    control(steps, "play").click()
    assert step_of(steps) == 1


def test_play_stops_at_a_question(visit):
    question = stopped(visit("notebooks/en/kraken-up/quiz.html"))
    control(question, "slider").fill("1")
    control(question, "play").click()
    assert seconds_until_next(question)
    while not control(question, "choice").count():
        assert seconds_until_next(question)
    expect(control(question, "play")).to_have_accessible_name("Play")


def test_one_example_plays_at_a_time(visit):
    page = visit(MUTINY)
    first, second = stopped(page), page.locator("kraken-steps").nth(1)
    for steps in (first, second):
        control(steps, "play").click()
    assert seconds_until_next(second)
    assert step_of(first) == 1


@pytest.mark.parametrize("ends", [True, False], ids=["speech ends", "no end event"])
def test_captions_are_read_aloud_only_when_asked(visit, ends):
    page = visit(MUTINY.replace("/en/", "/fi/"), before=device("en-GB", "fi-FI", ends=ends))
    steps = stopped(page)
    control(steps, "play").click()
    assert seconds_until_next(steps)
    assert page.evaluate("spoken") == []
    control(steps, "voice").check()
    assert seconds_until_next(steps)
    line = steps.locator(".kraken-caption p").first.inner_text()
    assert page.evaluate("spoken")[1:] == [["fi-FI", line]]


def test_without_a_voice_for_the_language_none_is_offered(visit):
    page = visit(MUTINY.replace("/en/", "/fi/"), before=device("en-GB"))
    expect(page.locator("[data-step=voice]:visible")).to_have_count(0)


def test_any_turn_and_any_line_is_one_tap_away(visit):
    steps = visit(PIRATES).locator("kraken-steps").nth(1)
    turn = steps.locator(".kraken-turn span")
    expect(turn).to_have_text(re.compile(r"Round \d+ · \w+’s turn"))
    last = control(steps, "turn").locator("option").last.text_content()
    control(steps, "turn").select_option(label=last)
    expect(turn).to_have_text(last)
    steps.locator(".kraken-story summary").click()
    expect(steps.locator(".kraken-story b").last).to_have_text(last)
    line = steps.locator("[data-line]").nth(6)
    line.click()
    assert step_of(steps) == 7
    expect(steps.locator(".kraken-caption")).to_contain_text(line.locator("p").first.inner_text())
    expect(steps.locator(".kraken-picture")).to_be_in_viewport(ratio=1)


def test_the_whole_table_is_one_tap_away_and_stays_for_the_next_step(visit):
    steps = visit(MUTINY).locator("kraken-steps").first
    picture = steps.locator(".kraken-picture")
    expect(picture).not_to_contain_text("Crimson Cove")
    control(steps, "table").click()
    control(steps, "next").click()
    expect(picture).to_contain_text("Crimson Cove")
    control(steps, "table").click()
    expect(picture).not_to_contain_text("Crimson Cove")


@pytest.mark.parametrize(
    ("before", "said"),
    [
        ("navigator.clipboard.writeText = async (url) => window.sent = url", "is copied"),
        ("navigator.share = async ({ url }) => window.sent = url", "is shared"),
        ("delete Navigator.prototype.clipboard", "Copy this link: http"),
    ],
)
def test_share_hands_over_the_steps_link_and_says_so(visit, before, said):
    page = visit(MUTINY, before=before, has_touch=True, is_mobile=True)
    steps = page.locator("kraken-steps").first
    steps.get_by_label("See it as…").select_option(label="Eva")
    control(steps, "next").click()
    control(steps, "share").click()
    status = steps.locator(".kraken-extras [role=status]")
    expect(status).to_contain_text(said)
    link = page.evaluate("window.sent") or status.inner_text()
    assert link.endswith("mutiny.html#example=1&step=2&as=5")


@pytest.mark.parametrize("after", [".", ")", ")."])
def test_a_link_keeps_its_seat_at_the_end_of_a_sentence(visit, after):
    steps = visit(f"{MUTINY}#example=1&step=2&as=5{after}").locator("kraken-steps").first
    expect(steps.locator(".kraken-caption")).to_contain_text("Eva hides 1 gun")
