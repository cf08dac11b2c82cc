import pytest

from kraken_rules.feed_the_kraken.moves import Appoint, FeedKraken
from tests.engine.helpers import refusal, seen, shows

from .helpers import (
    BLUE_DRUNK,
    DISARMED,
    LEADER,
    MERMAID,
    PIRATE,
    RED_DRUNK,
    YELLOW,
    chips,
    entering,
    revealing,
)


def winners(state):
    assert not state.to_move
    return list(state.outcome.winners)


@pytest.mark.parametrize(("journey", "ship"), [("quick", "C-8"), ("long", "C-10")])
@pytest.mark.parametrize(
    ("card", "side"),
    [(DISARMED, [0, 1, 2, 3, 4]), (MERMAID, [5, 6, 7, 8]), (YELLOW, [9, 10])],
    ids=["sailors east", "pirates west", "cult north"],
)
def test_a_side_wins_at_its_goal(journey, ship, card, side):
    assert winners(revealing(card, 11, journey=journey, ship=ship)) == side


def test_feeding_the_leader_wins_for_the_whole_cult_at_once():
    state = entering("feed_the_kraken", 11, card=BLUE_DRUNK, converts=[3])
    state = state.play(FeedKraken(0, 10))
    assert winners(state) == [3, 9, 10]
    shows(state, phase="over", captain=0)


def test_the_last_cards_action_does_not_happen():
    state = revealing(YELLOW, ship="C-8", rituals=["conversion"])
    assert winners(state) == [LEADER]
    shows(state, rituals_done=[])
    shows(revealing(RED_DRUNK, ship="C-8"), phase="over", captain=0)
    shows(revealing(DISARMED, ship="C-8"), phase="over", guns=[3] * 7)


def test_players_who_are_gone_win_with_their_side():
    assert winners(revealing(DISARMED, ship="C-8", eliminated=[3, 4])) == [0, 1, 2, 3]


def test_a_converted_pirate_loses_at_crimson_cove_and_wins_at_the_kraken():
    assert winners(revealing(RED_DRUNK, ship="C-8", converts=[PIRATE])) == [5]
    assert winners(revealing(YELLOW, ship="C-8", converts=[PIRATE])) == [PIRATE, LEADER]


def test_nobody_wins_at_crimson_cove_once_every_pirate_is_converted():
    assert winners(revealing(RED_DRUNK, ship="C-8", converts=[4, 5])) == []


def test_all_factions_are_shown_at_the_end():
    assert "factions" not in seen(revealing(DISARMED))
    state = revealing(DISARMED, ship="C-8", converts=[0])
    shows(state, factions=["cultist", *chips()[1:]], winners=[1, 2, 3])


def test_no_move_follows_the_end():
    state = revealing(DISARMED, ship="C-8")
    assert not any(state.legal_moves(seat) for seat in range(7))
    assert refusal(state, Appoint(0, 3, 4)) == "end.goal"


@pytest.mark.parametrize(
    ("card", "side"), [(DISARMED, "sailors"), (MERMAID, "pirates"), (YELLOW, "cult")]
)
def test_the_outcome_names_the_winning_side(card, side):
    assert revealing(card, ship="C-8").outcome.side == side
