from collections import Counter

import pytest

from kraken_rules.feed_the_kraken.moves import (
    Appoint,
    Bid,
    Claim,
    DiscardTopCard,
    FeedKraken,
    Jump,
    LeaveTopCard,
    LendTelescope,
    Offer,
    Pass,
    SendToMermaid,
    Steer,
)
from kraken_rules.feed_the_kraken.suspicion import suspicions
from tests.engine.helpers import bots_play, choices, play, seen

from .helpers import (
    BLUE_DRUNK,
    DISARMED,
    GAME,
    LEADER,
    MERMAID,
    PIRATE,
    RED_DRUNK,
    SAILOR,
    TELESCOPE,
    YELLOW,
    appointing,
    bid,
    bidding,
    drawing,
    entering,
    revealing,
    steering,
    talking,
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


REDS, MIXED, BLUES = ("red", "red"), ("blue", "red"), ("blue", "blue")


def sailor_odds(state, seat):
    """How likely `seat` thinks each player is to be a sailor."""
    return [sailor for sailor, _pirate, _cult in suspicions(state.view(seat))]


def test_a_pirate_bot_hides_a_blue_card_that_it_threw_away():
    state = talking([MERMAID, DISARMED], [MERMAID, YELLOW], MERMAID, captain=PIRATE)
    assert choices(state, PIRATE) == {Claim(PIRATE, REDS)}


def test_a_cult_navigator_hides_a_blue_card_with_a_story_that_fits_the_others():
    state = talking([YELLOW] * 2, [DISARMED, MERMAID], YELLOW, navigator=LEADER)
    state = play(state, Pass(0), Claim(1, REDS))
    assert choices(state, LEADER) == {Claim(LEADER, ("red", "yellow"))}


@pytest.mark.parametrize(
    ("seat", "cards", "truth"),
    [
        (SAILOR, [MERMAID, DISARMED], MIXED),
        (SAILOR, [MERMAID, RED_DRUNK], REDS),
        (PIRATE, [MERMAID, RED_DRUNK], REDS),
        (PIRATE, [DISARMED, MERMAID], MIXED),
    ],
)
def test_a_sailor_bot_tells_the_truth_and_so_does_one_with_nothing_to_hide(seat, cards, truth):
    state = talking(cards, [YELLOW] * 2, YELLOW, captain=seat)
    assert choices(state, seat) == {Claim(seat, truth)}


def after_two_red_offers(lieutenants_claim):
    state = talking([RED_DRUNK] * 2, [RED_DRUNK] * 2, RED_DRUNK)
    return play(state, Claim(0, REDS), Claim(1, lieutenants_claim), Claim(2, REDS))


def test_a_navigator_distrusts_a_player_whose_claim_lacks_the_card_that_they_offered():
    honest, liar = (sailor_odds(after_two_red_offers(claim), 2) for claim in (REDS, BLUES))
    assert liar[1] < 0.1 < 0.4 < min(honest[1], liar[0])


def test_an_onlooker_suspects_both_sides_of_a_contradiction():
    calm, quarrel = (sailor_odds(after_two_red_offers(claim), 3) for claim in (REDS, BLUES))
    assert quarrel[1] < calm[1]
    assert quarrel[2] < calm[2]


def test_a_bot_passes_over_a_caught_liar_and_rises_against_their_team():
    def next_team(claim):
        state = talking([TELESCOPE] * 2, [RED_DRUNK] * 2, TELESCOPE, resumes={0: [DISARMED]})
        state = play(state, Claim(0, claim), Claim(1, REDS), Claim(2, REDS))
        return play(state, LendTelescope(0, 3), LeaveTopCard(3), Appoint(0, 3, 4))

    assert choices(next_team(REDS), 2) == {Bid(2, 0)}
    assert all(move.guns for move in choices(next_team(BLUES), 2))
    as_captain = bid(next_team(BLUES), {2: 3})
    assert not [m for m in choices(as_captain, 2) if 0 in (m.lieutenant, m.navigator)]


def test_the_mermaid_shows_a_bot_that_the_team_has_hidden_a_blue_card():
    def odds(discard):
        state = talking([MERMAID, discard], [RED_DRUNK] * 2, MERMAID)
        state = play(state, *(Claim(seat, REDS) for seat in range(3)), SendToMermaid(0, 3))
        return sailor_odds(state, 3)[0]

    assert odds(BLUE_DRUNK) < odds(TELESCOPE) - 0.1


def test_the_telescope_shows_a_bot_that_the_next_captain_lies():
    def odds(top):
        state = revealing(TELESCOPE, table_talk=True, draw_pile=[top, *[RED_DRUNK] * 3])
        state = bid(play(state, LendTelescope(0, 3), LeaveTopCard(3), Appoint(0, 4, 5)))
        state = play(state, Offer(0, RED_DRUNK), Offer(4, RED_DRUNK), Steer(5, RED_DRUNK))
        return sailor_odds(state.play(Claim(0, REDS)), 3)[0]

    assert odds(DISARMED) < odds(MERMAID) / 5


def test_a_bot_judges_a_resume_and_a_whole_team_by_their_colours():
    odds = sailor_odds(appointing(resumes={1: [DISARMED], 2: [MERMAID]}), 3)
    assert odds[1] > odds[0] > odds[2]
    blue, red = (
        sailor_odds(steering(draw_pile=[card] * 3).play(Steer(2, card)), 3)
        for card in (BLUE_DRUNK, RED_DRUNK)
    )
    assert all(blue[seat] > blue[4] and red[seat] < red[4] for seat in (0, 1, 2))


def test_a_bot_suspects_whoever_bids_against_a_team_that_it_trusts():
    odds = sailor_odds(bid(bidding(resumes={0: [DISARMED] * 2}), {4: 2}), 2)
    assert odds[4] < odds[3]


def test_a_bot_stops_rising_after_three_mutinies_in_a_row():
    state, wishes = (
        appointing(
            captain=PIRATE,
            ship="W1-7",
            flogged={4: ["sailors"], 5: ["sailors"], 6: ["sailors"]},
            guns={4: 6, 5: 6},
        ),
        [],
    )
    for captain, rival in [(4, 5), (5, 4)] * 2:
        state = state.play(Appoint(captain, rival, LEADER))
        wishes += choices(state, 0)
        state = bid(state, {rival: 3})
    assert [bool(wish.guns) for wish in wishes] == [True, True, True, False]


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
