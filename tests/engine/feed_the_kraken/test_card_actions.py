import pytest

from kraken_rules.feed_the_kraken.moves import (
    DiscardTopCard,
    FeedKraken,
    LeaveTopCard,
    LendTelescope,
    Offer,
    SendToMermaid,
    Steer,
)
from tests.engine.helpers import cited, play, refusal, shows

from .helpers import (
    ARMED,
    BLUE_DRUNK,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    YELLOW,
    all_but,
    drawing,
    entering,
    glimpses,
    only_aboard,
    pile,
    revealing,
)


@pytest.mark.parametrize("card", [BLUE_DRUNK, RED_DRUNK])
def test_drunk_gives_command_to_the_first_smallest_resume_clockwise(card):
    shows(revealing(card, resumes={1: [MERMAID]}), phase="appoint", captain=2)


def test_drunk_counts_on_round_the_table_past_the_last_seat():
    shows(revealing(RED_DRUNK, captain=5), captain=6)
    shows(revealing(RED_DRUNK, captain=5, resumes={6: [MERMAID]}), captain=0)


def test_drunk_can_give_command_to_an_off_duty_player_but_not_to_one_who_is_gone():
    shows(revealing(RED_DRUNK, captain=3, eliminated=[4], off_duty=[5]), captain=5)


def test_a_drunk_captain_stays_if_nobody_can_take_over():
    state = revealing(RED_DRUNK, navigator=None, tongueless=[1], **only_aboard(0, 1))
    shows(state, phase="appoint", captain=0)


@pytest.mark.parametrize(
    ("card", "pick", "rule"),
    [(MERMAID, SendToMermaid, "card.mermaid"), (TELESCOPE, LendTelescope, "card.telescope")],
)
def test_the_captain_picks_another_player_for_the_mermaid_or_the_telescope(card, pick, rule):
    state = revealing(card, eliminated=[5])
    assert state.to_move == (0,)
    assert set(state.legal_moves(0)) == {pick(0, seat) for seat in (1, 2, 3, 4, 6)}
    assert refusal(state, pick(0, 0)) == refusal(state, pick(2, 3)) == rule
    assert refusal(state, pick(0, 5)) == "crew.eliminated"


def test_the_mermaid_shows_the_three_newest_discards_which_stay_discarded():
    discards = [TELESCOPE, YELLOW, DISARMED, RED_DRUNK]
    state = revealing(MERMAID, discards=discards).play(SendToMermaid(0, 3))
    assert glimpses(state, 3) == [[DISARMED, RED_DRUNK, YELLOW]]
    assert glimpses(state, 0) == []
    assert sorted(pile(state, "discards")) == sorted(discards)


@pytest.mark.parametrize("discards", [[], [YELLOW], [DISARMED, YELLOW]], ids=len)
def test_the_mermaid_shows_what_there_is_of_fewer_than_three_discards(discards):
    state = revealing(MERMAID, discards=discards).play(SendToMermaid(0, 3))
    assert [card for glimpse in glimpses(state, 3) for card in glimpse] == discards
    shows(state, phase="appoint")


def test_the_captain_discards_first_then_the_lieutenant_then_the_navigator():
    state = drawing(captain=5, draw_pile=[MERMAID, YELLOW, DISARMED, TELESCOPE])
    state = play(state, Offer(1, TELESCOPE), Offer(5, MERMAID), Steer(2, MERMAID))
    assert pile(state, "discards") == [YELLOW, DISARMED, TELESCOPE]


def peering():
    return revealing(TELESCOPE, draw_pile=[YELLOW, DISARMED]).play(LendTelescope(0, 3))


def test_the_telescope_shows_the_top_card_to_its_holder_who_decides():
    state = peering()
    assert (glimpses(state, 3), glimpses(state, 0)) == ([[YELLOW]], [])
    assert set(state.legal_moves(3)) == {LeaveTopCard(3), DiscardTopCard(3)}
    assert refusal(state, DiscardTopCard(0)) == "card.telescope"


def test_the_telescopes_card_may_stay_on_top():
    state = peering().play(LeaveTopCard(3))
    shows(state, phase="appoint", draw_pile=18, discards=0)
    assert pile(state, "draw_pile")[:2] == [YELLOW, DISARMED]


def test_the_telescopes_card_may_be_discarded():
    state = peering().play(DiscardTopCard(3))
    shows(state, phase="appoint", draw_pile=17, discards=1)
    assert (pile(state, "draw_pile")[0], pile(state, "discards")) == (DISARMED, [YELLOW])


def test_the_telescope_does_not_reshuffle_a_single_card():
    state = revealing(TELESCOPE, discards=all_but(TELESCOPE, YELLOW)).play(LendTelescope(0, 3))
    shows(state, draw_pile=1, discards=17)


def test_armed_gives_the_navigator_a_gun_from_the_supply():
    shows(revealing(ARMED, journey="long"), guns=[3, 3, 4, 3, 3, 3, 3], supply=18)


def test_armed_gives_nothing_from_an_empty_supply():
    shows(revealing(ARMED, journey="long", guns={0: 22}), guns=[22, 3, 3, 3, 3, 3, 3], supply=0)


def test_disarmed_takes_a_gun_from_the_navigator():
    shows(revealing(DISARMED), guns=[3, 3, 2, 3, 3, 3, 3], supply=20)


@pytest.mark.parametrize("card", [ARMED, DISARMED])
def test_armed_and_disarmed_skip_a_navigator_who_was_just_fed(card):
    state = entering("feed_the_kraken", card=card, journey="long", ship="C-8")
    shows(state.play(FeedKraken(0, 2)), phase="appoint", guns=[3, 3, 0, 3, 3, 3, 3])


@pytest.mark.parametrize(("others", "rule"), [(1, "card.drunk"), (2, "card.drunk_others")])
def test_drunk_cites_our_ruling_only_if_the_captain_has_the_smallest_resume(others, rule):
    resumes = {1: [RED_DRUNK] * others, 2: [YELLOW] * others}
    state = revealing(BLUE_DRUNK, resumes=resumes, **only_aboard(0, 1, 2))
    shows(state, captain=1)
    assert cited(state, "drunk") == rule


def test_the_telescope_reshuffles_an_empty_pile_first():
    state = revealing(TELESCOPE, discards=all_but(TELESCOPE)).play(LendTelescope(0, 3))
    assert (len(pile(state, "draw_pile")), pile(state, "discards")) == (18, [])
    assert cited(state, "reshuffled") == "card.telescope_empty"
