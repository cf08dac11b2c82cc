"""One tap is one action, controls stay where they are, and a change of language keeps the place."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import double_tap, middle_of, settled
from tests.browser.test_learning import question_on
from tests.browser.test_practice import PATIENCE, control, mode, started, stored, to_decision
from tests.browser.test_saved_state import PRACTICE, QUIZ, kept
from tests.browser.test_table import tab

MUTINY = "notebooks/en/feed-the-kraken/mutiny.html"
PLACES = """(selector) => [...document.querySelectorAll(selector)].map((button) => {
  const { left, top, width, height } = button.getBoundingClientRect();
  return [left, top, width, height].map(Math.round);
})"""


def test_a_double_tap_goes_on_one_question_and_answers_none(visit):
    page = visit(QUIZ, has_touch=True)
    for number in range(1, 7):
        double_tap(question_on(page).locator("[data-step=choice]").last)
        double_tap(page.locator("[data-go=next]"))
        assert (kept(page, "quiz")["part"], len(kept(page, "quiz")["answers"])) == (number, number)


def test_a_double_tap_is_one_step_of_the_guide_and_one_tick(visit):
    page = tab(visit, "kraken-up", "First game", has_touch=True)
    for taps in range(1, 4):
        double_tap(page.locator(".kraken-taps a:visible").first)
        assert len(kept(page, "table")["trail"]) == taps
    page.locator(".tabs").get_by_text("Set up").click()
    double_tap(page.locator(".kraken-checklist label:visible").first)
    assert kept(page, "table")["ticks"] == [0]


def test_a_double_tap_on_start_leaves_the_narrator_running(visit):
    page = tab(visit, "feed-the-kraken", "Narrator", has_touch=True)
    start = page.locator("[data-do=start]").last
    # Where the dialog's buttons will be.
    start.evaluate("""(start) => {
      const stage = document.querySelector("dialog");
      stage.showModal();
      const { left, top } = stage.querySelector("[data-do=close]").getBoundingClientRect();
      stage.close();
      start.style = `position: fixed; left: ${left}px; top: ${top}px`;
    }""")
    double_tap(start)
    expect(page.locator("[data-do=pause]")).to_be_visible()
    places = page.evaluate(PLACES, "dialog button")
    page.click("[data-do=pause]")
    assert page.evaluate(PLACES, "dialog button") == places


def test_a_double_tap_makes_one_practice_move_or_takes_one_back(visit):
    page = started(visit, PRACTICE, has_touch=True)

    def own_moves():
        to_decision(page)
        return sum(move["seat"] == 0 for move in stored(page, "kraken-up")["record"]["moves"])

    for moves in (1, 2, 3):
        double_tap(page.locator("button[data-move]").first)
        assert own_moves() == moves
    double_tap(control(page, "undo"))
    assert own_moves() == 2
    double_tap(control(page, "redo"))
    assert own_moves() == 3


def test_a_double_tap_on_a_link_presses_nothing_on_the_next_page(visit):
    stopped_clock = "Date.now = () => 0; Element.prototype.animate = () => ({})"
    page = visit("notebooks/en/kraken-up/index.html", before=stopped_clock, has_touch=True)
    spot = middle_of(page.get_by_role("link", name="Practice game"))
    page.touchscreen.tap(*spot)
    page.wait_for_url("**/practice.html")
    under = "([x, y]) => document.elementFromPoint(x, y).className"
    assert page.evaluate(under, spot) == "kraken-shield"


def test_quick_taps_on_next_are_all_steps(visit):
    steps = visit(MUTINY, has_touch=True).locator("kraken-steps").first
    double_tap(steps.locator("[data-step=next]"))
    expect(steps.locator("[data-step=count]")).to_contain_text("3/")


def test_a_held_key_is_one_press(visit):
    page = tab(visit, "kraken-up", "Set up")
    page.locator(".settings button").focus()
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    for _repeat in range(3):
        page.keyboard.down("Enter")
    assert len(asked) == 1


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_a_tap_on_pause_as_the_bots_finish_does_nothing_else(visit, lang):
    page = started(visit, PRACTICE.replace("/en/", f"/{lang}/"))
    page.locator("button[data-move]").first.click()
    expect(control(page, "pause")).to_be_enabled()
    spot = middle_of(control(page, "pause"))
    places = page.evaluate(PLACES, ".board .kraken-controls button")
    expect(page.locator("button[data-move]").first).to_be_visible(timeout=PATIENCE)
    assert page.evaluate(PLACES, ".board .kraken-controls button") == places
    game = stored(page, "kraken-up")
    page.mouse.click(*spot)
    settled(page)
    assert (mode(page), stored(page, "kraken-up")) == ("deciding", game)


def test_a_change_of_language_keeps_every_examples_step_seat_and_what_if(visit):
    page = visit(MUTINY)
    first, second = page.locator("kraken-steps").all()[:2]
    second.locator("[data-step=next]").click()
    first.get_by_label("See it as…").select_option(label="Diego")
    first.get_by_role("button", name="Eva none").click()
    for _step in range(2):
        first.locator("[data-step=next]").click()
    page.locator(".languages [lang=fi]").dispatch_event("click")  # before the address has followed
    page.wait_for_url("**/fi/**")
    expect(first.locator("[data-step=count]")).to_contain_text("4/")
    expect(first.locator("[data-menu]")).to_have_value("4")
    expect(first.locator(".kraken-detour")).to_be_visible()
    expect(first.locator(".kraken-picture")).to_be_in_viewport()
    expect(second.locator("[data-step=count]")).to_contain_text("2/")


def test_a_change_of_language_keeps_the_tab_the_layout_the_question_and_the_rule(visit):
    page = visit("notebooks/en/kraken-up/table.html?layout=4#score-pad")
    page.click(".languages [lang=fr]")
    expect(page.locator("[name=cards-3]")).to_be_visible()

    page = visit("notebooks/en/feed-the-kraken/faq.html")
    page.click("[data-show=captain-bids]")
    page.click("[data-step=next]")
    page.click(".languages [lang=nl]")
    page.wait_for_url("**/nl/**")
    expect(page.locator("[data-step=count]")).to_contain_text("2/")

    page = visit("notebooks/en/kraken-up/rules.html#rule-score.tie")
    page.click(".languages [lang=nl]")
    page.wait_for_url("**/nl/kraken-up/rules.html#rule-score.tie")


def test_the_view_without_secrets_is_not_offered_the_cult_leaders_what_ifs(visit):
    page = visit("notebooks/en/feed-the-kraken/rituals.html#example=1&step=1&as=table")
    steps = page.locator("kraken-steps").first
    expect(steps.get_by_text("This choice is secret")).to_be_visible()
    assert "Eva picks" not in steps.inner_text()
    steps.get_by_label("See it as…").select_option(label="Eva")
    steps.get_by_role("button", name="Eva picks Ada").click()
    steps.get_by_label("See it as…").select_option(label="Bruno")
    expect(steps.locator(".kraken-detour")).to_contain_text("Another secret choice")


@pytest.mark.parametrize("fault", ["mislabelled", "cut off"])
def test_scripts_that_do_not_load_are_reported(browser, site, fault):
    def spoil(route):
        if fault == "cut off":
            return route.abort()
        return route.fulfill(response=route.fetch(), headers={"Content-Type": "text/plain"})

    with browser.new_context(viewport={"width": 390, "height": 720}) as context:
        context.route("**/static/*.js*", spoil)
        page = context.new_page()
        page.goto(site + PRACTICE)
        control(page, "start").click()
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        expect(page.get_by_role("alert")).to_be_in_viewport()
        expect(page.locator("#chapters")).to_be_visible()


def test_no_script_leaves_a_name_behind_for_another_to_trip_over(visit):
    page = visit("notebooks/en/feed-the-kraken/table.html")
    tools = page.context.new_cdp_session(page)
    assert tools.send("Runtime.globalLexicalScopeNames")["names"] == []
    names = "JSON.stringify(Object.keys(window))"
    assert set(json.loads(page.evaluate(names))) <= set(
        json.loads(visit("404.html").evaluate(names))
    )
