"""The boards are charted by sailing every arrow, so these check what is really played."""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pytest

from tests.engine.helpers import seen

from .helpers import BEFORE, BLUE_DRUNK, LEADER, PIRATE, RED_DRUNK, SAILOR, YELLOW, revealing

both_journeys = pytest.mark.parametrize("journey", ["quick", "long"])


class Arrow(NamedTuple):
    card: str
    space: str
    action: str | None
    goal: str | None
    resupplies: bool


def follow(journey, ship, card):
    state = revealing(card, journey=journey, ship=ship, guns={3: 0}, rituals=["conversion"])
    view = seen(state)
    sides = {SAILOR: "sailors", PIRATE: "pirates", LEADER: "cult"}
    goal = next((side for seat, side in sides.items() if seat in (view["winners"] or ())), None)
    action = view["phase"] if view["phase"] in BEFORE else None
    return Arrow(card, view["ship"], action, goal, view["guns"][3] == 3)


@cache
def arrows(journey, ship):
    return [follow(journey, ship, card) for card in (RED_DRUNK, YELLOW, BLUE_DRUNK)]


@cache
def voyages(journey, ship="C-0"):
    return [
        (arrow, *rest)
        for arrow in arrows(journey, ship)
        for rest in ([()] if arrow.goal else voyages(journey, arrow.space))
    ]


def spaces_by(field, journey):
    found = {}
    for arrow in {arrow for voyage in voyages(journey) for arrow in voyage}:
        if value := getattr(arrow, field):
            found.setdefault(value, set()).add(arrow.space)
    return found


@pytest.mark.parametrize(
    ("journey", "pirates", "sailors", "cult"),
    [("quick", 992, 902, 477), ("long", 4540, 4150, 2187)],
)
def test_the_number_of_colour_sequences_to_each_goal(journey, pirates, sailors, cult):
    goals = Counter(voyage[-1].goal for voyage in voyages(journey))
    assert goals == {"pirates": pirates, "sailors": sailors, "cult": cult}


@both_journeys
def test_red_leads_west_yellow_north_and_blue_east(journey):
    assert [arrow.space for arrow in arrows(journey, "C-0")] == ["W1-1", "C-2", "E1-1"]


def test_the_marked_spaces_of_the_quick_journey():
    assert spaces_by("action", "quick") == {
        "cabin_search": {"W1-3", "E1-3", "W2-4"},
        "feed_the_kraken": {"W1-7", "E1-7"},
    }
    assert spaces_by("goal", "quick") == {
        "pirates": {"W3-7", "W2-8", "W1-9"},
        "sailors": {"E3-7", "E2-8", "E1-9"},
        "cult": {"C-10"},
    }


def test_the_marked_spaces_of_the_long_journey():
    assert spaces_by("action", "long") == {
        "cabin_search": {"W1-3", "E1-3", "W2-4", "C-4"},
        "off_with_the_tongue": {"C-6"},
        "flogging": {"W1-7", "E1-7"},
        "feed_the_kraken": {"W1-9", "E1-9", "C-10"},
    }
    assert spaces_by("goal", "long") == {
        "pirates": {"W3-9", "W2-10", "W1-11"},
        "sailors": {"E3-9", "E2-10", "E1-11"},
        "cult": {"C-12"},
    }


@pytest.mark.parametrize(("journey", "fewest", "most"), [("quick", 5, 9), ("long", 6, 11)])
def test_the_length_of_a_voyage(journey, fewest, most):
    lengths = {len(voyage) for voyage in voyages(journey)}
    assert (min(lengths), max(lengths)) == (fewest, most)


@both_journeys
def test_no_space_is_entered_twice(journey):
    for voyage in voyages(journey):
        assert len({"C-0", *(arrow.space for arrow in voyage)}) == len(voyage) + 1


@pytest.mark.parametrize(("journey", "crossings"), [("quick", 0), ("long", 1)])
def test_only_the_long_journey_has_a_supply_line_and_crosses_it_once(journey, crossings):
    assert {sum(arrow.resupplies for arrow in v) for v in voyages(journey)} == {crossings}


def test_where_the_supply_line_runs():
    origins = {
        before.space
        for voyage in voyages("long")
        for before, arrow in pairwise(voyage)
        if arrow.resupplies
    }
    assert origins == {"W2-4", "W1-5", "C-6", "E1-5", "E2-4"}


@both_journeys
def test_the_five_rituals_never_run_out(journey):
    assert max(sum(arrow.card == YELLOW for arrow in v[:-1]) for v in voyages(journey)) <= 5
