from collections import Counter

import pytest

from tests.engine.helpers import labels, seen

from .helpers import BOOTY, BOX, GAME, ORDERS, components

SET = GAME.components.as_dict()


def actions(card):
    return card["actions"].split(" + ")


def test_the_sea_has_enough_coves_spots_and_markets():
    maps = SET["maps"]
    costs = [card["burying"] for card in maps if card["burying"] is not None]
    assert len(maps) == 16
    assert sum(card["cove"] for card in maps) >= 4
    assert len(costs) >= 9
    assert max(costs) <= 13
    assert {card["market"] for card in maps} - {None} == set(BOOTY)
    assert {card["settlement"] for card in maps} <= {0, 1, 2}


def test_the_twenty_search_tokens_are_of_all_six_kinds():
    assert sum(row["copies"] for row in SET["search"]) == 20
    kinds = {row["token"] for row in SET["search"] if row["copies"]}
    assert kinds == {"gold 2", "gold 3", "sure-fire", "cube", "movement", "storm"}


def test_the_merchants_have_the_published_strengths_and_ranges():
    rows = SET["merchants"]
    cards = Counter((row["strength"], row["legend"]) for row in rows for _ in range(row["copies"]))
    assert cards == {(2, 0): 3, (4, 2): 3, (6, 3): 3, (8, 4): 2}


def test_the_captains_are_equally_strong_and_bury_first():
    sides = SET["captains"]
    assert len(sides) == 8
    assert len({(len(side["symbols"].split()), side["hits"]) for side in sides}) == 1
    for card in {side["card"] for side in sides}:
        pair = sorted(actions(side) for side in sides if side["card"] == card)
        assert pair == [["bury", "attack"], ["bury", "plunder"]]


def test_the_crew_has_every_action_but_bury_and_evenly_spread_numbers():
    crew = SET["crew"]
    assert len(crew) == 24
    assert {card["trigger"] for card in crew} <= set(ORDERS)
    assert {action.split()[0] for card in crew for action in actions(card)} == {
        *("plunder", "trade", "crew", "search", "attack", "special", "swap"),
        *("gold", "sail", "reassign", "navy", "merchant", "reroll"),
    }
    assert {card["trigger"] for card in crew if "reroll" in card["actions"]} == {"attack"}
    numbers = Counter(number for card in crew for number in card["symbols"].split())
    assert set(numbers) == set("123456")
    assert max(numbers.values()) - min(numbers.values()) <= 1


def test_no_stand_in_is_marked_as_checked():
    assert {row["checked"] for rows in SET.values() for row in rows} == {False}


def labelled(box):
    state = GAME.start(2, 1, components=box)
    return {
        seen(state)["invented"],
        "Invented" in state.view().describe("en"),
        any("Invented" in label for label in labels(state.view().svg("en"))),
    }


def test_the_stand_ins_are_called_invented_in_data_words_and_pictures():
    assert labelled(None) == {True}
    assert labelled(BOX) == {False}


@pytest.mark.parametrize("sheet", SET)
def test_one_unchecked_row_keeps_the_label(sheet):
    box = components()
    box[sheet][-1]["checked"] = False
    assert labelled(box) == {True}
