from collections import Counter

import pytest

from kraken_rules.feed_the_kraken.moves import CutTongue, FeedKraken, Flog, SearchCabin
from tests.engine.helpers import refusal, seen, shows, told

from .helpers import BLUE_DRUNK, LEADER, MERMAID, PIRATE, SAILOR, entering, known, resume, targets


@pytest.mark.parametrize(
    ("action", "pick", "rule"),
    [
        ("cabin_search", SearchCabin, "map.cabin_search"),
        ("flogging", Flog, "map.flogging"),
        ("off_with_the_tongue", CutTongue, "map.tongue"),
        ("feed_the_kraken", FeedKraken, "map.feed"),
    ],
)
def test_the_captain_must_pick_another_player_aboard(action, pick, rule):
    state = entering(action, eliminated=[5], off_duty=[3])
    assert state.to_move == (0,)
    assert set(state.legal_moves(0)) == {pick(0, seat) for seat in (1, 2, 3, 4, 6)}
    assert refusal(state, pick(0, 0)) == refusal(state, pick(1, 3)) == rule
    assert refusal(state, pick(0, 5)) == "crew.eliminated"


def test_a_captain_about_to_be_drunk_does_the_map_action_and_keeps_the_card():
    state = entering("cabin_search", card=BLUE_DRUNK)
    assert state.to_move == (0,)
    state = state.play(SearchCabin(0, PIRATE))
    shows(state, captain=1)
    assert (resume(state, 0), resume(state, 1)) == ([BLUE_DRUNK], [])
    assert (list(known(state, 0)), list(known(state, 1))) == ([PIRATE], [])


@pytest.mark.parametrize(
    ("player", "chip"), [(SAILOR, "sailor"), (PIRATE, "pirate"), (LEADER, "cult_leader")]
)
def test_a_cabin_search_shows_the_chip_to_the_captain_and_bars_conversion(player, chip):
    state = entering("cabin_search").play(SearchCabin(0, player))
    assert known(state, 0) == {player: (chip, chip)}
    shows(state, 1, known=[], unconvertible=[player])


@pytest.mark.parametrize(
    ("players", "player", "converts", "results"),
    [
        (7, SAILOR, [], ("pirates", "cult")),
        (7, PIRATE, [], ("sailors", "cult")),
        (7, LEADER, [], ("sailors", "pirates")),
        (7, PIRATE, [PIRATE], ("sailors", "pirates")),
        (11, 9, [], ("sailors", "pirates")),
    ],
    ids=["sailor", "pirate", "leader", "converted pirate", "dealt cultist"],
)
def test_a_flogging_shows_one_of_the_two_other_sides_at_even_odds(
    players, player, converts, results
):
    shown = Counter()
    for seed in range(200):
        state = entering("flogging", players, seed=seed, converts=converts).play(Flog(0, player))
        shown.update(seen(state)["flogged"][player])
    assert shown == pytest.approx(dict.fromkeys(results, 100), abs=25)


def test_everybody_sees_a_flogging_and_it_bars_conversion():
    state = entering("flogging", luck={"flogging": ["cult"]}).play(Flog(0, SAILOR))
    for viewer in [None, *range(7)]:
        shows(state, viewer, flogged=[[], [], [], ["cult"], [], [], []], unconvertible=[SAILOR])


@pytest.mark.parametrize("action", ["cabin_search", "flogging"])
def test_a_player_may_be_searched_or_flogged_again(action):
    state = entering(action, searched=[3], flogged={4: ["cult"]})
    assert targets(state, 0) == [1, 2, 3, 4, 5, 6]


def test_a_second_flogging_leaves_the_first_result_in_view():
    state = entering("flogging", flogged={SAILOR: ["cult"]}, luck={"flogging": ["pirates"]})
    assert sorted(seen(state.play(Flog(0, SAILOR)))["flogged"][SAILOR]) == ["cult", "pirates"]


def test_losing_the_tongue_leaves_a_player_aboard_and_convertible():
    state = entering("off_with_the_tongue").play(CutTongue(0, 3))
    shows(state, tongueless=[3], aboard=list(range(7)), unconvertible=[])


def test_a_tongue_just_lost_already_counts_for_the_drunk_card():
    shows(entering("off_with_the_tongue", card=BLUE_DRUNK).play(CutTongue(0, 1)), captain=2)


def test_a_fed_player_is_out_and_their_guns_go_to_the_supply():
    state = entering("feed_the_kraken", card=BLUE_DRUNK).play(FeedKraken(0, PIRATE))
    shows(state, aboard=[0, 1, 2, 3, 5, 6], guns=[3, 3, 3, 3, 0, 3, 3], supply=22, winners=None)


@pytest.mark.parametrize(
    ("players", "cultist", "converts"), [(11, 9, []), (7, 3, [3])], ids=["dealt", "converted"]
)
def test_a_fed_cultist_is_simply_out(players, cultist, converts):
    state = entering("feed_the_kraken", players, converts=converts).play(FeedKraken(0, cultist))
    assert cultist not in seen(state)["aboard"]
    shows(state, 0, phase="appoint", winners=None, known=[])


@pytest.mark.parametrize("converts", [[], [SAILOR]])
def test_only_a_convert_signals_in_a_cabin_search(converts):
    state = entering("cabin_search", converts=converts).play(SearchCabin(0, SAILOR))
    assert ("convert_seen" in told(state)) == bool(converts)
    assert [fact["how"] for fact in seen(state, 0)["known"]] == ["cabin_search"]


def test_an_off_duty_player_who_is_fed_loses_the_sign_at_once():
    state = entering("feed_the_kraken", card=MERMAID, off_duty=[SAILOR, PIRATE])
    shows(state.play(FeedKraken(0, SAILOR)), phase="mermaid", off_duty=[PIRATE])
