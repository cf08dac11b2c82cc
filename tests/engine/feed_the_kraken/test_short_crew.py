import pytest

from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Jump, Offer, Steer
from tests.engine.helpers import play, refusal, seen, shows

from .helpers import (
    ARMED,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    YELLOW,
    appointing,
    bid,
    bidding,
    drawing,
    hand,
    offer,
    only_aboard,
    resume,
    revealing,
    steering,
)

TWO = only_aboard(0, 1)
ALONE = only_aboard(0) | {"lieutenant": None, "navigator": None}
TOP = [DISARMED, MERMAID, RED_DRUNK, YELLOW]


def test_a_player_who_is_gone_takes_no_part():
    state = bidding(eliminated=[3])
    assert state.to_move == (1, 2, 4, 5, 6)
    assert not state.legal_moves(3)
    assert refusal(state, Bid(3, 0)) == "crew.eliminated"


def test_with_two_aboard_the_captain_gives_the_other_either_post():
    state = appointing(off_duty=[1], **TWO)
    assert set(state.legal_moves(0)) == {Appoint(0, 1, None), Appoint(0, None, 1)}


def test_with_two_aboard_the_bid_is_held_as_usual():
    state = appointing(**TWO).play(Appoint(0, 1, None))
    shows(bid(state, {1: 3}), phase="appoint", captain=1)
    shows(bid(state, {1: 2}), phase="offer", captain=0)


def test_for_a_missing_lieutenant_one_of_two_cards_goes_in_blind():
    logbooks = set()
    for seed in range(20):
        state = drawing(seed=seed, lieutenant=None, navigator=1, draw_pile=TOP, **TWO)
        assert state.to_move == (0,)
        state = state.play(Offer(0, DISARMED))
        shows(state, phase="steer", draw_pile=15, discards=2)
        logbooks.add(tuple(hand(state, 1)))
    assert logbooks == {(DISARMED, RED_DRUNK), (DISARMED, YELLOW)}


def test_for_a_missing_navigator_chance_keeps_one_of_the_offers_and_never_jumps():
    played = set()
    for seed in range(20):
        state = drawing(seed=seed, navigator=None, draw_pile=TOP, **TWO)
        state = play(state, Offer(0, DISARMED), Offer(1, RED_DRUNK))
        shows(state, phase="appoint", aboard=[0, 1], draw_pile=15, discards=3)
        played.add(tuple(resume(state, 0)))
    assert played == {(DISARMED,), (RED_DRUNK,)}


def test_after_a_jump_that_leaves_two_the_lieutenant_stays_and_chance_navigates():
    state = steering(**only_aboard(0, 1, 2)).play(Jump(2))
    shows(state, phase="offer", lieutenant=1, navigator=None)
    assert len(resume(offer(state), 0)) == 1


def test_after_a_jump_that_leaves_one_chance_plays_both_posts():
    state = steering(lieutenant=None, navigator=1, **TWO).play(Jump(1))
    shows(state, phase="offer", aboard=[0], lieutenant=None, navigator=None)


def test_a_captain_alone_appoints_nobody_faces_no_bid_and_does_not_steer():
    luck = {"blind_offer": [RED_DRUNK], "blind_steer": [RED_DRUNK]}
    state = appointing(draw_pile=TOP, luck=luck, **ALONE)
    shows(state, phase="offer", lieutenant=None, navigator=None)
    assert refusal(state, Steer(0, DISARMED)) == "navigation.offer"
    state = state.play(Offer(0, DISARMED))
    assert resume(state, 0) == [RED_DRUNK]
    shows(state, phase="offer", ship="W1-1", captain=0)


@pytest.mark.parametrize(
    ("ship", "card"),
    [
        ("C-2", DISARMED),
        ("W1-5", DISARMED),
        ("W2-6", DISARMED),
        ("C-8", DISARMED),
        ("C-0", MERMAID),
        ("C-0", TELESCOPE),
    ],
    ids=["cabin search", "tongue", "flogging", "feeding", "mermaid", "telescope"],
)
def test_an_action_with_nobody_to_pick_lapses(ship, card):
    state = revealing(card, journey="long", ship=ship, **ALONE)
    shows(state, 0, phase="offer", aboard=[0], tongueless=[], unconvertible=[], glimpses=[])


@pytest.mark.parametrize("card", [ARMED, DISARMED])
@pytest.mark.parametrize("crew", [ALONE, TWO | {"navigator": None}], ids=["alone", "two"])
def test_armed_and_disarmed_skip_a_post_that_chance_holds(card, crew):
    view = seen(revealing(card, journey="long", **crew))
    assert {view["guns"][seat] for seat in view["aboard"]} == {3}
