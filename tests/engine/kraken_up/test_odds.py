"""Our 62 cards: 9 have no food, 33 have 1 and 20 have 2. Their printed points add up to 164."""

from math import comb

import pytest
from pytest import approx

from kraken_rules.kraken_up.moves import Eat, Place
from kraken_rules.kraken_up.teach.odds import ODDS
from tests.engine.helpers import play, seen

from .helpers import GAME

COPIES_BY_POINTS = {0: 20, 1: 6, 2: 8, 3: 5, 4: 8, 5: 4, 6: 5, 7: 3, 8: 3}
CARDS = [points for points, copies in COPIES_BY_POINTS.items() for _copy in range(copies)]
# The card in place i of the sorted deck is the better one in i of the pairs.
BEST_OF_TWO = sum(i * points for i, points in enumerate(CARDS)) / comb(62, 2)


def answer(question, **setting):
    odds = ODDS[question]
    return odds.answer(**{name: each.default for name, each in odds.controls.items()} | setting)


def bars(question, **setting):
    return [bar.value for bar in answer(question, **setting).bars]


def test_two_turns_from_the_end_with_the_whole_ship():
    lair_cards = (6 * 1 + 8 * 2) / 62
    ship_or_no_food = (53 * 12 + 3 * (2 + 4 + 8)) / 62
    expected = [12 + lair_cards, BEST_OF_TWO + ship_or_no_food, BEST_OF_TWO + 164 / 62]
    assert bars("ship", turns="2") == approx(expected)


def test_waiting_is_only_placing_once_rivals_take_the_last_ship_card():
    _now, later, column = bars("ship", turns="5", ship="9", rivals="2")
    assert later == approx(column)


@pytest.mark.parametrize("rivals", ["0", "1"])
@pytest.mark.parametrize("turns", [str(n) for n in range(2, 15)])
def test_the_lesson_is_right_that_the_ship_can_wait(turns, rivals):
    assert answer("ship", turns=turns, rivals=rivals).bars[1].lit


def test_the_lesson_is_right_to_hurry_for_the_last_ship_card():
    found = answer("ship", turns="2", ship="8", rivals="1")
    assert [bar.lit for bar in found.bars] == [True, False, False]
    assert found.summary.to("en").startswith("Raiding the ship now")


def test_the_last_card_of_a_round():
    assert bars("reach", height="1", turns="1") == approx([1, 53 / 62, 20 / 62, 0])


def test_two_big_meals_reach_the_ship():
    assert bars("reach", meal="any")[3] == approx((20 / 62) ** 2)
    assert bars("reach", meal="best")[3] == approx((1 - 42 / 62 * 41 / 61) * 20 / 62)


def test_the_engine_reaches_the_ship_as_often_with_the_last_card():
    arrivals = 0
    for card, copies in GAME.components.deck.items():
        position = {"picks": [card, "Shrimp"], "turns": 1, "heights": [2, 0]}
        state = play(GAME.start(2, 1, position=position), Eat(0), Place(1))
        arrivals += copies * len(seen(state)["ships"][0])
    assert bars("reach", height="2", turns="1")[3] == approx(arrivals / 62)


@pytest.mark.parametrize("question", ["ship", "reach"])
def test_the_menus_have_every_hand_up_to_the_14_cards_of_two_players(question):
    assert list(ODDS[question].controls["turns"].values) == [str(n) for n in range(1, 15)]


def test_with_the_last_card_the_ship_is_now_or_never():
    assert bars("ship", turns="1") == approx([12, 164 / 62, 164 / 62])
