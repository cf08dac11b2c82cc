from functools import partial

import pytest

from kraken_rules.feed_the_kraken.moves import AddGuns, Appoint, FeedKraken, Jump, Offer, Redraw
from tests.engine.helpers import refusal, seen, shows

from ..helpers import (
    BEFORE,
    DISARMED,
    YELLOW,
    appointing,
    bidding,
    drawing,
    hand,
    offer,
    only_aboard,
    revealing,
)
from .helpers import ask, holding, picks, run, settle, story, until, use

TWO, ALONE = only_aboard(0, 1), only_aboard(0)
NO_NAVIGATOR = TWO | {"navigator": None}
NO_LIEUTENANT = TWO | {"lieutenant": None, "navigator": 1}
NO_OFFICERS = ALONE | {"lieutenant": None, "navigator": None}
yellow = partial(revealing, YELLOW)


@pytest.mark.parametrize(
    ("card", "start", "crew", "expected"),
    [
        ("consultant", appointing, only_aboard(0, 1, 2) | {"off_duty": [1]}, [(1,), (2,)]),
        ("consultant", appointing, TWO | {"off_duty": [1]}, [(1,)]),
        ("consultant", appointing, ALONE, []),
        ("herbalist", appointing, TWO | {"off_duty": [1]}, [(1, 0)]),
        ("herbalist", appointing, TWO | {"off_duty": [0, 1]}, []),
        ("mentor", appointing, ALONE | {"revealed": [1]}, []),
        ("kleptomaniac", appointing, ALONE, [(0,)]),
        ("minstrel", bidding, NO_NAVIGATOR, [(0, 1)]),
        ("debt_collector", bidding, NO_LIEUTENANT, [(0,), (1,)]),
        ("instigator", bidding, NO_NAVIGATOR, [(1,)]),
        ("bosun", drawing, NO_NAVIGATOR, []),
        ("bosun", drawing, NO_LIEUTENANT, []),
        ("smuggler", drawing, NO_NAVIGATOR, [(0,), (1,)]),
        ("smuggler", drawing, NO_LIEUTENANT, [(0,)]),
        ("archivist", drawing, NO_LIEUTENANT, [(0,)]),
        ("archivist", drawing, NO_OFFICERS, [(0,)]),
        ("spiritualist", yellow, NO_OFFICERS, []),
    ],
)
def test_a_card_picks_nobody_who_is_gone_and_no_post_that_chance_holds(card, start, crew, expected):
    assert picks(holding(card, start, seat=0, **crew)) == expected


def test_with_two_aboard_the_consultant_leaves_the_wheel_to_chance():
    state = settle(story(appointing, use(1, "consultant", 1), **TWO))
    assert state.legal_moves(0) == (Appoint(0, 1, None),)


@pytest.mark.parametrize("crew", [NO_NAVIGATOR, NO_LIEUTENANT])
@pytest.mark.parametrize(("held", "guns"), [(3, [2, 4]), (1, [0, 4])])
def test_a_debtor_pays_nothing_to_chance(crew, held, guns):
    state = story(bidding, use(1, "debt_collector", 0), guns={0: held}, **crew)
    shows(state, phase="window", guns=[*guns, 0, 0, 0, 0, 0])


def test_if_the_only_bidder_sits_out_the_team_sails_unless_they_are_instigated():
    state = story(bidding, use(0, "minstrel", 0, 1), characters={1: "instigator"}, **NO_NAVIGATOR)
    shows(settle(state), phase="offer", captain=0)
    shows(settle(run(state, use(1, "instigator", 1), AddGuns(1))), phase="appoint", captain=1)


def test_the_captain_survives_if_all_who_have_a_tongue_sit_out():
    crew = only_aboard(0, 1, 2) | {"tongueless": [1]}
    state = story(bidding, use(0, "minstrel", 0, 2), {1: 3}, use(1, "master_strategist"), **crew)
    shows(settle(state), phase="appoint", captain=0, guns=[3, 3, 3, 0, 0, 0, 0])


def test_the_rabble_rouser_halves_the_threshold_of_the_full_crew():
    crew = only_aboard(0, 1, 2, players=10)
    shows(story(bidding, {}, use(1, "rabble_rouser"), players=10, **crew), threshold=3)


def test_a_captain_alone_faces_no_bid_and_so_none_of_its_windows():
    state = appointing(characters={0: "chief_cook"}, **ALONE)
    shows(state, window="before_appointment")
    shows(state.play(state.legal_moves(0)[0]), window="before_draw")


def test_chance_still_draws_two_beside_a_smuggled_or_redrawn_hand():
    state = settle(story(drawing, use(1, "smuggler", 0), **NO_LIEUTENANT))
    assert len(hand(state, 0)) == 3
    shows(offer(state), draw_pile=14, discards=3)
    state = story(drawing, use(1, "archivist", 0), Redraw(0), **NO_LIEUTENANT)
    shows(offer(state), draw_pile=13, discards=4)


def test_a_navigator_who_jumps_takes_their_card_along_unseen():
    crew = only_aboard(0, 1, 2) | {"draw_pile": [YELLOW] * 4}
    state = drawing(characters={2: "gunslinger"}, **crew)
    state = run(state, Offer(0, YELLOW), Offer(1, YELLOW), Jump(2))
    assert refusal(state, use(2, "gunslinger")) == "crew.eliminated"
    assert seen(state)["characters"] == [None] * 7


def test_a_fed_players_card_cannot_be_turned_back():
    cards = {"characters": {3: "mentor"}, "revealed": [4, 5]}
    state = run(revealing(DISARMED, **BEFORE["feed_the_kraken"], **cards), FeedKraken(0, 4))
    state = ask(until(state, "end_of_round"), 3)
    assert picks(state) == [(5,)]
    assert refusal(state, use(3, "mentor", 4)) == "crew.eliminated"
