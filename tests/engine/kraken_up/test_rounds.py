from collections import Counter

import pytest

from tests.engine.helpers import shows, told

from .helpers import (
    FEAST,
    HIGH,
    LOW,
    MIDDLE,
    SNACK,
    dealt,
    discards,
    hands,
    hanging,
    lair,
    pick,
    points,
    round_end,
    ships,
    ships_left,
    stock,
    use,
)


def test_the_end_of_a_round_keeps_what_is_in_reach_and_discards_the_rest():
    state = round_end(heights=[2, 0], hanging={0: [LOW, MIDDLE, HIGH]})
    assert (lair(state), hanging(state), discards(state)) == ([LOW, MIDDLE], [], [HIGH])
    shows(state, round=2, heights=[0, 0], supply=16, ships=[[], []])


def test_at_height_0_everything_hanging_is_lost_but_the_lair_is_safe():
    state = round_end(heights=[0, 3], hanging={0: [LOW, HIGH]}, lairs={0: [MIDDLE, SNACK]})
    assert (lair(state), hanging(state), discards(state)) == ([MIDDLE, SNACK], [], [HIGH, LOW])
    assert lair(state, 1) == []


def test_ship_cards_won_in_the_first_round_do_not_come_back():
    state = round_end(heights=[3, 1], ships=[[400], [300]], stock=[FEAST] * 12)
    assert (ships(state), ships_left(state)) == ([[400], [300]], [200, 100])
    shows(state, round=2, heights=[0, 0])


@pytest.mark.parametrize(("players", "size", "rest"), [(2, 14, 6), (3, 9, 8), (4, 7, 6)])
def test_the_second_round_is_dealt_from_the_stock_without_a_reshuffle(players, size, rest):
    state = dealt(players)
    before = stock(state)
    for _turn in range(size - 1):
        state = use(pick(state), *range(players))
    shows(state, round=1)
    state = use(state, *range(players))
    shows(state, round=2, stock=rest)
    assert [len(hand) for hand in hands(state)] == [size] * players
    assert sum(map(Counter, hands(state)), Counter()) == Counter(before[:-rest])
    assert stock(state) == before[-rest:]
    assert len(discards(state)) == size * players


def test_the_game_ends_after_the_second_round_and_not_before():
    assert round_end(lairs={1: [HIGH]}).outcome is None
    state = round_end(round=2, heights=[0, 3], hanging=[[HIGH], [LOW]])
    assert (state.outcome.winners, state.to_move, points(state)) == ((1,), (), [0, 10])


@pytest.mark.parametrize(("height", "kind"), [(1, "retracted_empty"), (2, "retracted")])
def test_a_tentacle_is_said_to_come_back_empty_only_if_it_does(height, kind):
    assert kind in told(round_end(heights=[height, 0], hanging={0: [MIDDLE]}))
