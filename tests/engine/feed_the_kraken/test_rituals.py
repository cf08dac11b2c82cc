from itertools import combinations_with_replacement

import pytest

from kraken_rules.feed_the_kraken.moves import Convert, FeedKraken, SearchCabin, ShareGuns, ShutEyes
from tests.engine.helpers import refusal, seen, shows

from .helpers import (
    DISARMED,
    LEADER,
    PIRATE,
    RITUALS,
    SAILOR,
    YELLOW,
    eyes_shut,
    known,
    revealing,
    sail_round,
    targets,
    uprising,
)


@pytest.mark.parametrize("ritual", RITUALS)
def test_an_uprising_turns_up_a_ritual_for_all_to_see_and_uses_it_up(ritual):
    state = uprising(ritual)
    shows(state, rituals_done=[ritual])
    assert seen(state, "all")["secrets"]["rituals"].count(ritual) == RITUALS[ritual] - 1


def test_a_used_ritual_does_not_come_again():
    done = ["conversion"] * 3 + ["guns_stash"]
    for seed in range(10):
        shows(
            revealing(YELLOW, seed=seed, rituals_done=done),
            rituals_done=[*done, "cult_cabin_search"],
        )


def test_the_ritual_comes_after_the_map_action():
    state = uprising("conversion", ship="C-2")
    shows(state, phase="cabin_search", rituals_done=[])
    assert targets(state.play(SearchCabin(0, 3)), LEADER) == [0, 1, 2, 4, 5]


@pytest.mark.parametrize("ritual", ["conversion", "guns_stash"])
def test_everybody_aboard_but_the_leader_shuts_their_eyes(ritual):
    state = uprising(ritual, eliminated=[5])
    assert state.to_move == (0, 1, 2, 3, 4, 6)
    for seat in range(5):
        assert list(state.legal_moves(seat)) == [ShutEyes(seat)]


def test_a_convert_changes_side_keeps_the_chip_and_meets_the_leader():
    state = eyes_shut(uprising("conversion"), Convert(LEADER, SAILOR))
    shows(state, SAILOR, faction="cultist", chip="sailor", phase="appoint")
    assert known(state, SAILOR)[LEADER][1] == "cult_leader"
    assert known(state, LEADER) == {SAILOR: (None, "cultist")}


def test_searched_and_flogged_players_cannot_be_converted():
    state = uprising("conversion", searched=[1], flogged={3: ["cult"]}, eliminated=[5])
    assert targets(state, LEADER) == [0, 2, 4]
    for move in (Convert(LEADER, 1), Convert(LEADER, 3), Convert(LEADER, LEADER), Convert(0, 2)):
        assert refusal(state, move) == "ritual.conversion"
    assert refusal(state, Convert(LEADER, 5)) == "crew.eliminated"


def test_a_leader_who_was_searched_still_converts():
    assert targets(uprising("conversion", searched=[LEADER]), LEADER) == [0, 1, 2, 3, 4, 5]


def test_the_leader_must_pick_even_if_only_a_convert_is_left():
    state = uprising("conversion", converts=[0], searched=[1, 2, 3, 4, 5])
    assert targets(state, LEADER) == [0]
    assert refusal(state, ShutEyes(LEADER)) == "ritual.already_cult"


@pytest.mark.parametrize(
    "position",
    [{"eliminated": [LEADER]}, {"searched": [0, 1, 2, 3, 4, 5]}],
    ids=["leader gone", "no target"],
)
def test_a_conversion_that_cannot_happen_is_acted_out_to_no_effect(position):
    state = uprising("conversion", **position)
    assert list(state.to_move) == seen(state)["aboard"]
    state = eyes_shut(state)
    shows(state, phase="appoint", rituals_done=["conversion"])
    assert "cultist" not in seen(state, "all")["factions"]


def test_the_leader_shares_three_guns_in_any_way():
    state = uprising("guns_stash", eliminated=[5])
    shares = combinations_with_replacement([0, 1, 2, 3, 4, 6], 3)
    assert set(state.legal_moves(LEADER)) == {ShareGuns(LEADER, share) for share in shares}
    shows(eyes_shut(state, ShareGuns(LEADER, (3, 0, 3))), guns=[4, 3, 3, 5, 3, 0, 3], supply=19)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (ShareGuns(LEADER, (0, 1)), "ritual.guns_stash"),
        (ShareGuns(LEADER, (0, 1, 2, 3)), "ritual.guns_stash"),
        (ShareGuns(0, (0, 1, 2)), "ritual.guns_stash"),
        (ShutEyes(LEADER), "ritual.guns_stash"),
        (ShareGuns(LEADER, (0, 1, 5)), "crew.eliminated"),
    ],
    ids=str,
)
def test_a_forbidden_share_is_refused_with_its_rule(move, rule):
    assert refusal(uprising("guns_stash", eliminated=[5]), move) == rule


def test_the_stash_holds_no_more_than_the_supply():
    state = uprising("guns_stash", guns={0: 20})
    assert {len(move.players) for move in state.legal_moves(LEADER)} == {2}
    shows(eyes_shut(state, ShareGuns(LEADER, (1, 1))), guns=[20, 5, 3, 3, 3, 3, 3], supply=0)
    shows(uprising("guns_stash", guns={0: 22}), phase="appoint", guns=[22, 3, 3, 3, 3, 3, 3])


def test_with_the_leader_gone_chance_deals_the_stash_among_those_aboard():
    gainers = set()
    for seed in range(20):
        guns = seen(eyes_shut(uprising("guns_stash", seed=seed, eliminated=[LEADER])))["guns"]
        assert (sum(guns), guns[LEADER]) == (21, 0)
        gainers |= {seat for seat, held in enumerate(guns) if held > 3}
    assert gainers == set(range(6))


def chips_known(state, seat):
    return {other: chip for other, (chip, _faction) in known(state, seat).items()}


def test_the_cult_cabin_search_shows_the_leader_the_teams_chips():
    state = uprising("cult_cabin_search", navigator=PIRATE)
    assert chips_known(state, LEADER) == {0: "sailor", 1: "sailor", PIRATE: "pirate"}
    assert known(state, 0) == {}


def test_the_cult_cabin_search_leaves_the_team_convertible():
    state = uprising(
        "cult_cabin_search", rituals=["cult_cabin_search", "conversion"], draw_pile=[YELLOW]
    )
    state = sail_round(state, 3, 4, YELLOW).play(SearchCabin(0, 5))
    assert targets(state, LEADER) == [0, 1, 2, 3, 4]


def test_the_cult_cabin_search_skips_an_officer_who_was_just_fed():
    state = uprising("cult_cabin_search", ship="E1-5").play(FeedKraken(0, 1))
    assert chips_known(state, LEADER) == {0: "sailor", 2: "sailor"}


def test_a_leader_who_is_gone_sees_no_chips():
    state = uprising("cult_cabin_search", eliminated=[LEADER])
    shows(state, LEADER, rituals_done=["cult_cabin_search"], known=[])


def test_only_an_uprising_turns_up_a_ritual_and_only_one():
    shows(revealing(DISARMED), rituals_done=[], phase="appoint")
    assert len(seen(uprising("cult_cabin_search"), "all")["secrets"]["rituals"]) == 4


def test_players_remember_how_they_learnt_of_each_other():
    def sources(state, seat):
        return {fact["how"] for fact in seen(state, seat)["known"]}

    searched = uprising("cult_cabin_search")
    assert sources(searched, LEADER) == {"cult_cabin_search"}
    assert sources(searched, PIRATE) == {"meeting"}
    converted = eyes_shut(uprising("conversion"), Convert(LEADER, SAILOR))
    assert sources(converted, LEADER) == sources(converted, SAILOR) == {"conversion"}


def test_luck_can_script_a_stash_with_no_leader_and_the_story_counts_the_guns():
    state = eyes_shut(uprising("guns_stash", eliminated=[LEADER], luck={"guns_stash": [5, 1, 5]}))
    shows(state, guns=[3, 4, 3, 3, 3, 5, 0])
    (event,) = [event for event in state.view().events if event.kind == "guns_shared"]
    assert dict(event.facts["gains"]) == {1: 1, 5: 2}


@pytest.mark.parametrize("ritual", ["conversion", "guns_stash"])
def test_a_ritual_with_a_choice_waits_for_everybody_aboard(ritual):
    state = uprising(ritual)
    assert (state.view().phase, state.to_move) == (ritual, tuple(range(7)))
