"""Practice games in the browser's own Python. A site built without Pyodide fails here."""

import json
import random
from itertools import cycle

import pytest
from playwright.sync_api import expect

import kraken_rules
from kraken_rules.facade import GAMES
from kraken_rules.show import picture_of
from kraken_rules.teach import coach_of
from tests.support import command, finished_game

PATIENCE = 60_000
FEED = "notebooks/en/feed-the-kraken/practice.html"
# Presses a button, and waits until the page has shown what comes of it.
PRESS = """(button) => new Promise((done) => {
  const watcher = new MutationObserver(() => (watcher.disconnect(), done()));
  watcher.observe(document.querySelector("kraken-practice .offers"), { childList: true });
  watcher.observe(document.querySelector("kraken-practice .kraken-caption"), { childList: true });
  button.click();
})"""


def control(page, name):
    return page.locator(f"[data-practice={name}]")


def mode(page):
    page.locator(".board:visible, .lessons:visible").first.wait_for(timeout=PATIENCE)
    expect(page.locator(".board")).to_be_visible()
    return page.get_attribute("kraken-practice", "data-mode")


def to_decision(page):
    if mode(page) == "telling":
        control(page, "skip").dispatch_event("click")
        expect(page.locator("kraken-practice")).not_to_have_attribute("data-mode", "telling")


def started(visit, address=FEED, **options):
    page = visit(address, **options)
    control(page, "start").click()
    to_decision(page)
    return page


def saved_record(page):
    with page.expect_download() as download:
        control(page, "save").click()
    return download.value.path()


def stored(page, game="feed-the-kraken"):
    return json.loads(page.evaluate(f"localStorage['kraken-rules/{game}/practice']"))


def opened(visit, tmp_path, record, **options):
    (tmp_path / "game.json").write_text(json.dumps({"seat": 0} | record))
    page = visit(FEED, **options)
    control(page, "open").set_input_files(tmp_path / "game.json")
    to_decision(page)
    return page


@pytest.fixture
def appointing():
    names, position = ["Ada", "Bruno", "Cleo", "Diego", "Eva"], {"captain": 0, "off_duty": [3]}
    return (
        kraken_rules.game("feed-the-kraken").start(names=names, seed=1, position=position).record()
    )


@pytest.mark.parametrize(("name", "lang"), list(zip(GAMES, cycle(["fi", "nl", "fr"]))))
def test_a_whole_game_replays_to_the_same_outcome_in_cpython(visit, name, lang):
    page, chance = started(visit, f"notebooks/{lang}/{name}/practice.html"), random.Random(1)
    while mode(page) != "over":
        moves = page.locator("[data-move]")
        moves.nth(chance.randrange(moves.count())).evaluate(PRESS)
        to_decision(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    file = saved_record(page)
    end = kraken_rules.replay(json.loads(file.read_text("utf-8")))
    assert end.outcome is not None
    assert page.locator(".board .kraken-picture svg").get_attribute("aria-label") == (
        picture_of(end.view(0), lang).description
    )
    last_step = end.view(0).caption(end.view(0).last_step()[0]).to(lang)
    expect(page.locator(".board .kraken-strip li").last).to_contain_text(last_step)
    cause = coach_of(end.game).ending(end.view("all")).lines[0].to(lang)
    expect(page.locator(".board .kraken-caption")).to_contain_text(cause)
    assert last_step in command("replay", file, "--lang", lang).stdout

    control(page, "replay").click()
    replay = page.locator(".replay kraken-steps")
    replay.locator("[data-step=next]").click(timeout=PATIENCE)
    expect(replay.locator("[data-step=count]")).to_contain_text("2/")


def test_nothing_heavy_loads_until_asked_and_the_bots_go_on_by_themselves(visit):
    page = visit("notebooks/en/kraken-up/practice.html")
    page.wait_for_load_state("networkidle")
    assert page.workers == []
    page.set_viewport_size({"width": 360, "height": 640})
    page.click(".lobby summary")
    control(page, "start").click()
    expect(page.locator(".loading progress")).to_be_in_viewport()
    assert mode(page) == "deciding"
    for part in (".you", ".kraken-picture", ".kraken-question", "[data-move]"):
        expect(page.locator(f".board {part}").first).to_be_in_viewport(ratio=0.95)
    page.locator(".spot").first.click()
    expect(control(page, "pause")).to_be_enabled()
    control(page, "table").click()
    expect(page.locator("[data-move]")).to_have_count(2, timeout=PATIENCE)  # place or eat
    expect(page.locator(".spot:not(.barred)")).to_have_count(2)


def test_an_any_moment_card_is_a_button_that_outlives_a_reload(visit, tmp_path):
    position = {"captain": 0, "characters": {0: "mentor"}}
    state = kraken_rules.game("feed-the-kraken").start(5, 1, characters=True, position=position)
    page = opened(visit, tmp_path, state.record())
    page.get_by_role("button", name="Reveal the Mentor").click()
    expect(page.locator(".card-note")).to_contain_text("waits")
    page.reload()
    page.get_by_role("button", name="Keep it hidden").click(timeout=PATIENCE)
    expect(control(page, "card")).to_have_text("Reveal the Mentor")


def test_a_player_who_is_overboard_skips_to_the_end(visit, tmp_path):
    position = {"captain": 1, "eliminated": [0]}
    record = kraken_rules.game("feed-the-kraken").start(7, 1, position=position).record()
    (tmp_path / "game.json").write_text(json.dumps(record | {"seat": 0}))
    page = visit(FEED)
    control(page, "open").set_input_files(tmp_path / "game.json")
    page.get_by_role("button", name="Skip to the end").click(timeout=PATIENCE)
    expect(page.locator(".board .kraken-caption")).to_contain_text("because", timeout=PATIENCE)


def test_picture_keyboard_why_not_hint_undo_and_reload(visit, tmp_path, appointing):
    page = opened(visit, tmp_path, appointing)
    diego = page.get_by_role("button", name="Diego")
    assert diego.get_attribute("data-move") is None
    diego.click()
    expect(page.locator(".kraken-verdict a")).to_have_attribute(
        "href", "rules.html#rule-appoint.off_duty"
    )
    control(page, "hint").click()
    expect(page.locator(".kraken-verdict")).to_contain_text("The bot would choose")
    expect(page.locator("button.hinted")).to_have_count(1)

    page.locator(".spot:not(.barred)").first.click()
    expect(page.locator("[data-move]")).to_have_text(["Cleo", "Eva"])
    page.locator(".board .kraken-words").focus()
    while page.evaluate("document.activeElement.textContent") != "Eva":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".board .kraken-caption")).to_contain_text("Bruno the lieutenant and Eva")
    to_decision(page)
    moves = page.locator("[data-move]").all_inner_texts()
    record = json.loads(saved_record(page).read_text())

    page.reload()
    to_decision(page)
    expect(page.locator("[data-move]")).to_have_text(moves)
    assert json.loads(saved_record(page).read_text()) == record
    control(page, "undo").click()
    expect(page.locator("[data-move]")).to_have_text(["Bruno", "Cleo", "Eva"])


def test_the_rest_of_the_pirates_table_unfolds_at_a_decision(visit):
    page = started(visit, "notebooks/en/tiny-epic-pirates/practice.html")
    page.get_by_text("The rest of the table").click()
    expect(page.get_by_role("img", name="Crew for hire")).to_be_visible()
    control(page, "table").click()
    expect(page.locator(".kraken-picture")).to_contain_text("Price of a cube")
    expect(page.get_by_role("img", name="hits to beat: 2")).to_be_visible()


def test_a_shared_link_opens_the_game_and_a_damaged_one_leaves_it(visit, site, tmp_path):
    record = finished_game().record() | {"seat": 0}
    page = opened(visit, tmp_path, record, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".you")).to_contain_text('You are <b>&"Åsa.')
    control(page, "link").click()
    expect(page.locator(".sent")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    guest = visit(link)
    to_decision(guest)
    assert json.loads(saved_record(guest).read_text()) == record

    guest.goto(f"{site}index.html")
    guest.goto(link[:-200])
    to_decision(guest)
    expect(guest.locator(".message")).to_contain_text("cut short")
    (tmp_path / "huge.json").write_bytes(b" " * 10_000_001)
    control(guest, "open").set_input_files(tmp_path / "huge.json")
    expect(guest.locator(".message")).to_contain_text("too large")
    assert json.loads(saved_record(guest).read_text()) == record


def test_play_on_from_here_opens_a_lessons_what_if_as_the_seat_being_watched(visit):
    page = visit("notebooks/en/feed-the-kraken/mutiny.html#example=1&step=3&as=4&if=1.1")
    page.get_by_role("link", name="Play on from here").first.click()
    assert mode(page) == "telling"
    control(page, "pause").click()
    expect(page.locator(".you")).to_have_text("You are Diego. Your faction: sailor.")
    bids = [m for m in json.loads(saved_record(page).read_text())["moves"][:7] if m.get("guns")]
    assert bids == [{"move": "bid", "seat": 3, "guns": 2}]


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "pyodide.js", "python_stdlib.zip"])
def test_if_the_engine_cannot_start_the_page_says_so_and_links_the_lessons(browser, site, file):
    with browser.new_context() as context:
        context.route(f"**/{file}", lambda route: route.fulfill(body="not what it should be"))
        page = context.new_page()
        page.goto(site + FEED)
        control(page, "start").click()
        expect(page.locator(".message")).to_contain_text("could not start", timeout=PATIENCE)
        expect(page.get_by_role("link", name="Read the lessons instead")).to_be_visible()
