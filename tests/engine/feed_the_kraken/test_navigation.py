from collections import Counter

import pytest

from kraken_rules.feed_the_kraken.moves import Jump, Offer, Steer
from tests.engine.helpers import play, refusal, shows, told

from .helpers import (
    BLUE_DRUNK,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    YELLOW,
    all_but,
    drawing,
    hand,
    offer,
    only_aboard,
    pile,
    resume,
    revealing,
)

TOP = [DISARMED, MERMAID, YELLOW, TELESCOPE]


def test_the_captain_draws_the_top_two_cards_and_the_lieutenant_the_next_two():
    state = drawing(captain=5, draw_pile=TOP)
    assert set(state.to_move) == {1, 5}
    assert hand(state, 5) == [DISARMED, MERMAID]
    assert hand(state, 1) == [TELESCOPE, YELLOW]
    assert hand(state, 2) == []
    shows(state, phase="offer", draw_pile=15)


def test_four_cards_become_one_which_moves_the_ship_and_joins_the_captains_resume():
    state = play(drawing(draw_pile=TOP), Offer(0, DISARMED), Offer(1, YELLOW))
    assert [hand(state, seat) for seat in range(3)] == [[], [], [DISARMED, YELLOW]]
    assert set(state.legal_moves(2)) == {Steer(2, DISARMED), Steer(2, YELLOW), Jump(2)}
    state = state.play(Steer(2, DISARMED))
    resumes = [[{"colour": "blue", "action": "disarmed"}], [], [], [], [], [], []]
    shows(state, ship="E1-1", resumes=resumes, draw_pile=15, discards=3)


def test_two_cards_with_one_face_are_one_choice():
    state = drawing(draw_pile=[YELLOW, YELLOW])
    assert list(state.legal_moves(0)) == [Offer(0, YELLOW)]


@pytest.mark.parametrize("move", [Offer(0, YELLOW), Offer(2, YELLOW), Steer(2, YELLOW)], ids=str)
def test_only_the_captain_and_the_lieutenant_offer_and_only_what_they_hold(move):
    assert refusal(drawing(draw_pile=TOP), move) == "navigation.offer"


@pytest.mark.parametrize("move", [Steer(2, MERMAID), Steer(0, YELLOW), Offer(0, YELLOW)], ids=str)
def test_only_the_navigator_steers_and_only_by_an_offered_card(move):
    state = play(drawing(draw_pile=TOP), Offer(0, DISARMED), Offer(1, YELLOW))
    assert refusal(state, move) == "navigation.steer"


def test_a_draw_pile_of_three_is_reshuffled_with_the_discards_but_not_the_resumes():
    played = [BLUE_DRUNK, RED_DRUNK]
    state = drawing(draw_pile=TOP[:3], discards=all_but(*TOP[:3], *played), resumes={3: played})
    shows(state, draw_pile=13, discards=0)
    assert resume(state, 3) == played
    in_play = hand(state, 0) + hand(state, 1) + pile(state, "draw_pile")
    assert Counter(in_play) == Counter(all_but(*played))


def test_a_reshuffle_mixes_the_leftover_cards_in_with_the_rest():
    places = set()
    for seed in range(100):
        state = drawing(seed=seed, draw_pile=[MERMAID] * 2, discards=all_but(MERMAID, MERMAID))
        deck = hand(state, 0) + hand(state, 1) + pile(state, "draw_pile")
        places |= {place for place, card in enumerate(deck) if card == MERMAID}
    assert places >= set(range(4, 19))


def crossing(**position):
    return revealing(BLUE_DRUNK, journey="long", ship="E1-5", **position)


def test_the_supply_line_fills_everybody_up_to_three_guns():
    shows(crossing(guns=[0, 2, 4, 3, 3, 3, 1]), ship="E2-6", guns=[3, 3, 4, 3, 3, 3, 3])


def test_the_supply_line_serves_off_duty_players_but_not_those_who_are_gone():
    shows(crossing(guns=[0] * 7, off_duty=[3, 4], eliminated=[5]), guns=[3, 3, 3, 3, 3, 0, 3])


def test_a_short_supply_goes_round_one_gun_at_a_time_from_the_captain():
    state = crossing(captain=3, guns=[0, 0, 30, 0, 3, 0, 0])
    shows(state, guns=[1, 1, 30, 2, 3, 2, 1], supply=0)


def test_the_supply_line_comes_before_the_cards_action():
    state = revealing(DISARMED, journey="long", ship="E1-5", guns=[0] * 7)
    shows(state, guns=[3, 3, 2, 3, 3, 3, 3])


def test_the_story_says_who_drew():
    assert told(drawing())[0] == "drew"
    assert told(drawing(lieutenant=None, navigator=1, **only_aboard(0, 1)))[0] == "captain_drew"


@pytest.mark.parametrize("card", [DISARMED, YELLOW])
def test_luck_can_script_the_blind_choice_between_the_offers(card):
    state = drawing(
        navigator=None,
        draw_pile=[DISARMED, DISARMED, YELLOW, YELLOW],
        luck={"blind_steer": [card]},
        **only_aboard(0, 1),
    )
    assert resume(offer(state), 0) == [card]


def test_the_wake_keeps_every_space_entered():
    assert revealing(DISARMED).view().wake == ("C-0", "E1-1")


def test_sailing_along_the_supply_line_is_no_crossing():
    state = revealing(BLUE_DRUNK, journey="long", ship="W2-4", guns=[0] * 7)
    shows(state, ship="W1-5", guns=[0] * 7)


@pytest.mark.parametrize(("hoard", "kind"), [(22, "resupplied"), (23, "supply_ran_out")])
def test_the_supply_is_said_to_run_out_only_if_somebody_stays_short(hoard, kind):
    assert kind in told(crossing(guns=[0, 0, hoard, 0, 0, 0, 0]))
