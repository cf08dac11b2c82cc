import pytest

from kraken_rules.feed_the_kraken.moves import AppointEmergency, Bid, Jump
from tests.engine.helpers import play, refusal, seen, shows

from .helpers import (
    DISARMED,
    LEADER,
    MERMAID,
    TELESCOPE,
    YELLOW,
    drawing,
    hand,
    navigate,
    steering,
)

TOP = [YELLOW] * 4 + [DISARMED, MERMAID, TELESCOPE, YELLOW]


def test_a_navigator_who_jumps_is_out_and_the_ship_stays():
    state = steering().play(Jump(2))
    shows(state, phase="emergency", ship="C-0", aboard=[0, 1, 3, 4, 5, 6], navigator=None)
    shows(state, discards=4, resumes=[[]] * 7)
    assert state.to_move == (0,)


def test_only_the_navigator_jumps_and_only_after_seeing_the_cards():
    assert refusal(steering(), Jump(0)) == refusal(steering(), Jump(1)) == "denial.jump"
    assert refusal(drawing(), Jump(2)) == "navigation.offer"


def test_the_emergency_navigator_may_be_off_duty():
    state = steering(off_duty=[3, 4]).play(Jump(2))
    assert set(state.legal_moves(0)) == {AppointEmergency(0, seat) for seat in (3, 4, 5, 6)}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (AppointEmergency(0, 0), "denial.emergency"),
        (AppointEmergency(0, 1), "denial.emergency"),
        (AppointEmergency(1, 3), "denial.emergency"),
        (Bid(3, 3), "denial.emergency"),
        (AppointEmergency(0, 2), "crew.eliminated"),
    ],
    ids=str,
)
def test_a_forbidden_emergency_navigator_is_refused_with_its_rule(move, rule):
    assert refusal(steering().play(Jump(2)), move) == rule


def test_an_emergency_keeps_the_lieutenant_and_draws_new_cards_with_no_bid():
    state = play(steering(draw_pile=TOP), Jump(2), AppointEmergency(0, 3))
    shows(state, phase="offer", captain=0, lieutenant=1, navigator=3, draw_pile=11)
    assert [hand(state, 0), hand(state, 1)] == [[DISARMED, MERMAID], [TELESCOPE, YELLOW]]


def test_an_emergency_reshuffles_a_low_draw_pile():
    state = steering(discards=[YELLOW] * 5 + ["red drunk"] * 5 + [MERMAID] * 2)
    shows(state, draw_pile=3)
    shows(play(state, Jump(2), AppointEmergency(0, 3)), draw_pile=15, discards=0)


@pytest.mark.parametrize("ship", ["C-0", "W1-7"], ids=["open sea", "feeding space"])
def test_a_cult_leader_who_jumps_wins_nothing(ship):
    state = steering(navigator=LEADER, ship=ship).play(Jump(LEADER))
    assert state.outcome is None
    shows(state, phase="emergency", ship=ship)


def test_the_emergency_navigator_gets_the_navigators_sign_and_card():
    state = play(steering(draw_pile=TOP, off_duty=[4, 5]), Jump(2), AppointEmergency(0, 3))
    assert seen(state)["off_duty"] == [4, 5]
    shows(navigate(state, DISARMED), off_duty=[1, 3], guns=[3, 3, 0, 2, 3, 3, 3])
