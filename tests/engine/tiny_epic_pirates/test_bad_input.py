from dataclasses import replace

import pytest

from kraken_rules.tiny_epic_pirates import moves as m
from tests.engine.helpers import JUNK, places, refusal, with_value

from .helpers import IDLERS, SPOTS, asks, dealt, placed, turn


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"weather": 1}, "weather"),
        ({"active": 2}, "active"),
        ({"step": "dance"}, "step"),
        ({"crossed": True}, "crossed"),
        ({"sea": [1] * 16}, "each map card once"),
        ({"market": ["rum"] * 4}, "market"),
        ({"port": "B2"}, "port"),
        ({"navy": "E5"}, "navy"),
        ({"orange": {"bound_for": "B2"}}, "orange merchant"),
        ({"green": {"square": "A1"}}, "green merchant"),
        ({"orange": {"strength": 5}}, "strength"),
        ({"crew_deck": ["Idler"] * 2}, "Idler"),
        ({"search_tokens": dict.fromkeys(SPOTS[:4], "storm")}, "storm"),
        ({"pirates": [{}]}, "one for each seat"),
        ({"pirates": [{"captain": "Red"}, {"captain": "Red flipped"}]}, "same captain"),
        ({"pirates": [{"square": "B1", "hidden": True}] * 2}, "one cove"),
        ({"pirates": [{"treasures": ["B2"]}] * 2}, "one spot"),
        ({"pirates": [{"crew": ["Idler"]}] * 2}, "Idler"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_its_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        placed(**position)


@pytest.mark.parametrize(
    ("pirate", "cause"),
    [
        ({"gold": 14}, "gold"),
        ({"level": 7}, "level"),
        ({"sure_fire": 4}, "sure_fire"),
        ({"hold": ["rum"] * 4}, "hold"),
        ({"crew": IDLERS}, "crew"),
        ({"treasures": SPOTS[:4]}, "treasures"),
        ({"treasures": ["A1"]}, "burying spot"),
        ({"square": "B2", "hidden": True}, "cove"),
        ({"deckhands": ["rigging"] * 4}, "deckhands"),
        ({"deckhands": ["trade", "trade", "rigging"]}, "one piece"),
        ({"deckhands": ["trade", "extort", "rigging"], "order": "trade"}, "one piece"),
        ({"wheel": ["hide out"]}, "wheel"),
    ],
)
def test_a_pirate_that_cannot_be_is_refused_with_its_cause(pirate, cause):
    with pytest.raises(ValueError, match=cause):
        placed(pirates={0: pirate})


def test_more_cubes_than_the_box_holds_are_refused():
    with pytest.raises(ValueError, match="rum"):
        placed(4, pirates=[{"hold": ["rum"] * 3}] * 4)


def test_luck_that_cannot_happen_is_refused():
    with pytest.raises(ValueError, match=r"luck\.ports"):
        dealt(ports=["B2"])


def test_junk_in_a_position_opens_only_where_it_means_nothing():
    position = {
        "active": 0,
        "pirates": [{"square": "B2", "level": 2, "hold": ["rum"], "captain": "Red"}, {}],
        "orange": {"cube": "rum", "strength": 4},
        "search_tokens": {"B2": "cube"},
    }
    opened = set()
    for path in places(position):
        for junk in JUNK:
            try:
                placed(**with_value(position, path, junk))
            except ValueError as error:
                assert str(error).startswith("position")
            else:
                opened.add(repr(junk))
    assert opened == {"[]", "{}", "None"}


def after(state, *kinds):
    """Plays the first legal move of each of these kinds."""
    for kind in kinds:
        legal = state.legal_moves(state.to_move[0])
        state = state.play(next(move for move in legal if isinstance(move, kind)))
    return state


def crew_action(card, **given):
    return after(turn("bonus", "plunder", crew=[card], **given), m.UseCrew)


def sinking(square, **given):
    state = turn("order", "attack", square=square, orange={"square": square}, **given)
    return after(state, m.AttackShip)


DECISIONS = {
    "place_navy": ("setup.choices", dealt),
    "choose_cove": ("setup.choices", lambda: after(dealt(), m.PlaceNavy)),
    "choose_captain": (
        "setup.choices",
        lambda: after(dealt(), m.PlaceNavy, m.ChooseCove, m.ChooseCove),
    ),
    "wheel": ("wheel.turn", lambda: turn("wheel")),
    "skip": ("wheel.skip", lambda: turn("wheel").play(m.TurnWheel(0, "plunder"))),
    "assign": (
        "deckhand.posts",
        lambda: after(turn("wheel", deckhands=["search", "extort", "extort"]), m.TurnWheel),
    ),
    "sail": ("sail.move", lambda: turn("sail")),
    "storm": ("deckhand.jostled", lambda: turn("sail").play(m.Sail(0, "C2"))),
    "search": ("search.take", lambda: turn("order", "search")),
    "plunder": ("plunder.draw", lambda: turn("order", "plunder", square="A2")),
    "hold": ("limits.hold", lambda: sinking("B2", dice=[3, 3], hold=["rum"] * 3)),
    "trade": ("trade.sell", lambda: turn("order", "trade", square="A3", hold=["rum"])),
    "crew_up": ("crew.recruit", lambda: turn("order", "crew up")),
    "dismiss": ("crew.limit", lambda: after(turn("order", "crew up", crew=IDLERS[:4]), m.Recruit)),
    "attack": ("fight.target", lambda: turn("order", "attack", square="A1")),
    "jostle": ("deckhand.jostled", lambda: sinking("B2", dice=[1, 1])),
    "port": ("merchant.restart", lambda: sinking("B3", dice=[3, 3])),
    "hide_out": ("hide.cove", lambda: turn("order", square="B4")),
    "redistribute": ("hide.deckhands", lambda: after(turn("order", square="B4"), m.HideOut)),
    "bury": ("bury.conditions", lambda: turn("bonus", "search", gold=13)),
    "bonus": ("bonus.crew", lambda: turn("bonus", "plunder", crew=["Banker"])),
    "swap": ("bonus.swap", lambda: crew_action("Swapper", hold=["rum"])),
    "reassign": ("bonus.reassign", lambda: crew_action("Bosun")),
    "steer": ("bonus.steer", lambda: crew_action("Decoy")),
}


@pytest.mark.parametrize("phase", DECISIONS)
def test_a_move_of_another_kind_or_by_another_seat_is_refused_with_the_decisions_rule(phase):
    rule, position = DECISIONS[phase]
    state = position()
    asks(state, 0, phase)
    assert refusal(state, m.SureFire(0, 1, 2)) == rule
    assert refusal(state, replace(state.legal_moves(0)[0], seat=1)) == rule
