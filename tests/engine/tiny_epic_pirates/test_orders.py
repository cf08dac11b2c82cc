"""Search, Plunder, Trade, Crew Up and Hide Out."""

import pytest

from kraken_rules.tiny_epic_pirates.moves import (
    AttackShip,
    Dismiss,
    HideOut,
    MoveDeckhand,
    Mutiny,
    Pass,
    Plunder,
    Recruit,
    RefreshRow,
    ReturnCube,
    Sail,
    Search,
    Trade,
    TurnWheel,
    UseCrew,
)
from tests.engine.helpers import answer, cited, play, refusal, seen, shows, told

from .helpers import (
    CREW_NAMES,
    IDLERS,
    WORKING,
    asks,
    has,
    options,
    placed,
    turn,
    turn_is_over,
)

MARKET = ["rum", "sugarcane", "coffee", "gunpowder"]
PRICES = {"rum": 5, "sugarcane": 4, "coffee": 3, "gunpowder": 2}


@pytest.mark.parametrize(
    ("token", "before", "after"),
    [
        ("gold 2", {}, {"gold": 3, "tokens": []}),
        ("gold 3", {}, {"gold": 4}),
        ("sure-fire", {}, {"sure_fire": 1}),
        ("cube", {}, {"hold": ["rum"]}),
        ("movement", {}, {"tokens": ["movement"]}),
        ("storm", {}, {"tokens": ["storm"]}),
        pytest.param("gold 3", {"gold": 12}, {"gold": 13}, id="surplus gold is lost"),
        pytest.param("sure-fire", {"sure_fire": 3}, {"sure_fire": 3}, id="a fourth is lost"),
    ],
)
def test_a_search_takes_the_token_and_pays_up_to_the_limits(token, before, after):
    state = turn("order", "search", search_tokens={"B2": token}, bag=["rum"], **before)
    state = state.play(Search(0))
    has(state, **after)
    assert "B2" not in seen(state)["search_tokens"]


@pytest.mark.parametrize("order", ["search", "plunder", "trade", "attack", "hide out"])
def test_an_order_does_nothing_on_a_card_that_lacks_what_it_needs(order):
    state = turn("order", order, search_tokens={"B2": None}, hold=["rum"])
    has(state, gold=1, hold=["rum"], hidden=False)
    turn_is_over(state)


@pytest.mark.parametrize(("square", "cubes"), [("A2", 1), ("B3", 2)])
def test_plunder_draws_the_settlements_cubes(square, cubes):
    state = turn("order", "plunder", square=square, bag=["rum", "rum"]).play(Plunder(0))
    has(state, hold=["rum"] * cubes, gold=1)


def test_both_cubes_are_drawn_before_any_goes_back_and_the_settlement_stays():
    ship = {"square": "B3", "hold": ["coffee"] * 3, "crew": ["Raider"]}
    state = turn("order", "plunder", bag=["rum", "sugarcane"], **ship).play(Plunder(0))
    assert options(state) == {ReturnCube(0, cube) for cube in ("coffee", "rum", "sugarcane")}
    state = play(state, ReturnCube(0, "coffee"), ReturnCube(0, "rum"))
    has(state, hold=["coffee", "coffee", "sugarcane"])
    assert UseCrew(0, "Raider", "plunder") in options(state)


def selling(square, *hold, gold=1):
    return turn("order", "trade", square=square, hold=list(hold), gold=gold, market=MARKET)


def test_a_sale_pays_one_price_for_every_cube_until_the_purse_is_full():
    has(selling("C3", *["sugarcane"] * 2).play(Trade(0, 2)), gold=9, hold=[])
    has(selling("C3", *["sugarcane"] * 2, gold=7).play(Trade(0, 2)), gold=13)
    has(selling("A3", *["rum"] * 3, gold=0).play(Trade(0, 3)), gold=13)


def test_what_is_sold_becomes_the_cheapest_and_only_cheaper_kinds_rise():
    state = selling("C3", "sugarcane").play(Trade(0, 1))
    shows(state, prices={"rum": 5, "coffee": 4, "gunpowder": 3, "sugarcane": 2})


def test_selling_the_cheapest_kind_moves_no_price():
    state = selling("C4", "gunpowder").play(Trade(0, 1))
    has(state, gold=3)
    shows(state, prices=PRICES)


def test_some_cubes_may_be_kept_and_selling_none_moves_no_price():
    state = selling("A3", "rum", "rum", "coffee")
    assert options(state) == {Trade(0, 1), Trade(0, 2), Pass(0)}
    has(state.play(Trade(0, 1)), gold=6, hold=["coffee", "rum"])
    shows(state.play(Pass(0)), prices=PRICES)


def hiring(**given):
    return turn("order", "crew up", crew_deck=CREW_NAMES, **given)


def test_one_recruit_is_free_and_the_row_is_refilled_at_once():
    state = hiring().play(Recruit(0, IDLERS[1]))
    has(state, crew=[IDLERS[1]], gold=1)
    assert set(seen(state)["crew_row"]) == {IDLERS[0], IDLERS[2], IDLERS[3]}
    assert options(state) == {Mutiny(0), Pass(0)}


def test_a_refreshed_row_goes_under_the_deck():
    state = hiring(gold=5).play(RefreshRow(0))
    has(state, gold=4)
    shows(state, crew_row=CREW_NAMES[3:6])
    assert seen(state, "all")["secrets"]["crew_deck"] == CREW_NAMES[6:] + CREW_NAMES[:3]


def test_a_refresh_needs_a_gold_and_is_once_a_turn_even_with_a_second_crew_up():
    assert refusal(hiring(gold=0), RefreshRow(0)) == "crew.refresh"
    state = turn("order", "crew up", gold=5, crew=["Agent"]).play(RefreshRow(0))
    assert refusal(state, RefreshRow(0)) == "crew.refresh"
    state = play(state, Pass(0), UseCrew(0, "Agent", "crew up"))
    assert refusal(state, RefreshRow(0)) == "crew.refresh"


def test_a_player_may_refresh_hire_nobody_and_still_mutiny():
    state = play(hiring(level=2), RefreshRow(0), Mutiny(0), Pass(0))
    has(state, crew=[], gold=0, captain="Red flipped", mutinied=True, level=2)
    turn_is_over(state)


def test_there_is_only_one_mutiny_in_a_game():
    assert refusal(hiring(mutinied=True), Mutiny(0)) == "crew.mutiny"


def test_a_fifth_card_sends_one_of_the_old_four_under_the_deck():
    state = turn("order", "crew up", crew=IDLERS[:4], crew_deck=["Gunner"])
    state = state.play(Recruit(0, "Gunner"))
    assert options(state) == {Dismiss(0, name) for name in IDLERS[:4]}
    state = state.play(Dismiss(0, IDLERS[0]))
    has(state, crew=[*IDLERS[1:4], "Gunner"])
    assert seen(state, "all")["secrets"]["crew_deck"][-1] == IDLERS[0]


def test_hiding_puts_deckhands_from_the_wheel_and_repair_back_to_work():
    state = turn("order", square="B4", deckhands=["trade", "repair", "rigging"]).play(HideOut(0))
    assert MoveDeckhand(0, "rigging", "repair") not in options(state)
    state = play(state, *(MoveDeckhand(0, at, "cannons") for at in ("trade", "repair", "rigging")))
    has(state, hidden=True, deckhands=["cannons"] * 3)


def test_extort_pays_right_after_the_hiding_and_not_again_at_the_line():
    state = turn("order", square="B4", crossed=True, crew=["Lodger"])
    state = play(state, HideOut(0), MoveDeckhand(0, "cannons", "extort"), Pass(0))
    asks(state, 0, "bonus")
    has(state, gold=3)
    state = state.play(Pass(0))
    asks(state, 1, "ship_line")
    has(state, gold=3)


def test_with_the_cove_taken_there_is_no_hiding_but_bonuses_and_the_line_follow():
    rival = {"square": "B4", "hidden": True}
    state = turn("order", square="B4", crossed=True, crew=["Lodger"], rival=rival)
    asks(state, 0, "bonus")
    state = state.play(UseCrew(0, "Lodger", "gold"))
    has(state, hidden=False, gold=1 + 4 + 1, deckhands=WORKING)
    asks(state, 1, "ship_line")


def test_a_rival_on_the_card_but_outside_the_cove_does_not_prevent_hiding():
    has(turn("order", square="B4", rival={"square": "B4"}).play(HideOut(0)), hidden=True)


def test_hiding_outlasts_an_attack_from_the_cove():
    state = turn("sail", "attack", square="B4", hidden=True, orange={"square": "B4"}, dice=[3, 3])
    has(play(state, Pass(0), AttackShip(0, "orange")), gold=4, hidden=True)


def test_sailing_a_step_ends_the_hiding_and_frees_the_cove():
    leaver = {"square": "B4", "hidden": True, "order": "trade"}
    state = placed(step="sail", pirates=[leaver, {"square": "B4", "order": "attack"}])
    state = play(state, Sail(0, "C4"), Sail(0, "B4"))
    has(state, hidden=False)
    has(play(state, TurnWheel(1, "hide out"), Pass(1), HideOut(1)), 1, hidden=True)


def test_a_hold_of_exactly_three_keeps_every_cube():
    state = turn("order", "plunder", square="B3", hold=["rum"], bag=["coffee", "sugarcane"])
    state = state.play(Plunder(0))
    has(state, hold=["coffee", "rum", "sugarcane"])
    turn_is_over(state)


def test_a_sale_is_of_cubes_aboard_and_pays_only_gold():
    state = turn("order", "trade", square="A3", hold=["rum", "coffee"], market=MARKET)
    assert refusal(state, Trade(0, 2)) == "trade.sell"
    assert "rum. cubes of it aboard: 1." in answer(state, Trade(0, 2))[1].lower()
    has(state.play(Trade(0, 1)), gold=6, sure_fire=0, hold=["coffee"])


@pytest.mark.parametrize(
    ("token", "given", "loss"),
    [
        ("gold 3", {"gold": 10}, []),
        ("gold 3", {"gold": 11}, ["purse_full"]),
        ("sure-fire", {"sure_fire": 2}, []),
        ("sure-fire", {"sure_fire": 3}, ["sure_fire_full"]),
    ],
)
def test_a_loss_is_told_only_beyond_13_gold_or_3_tokens(token, given, loss):
    state = turn("order", "search", search_tokens={"B2": token}, **given).play(Search(0))
    assert [kind for kind in told(state) if kind.endswith("_full")] == loss


def test_an_order_is_called_impossible_only_when_it_is():
    assert cited(turn("order", "hide out"), "cannot_hide_out") == "hide.no_cove"
    assert cited(turn("order", "plunder"), "cannot_plunder") == "plunder.draw"
    assert "cannot_plunder" not in told(turn("order", "plunder", square="A2"))


def test_a_fourth_card_joins_without_a_dismissal_and_ends_the_hiring():
    state = turn("order", "crew up", crew=IDLERS[:3], crew_deck=[*IDLERS[3:], "Gunner"])
    state = state.play(Recruit(0, IDLERS[3]))
    has(state, crew=IDLERS[:4])
    assert options(state) == {Mutiny(0), Pass(0)}
    assert refusal(state, Recruit(0, "Gunner")) == "crew.recruit"


def test_the_captain_is_never_dismissed():
    state = turn("order", "crew up", crew=IDLERS[:4], crew_deck=["Gunner"], captain="Red")
    assert refusal(state.play(Recruit(0, "Gunner")), Dismiss(0, "Red")) == "crew.limit"


def test_each_player_may_refresh_the_row_in_their_own_turn():
    state = play(turn("order", "crew up", rival={"order": "trade"}), RefreshRow(0), Pass(0))
    state = play(state, TurnWheel(1, "crew up"), Pass(1))
    assert RefreshRow(1) in options(state)


def test_hiding_moves_only_a_deckhand_that_is_there_and_only_to_work():
    state = turn("order", square="B4").play(HideOut(0))
    for origin, post, absent in (("search", "extort", True), ("extort", "repair", False)):
        move = MoveDeckhand(0, origin, post)
        assert refusal(state, move) == "hide.deckhands"
        assert ("No deckhand" in answer(state, move)[1]) == absent


def test_a_bonus_crew_up_hires_again_after_the_order_has():
    state = turn("order", "crew up", crew=["Agent"], crew_deck=IDLERS)
    state = play(state, Recruit(0, IDLERS[0]), Pass(0), UseCrew(0, "Agent", "crew up"))
    has(state.play(Recruit(0, IDLERS[1])), crew=["Agent", *IDLERS[:2]])


@pytest.mark.parametrize(
    ("square", "booty", "kind"),
    [("C4", "gunpowder", "prices_stay"), ("D3", "coffee", "prices_moved")],
)
def test_prices_are_said_to_stay_only_after_a_sale_of_the_cheapest(square, booty, kind):
    assert kind in told(turn("order", "trade", square=square, hold=[booty]).play(Trade(0, 1)))


def test_the_story_counts_the_gold_that_is_lost():
    state = turn("order", "search", search_tokens={"B2": "gold 3"}, gold=12).play(Search(0))
    assert [e.facts["gold"] for e in state.view().events if e.kind == "purse_full"] == [2]


@pytest.mark.parametrize(("token", "gold", "sure_fire"), [("gold 2", 3, 0), ("sure-fire", 1, 1)])
def test_a_search_token_pays_nothing_besides_what_it_shows(token, gold, sure_fire):
    state = turn("order", "search", search_tokens={"B2": token}).play(Search(0))
    has(state, gold=gold, sure_fire=sure_fire)
