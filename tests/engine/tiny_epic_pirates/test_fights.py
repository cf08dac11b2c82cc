import pytest

from kraken_rules.tiny_epic_pirates.moves import (
    Assign,
    AttackRival,
    AttackShip,
    ChoosePort,
    Jostle,
    Pass,
    Reroll,
    ReturnCube,
    Sail,
    SureFire,
    UseCrew,
)
from tests.engine.helpers import play, refusal, seen, shows, told

from .helpers import WORKING, WRECKED, asks, components, has, options, turn, turn_is_over

JOSTLED = ["cannons", "repair", "rigging"]
GUNNERS = ["cannons"] * 3


def raid(strength, dice, square="B2", **given):
    """The captain's symbols are 3, 3 and 5."""
    orange = {"square": square, "strength": strength, "cube": "rum"}
    state = turn("order", "attack", square=square, orange=orange, dice=dice, **given)
    return state.play(AttackShip(0, "orange"))


def duel(dice, rival=None, **given):
    rival = {"square": "B2"} | (rival or {})
    return turn("order", "attack", rival=rival, dice=dice, **given).play(AttackRival(0, 1))


def orange(state):
    return seen(state)["merchants"]["orange"]


def hits(state):
    return [event.facts["hits"] for event in state.view().events if event.kind == "rolled"]


def test_each_die_hits_once_for_every_matching_symbol_and_each_gunner_adds_one():
    assert hits(raid(8, [3, 3])) == [5]
    assert hits(raid(8, [1, 5], deckhands=GUNNERS)) == [4]


def test_crew_add_their_symbols_and_automatic_hits():
    assert hits(raid(8, [3, 6], crew=["Gunner"])) == [3 + 1 + 2 + 1]


def test_a_tie_with_a_merchant_gives_only_a_sure_fire_token():
    state = raid(4, [3, 5])
    has(state, sure_fire=1, gold=1, hold=[], level=1, deckhands=WORKING)
    assert (orange(state)["square"], orange(state)["cube"]) == ("B2", "rum")
    turn_is_over(state)


def test_losing_to_a_merchant_jostles_and_gives_a_sure_fire_token():
    state = raid(4, [1, 1]).play(Jostle(0, "extort"))
    has(state, sure_fire=1, gold=1, deckhands=JOSTLED)
    assert orange(state)["square"] == "B2"


def test_a_wreck_that_loses_still_gets_its_sure_fire_token():
    state = raid(4, [1, 1], deckhands=WRECKED)
    has(state, sure_fire=1, deckhands=WRECKED)
    turn_is_over(state)


def test_a_sunk_merchant_pays_and_restarts_at_the_far_port_with_the_next_card():
    box = components(merchants=[(2, 3, 0, 2), (4, 4, 2, 1), (8, 9, 4, 2)])
    state = raid(2, [3, 3], square="C3", bag=["sugarcane"], box=box)
    has(state, gold=4, hold=["rum"], level=1, sure_fire=0)
    ship = orange(state)
    assert (ship["square"], ship["bound_for"], ship["cube"]) == ("A1", "D4", "sugarcane")
    assert ship["card"]["strength"] == 4
    shows(state, merchant_deck=2)


def test_sinking_with_a_full_hold_keeps_any_three_of_the_four():
    state = raid(2, [3, 3], hold=["coffee", "gunpowder", "sugarcane"])
    assert len(options(state)) == 4
    has(state.play(ReturnCube(0, "rum")), hold=["coffee", "gunpowder", "sugarcane"])
    has(state.play(ReturnCube(0, "coffee")), hold=["gunpowder", "rum", "sugarcane"])


@pytest.mark.parametrize(
    ("strength", "levels"), [(2, [1, 1, 1]), (4, [2, 1, 1]), (6, [2, 2, 1]), (8, [2, 2, 2])]
)
def test_a_sinking_gives_a_level_only_within_the_cards_player_range(strength, levels):
    for players, level in zip((2, 3, 4), levels, strict=True):
        state = raid(strength, [3, 3], players=players, crew=["Gunner"])
        has(state, level=level, hold=["rum"])


def test_an_eight_pays_in_full_and_its_card_stays_while_the_ship_restarts():
    state = raid(8, [3, 3], crew=["Gunner"])
    has(state, gold=1 + 9 + 2, level=2, hold=["rum"])
    assert (orange(state)["square"], orange(state)["card"]["strength"]) == ("D4", 8)
    shows(state, merchant_deck=9)


@pytest.mark.parametrize(("port", "goal"), [("A1", "D4"), ("D4", "A1")])
def test_the_attacker_picks_between_ports_equally_far(port, goal):
    state = raid(2, [3, 3], square="B3")
    assert options(state) == {ChoosePort(0, "A1"), ChoosePort(0, "D4")}
    ship = orange(state.play(ChoosePort(0, port)))
    assert (ship["square"], ship["bound_for"]) == (port, goal)


def test_neither_the_navy_nor_a_hidden_rival_nor_a_distant_ship_is_a_target():
    rival = {"square": "B4", "hidden": True}
    state = turn("order", "attack", square="B4", navy="B4", rival=rival, green={"square": "B4"})
    assert options(state) == {AttackShip(0, "green"), Pass(0)}
    assert refusal(state, AttackRival(0, 1)) == "hide.safe"
    assert refusal(state, AttackShip(0, "navy")) == "fight.target"


def test_beating_a_rival_gives_a_level_and_none_of_their_gold_or_cubes():
    state = duel([3, 3, 1, 1], {"gold": 9, "hold": ["rum"]}).play(Jostle(1, "extort"))
    has(state, level=2, gold=3, hold=[], sure_fire=0)
    has(state, 1, level=1, gold=9, hold=["rum"], sure_fire=1, deckhands=JOSTLED)


def test_a_defender_who_wins_climbs_and_the_attacker_is_jostled():
    state = duel([1, 1, 3, 3]).play(Jostle(0, "extort"))
    has(state, level=1, sure_fire=1, deckhands=JOSTLED)
    has(state, 1, level=2, gold=3, sure_fire=0, deckhands=WORKING)


def test_rivals_who_tie_both_get_a_sure_fire_token():
    state = duel([3, 1, 5, 5])
    for seat in (0, 1):
        has(state, seat, level=1, sure_fire=1, deckhands=WORKING)


def test_sure_fire_turns_a_die_to_any_face():
    state = play(raid(4, [1, 2], sure_fire=2), SureFire(0, 1, 3), SureFire(0, 2, 3))
    has(state, sure_fire=0, hold=["rum"])


def test_the_attacker_cannot_use_sure_fire_once_the_defender_has_rolled():
    state = duel([1, 1, 3, 3], {"sure_fire": 1}, sure_fire=1)
    shows(state, fight={"target": 1, "dice": [[1, 1]]})
    state = state.play(Pass(0))
    asks(state, 1, "dice")
    assert refusal(state, SureFire(0, 1, 3)) == "fight.sure_fire"
    asks(state.play(Pass(1)), 0, "jostle")


def test_a_fourth_sure_fire_token_from_a_fight_or_a_level_is_lost():
    has(raid(4, [3, 5], sure_fire=3).play(Pass(0)), sure_fire=3)
    state = duel([3, 3, 3, 1, 1], {"deckhands": WRECKED}, level=4, sure_fire=3)
    has(state.play(Pass(0)), level=5, sure_fire=3)


def test_the_same_rival_can_be_attacked_twice_in_a_turn():
    box = components(crew=[("Brawler", "", 0, "attack", "attack")])
    state = duel([1] * 8, crew=["Brawler"], box=box)
    state = play(state, UseCrew(0, "Brawler", "attack"), AttackRival(0, 1), Pass(0), Pass(1))
    has(state, 1, sure_fire=2)


def test_a_reroll_is_for_a_listed_number_and_once_a_card():
    assert options(raid(4, [1, 4], crew=["Gambler"])) == {Reroll(0, "Gambler", 1), Pass(0)}
    state = raid(4, [1, 2, 3], crew=["Gambler"], sure_fire=1).play(Reroll(0, "Gambler", 1))
    shows(state, fight={"target": "orange", "dice": [[3, 2]]})
    assert refusal(state, Reroll(0, "Gambler", 2)) == "bonus.reroll"


def test_rerolls_come_before_sure_fire():
    state = raid(4, [1, 2], crew=["Gambler"], sure_fire=2)
    assert Reroll(0, "Gambler", 2) in options(state)
    assert refusal(state.play(SureFire(0, 1, 3)), Reroll(0, "Gambler", 2)) == "bonus.reroll_first"


def test_there_is_no_reroll_in_defence_or_in_a_bonus_attack():
    turn_is_over(duel([1] * 4, {"crew": ["Gambler"], "order": "attack"}))
    state = turn("bonus", "search", rival={"square": "B2"}, dice=[1] * 4, crew=["Gambler"])
    turn_is_over(state.play(AttackRival(0, 1)))


@pytest.mark.parametrize(
    ("level", "movement", "dice"),
    [(1, 1, 2), (2, 2, 2), (3, 3, 2), (4, 3, 3), (5, 4, 3), (6, 4, 3)],
)
def test_the_level_sets_movement_and_dice(level, movement, dice):
    hands = ["extort"] * (3 if level < 3 else 4)
    state = turn("sail", "trade", level=level, deckhands=hands)
    turn_is_over(play(state, *(Sail(0, to) for to in ["A2", "B2", "A2", "B2"][:movement])))
    assert len(seen(raid(8, [], level=level, sure_fire=1))["fight"]["dice"][0]) == dice


def victory(level):
    return duel([3] * 5, {"deckhands": WRECKED, "captain": "Blue flipped"}, level=level)


@pytest.mark.parametrize(("level", "gold", "tokens"), [(2, 2, 0), (4, 4, 0), (5, 0, 1), (6, 8, 0)])
def test_the_reward_for_reaching_a_level(level, gold, tokens):
    state = victory(level - 1)
    has(state, level=level, gold=1 + gold, sure_fire=tokens)
    turn_is_over(state)


def test_the_fourth_deckhand_goes_at_once_to_any_working_post():
    state = victory(2)
    assert options(state) == {Assign(0, post) for post in WORKING}
    has(state.play(Assign(0, "cannons")), level=3, gold=1, deckhands=["cannons", *WORKING])


def test_a_win_at_the_top_level_gives_nothing():
    state = victory(6)
    has(state, level=6, gold=1, sure_fire=0)
    has(state, 1, sure_fire=1)


def test_a_fight_offers_only_ships_on_the_same_card():
    state = turn("order", "attack", orange={"square": "B2"}, rival={"square": "A2"})
    assert refusal(state, AttackShip(0, "green")) == "fight.target"
    assert refusal(state, AttackRival(0, 1)) == "fight.target"


def test_a_reroll_works_against_a_rival_too():
    state = duel([1, 4, 3, 4, 4], crew=["Gambler"]).play(Reroll(0, "Gambler", 1))
    has(state.play(Jostle(1, "extort")), level=2)


def test_a_reroll_that_the_attacker_leaves_is_not_the_defenders():
    state = duel([1, 3, 1, 1], crew=["Gambler"]).play(Pass(0))
    asks(state, 1, "jostle")


def test_only_a_die_that_lies_there_and_shows_a_listed_number_is_rerolled():
    state = raid(4, [1, 4], crew=["Gambler"])
    assert refusal(state, Reroll(0, "Gambler", 2)) == "fight.hits"
    assert refusal(state, Reroll(0, "Gambler", 4)) == "bonus.reroll"


def test_the_defender_can_win_with_sure_fire():
    state = play(duel([5, 4, 4, 4], {"sure_fire": 1}), SureFire(1, 4, 3), Jostle(0, "extort"))
    has(state, 1, level=2, sure_fire=0)
    has(state, 0, level=1, sure_fire=1)


def test_a_tie_between_rivals_pays_no_gold():
    state = duel([4, 4, 4, 4])
    for seat in (0, 1):
        has(state, seat, gold=1, sure_fire=1)


def test_a_sunk_merchants_cube_is_in_one_place_only():
    state = raid(2, [3, 3], hold=["coffee"] * 3)
    asks(state, 0, "hold")
    assert orange(state)["cube"] is None


@pytest.mark.parametrize(("deckhands", "wrecked"), [(WORKING, False), (WRECKED, True)])
def test_only_a_wreck_is_told_that_it_has_nobody_left_to_lose(deckhands, wrecked):
    assert ("wrecked_already" in told(raid(4, [1, 1], deckhands=deckhands))) == wrecked


@pytest.mark.parametrize(
    ("level", "reward"), [(2, "gold"), (3, "deckhand"), (4, "gold"), (5, "sure_fire"), (6, "gold")]
)
def test_the_story_names_the_new_level_and_its_reward(level, reward):
    state = duel([3] * (2 if level <= 4 else 3) + [4, 4], {"deckhands": WRECKED}, level=level - 1)
    (event,) = [event for event in state.view().events if event.kind.startswith("climbed")]
    assert (event.kind, event.facts["level"]) == (f"climbed_{reward}", level)


def test_a_sunk_merchant_restarts_only_in_a_port_and_a_choice_is_told_as_one():
    state = raid(2, [3, 3], square="B3")
    assert refusal(state, ChoosePort(0, "D1")) == "merchant.restart"
    assert "port_chosen" in told(state.play(ChoosePort(0, "A1")))
    assert "restarted" in told(raid(2, [3, 3]))


@pytest.mark.parametrize(("strength", "kind"), [(2, "never_legend"), (4, "no_legend")])
def test_the_story_says_why_a_sinking_gives_no_level(strength, kind):
    assert kind in told(raid(strength, [3, 3], players=3))
