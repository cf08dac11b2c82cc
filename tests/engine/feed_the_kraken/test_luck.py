import os
import subprocess
import sys

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken.moves import Appoint, AppointEmergency, Flog, Jump
from tests.engine.helpers import play, seen, shows

from .helpers import (
    DISARMED,
    GAME,
    MERMAID,
    PIRATE,
    SAILOR,
    YELLOW,
    all_but,
    appointing,
    bid,
    chips,
    drawing,
    entering,
    navigate,
    offer,
    pile,
    random_games,
)


def test_a_seed_gives_one_game_and_another_seed_another():
    assert GAME.start(7, 1) == GAME.start(7, 1)
    assert pile(GAME.start(7, 1), "draw_pile") != pile(GAME.start(7, 2), "draw_pile")


def test_a_seed_gives_the_same_game_in_another_process():
    program = """
import kraken_rules
game = kraken_rules.game("feed-the-kraken")
state = game.start(9, 1)
while state.outcome is None:
    state = state.play(game.bot(1).choose(state.view(state.to_move[0])))
print(state.record(), ascii(state.view("all").describe("en")))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": salt}
        )
        for salt in "12"
    )
    assert first == second


def test_without_a_seed_each_game_is_new_and_can_still_be_replayed():
    states = [GAME.start(7) for _ in range(3)]
    assert len({state.record()["seed"] for state in states}) > 1
    assert kraken_rules.replay(states[0].record()) == states[0]


def test_scripting_one_kind_of_luck_leaves_the_others_alone():
    plain = seen(GAME.start(7, 1), "all")
    scripted = seen(GAME.start(7, 1, luck={"factions": [chips()]}), "all")
    assert scripted["chips"] == chips() != plain["chips"]
    assert (scripted["secrets"], scripted["captain"]) == (plain["secrets"], plain["captain"])


def test_another_journey_deals_the_same_factions_captain_and_rituals():
    quick, long = (seen(GAME.start(7, 1, journey=j), "all") for j in ("quick", "long"))
    assert (quick["chips"], quick["captain"]) == (long["chips"], long["captain"])
    assert quick["secrets"]["rituals"] == long["secrets"]["rituals"]


@pytest.mark.parametrize("seed", range(5))
def test_a_mutiny_on_the_way_does_not_change_the_reshuffle(seed):
    state = appointing(seed=seed, discards=all_but()).play(Appoint(0, 1, 2))
    detour = bid(bid(state, {3: 3}).play(Appoint(3, 4, 5)))
    assert pile(bid(state), "draw_pile") == pile(detour, "draw_pile")


def test_an_extra_reshuffle_does_not_change_a_flogging():
    results = set()
    for seed in range(12):
        state = drawing(
            seed=seed,
            journey="long",
            ship="W2-6",
            draw_pile=[DISARMED, YELLOW, YELLOW, YELLOW],
            discards=all_but(DISARMED, YELLOW, YELLOW, YELLOW, journey="long"),
            luck={"deck": [[], [DISARMED]]},
        )
        detour = play(offer(state), Jump(2), AppointEmergency(0, 5))
        direct, late = (
            seen(navigate(way, DISARMED).play(Flog(0, SAILOR)))["flogged"]
            for way in (state, detour)
        )
        assert direct == late
        results.update(direct[SAILOR])
    assert results == {"pirates", "cult"}


def test_a_script_names_the_top_of_a_shuffle_and_the_result_of_a_draw():
    luck = {"deck": [[MERMAID, YELLOW]], "rituals": [["guns_stash"]], "captain": [4]}
    for seed in range(5):
        state = GAME.start(7, seed, luck=luck)
        assert pile(state, "draw_pile")[:2] == [MERMAID, YELLOW]
        assert seen(state, "all")["secrets"]["rituals"][0] == "guns_stash"
        shows(state, captain=4, draw_pile=19)


def test_a_script_that_a_what_if_makes_impossible_gives_way_to_the_seed():
    state = entering("flogging", luck={"flogging": ["pirates"]}).play(Flog(0, PIRATE))
    assert seen(state)["flogged"][PIRATE] in (["sailors"], ["cult"])
    assert kraken_rules.replay(state.record()) == state


def test_a_record_holds_the_results_of_luck_and_not_just_the_seed():
    for game in random_games(5, "quick") + random_games(9, "long"):
        again = kraken_rules.replay(game[-1].record() | {"seed": -1})
        assert seen(again, "all") == seen(game[-1], "all")
