"""Each answer of the FAQ, checked on the very position that readers are shown.

The cases use the stand-in cards, so points and prizes are read from the component data.
"""

import pytest

from kraken_rules.kraken_up.moves import Eat, Pick, Place
from tests.engine.answers import answer_says, remedy_says
from tests.engine.cases import Case, questions
from tests.engine.helpers import refusal, seen, shows

from .helpers import (
    GAME,
    discards,
    hand,
    hands,
    hanging,
    lair,
    names,
    pick,
    points,
    ships,
    ships_left,
    supply,
)

ADA, BRUNO, CLEO = range(3)
BABY, MERMAID = "Baby kraken", "Mermaid"

OURS = GAME.start(2, 1).record()["components"]
FOOD, POINTS, HEIGHT = (
    {card["name"]: card[column] for card in OURS["cards"]}
    for column in ("food", "points", "height")
)
SHIPS = sorted((row["points"] for row in OURS["ships"]), reverse=True)
PRIZES = {row["prize"]: row["points"] for row in OURS["prizes"]}
MOST, SECOND = PRIZES["most babies"], PRIZES["second most babies"]
SINGLE, FULL_SET = PRIZES["one mermaid"], PRIZES["three mermaids"]


@pytest.fixture
def case(request):
    return Case("kraken-up", request.node.name.removeprefix("test_").replace("_", "-"))


def picks(state):
    return [face and face["card"] for face in seen(state)["picks"]]


def rows(cards):
    return sorted(HEIGHT[card] for card in cards)


def counts(state, card):
    """How many each lair holds."""
    return [names(cards).count(card) for cards in seen(state)["lairs"]]


def test_every_question_has_its_test():
    asked = sorted(f"test_{q.id.replace('-', '_')}" for q in questions("kraken-up"))
    tested = {name for name in globals() if name.startswith("test_")}
    assert asked == sorted(tested - {"test_every_question_has_its_test"})


# Setting up


def test_hand_size(case):
    assert [len(cards) for cards in hands(case.end)] == [9, 9, 9]
    shows(case.end, stock=35)


def test_starting_height(case):
    shows(case.end, round=1, heights=[0, 0], supply=16)


def test_card_icons(case):
    # With three different numbers, no icon can be mistaken for another.
    assert len({FOOD["Diver"], POINTS["Diver"], HEIGHT["Diver"]}) == 3
    shows(case.end, heights=[FOOD["Diver"], 0])
    assert hanging(case.end, BRUNO) == ["Diver"]


def test_different_cards(case):
    assert [face["invented"] for face in seen(case.end, ADA)["hand"]] == [True] * 4
    assert case.sources == ["stand-in"]


# Picking and passing


def test_who_goes_first(case):
    assert [move["seat"] for move in case.end.record()["moves"]] == [BRUNO, ADA]
    assert picks(case.end) == ["Crab", "Tuna"]


def test_early_reveal(case):
    assert case.refused_by == "draft.pick"
    shows(case.end, waiting_for=[CLEO], picks=[None] * 3)
    (all_picked,) = case.what_ifs
    assert picks(all_picked) == ["Crab", "Tuna", "Pearl"]


def test_change_my_mind(case):
    assert case.refused_by == "draft.pick"
    assert "Shark" in hand(case.end, ADA)
    shows(case.end, ADA, chosen=Pick(ADA, "Crab").as_dict())
    decided = pick(case.end).play(Eat(ADA))
    assert refusal(decided, Place(ADA)) == "draft.use"
    assert "ruling" in case.sources


def test_when_to_decide(case):
    (eaten,) = case.what_ifs
    assert (lair(case.end), discards(case.end)) == (["Crab"], [])
    assert (lair(eaten), discards(eaten)) == ([], ["Crab"])


def test_wait_and_see(case):
    shows(case.end, BRUNO, waiting_for=[BRUNO], heights=[0, 0], discards=[], chosen=None)
    (both_decided,) = case.what_ifs
    shows(both_decided, heights=[FOOD["Crab"], 0])
    assert hanging(both_decided, BRUNO) == ["Tuna"]
    assert "ruling" in case.sources


def test_pass_direction(case):
    shows(case.end, round=2)
    assert hands(case.end) == [["Pearl"] * 2, ["Shark"] * 2, [MERMAID] * 2]
    assert "ruling" in case.sources


def test_last_card(case):
    assert (ships(case.end), lair(case.end, BRUNO)) == ([SHIPS[:1], []], ["Crab"])
    shows(case.end, round=2, hand_size=14)
    assert "ruling" in case.sources


def test_look_at_lairs(case):
    view = seen(case.end, ADA)
    assert names(view["lairs"][BRUNO]) == [BABY, BABY, MERMAID]
    assert names(view["discards"]) == ["Tuna"]
    assert "secrets" not in view
    assert "ruling" in case.sources


# Placing a card


def test_l_card(case):
    assert HEIGHT["Crab"] == "L"
    assert (lair(case.end, ADA), lair(case.end, BRUNO)) == (["Crab"], [])
    shows(case.end, heights=[0, 0])


def test_place_out_of_reach(case):
    assert (rows(hanging(case.end)), lair(case.end)) == ([3], [])
    shows(case.end, heights=[0, 0])


def test_same_height(case):
    assert HEIGHT["Diver"] == HEIGHT["Tuna"]
    assert hanging(case.end) == ["Diver", "Tuna"]


def test_place_within_reach(case):
    assert [rows(hanging(case.end, seat)) for seat in (ADA, BRUNO)] == [[1], [2]]
    shows(case.end, heights=[2, 2], lairs=[[], []])
    assert "ruling" in case.sources


# Eating and growing


def test_eaten_card_scores(case):
    assert FOOD["Tuna"] == 2
    shows(case.end, heights=[3, 0])
    assert (discards(case.end), hanging(case.end), lair(case.end)) == (["Tuna"], [], [])


def test_no_food(case):
    assert [FOOD[card] for card in discards(case.end)] == [0]
    shows(case.end, heights=[1, 0], supply=15)
    assert "ruling" in case.sources


def test_eat_l_card(case):
    assert (rows(discards(case.end)), lair(case.end)) == (["L"], [])
    shows(case.end, heights=[FOOD["Crab"], 0])
    assert "ruling" in case.sources


def test_eat_placed_card(case):
    assert case.refused_by == "draft.pick"
    assert "Tuna" in hanging(case.end)
    assert set(case.end.legal_moves(ADA)) == {Pick(ADA, "Old boot"), Pick(ADA, "Pearl")}
    assert "ruling" in case.sources


def test_grow_less(case):
    assert [FOOD[card] for card in discards(case.end)] == [2]
    assert ships(case.end) == [SHIPS[:1], []]
    assert "ruling" in case.sources


def test_past_four(case):
    assert [FOOD[card] for card in discards(case.end)] == [2]
    assert ships(case.end) == [SHIPS[:1], []]
    shows(case.end, heights=[0, 0], supply=16)
    assert "ruling" in case.sources


def test_taking_tentacles(case):
    shows(case.end, tentacles=[[9, 3], [16]])
    assert "ruling" in case.sources


def test_tentacles_run_out(case):
    assert [len(won) for won in ships(case.end)] == [1, 1, 1, 1]
    shows(case.end, supply=16)
    assert "ruling" in case.sources


# Retracting


def test_take_when_reached(case):
    shows(case.end, heights=[2, 0])
    assert (rows(hanging(case.end)), lair(case.end)) == ([1], [])


def test_retract_early(case):
    (eaten,) = case.what_ifs
    shows(case.end, heights=[2, 0])
    shows(eaten, heights=[3, 0])
    assert hanging(case.end) == hanging(eaten) == ["Diver", "Pearl"]
    assert set(pick(case.end).legal_moves(ADA)) == {Place(ADA), Eat(ADA)}
    assert "ruling" in case.sources


def test_catch_from_others(case):
    assert (lair(case.end), hanging(case.end, BRUNO)) == (["Pearl"], ["Herring", "Treasure"])


# The cruise ship


def test_reaching_the_ship(case):
    assert (ships(case.end), ships_left(case.end)) == ([SHIPS[:1], []], SHIPS[1:])
    assert (rows(lair(case.end)), hanging(case.end)) == ([1, 2, 3], [])
    assert hanging(case.end, BRUNO) == ["Tuna"]


def test_ship_tie(case):
    assert ships(case.end) == [[SHIPS[1]], [SHIPS[0]]]
    assert (lair(case.end, ADA), lair(case.end, BRUNO)) == (["Pearl"], ["Shark"])
    shows(case.end, heights=[0, 0])


def test_which_number(case):
    # Ada holds the lowest number of all, but not on top.
    assert ships(case.end) == [[SHIPS[1]], [SHIPS[0]]]
    assert "ruling" in case.sources


def test_equal_numbers(case):
    assert sorted(supply(case.end)) == list(range(1, 17))
    assert ships(case.end) == [[SHIPS[0]], [SHIPS[1]]]
    assert "ruling" in case.sources


def test_spare_food_tie(case):
    assert (FOOD["Crab"], FOOD["Shrimp"]) == (2, 1)
    assert ships(case.end) == [[SHIPS[1]], [SHIPS[0]]]
    assert "ruling" in case.sources


def test_refuse_the_ship(case):
    (placed,) = case.what_ifs
    assert ships(case.end) == [SHIPS[:1], []]
    shows(case.end, phase="pick", heights=[0, 0])
    shows(placed, ships=[[], []], heights=[3, 0])
    assert "ruling" in case.sources


def test_after_the_ship(case):
    assert ships(case.end) == [SHIPS[:1], []]
    shows(case.end, round=1, heights=[FOOD["Tuna"], 0], supply=16 - FOOD["Tuna"])
    assert "ruling" in case.sources


def test_second_ship_card(case):
    assert ships(case.end) == [SHIPS[:2], []]
    assert "ruling" in case.sources


def test_no_ship_left(case):
    assert (ships(case.end), lair(case.end)) == ([[], SHIPS], ["Shark"])
    shows(case.end, heights=[0, 0])
    assert "ruling" in case.sources


def test_too_few_ship_cards(case):
    assert ships(case.end) == [[SHIPS[0], SHIPS[2]], [SHIPS[1], SHIPS[3]]]
    assert (lair(case.end, ADA), lair(case.end, BRUNO)) == (["Pearl"], ["Shark"])
    shows(case.end, heights=[0, 0])
    assert "ruling" in case.sources


# The end of a round


def test_round_end_catch(case):
    assert (rows(lair(case.end)), rows(discards(case.end))) == ([1, 2], [3])
    shows(case.end, hanging=[[], []])


def test_round_end_no_tentacle(case):
    assert (lair(case.end), discards(case.end)) == (["Crab", MERMAID], ["Pearl", "Shark"])


def test_tentacle_next_round(case):
    shows(case.end, round=2, heights=[0, 0], supply=16)


def test_ship_next_round(case):
    assert (ships(case.end), ships_left(case.end)) == ([[SHIPS[0]], [SHIPS[1]]], SHIPS[2:])
    shows(case.end, round=2, heights=[0, 0])


def test_second_deal(case):
    shows(case.end, round=2, hand_size=14, stock=6)
    assert discards(case.end) == ["Crab", "Crab"]
    assert "ruling" in case.sources


def test_score_after_round_one(case):
    shows(case.end, round=2, winners=None)
    assert (counts(case.end, BABY), counts(case.end, MERMAID)) == ([2, 0], [0, 3])


# Scoring


def test_what_scores(case):
    ada = POINTS["Shark"] + POINTS["Shrimp"] + MOST
    bruno = POINTS["Pearl"] + POINTS["Shrimp"] + SHIPS[0] + SINGLE
    assert points(case.end) == [ada, bruno]
    shows(case.end, winners=[ADA if ada > bruno else BRUNO])


def test_both_rounds(case):
    assert points(case.end, "mermaids") == [FULL_SET, 0]
    assert points(case.end, "babies") == [MOST, SECOND]


def test_eaten_babies(case):
    assert discards(case.end) == [BABY, MERMAID]
    assert points(case.end, "babies") == [0, MOST]
    assert points(case.end, "mermaids") == [0, 0]


def test_baby_prizes(case):
    assert counts(case.end, BABY) == [2, 4, 1]
    assert points(case.end, "babies") == [SECOND, MOST, 0]


def test_babies_tie_for_most(case):
    assert counts(case.end, BABY) == [3, 3, 1]
    assert points(case.end, "babies") == [MOST // 2, MOST // 2, 0]


def test_babies_three_way_tie(case):
    assert counts(case.end, BABY) == [2, 2, 2, 1]
    assert points(case.end, "babies") == [MOST // 3] * 3 + [0]


def test_babies_tie_for_second(case):
    assert counts(case.end, BABY) == [4, 2, 2]
    assert points(case.end, "babies") == [MOST, SECOND // 2, SECOND // 2]


def test_no_babies(case):
    assert counts(case.end, BABY) == [1, 0]
    assert points(case.end, "babies") == [MOST, 0]
    assert "ruling" in case.sources


def test_babies_two_players(case):
    assert points(case.end, "babies") == [MOST, SECOND]
    assert "ruling" in case.sources


def test_many_mermaids(case):
    assert counts(case.end, MERMAID) == [4, 6]
    assert points(case.end, "mermaids") == [FULL_SET + SINGLE, 2 * FULL_SET]


def test_ship_cards_left(case):
    assert (points(case.end, "ships"), ships_left(case.end)) == ([0, SHIPS[0]], SHIPS[1:])
    assert "ruling" in case.sources


def test_tied_game(case):
    ada, bruno, cleo = points(case.end)
    assert ada == bruno > cleo
    shows(case.end, winners=[ADA, BRUNO])
    assert "ruling" in case.sources


# Oops


def test_leave_early():
    dealt = {players: players * len(hand(GAME.start(players, 1), ADA)) for players in (2, 3, 4)}
    assert all(dealt[before] + dealt[after] <= 62 for before, after in [(4, 3), (4, 2), (3, 2)])
    remedy_says(GAME, "leave-early", "hand in the box unseen", "number who are left")


def test_come_late():
    remedy_says(GAME, "come-late", "up to 4 players", "deal again")


def test_card_shown():
    remedy_says(GAME, "card-shown", "stays your pick", "shuffle the stock")


def test_wrong_deal():
    remedy_says(GAME, "wrong-deal", "from the stock", "blind")


def test_passed_wrong_way():
    remedy_says(GAME, "passed-wrong-way", "to the left", "nobody has picked")


def test_late_choice():
    remedy_says(GAME, "late-choice", "first choice", "toss a coin")


def test_forgotten_step():
    remedy_says(GAME, "forgotten-step", "height 4", "stay theirs")


def test_bumped_table():
    remedy_says(GAME, "bumped-table", "printed height", "shuffled pile")


def test_lost_piece():
    assert max(2 * n * len(hand(GAME.start(n, 1), ADA)) for n in GAME.players) == 62 - 6
    remedy_says(GAME, "lost-piece", "up to 6 fishing cards")


# Solo play, expansions and editions


def test_solo():
    answer_says(GAME, "solo", "2 to 4")


def test_player_count():
    answer_says(GAME, "player-count", "2 to 4", "four krakens")


def test_expansions():
    answer_says(GAME, "expansions", "only the base game")


def test_editions():
    answer_says(GAME, "editions", "have not seen the printed rulebook")
