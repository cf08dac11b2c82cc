from collections import Counter

import pytest

from kraken_rules.tiny_epic_pirates.moves import ChooseCaptain, ChooseCove, PlaceNavy
from tests.engine.helpers import play, refusal, seen, shows

from .helpers import (
    BOOTY,
    BOX,
    CAPTAINS,
    COVES,
    GAME,
    IDLERS,
    MERCHANTS,
    ORDERS,
    SQUARES,
    TABLES,
    TOKENS,
    WORKING,
    asks,
    components,
    dealt,
    has,
    options,
    pirate,
)

IN_ORDER = [list(range(1, 17))]


@pytest.mark.parametrize(("players", "bag"), [(2, 32), (3, 31), (4, 30)])
def test_the_table_at_the_start(players, bag):
    state = dealt(players)
    shows(state, bag=bag, crew_deck=21, merchant_deck=9)
    view = seen(state, "all")
    assert sorted(view["sea"]) == sorted(view["search_tokens"]) == sorted(SQUARES)
    assert Counter(view["secrets"]["search_tokens"].values()) <= Counter(TOKENS)
    assert sorted(view["prices"].values()) == [2, 3, 4, 5]
    assert len(view["crew_row"]) == 3
    assert [card["strength"] for card in view["secrets"]["merchant_deck"]] == [
        *(2, 4, 4, 4, 6, 6, 6, 8, 8)
    ]
    for merchant in view["merchants"].values():
        assert {merchant["square"], merchant["bound_for"]} == set(view["ports"])
        assert merchant["card"]["strength"] == 2
        assert merchant["cube"] in BOOTY


@pytest.mark.parametrize("players", TABLES)
def test_what_each_player_starts_with(players):
    state = dealt(players)
    pirates = seen(state)["pirates"]
    for seat, each in enumerate(pirates):
        has(state, seat, gold=1, level=1, crew=[], sure_fire=0, deckhands=WORKING, treasures=[])
        assert each["order"] == each["wheel"][0] == "hide out"
        assert sorted(each["wheel"]) == sorted(ORDERS)
        assert [seen(state)["prices"][cube] for cube in each["hold"]] == [2 + seat]
    assert len({each["captain"] for each in pirates}) == players
    assert len({tuple(each["wheel"]) for each in pirates}) > 1


@pytest.mark.parametrize("players", TABLES)
def test_the_navy_is_placed_and_then_coves_and_captains_are_picked_clockwise(players):
    state = dealt(players, sea=IN_ORDER, ports=["A1"])
    assert options(state) == {PlaceNavy(0, "D1"), PlaceNavy(0, "A4")}
    state = state.play(PlaceNavy(0, "D1"))
    for seat in range(min(players, 3)):  # a fourth player gets the cove that is left
        assert options(state) == {ChooseCove(seat, cove) for cove in COVES[seat:]}
        state = state.play(ChooseCove(seat, COVES[seat]))
    for seat in range(players):
        front = pirate(state, seat)["captain"]
        sides = [ChooseCaptain(seat, front), ChooseCaptain(seat, f"{front} flipped")]
        assert options(state) == set(sides)
        state = state.play(sides[1])
        has(state, seat, square=COVES[seat], hidden=True, captain=sides[1].card, mutinied=False)
    asks(state, 0, "wheel")
    shows(state, navy="D1")


def test_luck_picks_the_diagonal_and_the_port_of_each_merchant():
    layouts = {
        tuple(merchant["square"] for merchant in seen(dealt(seed=seed))["merchants"].values())
        for seed in range(30)
    }
    assert layouts == {("A1", "D4"), ("D4", "A1"), ("D1", "A4"), ("A4", "D1")}


def test_starting_in_a_storm_or_beside_a_neutral_ship_does_no_harm():
    box = components()
    box["maps"][0] |= {"cove": True, "storm": True}
    state = dealt(box=box, sea=IN_ORDER, ports=["A1"]).play(PlaceNavy(0, "A4"))
    assert refusal(state, ChooseCove(0, "B2")) == "setup.choices"
    state = play(state, ChooseCove(0, "A1"), ChooseCove(1, "A4"))
    for seat, square in enumerate(["A1", "A4"]):
        state = state.play(state.legal_moves(seat)[0])
        has(state, seat, square=square, hidden=True, deckhands=WORKING)
    asks(state, 0, "wheel")


@pytest.mark.parametrize("players", [1, 5])
def test_there_is_no_solo_game_and_no_fifth_seat(players):
    with pytest.raises(ValueError, match="players"):
        GAME.start(players, 1, components=BOX)


def test_luck_can_script_every_shuffle_of_the_set_up():
    wheel = ORDERS[:0:-1]
    state = dealt(
        search=[["storm"] * 3],
        market=[BOOTY[::-1]],
        crew=[IDLERS[:3]],
        captains=[CAPTAINS[::-1]],
        wheel=[wheel],
    )
    view = seen(state, "all")
    assert [view["secrets"]["search_tokens"][square] for square in SQUARES[:3]] == ["storm"] * 3
    shows(state, crew_row=IDLERS[:3], prices=dict(zip(BOOTY, (2, 3, 4, 5), strict=True)))
    has(state, captain="White", wheel=["hide out", *wheel])
    has(state, 1, captain="Black")


@pytest.mark.parametrize("order", [[0, 1, 2], [2, 1, 0]])
def test_merchants_of_one_strength_are_shuffled_together(order):
    box = components(merchants=[(2, 1, 0, 1), (2, 2, 0, 1), (2, 3, 0, 1), *MERCHANTS[1:]])
    merchants = seen(dealt(box=box, merchants=[order]))["merchants"]
    assert [each["card"]["gold"] for each in merchants.values()] == [order[0] + 1, order[1] + 1]


def test_the_navy_does_not_start_in_a_port():
    assert refusal(dealt(ports=["A1"]), PlaceNavy(0, "D4")) == "setup.choices"
