from itertools import groupby

import pytest

from kraken_rules.feed_the_kraken.moves import (
    Appoint,
    AppointEmergency,
    Bid,
    Jump,
    LeaveTopCard,
    Pass,
    Reveal,
    SearchCabin,
    Steer,
    StrikeOut,
)
from tests.engine.helpers import refusal, seen, shows

from ..helpers import (
    BEFORE,
    DISARMED,
    MOMENT,
    YELLOW,
    appointing,
    bidding,
    drawing,
    eyes_shut,
    offer,
    revealing,
)
from .helpers import WINDOWS, ask, holding, passing, picks, run, settle, story, until, use


def stops(state, *script):
    """Each window and other phase that is met while the script is played."""
    met = []
    for step in (*script, None):
        while seen(state)["phase"] == "window":
            met.append(seen(state)["window"])
            state = passing(state)
        assert seen(state)["window"] is None
        met.append(seen(state)["phase"])
        if step is not None:
            state = step(state) if callable(step) else run(state, step)
    return [name for name, _times in groupby(met)]


def asked(state):
    """The seats that are asked in the open window if they all pass."""
    seats, window = [], seen(state)["window"]
    while seen(state)["window"] == window:
        seats += state.to_move
        state = passing(state)
    return seats


def test_the_windows_of_a_round():
    state = appointing(characters={}, draw_pile=[DISARMED, YELLOW] * 2)
    script = (Appoint(0, 1, 2), {}, lambda state: offer(state, DISARMED), Steer(2, DISARMED))
    assert stops(state, *script) == [
        *("before_appointment", "appoint", "after_appointment", "bid", "after_bids"),
        *("before_draw", "offer", "before_steering", "steer", "after_reveal"),
        *("end_of_round", "before_appointment", "appoint"),
    ]


def test_a_yellow_card_opens_a_window_on_each_side_of_the_ritual():
    state = revealing(YELLOW, characters={}, rituals=["cult_cabin_search"])
    assert asked(until(state, "yellow_card")) == [*range(7)] * 2
    state = revealing(YELLOW, characters={}, rituals=["conversion"], searched=[*range(7)])
    assert stops(state, eyes_shut) == [
        *("after_reveal", "yellow_card", "conversion", "yellow_card"),
        *("end_of_round", "before_appointment", "appoint"),
    ]


def test_the_window_after_the_reveal_comes_before_the_ship_moves():
    state = revealing(DISARMED, characters={}, **BEFORE["cabin_search"])
    shows(state, window="after_reveal", ship="C-2")
    assert stops(state, SearchCabin(0, 3))[:3] == ["after_reveal", "cabin_search", "end_of_round"]


def test_a_mutiny_ends_the_round_and_no_window_interrupts_its_tie():
    assert stops(bidding(characters={}), {3: 1, 4: 1, 5: 1}, StrikeOut(0, 3), StrikeOut(3, 4)) == [
        *("after_appointment", "bid", "after_bids", "tie"),
        *("end_of_round", "before_appointment", "appoint"),
    ]


def test_an_emergency_opens_the_window_before_the_draw_again():
    assert stops(drawing(characters={}), offer, Jump(2), AppointEmergency(0, 3)) == [
        *("before_draw", "offer", "before_steering", "steer"),
        *("emergency", "before_draw", "offer"),
    ]


def test_the_windows_around_the_bid_open_even_if_nobody_has_a_gun():
    state = bidding(characters={}, guns=[0] * 7)
    assert stops(state) == ["after_appointment", "after_bids", "before_draw", "offer"]


def test_a_yellow_card_that_ends_the_game_opens_no_window_of_its_own():
    assert stops(revealing(YELLOW, characters={}, ship="C-8")) == ["after_reveal", "over"]


def test_with_every_card_face_up_no_window_opens():
    shows(appointing(characters={}, revealed=[*range(7)]), phase="appoint")


def test_every_face_down_seat_aboard_is_asked_clockwise_from_the_captain():
    crew = {"revealed": [5], "eliminated": [1], "tongueless": [6], "off_duty": [0]}
    assert asked(appointing(characters={}, captain=4, guns={2: 0}, **crew)) == [4, 6, 0, 2, 3]


def test_a_new_captain_is_asked_first():
    state = run(bidding(characters={}), {4: 3}, "end_of_round")
    assert asked(state) == [4, 5, 6, 0, 1, 2, 3]


def test_after_a_reveal_the_asking_goes_on_until_everybody_has_passed_since():
    state = story(appointing, use(3, "gunslinger"), characters={1: "kleptomaniac"})
    assert asked(state) == [4, 5, 6, 0, 1, 2]
    assert asked(run(state, use(1, "kleptomaniac", 3))) == [2, 4, 5, 6, 0]


def test_a_cards_own_decision_is_made_before_the_next_seat_is_asked():
    state = story(appointing, use(3, "look_out"))
    shows(state, phase="top_card", waiting_for=[3])
    assert refusal(state, Pass(4)) == refusal(state, Pass(3)) == "character.look_out"
    assert asked(state.play(LeaveTopCard(3))) == [4, 5, 6, 0, 1, 2]


def test_nobody_acts_out_of_turn():
    state = appointing(characters={3: "gunslinger"})
    for move in (use(3, "gunslinger"), Pass(3), Appoint(0, 1, 2)):
        assert refusal(state, move) == "character.asking"


def test_no_card_is_revealed_while_the_fists_are_closed():
    state = settle(bidding(characters={3: "gunslinger"})).play(Bid(4, 1))
    assert refusal(state, use(3, "gunslinger")) == refusal(state, Pass(3)) == "mutiny.bid"


def test_only_ones_own_card_can_be_revealed():
    state = holding("gunslinger", appointing, characters={4: "look_out"})
    for card in ("look_out", "captain", "", "{player} {0}"):
        assert refusal(state, use(3, card)) == "captain.characters"


def test_an_eliminated_players_card_is_dead():
    state = appointing(characters={3: "gunslinger"}, eliminated=[3])
    assert refusal(state, use(3, "gunslinger")) == "crew.eliminated"


def a_yellow_round(card, *script):
    """Seat 3's turns in a round in which every card would have somebody to pick."""
    state = appointing(
        characters={3: card},
        revealed=[4],
        off_duty=[5],
        draw_pile=[YELLOW] * 4,
        rituals=["cult_cabin_search"],
    )
    state, turns = run(state, *script), []
    for step in (Appoint(0, 1, 2), {}, offer, Steer(2, YELLOW), None):
        while seen(state)["phase"] == "window":
            turns += [state] * (state.to_move == (3,))
            state = passing(state)
        if step is not None:
            state = step(state) if callable(step) else run(state, step)
    return turns


@pytest.mark.parametrize("card", MOMENT)
def test_a_card_can_be_revealed_in_its_moment_and_no_other(card):
    turns = a_yellow_round(card)
    open_in = {seen(state)["window"] for state in turns if picks(state)}
    assert open_in == ({MOMENT[card]} if MOMENT[card] else set(WINDOWS))
    in_time = next(state for state in turns if picks(state))
    for state in turns:
        assert Pass(3) in state.legal_moves(3)
        move = Reveal(3, card, (picks(state) or picks(in_time))[0])
        if picks(state):
            shows(state.play(move), revealed=[3] if card == "mentor" else [3, 4])
            assert seen(state.play(move))["characters"][3] == card
        else:
            assert refusal(state, move) == f"character.{card}"


def test_a_card_works_once_and_its_owner_is_not_asked_again():
    assert a_yellow_round("gunslinger", use(3, "gunslinger")) == []
    state = story(appointing, use(3, "gunslinger"))
    assert refusal(state, use(3, "gunslinger")) == "captain.characters"


def test_a_pass_keeps_the_card_for_a_later_round():
    state = run(bidding(characters={3: "equalizer"}), {4: 3}, Appoint(4, 1, 2))
    assert picks(ask(state, 3)) == [()]
