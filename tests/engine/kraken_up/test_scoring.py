import pytest

from tests.engine.helpers import cited, labels, seen, shows, told

from .helpers import (
    BABY,
    FEAST,
    HIGH,
    LOW,
    MERMAID,
    MIDDLE,
    PEBBLE,
    SNACK,
    discards,
    pick,
    points,
    round_end,
    scored,
    ships_left,
    use,
    using,
)


def baby_prizes(*counts):
    """The prizes are 7 and 3."""
    state = scored(*([BABY] * count for count in counts))
    assert points(state) == points(state, "babies")
    return points(state)


def test_the_most_and_second_most_babies_win_the_two_prizes():
    assert baby_prizes(2, 1, 4, 3) == [0, 0, 7, 3]


def test_a_tie_for_most_babies_splits_only_the_first_prize_rounding_down():
    assert baby_prizes(3, 3, 1) == [3, 3, 0]


def test_a_tie_for_second_splits_the_second_prize_rounding_down():
    assert baby_prizes(4, 2, 2) == [7, 1, 1]


def test_a_three_way_tie_for_most_leaves_the_fourth_player_nothing():
    assert baby_prizes(2, 2, 2, 1) == [2, 2, 2, 0]


def test_no_prize_goes_to_a_player_without_a_baby():
    assert baby_prizes(0, 1, 0) == [0, 7, 0]
    assert baby_prizes(2, 0) == [7, 0]
    assert baby_prizes(0, 0) == [0, 0]


def test_the_second_prize_is_paid_in_a_game_of_two():
    assert baby_prizes(1, 2) == [3, 7]


@pytest.mark.parametrize(
    ("count", "worth"),
    [(0, 0), (1, 1), (2, 5), (3, 12), (4, 12 + 1), (5, 12 + 5), (6, 24), (7, 25)],
)
def test_mermaids_score_as_full_sets_and_one_smaller_set(count, worth):
    state = scored([MERMAID] * count, [])
    assert points(state) == points(state, "mermaids") == [worth, 0]


def test_mermaids_and_babies_add_up_across_the_rounds():
    # The second deal gives both players the same cards, so passing changes nothing.
    deal = [MERMAID, BABY, *[FEAST] * 3, *[PEBBLE] * 4, *[SNACK] * 5]
    state = round_end(heights=[2, 1], hanging=[[MERMAID, MERMAID, BABY], [BABY]], stock=deal * 2)
    for card, eaters in ((MERMAID, [1]), (BABY, [1]), (FEAST, [0])):
        state = use(pick(state, card, card), *eaters)
    while not state.outcome:
        state = use(pick(state) if seen(state)["phase"] == "pick" else state)
    assert (points(state, "mermaids"), points(state, "babies")) == ([12, 0], [7, 3])


def test_babies_and_mermaids_count_for_nothing_when_eaten_or_out_of_reach():
    position = {"round": 2, "turns": 1, "hanging": [[MERMAID], [MERMAID], [BABY]]}
    state = use(using(BABY, MERMAID, PEBBLE, **position), 0, 1, 2)
    assert points(state) == [0, 0, 0]
    assert discards(state) == sorted([BABY] * 2 + [MERMAID] * 3 + [PEBBLE])


def test_ship_cards_left_in_the_middle_score_for_nobody():
    state = scored([], [], ships={1: [400]}, heights=[3, 0])
    assert (points(state), ships_left(state)) == ([0, 400], [300, 200, 100])


def test_equal_totals_share_the_win():
    state = scored([LOW, LOW], [SNACK], [MIDDLE])
    assert state.outcome.winners == (0, 2)
    shows(state, phase="over", winners=[0, 2])


def test_the_score_comes_with_its_breakdown():
    lairs = ([HIGH, SNACK, BABY, *[MERMAID] * 4], [LOW, BABY, BABY, MERMAID, MERMAID], [])
    state = scored(*lairs, ships=[[100], [400, 200], []])
    breakdown = [
        {"cards": 41, "ships": 100, "babies": 3, "mermaids": 13, "total": 157},
        {"cards": 10, "ships": 600, "babies": 7, "mermaids": 5, "total": 622},
        {"cards": 0, "ships": 0, "babies": 0, "mermaids": 0, "total": 0},
    ]
    shows(state, scores=breakdown, winners=[1])
    assert [score._asdict() for score in state.outcome.scores] == breakdown
    assert "Player 1 (157), Player 2 (622) and Player 3 (0)" in state.view().describe("en")
    assert {"41", "13", "157", "600", "622"} <= set(labels(state.view().svg("en")))


def test_only_a_game_of_two_cites_our_ruling_on_the_second_prize():
    two, three = scored([BABY] * 2, [BABY]), scored([BABY] * 2, [BABY], [])
    assert cited(two, "second_babies") == "score.two_players"
    assert cited(two, "most_babies") == cited(three, "second_babies") == "score.babies"


@pytest.mark.parametrize(("rival", "lapses"), [([], True), ([BABY], False)])
def test_a_prize_is_said_to_lapse_only_if_nobody_can_claim_it(rival, lapses):
    assert ("prize_lapses" in told(scored([BABY] * 2, rival))) == lapses


@pytest.mark.parametrize("card", [MERMAID, SNACK])
def test_mermaids_are_counted_only_if_somebody_has_one(card):
    assert ("scored_mermaids" in told(scored([card], []))) == (card == MERMAID)


def test_the_story_tells_a_shared_prize_or_win_from_a_sole_one():
    assert {"tied_most_babies", "shared_win"} <= set(told(scored([BABY], [BABY])))
    assert {"most_babies", "winner"} <= set(told(scored([BABY], [])))
