from collections import Counter

import pytest

from kraken_rules.feed_the_kraken.moves import (
    DiscardTopCard,
    FeedKraken,
    Jump,
    LeaveTopCard,
    LendTelescope,
    Offer,
    Steer,
)
from tests.engine.helpers import bots_play, choices, seen

from .helpers import (
    DISARMED,
    GAME,
    LEADER,
    MERMAID,
    PIRATE,
    SAILOR,
    YELLOW,
    appointing,
    drawing,
    entering,
    revealing,
    steering,
)

OWN_CARD = [(SAILOR, DISARMED), (PIRATE, MERMAID), (LEADER, YELLOW)]
AGAINST = [(seat, own, rival) for seat, own in OWN_CARD for _, rival in OWN_CARD if rival != own]


def test_bots_with_other_seeds_choose_otherwise_among_equal_moves():
    assert len(choices(appointing(), 0)) > 1


@pytest.mark.parametrize(("seat", "own", "rival"), AGAINST)
@pytest.mark.parametrize("ship", ["C-4", "C-8"])
def test_a_bot_offers_and_steers_for_its_own_side(ship, seat, own, rival):
    state = drawing(ship=ship, captain=seat, draw_pile=[own, rival])
    assert choices(state, seat) == {Offer(seat, own)}
    state = steering(ship=ship, navigator=seat, draw_pile=[own, own, rival, rival])
    assert choices(state, seat) == {Steer(seat, own)}


def test_a_converted_bot_steers_for_the_cult():
    top = [MERMAID, MERMAID, YELLOW, YELLOW]
    state = steering(ship="C-8", navigator=PIRATE, converts=[PIRATE], draw_pile=top)
    assert choices(state, PIRATE) == {Steer(PIRATE, YELLOW)}


def test_a_bot_jumps_only_when_both_cards_lose_the_game():
    assert choices(steering(ship="C-8", draw_pile=[YELLOW] * 4), 2) == {Jump(2)}
    assert choices(steering(ship="C-0", draw_pile=[YELLOW] * 4), 2) == {Steer(2, YELLOW)}


def test_a_bot_with_the_telescope_keeps_its_own_colour_and_drops_a_rivals():
    state = revealing("red telescope", draw_pile=[DISARMED])
    assert choices(state.play(LendTelescope(0, SAILOR)), SAILOR) == {LeaveTopCard(SAILOR)}
    assert choices(state.play(LendTelescope(0, PIRATE)), PIRATE) == {DiscardTopCard(PIRATE)}


def test_a_pirate_bot_appoints_its_mate_and_never_feeds_them():
    for move in choices(appointing(captain=PIRATE), PIRATE):
        assert 5 in (move.lieutenant, move.navigator)
    assert FeedKraken(PIRATE, 5) not in choices(entering("feed_the_kraken", captain=PIRATE), PIRATE)


def test_a_cultist_bot_feeds_its_leader():
    assert choices(entering("feed_the_kraken", converts=[0]), 0) == {FeedKraken(0, LEADER)}


def test_every_side_wins_some_games_between_bots():
    wins = Counter()
    for seed in range(30):
        state = bots_play(GAME.start(7, seed), seed)
        wins.update({seen(state)["factions"][seat] for seat in state.outcome.winners})
    assert {"sailor", "pirate", "cult_leader"} <= set(wins)


@pytest.mark.parametrize("seat", [1, None, "all"])
def test_a_bot_refuses_a_view_with_no_move(seat):
    with pytest.raises(ValueError, match="no move"):
        GAME.bot(1).choose(appointing().view(seat))
