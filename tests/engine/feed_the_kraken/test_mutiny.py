import pytest

from kraken_rules.feed_the_kraken.moves import Appoint, Bid, StrikeOut
from tests.engine.helpers import cited, play, refusal, shows, told

from .helpers import bid, bidding, only_aboard, targets


@pytest.mark.parametrize(
    ("players", "needed"), [(5, 3), (6, 3), (7, 3), (8, 4), (9, 4), (10, 5), (11, 5)]
)
def test_reaching_the_threshold_is_enough_and_one_gun_fewer_is_not(players, needed):
    state = bidding(players, guns={3: 4})
    shows(bid(state, {3: needed - 1, 4: 1}), phase="appoint", captain=3)
    shows(bid(state, {3: needed - 2, 4: 1}), phase="offer", captain=0)


def test_a_player_may_bid_any_number_of_their_guns():
    state = bidding(guns={3: 5})
    assert set(state.legal_moves(3)) == {Bid(3, guns) for guns in range(6)}
    assert refusal(state, Bid(3, 6)) == refusal(state, Bid(3, -1)) == "mutiny.bid"
    shows(bid(state, {3: 5}), captain=3, guns=[3, 3, 3, 0, 3, 3, 3])


def test_the_officers_may_bid_against_their_own_team_but_the_captain_may_not():
    state = bidding()
    assert state.to_move == (1, 2, 3, 4, 5, 6)
    assert refusal(state, Bid(0, 1)) == refusal(state, Bid(0, 0)) == "mutiny.captain"
    shows(bid(state, {1: 1, 2: 2}), captain=2)


def test_a_bid_cannot_be_changed():
    state = bidding().play(Bid(3, 1))
    assert state.to_move == (1, 2, 4, 5, 6)
    assert not state.legal_moves(3)
    assert refusal(state, Bid(3, 2)) == "mutiny.bid"


def test_until_the_fists_open_a_player_sees_only_their_own_bid():
    state = bidding().play(Bid(3, 2))
    shows(state, 3, guns=[3] * 7, bids=[None, None, None, 2, None, None, None])
    shows(state, 4, guns=[3] * 7, bids=[None] * 7)


def test_players_with_no_guns_are_not_asked():
    state = bidding(guns={1: 0, 4: 0})
    assert state.to_move == (2, 3, 5, 6)
    assert refusal(state, Bid(1, 1)) == "mutiny.bid"
    shows(bidding(guns=[3, 0, 0, 0, 0, 0, 0]), phase="offer")


def test_a_mutiny_moves_no_ship_card_or_sign():
    state = bid(bidding(off_duty=[4, 5]), {3: 3})
    shows(state, phase="appoint", ship="C-0", draw_pile=19, off_duty=[4, 5])


def test_the_new_captains_team_faces_a_bid_too():
    state = bid(bidding(), {3: 3}).play(Appoint(3, 4, 5))
    assert state.to_move == (0, 1, 2, 4, 5, 6)
    shows(bid(state, {0: 3}), phase="appoint", captain=0)


def test_the_threshold_stays_when_players_are_gone():
    state = bidding(10, **only_aboard(0, 1, 2, 3, 4, players=10))
    shows(bid(state, {3: 3, 4: 1}), phase="offer", threshold=5)
    shows(bid(state, {3: 3, 4: 2}), captain=3)


def test_the_old_captain_settles_a_tie_of_two():
    state = bid(bidding(), {3: 2, 4: 2, 5: 1})
    shows(state, phase="tie", tied=[3, 4], bids=[None, 0, 0, 2, 2, 1, 0])
    assert state.to_move == (0,)
    assert refusal(state, StrikeOut(0, 5)) == refusal(state, StrikeOut(3, 4)) == "mutiny.tie"
    shows(state.play(StrikeOut(0, 3)), captain=4, guns=[3, 3, 3, 1, 1, 2, 3])


@pytest.mark.parametrize(("struck", "captain"), [(4, 5), (5, 4)])
def test_in_a_tie_of_three_the_struck_player_strikes_the_next(struck, captain):
    state = bid(bidding(), {3: 1, 4: 1, 5: 1}).play(StrikeOut(0, 3))
    assert state.to_move == (3,)
    assert targets(state, 3) == [4, 5]
    assert refusal(state, StrikeOut(0, struck)) == "mutiny.tie"
    shows(state.play(StrikeOut(3, struck)), captain=captain, guns=[3, 3, 3, 2, 2, 2, 3])


def test_the_chain_of_strikes_goes_on_until_one_is_left():
    state = bid(bidding(), {1: 1, 3: 1, 4: 1, 5: 1})
    shows(play(state, StrikeOut(0, 4), StrikeOut(4, 1), StrikeOut(1, 5)), captain=3, tied=[])


def test_a_player_with_no_tongue_is_never_in_a_tie():
    shows(bid(bidding(tongueless=[3]), {3: 2, 4: 2}), phase="appoint", captain=4)


def test_when_only_the_tongueless_bid_the_others_tie_at_zero():
    state = bid(bidding(tongueless=[3], guns={4: 0}, eliminated=[5, 6]), {3: 3})
    assert targets(state, 0) == [1, 2, 4]
    state = play(state, StrikeOut(0, 1), StrikeOut(1, 2))
    shows(state, captain=4, guns=[3, 3, 3, 0, 0, 0, 0])


def test_when_only_the_tongueless_bid_a_single_other_player_takes_command():
    state = bid(bidding(tongueless=[1], **only_aboard(0, 1, 2)), {1: 3})
    shows(state, phase="appoint", captain=2, guns=[3, 0, 3, 0, 0, 0, 0])


def test_the_captain_survives_a_mutiny_if_nobody_else_has_a_tongue():
    state = bid(bidding(tongueless=[1], navigator=None, **only_aboard(0, 1)), {1: 3})
    shows(state, phase="appoint", captain=0, guns=[3, 0, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(
    ("gone", "rule"), [([], "mutiny.threshold"), ([7], "mutiny.fixed_threshold")]
)
def test_our_ruling_on_the_threshold_is_cited_only_if_a_smaller_crew_would_need_fewer(gone, rule):
    assert cited(bid(bidding(8, eliminated=gone), {3: 1}), "bids_shown") == rule


def test_guns_are_counted_aloud_only_if_any_are_shown():
    assert told(bid(bidding()))[0] == "no_bids"
    assert told(bid(bidding(), {3: 1}))[:4] == ["fists", "own_bid", "bids_shown", "no_mutiny"]


@pytest.mark.parametrize(("bids", "times"), [({3: 3}, 0), ({3: 3, 4: 1}, 1)])
def test_the_tongueless_are_passed_over_aloud_only_if_they_bid(bids, times):
    assert told(bid(bidding(tongueless=[4]), bids)).count("tongueless_bid") == times


def test_the_next_bid_is_secret_again():
    state = bid(bidding(), {3: 3}).play(Appoint(3, 1, 2)).play(Bid(4, 2))
    shows(state, bids=[None] * 7)
