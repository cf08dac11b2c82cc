import pytest

import kraken_rules
from kraken_rules.kraken_up.moves import Pick
from tests.engine.helpers import JUNK, junk_that_opens, refusal, with_value

from .helpers import (
    CARDS,
    COLUMNS,
    FEAST,
    GAME,
    HIGH,
    LOW,
    MIDDLE,
    SNACK,
    TENTACLES,
    components,
    pick,
    picking,
    use,
)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        *(({"players": n}, "players.*2 to 4") for n in (1, 5, "2", None)),
        ({"journey": "long"}, "'journey'.*no options"),
        ({"luck": {"dice": [1]}}, "'dice'.*deck, tentacles"),
        ({"luck": {"deck": [[HIGH] * 5]}}, r"luck\.deck\[0\]"),
        ({"luck": {"tentacles": [[17]]}}, r"luck\.tentacles\[0\].*17"),
        ({"position": {"guns": []}}, "position.*'guns'.*hands"),
        ({"components": []}, "components must be a mapping"),
        ({"components": {"boats": []}}, "'boats'.*cards, ships, prizes, tentacles"),
        ({"components": {}}, r"components\.cards must be a list"),
        ({"components": components(tentacles=range(7))}, "need 8 tentacles.*has 7"),
        ({"components": components(tentacles=range(15)), "players": 4}, "need 16 tentacles"),
        ({"components": components(cards=CARDS[:-1])}, "need 56 fishing cards.*has 54"),
    ],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
def test_start_names_what_is_wrong(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.start(**{"players": 2, "seed": 1, "components": components()} | arguments)


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"round": 3}, "round.*1 to 2"),
        ({"turns": 15}, "turns.*0 to 14"),
        ({"heights": [4, 0]}, "heights.*0 to 3"),
        ({"heights": [1]}, "heights.*2 values"),
        ({"lairs": {2: [LOW]}}, "lairs.*0, 1"),
        ({"hands": {0: ["Herring"]}}, "hands.*'Herring'.*Pebble"),
        ({"picks": {0: LOW}}, "picks"),
        ({"hanging": {0: [SNACK]}}, "L card never hangs"),
        ({"lairs": [[HIGH] * 3, []], "picks": [HIGH, HIGH]}, "4 × 'High'"),
        ({"hands": {0: [LOW] * 3}, "turns": 2}, "turns.*longest hand"),
        ({"hands": {0: [FEAST] * 10 + [SNACK] * 5}}, "turns.*longest hand"),
        ({"picks": [LOW, LOW], "turns": 0}, "turns.*picks"),
        ({"lairs": {0: [FEAST] * 7}}, "too few cards"),
        ({"ships": {0: [150]}}, "ships.*150.*400"),
        ({"ships": [[400], [400]]}, "ships.*400 more often"),
        ({"supply": [17]}, "supply.*17"),
        ({"supply": [3, 3]}, "supply.*more often"),
        ({"supply": TENTACLES, "heights": [1, 0]}, "too few tentacles"),
    ],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
def test_an_impossible_position_is_refused(position, complaint):
    with pytest.raises(ValueError, match=f"position.*{complaint}"):
        picking(**position)


@pytest.mark.parametrize(
    "field",
    ["round", "turns", "hands", "picks", "hanging", "lairs", "heights", "ships", "stock", "supply"],
)
def test_junk_in_a_position_is_refused_by_name(field):
    for junk in JUNK:
        if junk not in ([], {}):
            with pytest.raises(ValueError, match=rf"position\.{field}"):
                picking(**{field: junk})


def test_play_refuses_a_card_that_looks_like_a_template():
    assert refusal(picking(), Pick(0, "{player} {0} %s")) == "draft.pick"


@pytest.fixture
def record():
    state = picking(hands=[[LOW, MIDDLE], [FEAST, MIDDLE]], heights=[1, 2], ships={0: [400]})
    return use(pick(state, LOW, FEAST), 1).record()


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (("moves", 1, "card"), HIGH, r"move 2 of 4: Player 2 does not hold.*High.*draft\.pick"),
        (("moves", 3, "seat"), 0, "move 4 of 4: Player 1 has already chosen"),
        (("moves", 2, "move"), "retract", "move 3 of 4.*'retract'.*pick, place, eat"),
        (("luck", "tentacles", 1), [1, 1], r"move 4 of 4: luck\.tentacles\[1\]"),
        (("components",), "my-cards", "components must be a mapping"),
        (("components",), None, "components must be a mapping"),
        (("components", "cards", 2, "food"), -1, r"components\.cards\[2\], column food"),
        (("components", "cards", 0, "copies"), 10**8, "over 1000 cards"),
        (("components", "prizes"), [], "no row for 'most babies'"),
        (("options",), {"journey": "long"}, "options.*'journey'"),
        (("players",), 5, "players.*2 to 4"),
    ],
    ids=str,
)
def test_a_damaged_record_is_refused_with_place_and_cause(record, path, value, complaint):
    with pytest.raises(ValueError, match=complaint):
        kraken_rules.replay(with_value(record, path, value))


def test_junk_anywhere_in_a_record_opens_or_is_a_value_error_that_names_the_place(record):
    assert not junk_that_opens(record) & {"1.5", "[None]", "[{}]", "{'x': 1}"}


@pytest.mark.parametrize(
    "column",
    [*COLUMNS, "checked"],
)
def test_a_list_or_mapping_in_place_of_a_cards_value_is_refused(column):
    for junk in ([], [None], {"x": 1}):
        with pytest.raises(ValueError, match=rf"components\.cards\[0\], column {column}"):
            GAME.start(2, 1, components=with_value(components(), ("cards", 0, column), junk))
