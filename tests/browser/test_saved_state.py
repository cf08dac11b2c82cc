"""Two tabs, Back and Forward, another language: nothing that a person entered is lost."""

import json

import pytest
from playwright.sync_api import expect

import kraken_rules
from kraken_rules.steps.practice.starting import packed
from tests.browser.conftest import second_tab
from tests.browser.test_learning import question_on
from tests.browser.test_practice import (
    FEED,
    PATIENCE,
    control,
    mode,
    saved_record,
    started,
    stored,
    to_decision,
)
from tests.browser.test_table import tab

QUIZ = "notebooks/en/kraken-up/quiz.html"
PRACTICE = "notebooks/en/kraken-up/practice.html"
# As a tab that sleeps, or waits behind the Back button.
ASLEEP = """for (const moment of ["storage", "focus"])
  addEventListener(moment, (event) => event.stopImmediatePropagation(), true)"""
awake_or_asleep = pytest.mark.parametrize("before", ["", ASLEEP], ids=["awake", "asleep"])


def kept(page, name):
    return json.loads(page.evaluate(f"localStorage['kraken-rules/kraken-up/{name}']"))


@awake_or_asleep
def test_an_older_tab_leaves_the_score_pad_alone_and_catches_up(visit, before):
    page = tab(visit, "kraken-up", "Score pad", before=before)
    older = second_tab(page)
    page.fill("[name=cards-0]", "3+4")
    older.locator(".tabs").get_by_text("Teach").click()
    expect(older.locator("[name=cards-0]")).to_have_value("3+4")
    older.locator(".tabs").get_by_text("Set up").click()
    older.locator(".kraken-checklist input:visible").first.check()
    page.fill("[name=cards-1]", "5")
    page.reload()
    expect(page.locator("[name=cards-0]")).to_be_visible()
    assert kept(page, "table")["pad"] == {"cards-0": "3+4", "cards-1": "5"}
    assert kept(page, "table")["ticks"] == [0]


def answer_one(page):
    question_on(page).locator("[data-step=choice]").first.click()
    page.locator("[data-go=next]").click()


@awake_or_asleep
def test_an_older_tab_leaves_the_quiz_answers_alone(visit, before):
    page = visit(QUIZ, before=before)
    older = second_tab(page)
    for _question in range(3):
        answer_one(page)
    answers = kept(page, "quiz")["answers"]
    older.locator("[data-go=skip]").click()
    assert kept(older, "quiz")["answers"] == answers
    assert len(answers) == 3


def test_back_from_another_language_shows_the_newer_place(visit):
    page = visit(QUIZ)
    question_on(page).locator("[data-step=choice]").first.click()
    page.evaluate("history.replaceState(null, '', document.querySelector('kraken-steps').address)")
    page.click(".languages [lang=fi]")
    page.locator("[data-go=next]").click()
    answer_one(page)
    page.go_back()
    expect(page.locator(".meter")).to_contain_text("Question 3")
    assert len(kept(page, "quiz")["answers"]) == 2


def test_starting_a_quiz_again_asks_first(visit):
    page = visit(QUIZ)
    answer_one(page)
    page.evaluate("""const key = "kraken-rules/kraken-up/quiz";
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), part: 99 })""")
    page.reload()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("[data-go=restart]")
    assert len(kept(page, "quiz")["answers"]) == 1
    expect(page.locator(".result")).to_be_visible()


def test_the_ticks_come_back_with_their_number_of_players(visit, site):
    page = visit("notebooks/en/feed-the-kraken/table.html")
    players, journey = page.locator(".settings select").all()
    journey.select_option("long")
    first = page.locator(".kraken-checklist input:visible").first
    first.check()
    players.select_option("5")
    expect(first).not_to_be_checked()
    page.reload()
    players.select_option("7")
    expect(journey).to_have_value("long")
    expect(first).to_be_checked()

    linked = second_tab(page, f"{site}notebooks/en/feed-the-kraken/table.html?layout=9/long")
    expect(linked.locator(".kraken-checklist input:visible").first).not_to_be_checked()
    expect(players).to_have_value("7")


def test_what_the_first_release_stored_still_opens(visit, site):
    record = kraken_rules.game("kraken-up").start(names=["Ada", "Bruno"], seed=1).record()
    table = {"layout": "2", "prizes": {"prize-most": "7"}, "part": 3, "ticks": [1], "trail": []}
    table |= {"lookups": {}, "narrating": [], "pad": {"cards-1": "4"}}
    first = {
        "table": table,
        "quiz": {"part": 2, "answers": {"some-question": True}},
        "practice": {"record": record, "seat": 1, "over": False},
    }
    page = visit("index.html")
    for name, state in first.items():
        text = json.dumps({"format": 1} | state)
        page.evaluate("([k, v]) => localStorage[k] = v", [f"kraken-rules/kraken-up/{name}", text])
    page.goto(f"{site}notebooks/en/kraken-up/table.html")
    expect(page.locator("[name=cards-1]:visible")).to_have_value("4")
    page.fill("[name=cards-0]", "1")
    assert (
        kept(page, "table").items() >= (table | {"pad": {"cards-1": "4", "cards-0": "1"}}).items()
    )
    page.goto(site + QUIZ)
    expect(page.locator(".meter")).to_contain_text("Question 3")
    page.goto(site + PRACTICE)
    expect(page.locator(".you")).to_have_text("You are Bruno.", timeout=PATIENCE)
    expect(page.locator("#kept")).to_be_empty()


# Practice games


def move(page):
    before = stored(page, "kraken-up")["record"]["moves"]
    page.locator("button[data-move]").first.click()
    page.wait_for_function(
        "n => JSON.parse(localStorage['kraken-rules/kraken-up/practice']).record.moves.length > n",
        arg=len(before),
    )
    to_decision(page)
    return stored(page, "kraken-up")["record"]["moves"]


@awake_or_asleep
def test_an_older_tab_takes_up_the_newer_practice_game(visit, before):
    page = started(visit, PRACTICE, before=before)
    older = second_tab(page, page.url.replace("/en/", "/fi/"))
    assert mode(older) == "deciding"
    move(page)
    moves = move(page)
    if before:
        older.locator("button[data-move]").first.click()  # meant for a hand that is long gone
    expect(older.locator(".sent")).to_contain_text("toisessa välilehdessä")
    assert json.loads(saved_record(older).read_text())["moves"] == moves
    assert move(older)[: len(moves)] == moves


def test_a_reload_returns_to_the_same_screen_with_the_story_so_far(visit):
    page = started(visit, PRACTICE)
    move(page)
    story = page.locator(".board .kraken-strip").inner_text()
    page.reload()
    assert mode(page) == "deciding"
    assert page.locator(".board .kraken-strip").inner_text() == story != ""


def test_another_game_replaces_the_one_in_hand_only_if_the_reader_agrees(visit, tmp_path):
    page = started(visit, PRACTICE)
    moves = move(page)

    control(page, "new").click()
    page.locator(".lobby [data-practice=cancel]").click()
    expect(page.locator(".lobby")).to_be_hidden()

    record = kraken_rules.game("feed-the-kraken").start(7, 1).record()
    (tmp_path / "other.json").write_text(json.dumps(record))
    control(page, "open").set_input_files(tmp_path / "other.json")
    expect(page.locator(".message")).to_contain_text("This is a game of Feed the Kraken")
    expect(page.locator(".board")).to_be_visible()

    control(page, "new").click()
    with page.expect_event("dialog") as asked:
        control(page, "start").dispatch_event("click")
    asked.value.dismiss()
    expect(page.locator(".lobby")).to_be_hidden()
    assert move(page)[: len(moves)] == moves


def test_cancelling_a_new_game_lets_the_bots_go_on(visit):
    page = started(visit, PRACTICE)
    page.locator("button[data-move]").first.click()
    expect(control(page, "pause")).to_be_enabled()
    control(page, "new").click()
    steps = page.locator(".board .kraken-strip li")
    told = steps.count()
    page.locator(".lobby [data-practice=cancel]").click()
    expect(steps.nth(told)).to_be_attached(timeout=PATIENCE)


def test_a_file_remembers_its_seat_and_one_without_asks(visit, tmp_path):
    page = visit(FEED, before="delete Navigator.prototype.clipboard")
    page.click(".lobby summary")
    page.get_by_label("Your seat").select_option("4")
    control(page, "start").click()
    to_decision(page)
    file = saved_record(page)
    expect(page.locator(".sent")).to_contain_text("can see every secret")
    control(page, "link").click()
    expect(page.locator(".sent")).to_contain_text("#game=")
    expect(page.locator(".sent")).to_contain_text("can see every secret")

    record = json.loads(file.read_text())
    (tmp_path / "bare.json").write_text(json.dumps({k: record[k] for k in record if k != "seat"}))
    guest = visit(FEED)
    control(guest, "open").set_input_files(tmp_path / "bare.json")
    expect(guest.locator(".seats")).to_be_visible(timeout=PATIENCE)
    expect(guest.locator(".you")).to_be_empty()
    guest.get_by_role("button", name="Cleo").click()
    expect(guest.locator(".you")).to_contain_text("You are Cleo")
    guest.on("dialog", lambda dialog: dialog.accept())
    control(guest, "open").set_input_files(file)
    expect(guest.locator(".you")).to_contain_text("You are Diego")


def test_a_shared_game_outlives_a_cut_network(browser, site):
    link = f"{site}{PRACTICE}#game={packed(kraken_rules.game('kraken-up').start(2, 1).record())}"
    with browser.new_context() as context:
        context.route("**/runtime/**", lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{link}&seat=2")
        expect(page.locator(".message")).to_contain_text("could not", timeout=PATIENCE)
        context.unroute_all()
        page.reload()
        expect(page.locator(".you")).to_have_text("You are Player 2.", timeout=PATIENCE)


def test_there_is_no_playing_on_where_the_game_is_over(visit):
    page = visit("notebooks/en/kraken-up/scoring.html")
    expect(page.locator(".kraken-play-on").first).to_be_hidden()
    steps = visit("notebooks/en/feed-the-kraken/winning.html").locator("kraken-steps").first
    expect(steps.locator(".kraken-play-on")).to_be_visible()
    slider = steps.locator("[data-step=slider]")
    slider.fill(slider.get_attribute("max"))
    expect(steps.locator(".kraken-play-on")).to_be_hidden()


def test_the_settings_of_a_new_game_stay_and_offer_only_seats_at_the_table(visit):
    page = visit(FEED)
    page.click(".lobby summary")
    page.select_option("[data-menu=seat]", "7")
    page.select_option("[data-menu=role]", "pirate")
    page.select_option("[data-menu=players]", "5")
    page.click(".languages [lang=fi]")
    page.wait_for_url("**/fi/**")
    for menu, value in (("players", "5"), ("seat", "5"), ("role", "pirate")):
        expect(page.locator(f"[data-menu={menu}]")).to_have_value(value)
    expect(page.locator("[data-menu=seat] option:enabled")).to_have_count(5)
