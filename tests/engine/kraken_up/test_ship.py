import pytest

from kraken_rules.kraken_up.moves import Eat, Place
from tests.engine.helpers import shows, told

from .helpers import (
    FEAST,
    GAME,
    HIGH,
    LOW,
    MIDDLE,
    SHIPS,
    SNACK,
    hanging,
    lair,
    pick,
    ships,
    ships_left,
    use,
    using,
)


def test_height_4_takes_the_best_ship_card_and_the_whole_column_before_hands_pass():
    columns = [[LOW, MIDDLE, HIGH], [LOW, HIGH]]
    state = use(using(SNACK, SNACK, heights=[3, 2], hanging=columns), 0)
    assert (ships(state), ships_left(state)) == ([[400], []], [300, 200, 100])
    assert (lair(state), hanging(state)) == ([HIGH, LOW, MIDDLE], [])
    assert (lair(state, 1), hanging(state, 1)) == ([SNACK], [HIGH, LOW])
    shows(state, heights=[0, 2])
    rules = [event.rule for event in state.view().events]
    assert rules.index("ship.take") < rules.index("retract.catch") < rules.index("draft.pass")


@pytest.mark.parametrize(("tips", "won"), [([2, 11], [[400], [300]]), ([11, 2], [[300], [400]])])
def test_of_two_arrivals_the_lower_number_gets_the_better_ship_card(tips, won):
    state = use(using(SNACK, SNACK, heights=[3, 3], supply=tips, hanging=[[LOW], [HIGH]]), 0, 1)
    assert ships(state) == won
    assert (lair(state, 0), lair(state, 1)) == ([LOW], [HIGH])
    shows(state, heights=[0, 0])


def test_only_the_number_on_the_top_tentacle_card_counts():
    numbers = [1, 2, 13, 14, 3, 10, 15, 9]
    state = use(using(FEAST, FEAST, hands=[[FEAST] * 3] * 2, supply=numbers), 0, 1)
    shows(state, tentacles=[[1, 2], [13, 14]])
    assert ships(use(pick(state), 0, 1)) == [[300], [400]]


def test_food_beyond_height_4_is_lost_and_gives_no_priority():
    # A fifth card, or a bonus for the surplus, would put seat 0 first.
    state = use(using(FEAST, SNACK, heights=[3, 3], supply=[8, 1, 16]), 0, 1)
    assert ships(state) == [[300], [400]]
    shows(state, heights=[0, 0], supply=16)


def test_height_4_retracts_even_with_no_ship_left():
    state = use(using(SNACK, SNACK, heights=[3, 0], hanging={0: [HIGH]}, ships={1: SHIPS}), 0)
    assert (ships(state), lair(state)) == ([[], SHIPS], [HIGH])
    shows(state, heights=[0, 0])


def test_with_more_arrivals_than_ship_cards_the_highest_number_only_retracts():
    position = {"heights": [3] * 3, "hanging": [[HIGH]] * 3, "ships": {0: [400, 300]}}
    state = use(using(SNACK, SNACK, SNACK, supply=[12, 7, 3], **position), 0, 1, 2)
    assert ships(state) == [[400, 300], [100], [200]]
    assert [lair(state, seat) for seat in range(3)] == [[HIGH]] * 3
    shows(state, heights=[0, 0, 0], ships_left=[])


def after_one_ship():
    return use(using(FEAST, SNACK, heights=[2, 0], hands=[[FEAST] * 4] * 2), 0)


def test_after_the_ship_the_tentacles_go_back_and_the_kraken_can_grow_again():
    state = after_one_ship()
    shows(state, tentacles=[[], []], supply=16)
    shows(use(pick(state), 0), heights=[2, 0], supply=14)


def test_one_player_can_win_a_ship_card_at_each_arrival():
    state = use(pick(use(pick(after_one_ship()), 0)), 0)
    assert ships(state) == [[400, 300], []]
    shows(state, round=1)


def test_neither_food_nor_the_ship_can_be_declined():
    state = using(FEAST, SNACK, heights=[2, 0])
    assert set(state.legal_moves(0)) == {Place(0), Eat(0)}
    with pytest.raises(ValueError, match="no 'food'"):
        GAME.move({"move": "eat", "seat": 0, "food": 1})
    state = use(state, 0)
    assert ships(state) == [[400], []]
    shows(state, phase="pick", waiting_for=[0, 1])


def test_numbers_are_compared_only_when_several_arrive_and_the_lower_is_named():
    state = using(SNACK, SNACK, heights=[3, 3], supply=[9, 2])
    assert "ship_tie" not in told(use(state, 0))
    facts = {event.kind: event.facts for event in use(state, 0, 1).view().events}
    assert dict(facts["ship_tie"]["tips"]) == {0: 9, 1: 2}
    assert facts["tips_count"]["player"] == 1
