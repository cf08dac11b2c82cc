from itertools import permutations

import pytest

from kraken_rules.feed_the_kraken.moves import Appoint, Bid
from tests.engine.helpers import answer, refusal, shows, told

from .helpers import DISARMED, appointing, only_aboard, sail_round


def teams(state):
    return {(move.lieutenant, move.navigator) for move in state.legal_moves(0)}


def test_the_captain_names_any_two_other_players():
    state = appointing()
    assert state.to_move == (0,)
    assert teams(state) == set(permutations(range(1, 7), 2))
    shows(state.play(Appoint(0, 5, 3)), phase="bid", captain=0, lieutenant=5, navigator=3)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Appoint(0, 0, 1), "appoint.team"),
        (Appoint(0, 1, 0), "appoint.team"),
        (Appoint(0, 1, 1), "appoint.team"),
        (Appoint(0, 1, None), "appoint.team"),
        (Appoint(0, None, None), "appoint.team"),
        (Appoint(0, 1, 7), "appoint.team"),
        (Appoint(1, 2, 3), "appoint.team"),
        (Bid(1, 1), "appoint.team"),
        (Appoint(0, 4, 1), "appoint.off_duty"),
        (Appoint(0, 1, 4), "appoint.off_duty"),
        (Appoint(0, 1, 5), "crew.eliminated"),
        (Appoint(5, 1, 2), "crew.eliminated"),
    ],
    ids=str,
)
def test_a_forbidden_team_is_refused_with_its_rule(move, rule):
    assert refusal(appointing(off_duty=[4], eliminated=[5]), move) == rule


def test_signs_count_while_two_players_are_rested():
    assert teams(appointing(off_duty=[1, 2], **only_aboard(0, 1, 2, 3, 4))) == {(3, 4), (4, 3)}


def test_all_signs_lapse_when_fewer_than_two_players_are_rested():
    state = appointing(off_duty=[1, 2], **only_aboard(0, 1, 2, 3))
    assert teams(state) == set(permutations([1, 2, 3], 2))
    shows(state.play(Appoint(0, 1, 2)), off_duty=[1, 2])


def test_a_player_with_no_tongue_may_be_an_officer():
    assert {(1, 2), (2, 1)} <= teams(appointing(journey="long", tongueless=[1]))


def test_the_captain_stays_in_office_from_round_to_round():
    state = sail_round(appointing(draw_pile=[DISARMED]), 1, 2, DISARMED)
    shows(state, phase="appoint", captain=0, lieutenant=None, navigator=None)


@pytest.mark.parametrize(("off_duty", "lapse"), [([], False), ([1], False), ([1, 2], True)])
def test_the_crew_is_told_when_the_signs_lapse(off_duty, lapse):
    state = appointing(off_duty=off_duty, **only_aboard(0, 1, 2, 3))
    assert ("signs_lapse" in told(state)) == lapse


def test_one_player_in_both_posts_and_an_empty_post_are_different_mistakes():
    assert "both posts" in answer(appointing(), Appoint(0, 1, 1))[1]
    assert "empty" in answer(appointing(), Appoint(0, 1, None))[1]


def test_the_story_names_the_posts_that_were_filled():
    two = appointing(**only_aboard(0, 1))
    assert told(two.play(Appoint(0, 1, None))) == ["only_lieutenant"]
    assert told(two.play(Appoint(0, None, 1))) == ["only_navigator"]
    assert told(appointing().play(Appoint(0, 1, 2))) == ["appointed"]
