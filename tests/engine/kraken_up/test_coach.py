"""Kraken Up at the practice table."""

from kraken_rules.kraken_up.moves import Eat, Pick, Place
from tests.engine.coaching import can_be_played_by_tapping, ending, forbidden, hint, labels_of
from tests.engine.helpers import play_at_random

from .helpers import (
    FEAST,
    GAME,
    HIGH,
    LOW,
    MIDDLE,
    PEBBLE,
    SNACK,
    every_table,
    picking,
    scored,
    using,
)


@every_table
def test_every_decision_can_be_tapped(players):
    for state in play_at_random(GAME.start(players, players), players)[:-1]:
        can_be_played_by_tapping(state, most_buttons=8)


def test_a_varied_hand_is_split_by_height():
    hand = list(GAME.components.deck)
    state = GAME.start(2, 1, position={"hands": {0: hand}})
    can_be_played_by_tapping(state, most_buttons=4)
    assert labels_of(state, Pick(0, "Shark")) == [
        "A card of height 3",
        "Shark: food 2*, points 6*, height 3*",
    ]


def test_checked_values_have_no_star():
    state = picking(hands={0: [HIGH, LOW]})
    assert labels_of(state, Pick(0, HIGH)) == ["High: food 2, points 40, height 3"]


def test_the_buttons_say_what_will_happen():
    state = using(FEAST, HIGH, PEBBLE, heights=[2, 1, 0])
    moves = Place(0), Eat(0), Place(1), Eat(1), Eat(2)
    assert [labels_of(state, move)[0] for move in moves] == [
        "Place it in your lair",
        "Eat it and reach the ship",
        "Place it at height 3",
        "Eat it and grow to height 3",
        "Eat it, without growing",
    ]


def test_a_pick_cannot_be_changed_after_the_reveal():
    state = using(LOW, LOW, hands={0: [HIGH]})
    assert forbidden(state) == {Pick(0, HIGH): "draft.final"}


def test_the_hint_names_what_a_meal_reaches():
    state = using(SNACK, LOW, turns=1, heights=[1, 0], hanging={0: [LOW, MIDDLE, HIGH]})
    assert hint(state) == "Eating it brings more of your column within reach: Middle."


def test_the_end_counts_every_lair_from_the_richest_down():
    assert ending(scored([], [LOW, LOW], ships=[[], [100]])) == [
        "Player 2 wins with the richest lair: 120 against 0.",
        "Player 2: cards 20 + ship 100 + babies 0 + mermaids 0 = 120",
        "Player 1: cards 0 + ship 0 + babies 0 + mermaids 0 = 0",
    ]


def test_the_end_says_why_a_win_is_shared():
    assert ending(scored([LOW, LOW], [SNACK], [MIDDLE]))[0] == (
        "Player 1 and Player 3 tie at 20. We found no tie-break, so they share the win."
    )
