from collections import Counter

import pytest

from tests.engine.helpers import shows

from .helpers import (
    DECK,
    GAME,
    HIGH,
    SHIPS,
    TENTACLES,
    dealt,
    every_table,
    hands,
    ships_left,
    stock,
    supply,
)


@pytest.mark.parametrize(("players", "size", "rest"), [(2, 14, 34), (3, 9, 35), (4, 7, 34)])
def test_the_hand_size_depends_on_the_number_of_players(players, size, rest):
    state = dealt(players)
    assert [len(hand) for hand in hands(state)] == [size] * players
    shows(state, round=1, phase="pick", hand_size=size, stock=rest)
    assert sum(map(Counter, hands(state)), Counter(stock(state))) == DECK


@every_table
def test_everybody_starts_with_nothing_under_a_whole_ship(players):
    state, nothing = dealt(players), [[]] * players
    shows(state, heights=[0] * players, hanging=nothing, lairs=nothing, ships=nothing)
    shows(state, picks=[None] * players, discards=[], supply=16, winners=None)
    assert ships_left(state) == SHIPS


@every_table
def test_there_is_no_start_player(players):
    assert dealt(players).to_move == tuple(range(players))


def test_the_seed_shuffles_the_cards_and_the_tentacles():
    one, other = dealt(seed=1), dealt(seed=2)
    assert one == dealt(seed=1)
    assert hands(one) != hands(other)
    assert supply(one) != supply(other)


def test_luck_can_script_the_deal_and_the_tentacles():
    state = dealt(deck=[[HIGH] * 4], tentacles=[TENTACLES])
    assert HIGH not in stock(state)
    assert supply(state) == TENTACLES


def test_our_own_tentacles_are_numbered_1_to_16_once_each():
    assert sorted(supply(GAME.start(4, 1))) == list(range(1, 17))


@pytest.mark.parametrize(
    "rule",
    [
        *("draft.direction", "draft.final", "draft.last_card", "draft.secret", "draft.together"),
        *("grow.all_food", "grow.limit", "grow.no_food", "grow.supply", "grow.which_cards"),
        *("place.low", "retract.not_at_will", "retract.restart", "round.second_deal"),
        *("score.no_babies", "score.ships_left", "score.tie", "score.two_players"),
        *("ship.again", "ship.none_left", "ship.tip"),
    ],
)
def test_what_no_source_decides_is_marked_as_our_ruling(rule):
    assert GAME.rules[rule].source == "ruling"


def test_no_rule_claims_to_come_from_the_rulebook():
    assert {rule.source for rule in GAME.rules.values()} == {"secondary", "ruling", "stand-in"}
