"""Tiny Epic Pirates at the practice table."""

from collections import defaultdict

import pytest

from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step
from kraken_rules.tiny_epic_pirates import moves
from kraken_rules.tiny_epic_pirates.components import WORKING
from kraken_rules.tiny_epic_pirates.teach import hints
from kraken_rules.tiny_epic_pirates.teach.coach import DECLINING, QUESTIONS
from tests.engine.coaching import can_be_played_by_tapping, ending, forbidden, hint, labels_of
from tests.engine.helpers import labels, play, wander

from .helpers import GAME, SPOTS, WRECKED, dealt, late, placed, turn


def test_every_kind_of_decision_can_be_tapped():
    by_phase = defaultdict(list)
    starts = [GAME.start(4, 1), dealt(2), *(late(2 + seed % 3, seed) for seed in range(6))]
    for seed, start in enumerate(starts):
        for state in wander(start, seed, 350):
            if state.to_move:
                by_phase[state._table.phase].append(state)
    sinking = turn("order", "attack", square="C2", dice=(3, 3), orange={"square": "C2"})
    by_phase["port"].append(sinking.play(moves.AttackShip(0, "orange")))
    assert set(by_phase) == set(QUESTIONS)
    for states in by_phase.values():
        for state in states[:: len(states) // 7 + 1]:
            can_be_played_by_tapping(state, most_buttons=9)


def test_the_first_turn_cannot_stay_put_or_reach_the_fifth_space():
    assert forbidden(turn("wheel")) == {
        moves.TurnWheel(0, "hide out"): "wheel.turn",
        moves.TurnWheel(0, "attack"): "wheel.skip",
    }


def test_a_deckhand_on_the_wheel_cannot_pay_for_a_skip():
    state = turn("wheel", "search", deckhands=["plunder", "rigging", "extort"])
    state = state.play(moves.TurnWheel(0, "crew up"))
    assert forbidden(state) == {moves.LeaveDeckhand(0, "plunder"): "wheel.collect"}


def test_no_diagonal_no_storm_for_a_wreck_and_no_burying_on_the_way():
    assert forbidden(turn("sail", "trade", deckhands=WRECKED, gold=5)) == {
        moves.Bury(0): "bonus.captain",
        moves.Sail(0, "C2"): "sail.wrecked",
        moves.Sail(0, "A1"): "sail.move",
    }


def test_neither_the_navy_nor_a_hidden_rival_is_a_target():
    ships = {"navy": "B1", "orange": {"square": "B1"}, "rival": {"square": "B1", "hidden": True}}
    assert forbidden(turn("order", "attack", square="B1", **ships)) == {
        moves.AttackRival(0, 1): "hide.safe",
        moves.AttackShip(0, "navy"): "fight.target",
    }


def test_a_market_buys_one_kind_and_a_purse_holds_13():
    state = turn("order", "trade", square="A3", gold=7, hold=["rum", "rum", "coffee"])
    assert forbidden(state) == {moves.Trade(0, 3): "trade.sell"}
    (label,) = labels_of(state, moves.Trade(0, 2))
    assert label.endswith("rum · 8 gold · too much for your purse: 2")


def test_only_the_order_triggers_a_card():
    state = turn("bonus", "plunder", crew=["Banker", "Finder"])
    assert forbidden(state) == {moves.UseCrew(0, "Finder", "gold"): "bonus.trigger"}


@pytest.mark.parametrize(
    ("before", "rule", "why"),
    [
        ([], "bonus.reroll", "this number"),
        ([moves.SureFire(0, 6, 1)], "bonus.reroll_first", "sure-fire"),
    ],
)
def test_a_refused_reroll_says_why(before, rule, why):
    ship = {"orange": {"square": "B2"}, "crew": ["Gambler"], "sure_fire": 2}
    state = turn("order", "attack", dice=(6, 5), **ship)
    state = play(state, moves.AttackShip(0, "orange"), *before)
    ((move, found),) = forbidden(state).items()
    assert found == rule
    with pytest.raises(ValueError, match=why):
        state.play(move)


def test_a_card_with_another_trigger_is_refused_with_both_orders():
    state = turn("bonus", "plunder", crew=["Looter", "Banker"])
    with pytest.raises(
        ValueError, match=r"another order \(Attack\), not by this turn’s \(Plunder\)"
    ):
        state.play(moves.UseCrew(0, "Looter", "gold"))


def test_an_order_shows_its_cost_and_what_follows():
    assert labels_of(turn("wheel", "crew up"), moves.TurnWheel(0, "search")) == [
        "Search · costs 1 deckhand · crosses the ship line · bonus: Bury and Attack"
    ]


def decision(state):
    return frames([Step(state, pause=True)], "en", 0)[0]


def test_whoever_picks_an_order_sees_the_wheel_and_has_the_sea_at_hand():
    frame = decision(turn("wheel"))
    assert {"Ship line", "Plunder", "Rigging"} <= set(labels(frame.picture.svg()))
    assert {"A", "D", "Price of a cube"} <= set(labels(frame.table.svg()))


def test_both_sides_of_the_captain_are_shown():
    state = dealt(captains=[["Red"]])
    while state.view().phase != "choose_captain":
        state = state.play(state.legal_moves(state.to_move[0])[0])
    assert {"Red", "Red flipped"} <= set(labels(decision(state).picture.svg()))


def test_the_hint_names_the_market():
    state = turn("sail", "trade", hold=["rum"] * 3)
    assert hint(state) == "It lets you sell at the market on A3."


def test_a_hint_promises_no_order_that_is_over():
    state = turn("bonus", "plunder", crew=["Pilot"]).play(moves.UseCrew(0, "Pilot", "sail"))
    assert hint(state).endswith("as a start for your next orders.")


def test_no_misspelt_name_hides_behind_the_usual_wording():
    assert {*DECLINING, *hints.PASSING} <= set(QUESTIONS)
    assert set(hints.POSTS) == set(WORKING)


def ended(*pirates):
    buried = [{"treasures": SPOTS[3 * s : 3 * s + 3]} | each for s, each in enumerate(pirates)]
    return ending(placed(len(pirates), step="ship_line", active=len(pirates) - 1, pirates=buried))


def test_the_end_counts_the_treasures():
    assert ended({"treasures": SPOTS[:2]}, {}) == [
        "Player 2 wins, as the only one to bury three treasures.",
        "Treasures buried: Player 1 (2) and Player 2 (3).",
    ]


def test_the_end_counts_out_each_tie_break_among_those_who_are_still_in_it():
    assert ended({"level": 2, "gold": 4}, {"gold": 9}, {"level": 2, "gold": 5}) == [
        "Player 1, Player 2 and Player 3 each buried three treasures, so the tie-break decides.",
        "Legend level: Player 1 (2), Player 2 (1) and Player 3 (2).",
        "Still tied, so gold counts: Player 1 (4) and Player 3 (5).",
        "Player 3 is ahead, and wins.",
    ]
    assert ended({}, {})[-1] == "Player 1 and Player 2 are level on everything, and share the win."
