"""Each question of the FAQ, on the position that its page shows. These use the stand-in cards."""

import pytest

from kraken_rules.tiny_epic_pirates.moves import (
    MoveDeckhand,
    Mutiny,
    Pass,
    Sail,
    SteerShip,
    TurnWheel,
    UseCrew,
)
from tests.engine.answers import answer_says, remedy_says
from tests.engine.cases import Case, questions
from tests.engine.helpers import seen, shows

from .helpers import GAME, WORKING, WRECKED, asks, has, options, pirate, turn_is_over

PRICES = {"rum": 5, "sugarcane": 4, "coffee": 3, "gunpowder": 2}
JOSTLED = ["cannons", "repair", "rigging"]


@pytest.fixture
def case(request):
    return Case(GAME.name, request.node.name.removeprefix("test_").replace("_", "-"))


def ruled(case):
    assert "ruling" in case.sources


def orange(state):
    return seen(state)["merchants"]["orange"]


def facts(state, kind):
    return [event.facts for event in state.view().events if event.kind == kind]


def has_stopped_sailing(state):
    asks(state, 0, "crew_up")


def test_every_question_has_its_test():
    names = [f"test_{question.id.replace('-', '_')}" for question in questions(GAME.name)]
    assert len(names) == len(set(names))
    assert {name for name in globals() if name.startswith("test_")} - set(names) == {
        "test_every_question_has_its_test"
    }
    assert set(names) <= set(globals())


# Set-up


def test_our_cards(case):
    assert case.sources == ["stand-in"]
    view = seen(case.end)
    assert view["sea"]["C3"]["invented"]
    assert view["cards"][pirate(case.end)["captain"]]["invented"]


def test_port_corners(case):
    ruled(case)
    ships = seen(case.end)["merchants"].values()
    assert [(ship["square"], ship["bound_for"]) for ship in ships] == [("A1", "D4"), ("D4", "A1")]


def test_first_cube(case):
    shows(case.end, prices=PRICES)
    holds = [each["hold"] for each in seen(case.end)["pirates"]]
    assert holds == [["gunpowder"], ["coffee"], ["sugarcane"], ["rum"]]


def test_three_deckhands(case):
    has(case.end, level=1, deckhands=WORKING)


def test_navy_start(case):
    assert case.what_ifs == ["setup.choices"]
    shows(case.end, navy="D1", phase="choose_cove")


def test_start_cove(case):
    ruled(case)
    assert case.what_ifs == ["setup.choices"]
    shows(case.end, navy="D1")
    has(case.end, square="D1", hidden=True, deckhands=WORKING)


# The wheel and the deckhands


def test_stay_put(case):
    assert case.refused_by == "wheel.turn"


def test_skip_hide_out(case):
    has(case.end, order="search", deckhands=WORKING)
    shows(case.end, phase="sail", crossed=True)


def test_skip_cost(case):
    has(case.end, order="plunder", deckhands=["attack", "rigging", "search"])
    shows(case.end, phase="sail", crossed=True)


def test_first_turn_reach(case):
    assert case.what_ifs == ["wheel.skip"]
    has(case.end, order="crew up", deckhands=["plunder", "search", "trade"])
    shows(case.end, crossed=False)


def test_leave_hide_out(case):
    shows(case.end, phase="sail", crossed=False)


def test_collected_pays(case):
    assert case.refused_by == "wheel.skip"
    assert options(case.end) == {TurnWheel(0, "plunder"), TurnWheel(0, "trade")}


def test_skip_from_repair(case):
    has(case.end, order="plunder", deckhands=["cannons", "rigging", "search"])


def test_collected_post(case):
    ruled(case)
    assert case.what_ifs == ["deckhand.to_work"]
    has(case.end, deckhands=["cannons", "cannons", "extort"])


def test_move_deckhands(case):
    has(case.end, deckhands=WORKING)
    assert {type(move) for move in options(case.end)} == {Sail, Pass}


def test_jostle_wheel(case):
    has(case.end, deckhands=["plunder", "repair", "repair"])


# Sailing and storms


def test_order_first(case):
    (stayed,) = case.what_ifs
    assert len(pirate(stayed)["hold"]) == 2
    turn_is_over(stayed)
    has(case.end, square="C2", hold=[])
    turn_is_over(case.end)


def test_how_far(case):
    assert case.what_ifs == ["sail.move"]
    assert len(facts(case.end, "sailed")) == 3
    has_stopped_sailing(case.end)


def test_through_navy(case):
    ruled(case)
    shows(case.end, navy="C2")
    has(case.end, square="C3", deckhands=WORKING)


def test_storm(case):
    has(case.end, square="C1", deckhands=JOSTLED)


def test_two_storms(case):
    has(case.end, square="D2", deckhands=["repair", "repair", "rigging"])


def test_start_in_storm(case):
    (stayed,) = case.what_ifs
    has(stayed, square="C1", deckhands=WORKING)
    has_stopped_sailing(stayed)
    has(case.end, square="C2", deckhands=WORKING)
    asks(case.end, 0, "sail")


def test_storm_rigging(case):
    has(case.end, square="D2", deckhands=WRECKED)
    has_stopped_sailing(case.end)


def test_step_stands(case):
    ruled(case)
    has(case.end, square="D2", deckhands=["cannons", "extort", "repair"])
    has_stopped_sailing(case.end)


def test_wreck_storm(case):
    assert case.refused_by == "sail.wrecked"


def test_wreck_token(case):
    ruled(case)
    has(case.end, square="D2", tokens=[], deckhands=WRECKED)


def test_movement_token(case):
    ruled(case)
    has(case.end, square="D4", tokens=[])
    assert len(facts(case.end, "sailed")) == 2 + 2
    has_stopped_sailing(case.end)


# Search, Plunder and Trade


def test_secret_token(case):
    ruled(case)
    assert seen(case.end, 1)["pirates"][0]["tokens"] == ["storm"]


def test_search_surplus(case):
    (other_token,) = case.what_ifs
    has(other_token, gold=12, sure_fire=3)
    assert "C2" not in seen(other_token)["search_tokens"]
    has(case.end, gold=13)


def test_plunder_full(case):
    ruled(case)
    has(case.end, hold=["gunpowder", "gunpowder", "rum"])


def test_plunder_again(case):
    ruled(case)
    for each in seen(case.end)["pirates"]:
        assert (each["square"], len(each["hold"]), each["gold"]) == ("B2", 2, 1)


def test_sell_in_port(case):
    assert pirate(case.end)["square"] in seen(case.end)["ports"]
    has(case.end, gold=1, hold=["rum"])
    turn_is_over(case.end)


def test_most_gold(case):
    has(case.end, gold=13)
    answer_says(GAME, "most-gold", "at most 13 gold")


def test_purse_limit(case):
    has(case.end, gold=13, hold=[])


def test_prices_move(case):
    shows(case.end, prices={"rum": 5, "coffee": 4, "gunpowder": 3, "sugarcane": 2})


def test_sell_cheapest(case):
    has(case.end, gold=1 + 2)
    shows(case.end, prices=PRICES)


def test_sell_some(case):
    ruled(case)
    (sold_none,) = case.what_ifs
    shows(sold_none, prices=PRICES, active=1)
    has(case.end, gold=1 + 5, hold=["rum", "rum"])


# Crew Up and mutiny


def test_refresh_no_hire(case):
    has(case.end, gold=0, crew=[], mutinied=True, level=1)
    turn_is_over(case.end)


def test_old_row(case):
    ruled(case)
    shows(case.end, crew_row=["Inky", "Jib", "Kelp"])
    assert seen(case.end, "all")["secrets"]["crew_deck"][-3:] == ["Anka", "Echo", "Pip"]


def test_fifth_crew(case):
    has(case.end, captain="Marlin", crew=["Bosco", "Dodo", "Fizz", "Echo"])
    assert seen(case.end, "all")["secrets"]["crew_deck"][-1] == "Coco"


def test_second_mutiny(case):
    assert case.refused_by == "crew.mutiny"
    assert Mutiny(0) not in options(case.end)


def test_bonus_mutiny(case):
    ruled(case)
    has(case.end, order="hide out", captain="Moray", mutinied=True)


# Fights


def test_attack_navy(case):
    assert case.refused_by == "fight.target"
    shows(case.end, navy=pirate(case.end)["square"], phase="attack")


def test_count_hits(case):
    assert [(roll["dice"], roll["hits"]) for roll in facts(case.end, "rolled")] == [((3, 3), 5)]


def test_reroll_first(case):
    ruled(case)
    (rerolled_first,) = case.what_ifs
    shows(rerolled_first, fight={"target": "orange", "dice": [[3, 2]]})
    assert case.refused_by == "bonus.reroll_first"


def test_reroll_defence(case):
    asks(case.end, 1, "dice")
    assert case.refused_by == "bonus.reroll"


def test_merchant_tie(case):
    has(case.end, sure_fire=1, gold=1, hold=[], level=1, deckhands=WORKING)
    assert (orange(case.end)["square"], orange(case.end)["cube"]) == ("B2", "rum")


def test_merchant_loss(case):
    has(case.end, sure_fire=1, gold=1, deckhands=JOSTLED)


def test_wreck_loses(case):
    has(case.end, sure_fire=1, gold=1, deckhands=WRECKED)
    turn_is_over(case.end)


def test_fourth_sure_fire(case):
    ruled(case)
    assert len(facts(case.end, "merchant_tied")) == 1
    has(case.end, sure_fire=3)


def test_sink_full_hold(case):
    (gave_up_the_prize,) = case.what_ifs
    has(gave_up_the_prize, hold=["coffee", "gunpowder", "sugarcane"])
    has(case.end, hold=["coffee", "rum", "sugarcane"])


def test_which_port(case):
    ships = [orange(state) for state in (case.end, *case.what_ifs)]
    assert [(ship["square"], ship["bound_for"]) for ship in ships] == [("A1", "D4"), ("D4", "A1")]


def test_sink_an_eight(case):
    ship = orange(case.end)
    assert (ship["square"], ship["bound_for"], ship["card"]["strength"]) == ("D4", "A1", 8)
    has(case.end, gold=1 + ship["card"]["gold"] + 2, level=2, hold=["rum"])
    shows(case.end, merchant_deck=11 - 2)


def test_late_sure_fire(case):
    assert case.refused_by == "fight.sure_fire"
    has(case.end, sure_fire=1)
    asks(case.end, 1, "dice")


def test_cannons_defend(case):
    assert [e.facts["hits"] for e in case.end.view().events if e.kind == "rolled"] == [1, 3]
    has(case.end, 1, level=2)


def test_defender_wins(case):
    has(case.end, level=1, sure_fire=1, deckhands=JOSTLED)
    has(case.end, 1, level=2, sure_fire=0, deckhands=WORKING)


def test_rob_rival(case):
    has(case.end, level=2, gold=1 + 2, hold=[])
    has(case.end, 1, gold=9, hold=["rum"])


def test_rival_tie(case):
    for seat in (0, 1):
        has(case.end, seat, level=1, sure_fire=1, deckhands=WORKING)


def test_attack_twice(case):
    ruled(case)
    assert [attack["other"] for attack in facts(case.end, "attacks_rival")] == [1, 1]
    shows(case.end, round=1, active=0)
    has(case.end, 1, sure_fire=2)


# Legend


def test_legend_range(case):
    assert case.end.view().players == 3
    has(case.end, level=2, hold=["rum"])


def test_legend_four_players(case):
    assert case.end.view().players == 4
    has(case.end, level=1, hold=["rum"])


def test_fourth_deckhand(case):
    ruled(case)
    has(case.end, level=3, deckhands=["cannons", *WORKING])


def test_third_die(case):
    assert [len(roll["dice"]) for roll in facts(case.end, "rolled")] == [3, 2]


def test_top_level(case):
    has(case.end, level=6, gold=1)
    has(case.end, 1, sure_fire=1, deckhands=JOSTLED)


# Hiding


def test_hide_shared_card(case):
    has(case.end, square="B3", hidden=True)
    has(case.end, 1, square="B3", hidden=False)


def test_hide_wheel(case):
    has(case.end, hidden=True, deckhands=["cannons", "cannons", "rigging"])


def test_extort_twice(case):
    ruled(case)
    asks(case.end, 1, "ship_line")
    has(case.end, gold=1 + 2)


def test_no_cove(case):
    ruled(case)
    has(case.end, hidden=False, deckhands=["extort", "repair", "repair"], gold=1 + 1)
    asks(case.end, 1, "ship_line")


def test_attack_hidden(case):
    assert case.refused_by == "hide.safe"


def test_hiding_ends(case):
    ruled(case)
    (sailed,) = case.what_ifs
    has(sailed, hidden=False)
    has(case.end, hidden=True, sure_fire=1)


# Bonus actions


def test_trigger_without_order(case):
    assert not seen(case.end)["sea"]["C2"]["settlement"]
    has(case.end, square="C2", order="plunder", hold=[], gold=1 + 4)


def test_bonus_chain(case):
    assert len(facts(case.end, "attacks_rival")) == 1
    assert case.refused_by == "bonus.trigger"
    assert options(case.end) == {UseCrew(0, "Bosco", "gold"), Pass(0)}


def test_recruit_acts(case):
    ruled(case)
    has(case.end, crew=["Pip"], deckhands=["cannons", "extort", "extort"])


def test_bonus_recruit_acts(case):
    ruled(case)
    assert seen(case.end)["cards"]["Vane"]["trigger"] == pirate(case.end)["order"]
    assert "Vane" in pirate(case.end)["crew"]
    assert case.refused_by == "bonus.trigger"


def test_special_trade(case):
    (action,) = seen(case.end)["cards"]["Hob"]["actions"]
    has(case.end, hold=[], gold=1 + action["numbers"][0])
    shows(case.end, prices={"sugarcane": 5, "rum": 4, "coffee": 3, "gunpowder": 2})


def test_swap_run_out(case):
    ruled(case)
    assert case.refused_by == "bonus.swap_limit"
    wanted = {move.wanted for move in options(case.end) - {Pass(0)}}
    assert wanted == {"sugarcane", "gunpowder"}


def test_bonus_sail(case):
    assert len(facts(case.end, "sailed")) == 2 + 2
    turn_is_over(case.end)


def test_reassign_wheel(case):
    assert case.what_ifs == ["bonus.reassign"]
    has(case.end, deckhands=["cannons", "rigging", "trade"])
    assert MoveDeckhand(0, "rigging", "extort") in options(case.end)


def test_steer_navy(case):
    shows(case.end, navy="C2")
    has(case.end, 1, square="C2", hidden=False, deckhands=WORKING)
    turn_is_over(case.end)


def test_steer_short(case):
    ruled(case)
    assert (orange(case.end)["square"], orange(case.end)["bound_for"]) == ("D4", "A1")


# Burying treasure


def test_when_bury(case):
    (other_order,) = case.what_ifs
    has(other_order, treasures=[], gold=13)
    turn_is_over(other_order)
    has(case.end, treasures=["C3"], gold=13 - seen(case.end)["sea"]["C3"]["burying"])


def test_late_gold(case):
    has(case.end, gold=seen(case.end)["sea"]["C3"]["burying"], treasures=[])
    turn_is_over(case.end)


def cannot_bury_but_plunders(state):
    # A script declines what it leaves out, so no treasure alone would not prove a ban.
    assert len(state.record()["moves"]) == 2  # the end of the sailing, and the plunder
    has(state, gold=13, treasures=[])
    assert len(pirate(state)["hold"]) == 1


def test_bury_navy(case):
    answer_says(GAME, "bury-navy", "cannot bury")
    cannot_bury_but_plunders(case.end)


def test_spot_taken(case):
    cannot_bury_but_plunders(case.end)


# The ship line and the Navy


def test_who_steers(case):
    ruled(case)
    assert case.what_ifs == ["line.routes", "line.routes"]
    assert [move["seat"] for move in case.end.record()["moves"]] == [2, 2, 2]
    shows(case.end, navy="C2")


def test_merchant_arrives(case):
    ship = orange(case.end)
    assert (ship["square"], ship["bound_for"], ship["cube"]) == ("D4", "A1", "rum")
    assert SteerShip(1, "green", "D3") in options(case.end)


def test_navy_distance(case):
    shows(case.end, navy="C2")  # two cards from D1
    answer_says(GAME, "navy-distance", "2 cards", "plus 1 for each treasure")


def test_navy_speed(case):
    assert case.what_ifs == ["line.routes"]
    shows(case.end, navy="B3")  # four cards from D1


def test_navy_passes(case):
    shows(case.end, navy="B2")
    has(case.end, 1, square="C2", hidden=False, deckhands=WORKING)


def test_navy_catches(case):
    has(case.end, deckhands=WRECKED, gold=7, hold=["rum"], sure_fire=0)


def test_unearned_deckhand(case):
    ruled(case)
    has(case.end, level=2, deckhands=WRECKED)


def test_navy_hidden(case):
    shows(case.end, navy="B1")
    has(case.end, square="B1", deckhands=WORKING)


def test_navy_already_there(case):
    ruled(case)
    shows(case.end, navy="B2")
    has(case.end, deckhands=WRECKED)


# The end


def test_last_round(case):
    assert [turn["player"] for turn in facts(case.end, "turned")] == [2, 3]
    shows(case.end, winners=[1])


def test_finish_turn(case):
    ruled(case)
    assert len(pirate(case.end)["treasures"]) == 3
    assert len(pirate(case.end)["hold"]) == 1
    asks(case.end, 1, "ship_line")


def test_tie_break(case):
    for seat in (0, 1):
        has(case.end, seat, level=1, gold=0)
    shows(case.end, winners=[1])


def test_legend_without_three(case):
    has(case.end, level=6)
    shows(case.end, winners=[1])


def test_turn_limit(case):
    ruled(case)
    shows(case.end, round=2, active=0, winners=None)


# Oops


def test_leave_early():
    remedy_says(GAME, "leave-early", "cubes in the bag", "crew under the deck", "spots closed")


def test_come_late():
    remedy_says(GAME, "come-late", "up to 4 players", "free cove")


def test_cocked_die():
    remedy_says(GAME, "cocked-die", "keep the others", "uses up no reroll")


def test_bumped_wheel():
    remedy_says(GAME, "bumped-wheel", "let a die choose", "crosses no ship line")


def test_card_shown():
    remedy_says(GAME, "card-shown", "the unused ones", "shown to all")


def test_wrong_deal():
    remedy_says(GAME, "wrong-deal", "first round", "merchant deck in order")


def test_forgotten_step():
    remedy_says(GAME, "forgotten-step", "bonus action is lost", "unless you were hidden")


def test_take_back():
    remedy_says(GAME, "take-back", "except a burial", "up to 13")


def test_lost_piece():
    remedy_says(GAME, "lost-piece", "unused one, unseen", "six-sided")


# Solo play, expansions and editions


def test_solo():
    answer_says(GAME, "solo", "has a solo game", "does not cover it")


def test_player_count():
    answer_says(GAME, "player-count", "1 to 4")


def test_expansions():
    answer_says(GAME, "expansions", "only the base game")


def test_editions():
    answer_says(GAME, "editions", "online rules", "Brazilian")
