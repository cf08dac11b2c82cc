import pytest

from tests.engine.helpers import JUNK, places, with_value

from .helpers import IDLERS, SPOTS, dealt, placed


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
