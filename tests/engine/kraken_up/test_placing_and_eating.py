import pytest

from kraken_rules.kraken_up.moves import Eat, Pick, Place
from tests.engine.helpers import cited, play, refusal, shows, told

from .helpers import (
    BABY,
    FEAST,
    HIGH,
    LOW,
    MIDDLE,
    PEBBLE,
    SNACK,
    TENTACLES,
    discards,
    hanging,
    lair,
    pick,
    picking,
    points,
    ships,
    supply,
    use,
    using,
)


def test_an_l_card_goes_straight_into_the_lair():
    state = use(using(FEAST, LOW))
    assert (lair(state), hanging(state)) == ([FEAST], [])
    shows(state, heights=[0, 0], discards=[])


def test_several_cards_can_hang_at_one_height():
    assert hanging(use(using(BABY, SNACK, hanging={0: [LOW]}))) == [LOW, BABY]


def test_a_card_can_be_placed_far_out_of_reach():
    state = use(using(HIGH, SNACK))
    assert (hanging(state), hanging(state, 1), lair(state)) == ([HIGH], [], [])
    shows(state, heights=[0, 0])


def test_a_card_placed_within_reach_still_hangs():
    state = use(using(LOW, MIDDLE, heights=[2, 2]))
    assert (hanging(state, 0), hanging(state, 1)) == ([LOW], [MIDDLE])
    shows(state, lairs=[[], []])


def test_growing_past_a_card_does_not_catch_it_yet():
    state = use(using(FEAST, SNACK, hanging={0: [LOW]}), 0)
    shows(state, heights=[2, 0])
    assert (hanging(state), lair(state)) == ([LOW], [])


def test_an_eaten_card_adds_its_food_to_the_height_and_never_scores():
    position = {"heights": [1, 0], "round": 2}
    state = use(using(HIGH, SNACK, **position), 0)
    shows(state, heights=[3, 0])
    assert (discards(state), hanging(state), lair(state)) == ([HIGH], [], [])
    assert points(use(using(HIGH, SNACK, turns=1, **position), 0)) == [0, 1]


def test_a_card_with_no_food_can_be_eaten_for_nothing():
    state = use(using(PEBBLE, SNACK, heights=[1, 0]), 0)
    shows(state, heights=[1, 0], supply=15)
    assert (discards(state), lair(state)) == ([PEBBLE], [])


def test_an_l_card_can_be_eaten_but_not_a_card_placed_earlier():
    state = using(SNACK, SNACK, hanging={0: [HIGH]}, lairs={0: [FEAST]})
    assert set(state.legal_moves(0)) == {Place(0), Eat(0)}
    assert refusal(state, Pick(0, HIGH)) == "draft.use"
    state = use(state, 0)
    shows(state, heights=[1, 0])
    assert (discards(state), hanging(state), lair(state)) == ([SNACK], [HIGH], [FEAST])


def test_tentacles_are_taken_in_seat_order_whoever_chose_first():
    state = play(using(FEAST, SNACK, FEAST, supply=[9, 3, 16, 1, 7]), Eat(2), Eat(1), Eat(0))
    shows(state, tentacles=[[9, 3], [16], [1, 7]], supply=11)


def test_the_supply_is_shuffled_whenever_tentacles_come_back():
    for position in ({"heights": [3, 0]}, {"turns": 1}):
        before = using(SNACK, SNACK, **position)
        waiting, after = supply(before)[1:], supply(use(before, 0))
        assert sorted(after) == TENTACLES != after
        assert [number for number in after if number in waiting] != waiting


def test_sixteen_tentacles_are_enough_for_four_greedy_players():
    state = use(using(*[FEAST] * 4, heights=[3] * 4, supply=[4, 3, 2, 1]), 0, 1, 2, 3)
    assert ships(state) == [[100], [200], [300], [400]]
    shows(state, heights=[0] * 4, supply=16)


def test_nobody_can_retract_at_will():
    state = picking(heights=[3, 0], hanging={0: [LOW, HIGH]})
    for _turn in range(3):
        assert {type(move) for move in state.legal_moves(0)} == {Pick}
        state = pick(state)
        assert set(state.legal_moves(0)) == {Place(0), Eat(0)}
        state = use(state)
    shows(state, heights=[3, 0])
    assert {LOW, HIGH} <= set(hanging(state))


@pytest.mark.parametrize(("height", "kind"), [(1, "placed_high"), (2, "placed_low")])
def test_a_card_at_the_tentacles_own_height_is_within_reach(height, kind):
    assert kind in told(use(using(MIDDLE, SNACK, heights=[height, 0])))


@pytest.mark.parametrize(
    ("height", "kind", "rule"), [(2, "ate", "grow.eat"), (3, "ate_too_much", "grow.limit")]
)
def test_food_is_called_lost_only_beyond_height_4(height, kind, rule):
    assert cited(use(using(FEAST, SNACK, heights=[height, 0]), 0), kind) == rule


def test_a_revealed_pick_cannot_be_changed_for_another_card_in_hand():
    assert refusal(using(LOW, SNACK, hands={0: [HIGH]}), Pick(0, HIGH)) == "draft.final"
