import pytest

from kraken_rules.tiny_epic_pirates.moves import (
    AttackShip,
    Bury,
    Dismiss,
    MoveDeckhand,
    Mutiny,
    Pass,
    Plunder,
    Recruit,
    Sail,
    SteerShip,
    Swap,
    Trade,
    UseCrew,
)
from tests.engine.helpers import play, refusal, seen, shows

from .helpers import (
    ACTORS,
    COST,
    CREW,
    IDLERS,
    WORKING,
    asks,
    components,
    has,
    options,
    placed,
    turn,
    turn_is_over,
)

PREY = {"orange": {"square": "B2"}, "dice": [3, 3]}
BANK = UseCrew(0, "Banker", "gold")


def using(card, **given):
    action = "special trade" if card == "Smuggler" else ACTORS[card].removesuffix(" 2")
    return turn("bonus", "plunder", crew=[card], **given).play(UseCrew(0, card, action))


def test_cards_fire_even_if_their_order_cannot_be_carried_out():
    state = turn("order", "plunder", crew=["Banker", "Looter"])
    assert options(state) == {BANK, Pass(0)}
    has(state.play(BANK), gold=3)
    turn_is_over(state.play(BANK))
    has(state.play(Pass(0)), gold=1)


def test_crew_act_in_any_order():
    state = turn("bonus", "plunder", crew=["Banker", "Pilot"])
    sail = [UseCrew(0, "Pilot", "sail"), Sail(0, "A2"), Pass(0)]
    for moves in ([BANK, *sail], [*sail, BANK]):
        has(play(state, *moves), gold=3, square="A2")


def test_a_bonus_attack_fires_no_attack_cards():
    state = using("Brawler", **PREY).play(AttackShip(0, "orange"))
    has(state, gold=4, hold=["coffee"])
    state = turn("bonus", "plunder", crew=["Brawler", "Looter"], **PREY)
    turn_is_over(play(state, UseCrew(0, "Brawler", "attack"), AttackShip(0, "orange")))


def test_burying_costs_the_printed_gold_and_comes_before_the_second_action():
    state = turn("bonus", "search", gold=COST + 2, **PREY)
    assert options(state) == {Bury(0), Pass(0)}
    has(state.play(Bury(0)), gold=2, treasures=["B2"])
    for first in (Bury(0), Pass(0)):
        assert options(state.play(first)) == {AttackShip(0, "orange"), Pass(0)}


def test_the_other_side_of_the_captain_plunders():
    state = turn("bonus", "search", square="A2", captain="Red flipped", bag=["rum"])
    has(state.play(Plunder(0)), hold=["rum"])


def test_gold_from_the_captains_attack_or_from_crew_is_too_late_for_burying():
    state = turn("bonus", "search", gold=COST - 1, crew=["Finder"], **PREY)
    state = state.play(AttackShip(0, "orange"))
    assert options(state) == {UseCrew(0, "Finder", "gold"), Pass(0)}
    state = state.play(UseCrew(0, "Finder", "gold"))
    has(state, gold=COST + 5, treasures=[])
    turn_is_over(state)


@pytest.mark.parametrize(
    "obstacle", [{"navy": "B2"}, {"rival": {"treasures": ["B2"]}}, {"treasures": ["B2"]}]
)
def test_the_navy_or_a_taken_spot_stops_the_burying_but_not_the_second_action(obstacle):
    state = turn("bonus", "search", gold=13, **PREY, **obstacle)
    assert options(state) == {AttackShip(0, "orange"), Pass(0)}


def test_burying_needs_a_spot_and_the_captains_order():
    turn_is_over(turn("bonus", "search", gold=13, square="B4"))
    turn_is_over(turn("bonus", "trade", gold=13))


def test_a_recruit_and_a_flipped_captain_from_the_order_fire_that_turn():
    box = components(trigger="crew up")
    state = turn("order", "crew up", square="A2", crew_deck=["Greeter"], box=box)
    state = play(state, Recruit(0, "Greeter"), Mutiny(0), Plunder(0))
    has(state.play(UseCrew(0, "Greeter", "gold")), gold=2)


def test_a_recruit_and_a_mutiny_in_a_bonus_crew_up_fire_nothing():
    state = using("Recruiter", square="A2", crew_deck=["Banker"], box=components(trigger="plunder"))
    state = play(state, Recruit(0, "Banker"), Mutiny(0))
    has(state, crew=["Recruiter", "Banker"], captain="Red flipped", mutinied=True)
    turn_is_over(state)


def test_a_card_dismissed_before_it_acts_does_not_act():
    crew = ["Recruiter", "Banker", *IDLERS[:2]]
    state = turn("bonus", "plunder", crew=crew, crew_deck=["Gunner"], mutinied=True)
    state = play(state, UseCrew(0, "Recruiter", "crew up"), Recruit(0, "Gunner"))
    turn_is_over(state.play(Dismiss(0, "Banker")))
    assert BANK in options(state.play(Dismiss(0, "Recruiter")))


def test_crew_plunder_trade_and_search_as_the_orders_do():
    has(using("Raider", square="B3", bag=["rum", "rum"]), hold=["rum", "rum"])
    has(using("Scout", search_tokens={"B2": "gold 3"}), gold=4)
    state = using("Dealer", square="A3", hold=["rum"]).play(Trade(0, 1))
    has(state, gold=5, hold=[])
    assert seen(state)["prices"]["rum"] == 2


@pytest.mark.parametrize("card", ["Raider", "Dealer", "Scout", "Brawler", "Swapper"])
def test_a_crew_action_is_not_offered_without_what_it_needs(card):
    turn_is_over(turn("bonus", "plunder", crew=[card], search_tokens={"B2": None}))


@pytest.mark.parametrize("market", ["A3", "D3"])
def test_a_special_trade_pays_a_fixed_sum_and_moves_no_price(market):
    state = using("Smuggler", square=market, hold=["rum", "rum", "coffee"])
    has(state, gold=8, hold=["rum"])
    shows(state, prices={"sugarcane": 5, "rum": 4, "coffee": 3, "gunpowder": 2})


@pytest.mark.parametrize(("square", "hold"), [("C3", ["rum", "coffee"]), ("A3", ["rum", "rum"])])
def test_a_special_trade_needs_the_whole_set_and_a_market_for_part_of_it(square, hold):
    turn_is_over(turn("bonus", "plunder", crew=["Smuggler"], square=square, hold=hold))


def test_a_swap_takes_a_chosen_kind_from_the_bag():
    has(using("Swapper", hold=["rum"] * 2).play(Swap(0, "rum", "coffee")), hold=["coffee", "rum"])


def test_a_swap_cannot_take_a_kind_that_has_run_out():
    swapper = {"order": "plunder", "crew": ["Swapper"], "hold": ["coffee"]}
    state = placed(4, step="bonus", pirates=[swapper, *[{"hold": ["rum"] * 3}] * 3])
    state = state.play(UseCrew(0, "Swapper", "swap"))
    assert refusal(state, Swap(0, "coffee", "rum")) == "bonus.swap_limit"
    assert Swap(0, "coffee", "sugarcane") in options(state)


def test_the_action_that_moves_the_navy_is_not_named_like_the_ship():
    assert "Move Navy" in UseCrew(0, "Pilot", "navy").describe("en")


def test_a_bonus_sailing_has_a_fresh_allowance():
    state = play(turn("sail", "plunder", crew=["Pilot"]), Sail(0, "B1"), Sail(0, "A1"))
    state = play(state, UseCrew(0, "Pilot", "sail"), Sail(0, "A2"), Sail(0, "A3"))
    has(state, square="A3")
    turn_is_over(state)


def test_reassigning_frees_repair_but_not_the_wheel_and_counts_at_once():
    state = using("Bosun", deckhands=["repair", "search", "rigging"], crossed=True)
    assert refusal(state, MoveDeckhand(0, "search", "extort")) == "bonus.reassign"
    state = play(state, MoveDeckhand(0, "repair", "extort"), MoveDeckhand(0, "rigging", "extort"))
    has(state, deckhands=["extort", "extort", "search"], gold=3)


def test_a_steered_navy_goes_any_way_up_to_the_distance_and_attacks_nobody():
    state = using("Decoy", navy="C1")
    assert options(state) == {Pass(0), *(SteerShip(0, "navy", to) for to in ("B1", "D1", "C2"))}
    shows(play(state, SteerShip(0, "navy", "D1"), Pass(0)), navy="D1", active=1)
    state = play(state, SteerShip(0, "navy", "C2"), SteerShip(0, "navy", "B2"))
    has(state, deckhands=WORKING)
    shows(state, navy="B2", active=1)


def test_either_merchant_may_be_steered_and_only_ending_in_its_port_is_an_arrival():
    state = using("Siren", orange={"square": "D3"}, bag=["rum"])
    assert SteerShip(0, "green", "C4") in options(state)
    state = state.play(SteerShip(0, "orange", "D4"))
    asks(state, 0, "steer")
    assert SteerShip(0, "green", "C4") not in options(state)
    for last, expected in [
        (Pass(0), ("D4", "A1", "rum")),
        (SteerShip(0, "orange", "C4"), ("C4", "D4", "coffee")),
    ]:
        ship = seen(state.play(last))["merchants"]["orange"]
        assert (ship["square"], ship["bound_for"], ship["cube"]) == expected


def test_a_special_trade_needs_no_cube_beyond_its_set():
    has(using("Smuggler", square="A3", hold=["rum", "coffee"]), gold=8, hold=[])


def test_a_reroll_is_no_action_after_the_fight():
    turn_is_over(turn("bonus", "attack", crew=["Gambler"]))


def test_a_crew_card_needs_its_trigger_and_its_conditions():
    state = turn("bonus", "plunder", crew=["Banker", "Raider", "Finder"])
    assert refusal(state, UseCrew(0, "Raider", "plunder")) == "bonus.crew"
    assert refusal(state, UseCrew(0, "Finder", "gold")) == "bonus.trigger"


def test_a_cube_is_not_swapped_for_its_own_kind():
    assert refusal(using("Swapper", hold=["rum"]), Swap(0, "rum", "rum")) == "bonus.swap"


def test_an_owners_crew_card_that_buries_has_the_captains_conditions():
    given = {"box": components([*CREW, ("Digger", "", 0, "plunder", "bury")]), "crew": ["Digger"]}
    turn_is_over(turn("bonus", "plunder", gold=COST - 1, **given))
    state = turn("bonus", "plunder", gold=COST, **given).play(UseCrew(0, "Digger", "bury"))
    has(state, gold=0, treasures=["B2"])


def test_an_owners_captain_may_have_a_crew_action():
    box = components()
    box["captains"][0]["actions"] = "bury + gold 2"
    has(turn("bonus", "search", box=box, captain="Red"), gold=3)
