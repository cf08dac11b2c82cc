"""A host's evening: each part leads to the next, and each side trip leads back."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from kraken_rules.facade import GAMES
from tests.browser.conftest import GUESTS_HOST, TRANSLATOR, second_tab
from tests.browser.hosts import our_server
from tests.browser.test_narrator import DEVICE
from tests.support import SITE

KRAKEN = "notebooks/en/feed-the-kraken"
STOP = ".kraken-guide > [id]:visible"
# The referee's page starts the engine only for a dispute, and these tests need no verdict.
NO_ENGINE = "window.Worker = class { postMessage() {} addEventListener() {} };"


def expect_tab(page, name):
    expect(page.locator(".tabs [aria-pressed=true]")).to_have_text(name)


def go_on(page, within="main"):
    page.locator(f"{within} .turn a:visible").first.click()


def tap(page, *labels):
    for label in labels:
        page.locator(STOP).get_by_role("link", name=label, exact=True).click()


def go_back(page, place):
    way = page.locator(".way-back").get_by_text(f"Back to: {place}")
    expect(way).to_be_in_viewport()
    with page.expect_navigation():
        way.click()


@pytest.mark.parametrize("name", GAMES)
def test_a_phone_shows_the_three_needs_at_once(visit, name):
    page = visit(f"notebooks/fi/{name}/index.html")  # which has the longest words
    expect(page.locator(".needs h2")).to_have_count(3)
    for action in page.locator(".needs h2, .main-ways a").all():
        expect(action).to_be_in_viewport(ratio=1)
    expect(page.locator(".needs ol")).to_be_hidden()
    page.click(".menu-button")
    expect(page.locator("#chapters h2").last).to_be_in_viewport()


@pytest.mark.parametrize("name", GAMES)
def test_next_chapter_is_only_between_lessons_and_no_page_is_a_dead_end(name):
    folder = SITE / "notebooks/en" / name
    listed = re.search(r"<details>.*?</details>", (folder / "index.html").read_text("utf-8"))[0]
    lessons = re.findall(r'href="([^"]*)"', listed)
    assert (lessons[0], lessons[-1]) == ("setup.html", "whole-game.html")
    following = []
    for notebook in folder.glob("*.ipynb"):
        page = notebook.with_suffix(".html")
        html = page.read_text("utf-8")
        ends = re.findall(r'class="primary" href="([^"]*)"><small>([^<]*)', html)
        assert ends, page
        following += [(page.name, to) for to, label in ends if label == "Next chapter"]
    assert sorted(following) == sorted(pairwise(lessons))


def test_the_evening_runs_from_the_guests_to_the_next_game(visit):
    page = visit("notebooks/en/kraken-up/index.html", before=TRANSLATOR)
    page.locator(".needs").get_by_text("Get the guests in").click()
    expect(page.locator("[data-pocket]")).to_be_in_viewport()
    go_on(page, "#guests")
    expect_tab(page, "Set up")
    page.click(".kraken-names summary")
    expect(page.locator(".kraken-names input:visible")).to_have_count(3)
    page.get_by_label("Player 1").fill("Ann")
    page.locator(".kraken-checklist input:visible").first.check()
    go_on(page)
    expect_tab(page, "Teach")
    page.get_by_role("link", name="Put on the show").click()
    page.click("[data-watch=start]")
    expect(page.locator(".staged .turn")).to_be_hidden()
    page.locator(".staged").evaluate("show => show.go(show.frames.length)")
    go_on(page, ".staged")
    expect_tab(page, "First game")
    tap(page, "The cards are up", "All have chosen", "Done", "Done", "The hands are empty")
    tap(page, "That was round 2", "Let the score pad add it up")
    expect(page.locator("[name=name-0]")).to_have_value("Ann")
    page.reload()
    go_back(page, "First game")
    expect(page.locator(STOP)).to_have_id("stop-points")
    tap(page, "Done", "Prizes given", "Done")
    page.once("dialog", lambda dialog: dialog.dismiss())
    tap(page, "Play again")
    expect(page.locator(STOP)).to_have_id("stop-winner")
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "Play again")
    expect_tab(page, "Set up")
    expect(page.locator(".kraken-checklist input:visible").first).not_to_be_checked()


def test_a_show_that_was_not_put_on_from_the_table_ends_on_the_set_up(visit):
    page = visit("notebooks/en/kraken-up/watch.html#example=1&step=999")
    page.click("main > .turn .primary")
    expect_tab(page, "Set up")


def test_the_referee_oops_and_search_are_a_tap_from_the_guide_and_lead_back(visit):
    page = visit(f"{KRAKEN}/table.html#tab-guide", before=NO_ENGINE)
    tap(page, "Team named", "Mutiny, highest bids tied")
    expect(page.locator(".at-hand [data-undo]")).to_be_in_viewport(ratio=1)
    for way in page.locator(".at-hand a").all():
        expect(way).to_be_in_viewport(ratio=1)
    page.locator(".at-hand").get_by_text("Referee").click()
    page.click("[data-dispute=mutiny]")
    page.reload()
    go_back(page, "First game")
    expect(page.locator(STOP)).to_have_id("stop-tie")

    page.locator(".at-hand").get_by_text("Oops").click()
    expect(page.locator("#oops h2")).to_be_in_viewport()
    question = page.locator(".kraken-entry:has([href^='referee.html'])").nth(3)
    question.get_by_text("Ask the referee").click()
    expect(page.locator(".way-back a")).to_have_count(2)
    go_back(page, "Questions at the table")
    expect(question).to_be_in_viewport()
    go_back(page, "First game")
    expect(page.locator(STOP)).to_have_id("stop-tie")

    page.locator(".at-hand").get_by_text("Search").click()
    expect(page.locator("[data-search=input]")).to_be_focused()
    page.click("#chapters .game")
    page.locator(".needs").get_by_text("Glossary").click()
    expect(page.locator(".way-back a")).to_have_text(["Back to: Feed the Kraken"])


def test_the_narrator_returns_to_the_checklist_and_to_the_guide(visit):
    def narrate_to_the_end(button):
        page.click(button)
        while page.locator("dialog[open]").count():
            page.clock.run_for(30_000)

    page = visit(f"{KRAKEN}/table.html", before=f"{DEVICE}({{ voices: [] }})")
    page.clock.install()
    expect(page.locator("article [href='index.html#guests']")).to_be_in_viewport()
    page.get_by_role("link", name="Teach the game").click()
    expect_tab(page, "Teach")
    go_on(page)
    meeting = page.locator(".kraken-checklist li:visible", has_text="Look at your own chip")
    expect(meeting).to_be_in_viewport()
    meeting.get_by_text("Let the narrator lead it").click()
    for before_the_start in ("[data-note=mute]", "#routine-meeting [data-do=start]"):
        expect(page.locator(before_the_start)).to_be_in_viewport(ratio=1)
    narrate_to_the_end("#routine-meeting [data-do=start]")
    expect_tab(page, "Set up")
    expect(page.locator(".kraken-checklist .kraken-helper a:visible")).to_be_in_viewport()
    expect(meeting.get_by_role("checkbox")).to_be_checked()

    go_on(page)
    expect_tab(page, "First game")
    tap(page, "Team named", "No mutiny", "One card is left", "No marker", "Cult Uprising")
    tap(page, "Conversion", "Let the narrator lead it")
    page.click("#routine-conversion [data-do=start]")
    page.goto("about:blank")
    page.goto(f"{page.go_back().url.partition('#')[0]}")
    narrate_to_the_end("[data-do=resume]")
    expect(page.locator(STOP)).to_have_id("stop-conversion")


# "We play quick with up to 7 and long with 8 or more", unless the host says otherwise.
@pytest.mark.parametrize(
    ("name", "menus"),
    [("table", ".settings"), ("setup", "kraken-steps >> nth=0"), ("practice", ".lobby")],
)
def test_the_journey_follows_the_players_until_it_is_picked(visit, name, menus):
    page = visit(f"{KRAKEN}/{name}.html", before=NO_ENGINE)
    if name == "practice":
        page.click(".lobby summary")
    menu = page.locator(menus).get_by_role
    players, journey = menu("combobox", name="Players"), menu("combobox", name="Journey")
    for count, usual in (("9", "long"), ("7", "quick"), ("8", "long")):
        players.select_option(count)
        expect(journey).to_have_value(usual)
    journey.select_option("quick")
    if name == "setup":
        page.wait_for_url("**journey=quick")
    page.reload()
    if name == "practice":
        page.click(".lobby summary")
    expect(players).to_have_value("8")
    players.select_option("10")
    expect(journey).to_have_value("quick")


def test_a_count_from_the_referee_or_an_aid_link_brings_its_own_journey_and_ticks(visit, site):
    page = visit(f"{KRAKEN}/table.html", before=NO_ENGINE)
    page.locator(".kraken-checklist input:visible").first.check()
    aid = second_tab(page, f"{site}{KRAKEN}/table.html?layout=5/quick#aid")
    aid.locator(".tabs").get_by_text("Set up").click()
    expect(aid.locator(".kraken-checklist input:visible").first).not_to_be_checked()
    aid.goto(f"{site}{KRAKEN}/referee.html#dispute-mutiny")
    aid.click("[data-fact=players] [data-key='9']")
    players, journey = page.locator(".settings select").all()
    expect(players).to_have_value("9")
    expect(journey).to_have_value("long")
    players.select_option("7")
    expect(page.locator(".kraken-checklist input:visible").first).to_be_checked()


def test_a_host_on_loopback_shares_the_guests_address(browser):
    with our_server(addresses=[f"http://{GUESTS_HOST}:8000/"]) as port, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}/{KRAKEN}/mutiny.html")
        page.evaluate("delete Navigator.prototype.clipboard")
        steps = page.locator("kraken-steps[data-place]").first
        steps.locator("[data-step=share]").click()
        link = f"http://{GUESTS_HOST}:8000/{KRAKEN}/mutiny.html#example=1&step=1"
        expect(steps.locator("[data-copy]")).to_contain_text(link)
