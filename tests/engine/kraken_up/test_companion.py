"""What the host's phone says, against the rules."""

import re

import pytest

from kraken_rules.engine.text import say
from kraken_rules.kraken_up.teach.companion import COMPANION
from kraken_rules.teach.companion import Icon

from .helpers import GAME

DEALS = [(2, 14, 34), (3, 9, 35), (4, 7, 34)]  # players, hand, stock


def view(players=3):
    return GAME.start(players, 1).view()


def numbers(*cells):
    words = " ".join(say(cell, "en") for cell in cells if not isinstance(cell, Icon))
    return [int(number) for number in re.findall(r"\d+", words)]


def walk(*labels):
    """The stops that these taps lead to, from the first."""
    guide = COMPANION.guide(view())
    stops = [next(iter(guide))]
    for label in labels:
        stops.append({say(tap, "en"): to for tap, to in guide[stops[-1]].taps}[label])
    return stops[1:]


FIRST_TURN = ("The cards are up", "All have chosen", "Done", "Done")


@pytest.mark.parametrize(("players", "hand", "stock"), DEALS)
def test_the_checklist_deals_the_right_hand(players, hand, stock):
    chores = COMPANION.chores(view(players))
    assert set(chores) <= {event.kind for event in view(players).events}
    assert numbers(*chores["dealt"]) == [hand, stock]


@pytest.mark.parametrize(("players", "hand", "_stock"), DEALS)
def test_the_figures_in_the_guide(players, hand, _stock):
    figures = {
        name: numbers(stop.who, stop.what, *(label for label, _to in stop.taps))
        for name, stop in COMPANION.guide(view(players)).items()
    }
    assert {name: found for name, found in figures.items() if found} == {
        "use": [4],
        "turns": [4, 4, 4],
        "ship": [4],
        "ship_tie": [4],
        "retract": [4],
        "round_end": [1, 2],
        "deal": [hand],
        "mermaids": [3],
    }


@pytest.mark.parametrize(("players", "hand", "_stock"), DEALS)
def test_the_aid_has_the_real_figures_and_no_stand_in(players, hand, _stock):
    figures = {
        say(chart.title, "en"): numbers(*(cell for row in chart.rows for cell in row))
        for chart in COMPANION.aid(view(players))
    }
    assert {title: found for title, found in figures.items() if found} == {
        "Goal": [2, hand],
        "A turn, all at once": [4],
        "Scoring your lair": [3],
        "Our house rulings": [4],
    }


def test_the_ship_is_settled_before_the_hands_pass():
    stops = walk(*FIRST_TURN, "One kraken reaches 4", "Done", "There are cards to pass", "Done")
    assert stops[-4:] == ["ship", "retract", "pass", "turns"]


def test_who_finds_no_ship_card_still_retracts():
    stops = walk(*FIRST_TURN, "Several reach 4", "Too few ship cards", "Retract")
    assert stops[-3:] == ["ship_tie", "no_ship", "retract"]


def test_lairs_are_scored_only_after_round_two():
    empty = "The hands are empty"
    rounds = (empty, "That was round 1", "Done", empty, "That was round 2")
    stops = walk(*FIRST_TURN, *rounds, "Done", "A tie for a prize", "Done", "Done")
    assert stops[len(FIRST_TURN) :] == [
        *("round_end", "deal", "turns", "round_end"),
        *("points", "babies", "baby_tie", "mermaids", "winner"),
    ]


@pytest.mark.parametrize("players", GAME.players)
def test_only_two_players_are_told_about_their_second_prize(players):
    rules = COMPANION.guide(view(players))["babies"].rules
    assert ("score.two_players" in rules) == (players == 2)
