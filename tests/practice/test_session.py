"""A practice game, through the calls that the browser's worker makes."""

import base64
import json
import random
import re
import zlib

import pytest

import kraken_rules
from kraken_rules.facade import GAMES
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Pass, Reveal, SendToMermaid
from kraken_rules.notebook import Example, practice, what_if
from kraken_rules.steps.positions import positions
from kraken_rules.steps.practice import starting
from kraken_rules.steps.practice.bridge import Bridge
from tests.support import AWKWARD, finished_game

FEED = kraken_rules.game("feed-the-kraken")


class Page:
    def __init__(self, game="feed-the-kraken", lang="en"):
        self.bridge = Bridge(game, lang)

    def __call__(self, *request):
        return json.loads(self.bridge(json.dumps(request)))

    @property
    def state(self):
        return kraken_rules.replay(self("save")["record"])


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else json.dumps(data).encode()).decode()


def offers(screen):
    return [offer.label for offer in screen.offers if not offer.refusal]


def session_at(state, seat):
    session = starting.from_record(
        kraken_rules.game(state.record()["game"]), "en", state.record(), seat
    )
    return session, session.skip()


def appointing(**more):
    position = {"captain": 0, "off_duty": [3]} | more.pop("position", {})
    return FEED.start(
        names=["Ada", "Bruno", "Cleo", "Diego", "Eva"], seed=1, position=position, **more
    )


@pytest.mark.parametrize("name", GAMES)
def test_tapping_at_random_plays_a_whole_game_that_replays(name):
    session = starting.new_game(kraken_rules.game(name), "en", {"seat": "2"}, seed=3)
    screen, chance = session.skip(), random.Random(1)
    while screen.mode != "over":
        allowed = [n for n, offer in enumerate(screen.offers) if not offer.refusal]
        screen = session.choose(chance.choice(allowed)) if allowed else session.skip()
    assert kraken_rules.replay(session.state.record()).outcome == session.state.outcome
    won = 1 in session.state.outcome.winners
    assert screen.frame.caption.lines[0][1] == ("You win!" if won else "You lose.")


def test_a_team_takes_two_taps_and_a_forbidden_one_names_its_rule():
    session, screen = session_at(appointing(), 0)
    assert offers(screen) == ["Bruno", "Cleo", "Eva"]
    (diego,) = [n for n, offer in enumerate(screen.offers) if offer.label == "Diego"]
    assert [rule.id for rule in screen.offers[diego].refusal.rules] == ["appoint.off_duty"]
    assert session.choose(diego) == screen
    assert offers(session.choose(0)) == ["Cleo", "Eva"]
    assert session.undo() == screen
    session.choose(0)
    session.choose(1)
    assert session.state.record()["moves"][0] == Appoint(0, 1, 4).as_dict()


def pirates_choosing_an_order():
    ada = {"order": "search", "crew": ["Bosco"], "square": "B2"}
    ada["wheel"] = ["hide out", "plunder", "trade", "search", "crew up", "attack"]
    position = {"pirates": [ada, {}], "orange": {"strength": 4}}
    return session_at(kraken_rules.game("tiny-epic-pirates").start(2, 1, position=position), 0)


def test_orders_are_offered_clockwise_and_courses_have_arrows():
    session, screen = pirates_choosing_an_order()
    orders = [label.split(" · ")[0] for label in offers(screen)]
    assert orders == ["Crew Up", "Attack", "Hide Out", "Plunder", "Trade"]
    assert offers(screen)[0] == "Crew Up · costs no deckhand"
    session.choose(0)
    courses = [label.split(" · ")[0] for label in offers(session.skip())]
    assert courses == ["↑ B1", "← A2", "→ C2", "↓ B3", "Stay here"]


def test_the_crew_and_the_merchants_can_be_looked_at_before_an_order():
    screen = pirates_choosing_an_order()[1]
    (crew,) = screen.asides
    assert ">Bosco*<" in crew.svg() and "Bosco*" in crew.description
    assert re.search(r"orange merchant: \w+ and hits to beat: 4", screen.frame.table.description)


def test_cards_are_offered_as_they_lie_in_the_hand():
    _session, screen = session_at(kraken_rules.game("kraken-up").start(4, 1), 0)
    places = [(offer.spot.y, offer.spot.x) for offer in screen.offers]
    assert len(places) > 3 and places == sorted(places)


def test_undo_goes_back_to_the_readers_last_decision_also_after_a_reload():
    start = appointing()
    session, screen = session_at(start, 0)
    assert not session.can_undo
    session.choose(0)
    session.choose(0)
    session.skip()
    again, _screen = session_at(session.state, 0)
    for each in (session, again):
        assert each.undo().offers == screen.offers
        assert each.state == start


def test_every_undo_can_be_redone_until_another_move_is_made():
    session, first = session_at(appointing(), 0)
    half = session.choose(0)
    session.choose(0)
    later, state = session.skip(), session.state
    assert [session.undo(), session.redo()] == [first, later]
    assert (session.state, session.can_redo) == (state, False)
    session.undo()
    session.choose(0)
    assert not session.can_redo
    assert [session.undo(), session.redo()] == [first, half]


def test_redo_outlives_a_reload_but_never_leads_into_another_game():
    page = Page("kraken-up")
    page("start", {}, {})
    screens = [page("skip")]
    for _move in range(2):
        page("choose", 0)
        screens.append(page("skip"))
    page("undo")
    game, again = page("undo")["game"], Page("kraken-up")
    again("resume", game["record"], 0, game["told"], game["ahead"])
    assert [again("redo")["offers"] for _move in range(2)] == [s["offers"] for s in screens[1:]]
    other = kraken_rules.game("kraken-up").start(3, 1).record()
    assert not again("resume", other, 0, None, game["ahead"])["can_redo"]


def test_a_game_opens_on_the_screen_where_it_was_left_with_the_story_so_far():
    page = Page()
    screen, game = page("resume", appointing().record(), 0), None
    for _tap in range(40):
        if screen["game"] == game:  # half a move is no part of the game
            screen = page("choose", 0)
        game = screen["game"]
        again = Page()("resume", game["record"], game["seat"], game["told"])
        for key in ("mode", "caption", "told", "offers", "game"):
            assert again[key] == screen[key]
        screen = page("next") if screen["mode"] == "telling" else page("choose", 0)
    assert len(game["record"]["moves"]) > 10


def test_a_secret_that_is_shown_once_is_still_there_after_a_reload():
    team = {"lieutenant": 1, "navigator": 2, "card": "red mermaid"}
    discards = ["blue disarmed", "red drunk", "red drunk"]
    state = appointing(position=team | {"discards": discards}).play(SendToMermaid(0, 4))
    told = Page()("resume", state.record(), 4)["told"]
    assert re.search("Secret</b>[^<]*Disarmed", told)


def test_a_file_opens_as_its_own_seat_and_one_without_asks_before_showing_anything():
    record = appointing().record()
    assert Page()("open", encoded(record | {"seat": 3}), None)["you"].startswith("You are Diego")
    assert kraken_rules.replay(record | {"seat": 3}) == appointing()
    names = {"seats": ["Ada", "Bruno", "Cleo", "Diego", "Eva"]}
    assert Page()("open", encoded(record), None) == names
    assert Page()("follow", starting.packed(record), None) == names


def test_players_who_are_picked_together_are_tapped_in_any_order():
    state = appointing(characters=True, position={"characters": {0: "minstrel"}})
    session, screen = session_at(state.play(Pass(0)), 0)
    for label in ("Bruno", "Cleo", "Yes", "Eva", "Bruno"):
        screen = session.skip()
        index = [offer.label for offer in screen.offers].index(label)
        assert screen.offers[index].spot
        session.choose(index)
    assert session.state.moves[-1] == Reveal(0, "minstrel", (1, 4))


def test_a_hint_is_the_bots_move_and_does_not_depend_on_secrets():
    hints = set()
    for leader, pirate in ((1, 2), (2, 4), (4, 1)):
        state = appointing(position={"factions": {leader: "cult_leader", pirate: "pirate"}})
        session, screen = session_at(state, 0)
        offer, words = session.hint()
        assert (
            screen.offers[offer].label
            == state.view().names[FEED.bot(1).choose(state.view(0)).lieutenant]
        )
        hints.add((words, screen.frame.picture.svg(), repr(screen.offers)))
    assert len(hints) == 1


def test_a_window_with_nothing_to_play_asks_nothing():
    def first_question(card):
        state = appointing(characters=True, position={"characters": {0: card}})
        return session_at(state, 0)[0].state.view(0).phase

    assert first_question("herbalist") == "window"
    assert first_question("peacemaker") == "appoint"


@pytest.mark.parametrize("role", ["sailor", "pirate", "cult_leader"])
def test_the_reader_gets_the_faction_and_options_that_they_chose(role):
    page = Page()
    page("start", {"players": "8", "seat": "8", "role": role, "journey": "long"}, {})
    assert page.state.view(7).as_dict()["faction"] == role
    assert page("save")["record"]["options"] == {
        "journey": "long",
        "characters": False,
        "table_talk": True,
    }


def test_the_replay_waits_for_the_end_and_then_shows_the_lies():
    page = Page()
    page("start", {}, {})
    assert "end of the game" in page("replay")["error"]
    state, bot = FEED.start(7, 1, table_talk=True), FEED.bot(1)
    while not state.outcome:
        state = state.play(bot.choose(state.view(state.to_move[0])))
    page("resume", state.record(), 0)
    assert re.search(
        r"kraken-secret[^<]*<b>Secret</b>[^<]*\blie\b", page("replay")["html"].replace("<\\/", "</")
    )


def test_a_link_and_a_file_open_the_same_game():
    state, page, other = finished_game(), Page(), Page()
    screen = page("open", encoded(b"\xef\xbb\xbf" + json.dumps(state.record()).encode()), 0)
    assert screen["you"].startswith(f"You are {AWKWARD}. Your faction: ")
    assert "<b>&" not in screen["picture"] + screen["caption"]
    other("follow", page("link")["game"], 0)
    assert page.state == other.state == state


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


RECORD = appointing().record()
ILLEGAL = RECORD | {"moves": [Bid(0, 1).as_dict()]}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (["follow", starting.packed(RECORD)[:60], 0], "cut short"),
        (["follow", "__import__('os')", 0], "changed"),
        (["follow", "A" * 200_001, 0], "longer than"),
        (["follow", packed(b" " * 11_000_000), 0], "too large"),
        (["open", encoded(json.dumps(RECORD).encode()[:99]), 0], "cut short"),
        (["open", encoded(b""), 0], "empty"),
        (["open", encoded(ILLEGAL), 0], "move 1 of 1"),
        (["open", encoded(RECORD | {"format": 2}), 0], "newer"),
        (["open", encoded(RECORD | {"components": "/etc"}), 0], "its set-up"),
        (["open", encoded(kraken_rules.game("kraken-up").start(2).record()), 0], "kraken-up"),
        (["open", encoded(RECORD | {"seat": "me"}), None], "no such seat"),
        (["open", encoded(RECORD), 5], "no such seat"),
        (["play_on", None, 1, 0], "does not have"),
        (["start", {"players": "5", "journey": "long"}, {}], "needs at least 7"),
        (["start", {"players": "5", "seat": "6"}, {}], "no such seat"),
        (["choose", 99], "choice"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_bad_input_gets_its_cause_and_the_game_stays(request_, cause):
    page = Page()
    page("resume", RECORD, 0)
    page("skip")
    answer = page(*request_)
    assert cause in answer.get("error", answer.get("refused", answer.get("elsewhere")))
    assert page("save") == {"record": RECORD, "seat": 0}


def test_an_owners_set_is_used_and_said_to_be():
    page = Page("kraken-up")
    assert not page("start", {}, None)["own_cards"]
    mine = kraken_rules.game("kraken-up").components.as_dict() | {"ships": [{"points": 77}]}
    assert page("start", {}, mine)["own_cards"]
    assert [ship["points"] for ship in page.state.view().as_dict()["ships_left"]] == [77]


def test_every_step_and_what_if_of_an_example_can_be_played_on_from():
    example = Example("feed-the-kraken", lang="en", players=7, position={"captain": 0})
    steps = example.play(Appoint(0, 1, 2), what_if("One", Bid(3, 1)), Bid(3, 3)).show()._steps
    run, lines = steps.frames(("4",)), json.loads(json.dumps(positions(steps)))
    assert set(lines) == {"|", "|2.1"}
    for key, frames in (("|", run), ("|2.1", run[:2] + run[1].choices[0].frames)):
        for number, frame in enumerate(frames, 1):
            screen = Page()("play_on", lines[key], number, 3)
            assert screen["picture"] == frame.picture.svg() or frame is run[1]


def test_the_widget_plays_the_same_game():
    table = practice("kraken-up", lang="en", seed=1).widget

    def press(box, label=""):
        next(button for button in box.children if label in button.description).click()

    press(table.children[1], "Start")
    assert "Which card do you pick?" in table._caption.value
    press(table._offers)
    told = table._caption.value
    table._clock.value += 1
    assert table._caption.value != told
    while table.state.outcome is None or table._mode != "over":
        press(table._controls, "Skip") if table._mode == "telling" else press(table._offers)
    press(table._offers, "Replay")
    assert "All-seeing" in table._below.children[0]._picture.children[1].value


def test_the_widget_asks_before_it_replaces_a_game_and_its_controls_stay():
    table = practice("kraken-up", lang="en", seed=1).widget
    start, controls = table.children[1].children[-1], table._controls.children
    start.click()
    table._offers.children[0].click()
    played = table.state
    start.click()
    _question, replace, cancel = table._sure.children
    cancel.click()
    assert table.state is played
    assert table._controls.children == controls
    replace.click()
    assert table.state.record()["moves"] == []
