import pytest

from kraken_rules.tiny_epic_pirates.moves import (
    Assign,
    Bury,
    Jostle,
    LeaveDeckhand,
    Pass,
    Sail,
    TurnWheel,
    UseCrew,
    UseToken,
)
from tests.engine.helpers import answer, cited, play, refusal, shows, told

from .helpers import ORDERS, WORKING, WRECKED, asks, has, options, turn, turn_is_over


def test_from_the_last_space_to_the_first_is_free_and_crosses_the_line():
    state = turn("wheel", "attack").play(TurnWheel(0, "search"))
    has(state, order="search", deckhands=WORKING)
    shows(state, phase="sail", crossed=True)


def test_stopping_on_hide_out_crosses_the_line_and_leaving_it_does_not():
    shows(turn("wheel", "attack").play(TurnWheel(0, "hide out")), crossed=True)
    shows(turn("wheel", "hide out").play(TurnWheel(0, "search")), crossed=False)


def test_each_empty_space_skipped_takes_a_deckhand_except_hide_out():
    state = turn("wheel", "crew up").play(TurnWheel(0, "plunder"))
    assert options(state) == {LeaveDeckhand(0, post) for post in WORKING}
    state = play(state, LeaveDeckhand(0, "cannons"), LeaveDeckhand(0, "extort"))
    has(state, deckhands=["attack", "rigging", "search"])
    shows(state, phase="sail", crossed=True)


def test_three_deckhands_reach_the_fourth_space_but_not_the_fifth():
    state = turn("wheel")
    assert refusal(state, TurnWheel(0, "attack")) == "wheel.skip"
    state = play(state, TurnWheel(0, "crew up"), *(LeaveDeckhand(0, p) for p in WORKING[:2]))
    has(state, order="crew up", deckhands=["plunder", "search", "trade"])
    shows(state, crossed=False)


def test_the_captain_can_neither_stay_nor_go_a_whole_lap():
    state = turn("wheel", "trade", level=3)
    assert options(state) == {TurnWheel(0, order) for order in ORDERS if order != "trade"}
    assert refusal(state, TurnWheel(0, "trade")) == "wheel.turn"


def test_a_deckhand_collected_on_the_way_cannot_pay_for_a_skip():
    state = turn("wheel", "search", deckhands=["plunder", "attack", "crew up"])
    assert refusal(state, TurnWheel(0, "crew up")) == "wheel.skip"
    assert options(state) == {TurnWheel(0, "plunder"), TurnWheel(0, "trade")}


def test_a_deckhand_in_repair_can_pay_for_a_skip_and_works_again_once_collected():
    state = turn("wheel", deckhands=WRECKED).play(TurnWheel(0, "plunder"))
    has(state, deckhands=["repair", "repair", "search"])
    next_lap = turn("wheel", deckhands=["repair", "repair", "search"])
    state = play(next_lap, TurnWheel(0, "plunder"), Assign(0, "cannons"))
    has(state, deckhands=["cannons", "repair", "repair"])


@pytest.mark.parametrize("stop", ["search", "plunder"])
def test_a_collected_deckhand_goes_to_any_working_post_but_not_to_repair(stop):
    state = turn("wheel", deckhands=["search", "rigging", "rigging"]).play(TurnWheel(0, stop))
    assert options(state) == {Assign(0, post) for post in WORKING}
    assert refusal(state, Assign(0, "repair")) == "deckhand.to_work"
    has(state.play(Assign(0, "rigging")), deckhands=["rigging"] * 3)


def test_a_ship_sails_orthogonally_and_may_stop_early():
    state = turn("sail", "trade")
    assert options(state) == {Pass(0), *(Sail(0, to) for to in ("B1", "A2", "C2", "B3"))}
    state = play(state, Sail(0, "B1"), Pass(0))
    has(state, square="B1", hidden=False)
    turn_is_over(state)


def test_a_storm_that_takes_the_only_rigger_ends_the_sailing():
    hands = ["rigging", "repair", "repair"]
    asks(turn("sail", "trade", deckhands=hands).play(Sail(0, "A2")), 0, "sail")
    state = turn("sail", "trade", deckhands=hands).play(Sail(0, "C2"))
    has(state, square="C2", deckhands=WRECKED)
    turn_is_over(state)


def test_a_step_stands_when_the_storm_takes_the_rigger_that_it_needed():
    state = play(turn("sail", "trade", square="A2"), Sail(0, "B2"), Sail(0, "C2"))
    state = state.play(Jostle(0, "rigging"))
    has(state, square="C2", deckhands=["cannons", "extort", "repair"])
    turn_is_over(state)


@pytest.mark.parametrize("order", ["plunder", "trade"])  # the turn goes on, or is over
def test_one_step_too_far_is_refused_by_the_movement_rule(order):
    state = play(turn("sail", order, square="B1"), Sail(0, "B2"), Sail(0, "B3"))
    assert refusal(state, Sail(0, "B4")) == "sail.move"
    assert refusal(state, Sail(1, "B4")) != "sail.move"


def test_a_ship_that_stopped_early_is_not_told_that_it_has_no_movement():
    state = play(turn("sail", "plunder"), Sail(0, "B3"), Pass(0))
    assert refusal(state, Sail(0, "B4")) == "plunder.draw"


def test_each_storm_entered_jostles_once():
    state = play(turn("sail", "trade"), Sail(0, "C2"), Jostle(0, "cannons"))
    state = play(state, Sail(0, "D2"), Jostle(0, "extort"))
    has(state, deckhands=["repair", "repair", "rigging"])


def test_staying_in_a_storm_or_leaving_it_is_harmless():
    state = turn("sail", "trade", square="C2")
    for after in (state.play(Pass(0)), play(state, Sail(0, "B2"), Pass(0))):
        has(after, deckhands=WORKING)
        turn_is_over(after)


def test_a_jostle_takes_from_the_wheel_only_when_no_working_post_is_manned():
    state = turn("sail", "trade", deckhands=["search", "plunder", "repair"]).play(Sail(0, "C2"))
    assert options(state) == {Jostle(0, "search"), Jostle(0, "plunder")}
    has(state.play(Jostle(0, "search")), deckhands=["plunder", "repair", "repair"])
    state = turn("sail", "trade", deckhands=["search", "plunder", "extort"]).play(Sail(0, "C2"))
    has(state, deckhands=["plunder", "repair", "search"])


def test_storms_are_closed_to_a_ship_with_everybody_in_repair():
    assert refusal(turn("sail", deckhands=WRECKED), Sail(0, "C2")) == "sail.wrecked"


def test_a_storm_token_lets_even_a_wreck_enter():
    state = turn("sail", "trade", deckhands=WRECKED, tokens=["storm"]).play(Sail(0, "C2"))
    has(state, square="C2", tokens=[], deckhands=WRECKED)


def test_a_storm_token_may_be_spent_or_saved():
    state = turn("sail", "trade", tokens=["storm"]).play(Sail(0, "C2"))
    has(state.play(UseToken(0, "storm")), tokens=[], deckhands=WORKING)
    has(state.play(Jostle(0, "rigging")), tokens=["storm"], deckhands=[*WORKING[:2], "repair"])


def test_sailing_through_or_onto_the_navy_is_harmless():
    for route in (["A2", "A3"], ["B1", "A1"]):
        for navy in route:
            state = play(turn("sail", "trade", navy=navy), *(Sail(0, to) for to in route))
            has(state, square=route[-1], deckhands=WORKING)
            turn_is_over(state)


@pytest.mark.parametrize("moment", [0, 1, 2])
def test_a_movement_token_adds_two_steps_at_any_point(moment):
    moves = [Sail(0, to) for to in ("A2", "B2", "A2", "A1")]
    moves.insert(moment, UseToken(0, "movement"))
    state = play(turn("sail", "trade", tokens=["movement"]), *moves)
    has(state, square="A1", tokens=[])
    turn_is_over(state)


def test_movement_tokens_count_only_for_the_sailing_in_which_they_are_spent():
    state = turn("sail", "plunder", tokens=["movement"] * 3, crew=["Pilot"])
    state = play(state, UseToken(0, "movement"), UseToken(0, "movement"), Pass(0))
    state = play(state, UseCrew(0, "Pilot", "sail"), Sail(0, "A2"), Sail(0, "B2"))
    assert options(state) == {UseToken(0, "movement"), Pass(0)}


def test_only_a_deckhand_at_a_post_can_pay_for_a_skip():
    state = turn("wheel", deckhands=["plunder", "cannons", "rigging"]).play(TurnWheel(0, "trade"))
    assert refusal(state, LeaveDeckhand(0, "plunder")) == "wheel.collect"
    assert refusal(state, LeaveDeckhand(0, "extort")) == "wheel.skip"


def test_a_stop_that_is_too_far_is_refused_with_the_cost():
    assert "Needed: 4. At posts: 3." in answer(turn("wheel"), TurnWheel(0, "attack"))[1]


def test_the_story_says_whether_the_line_was_crossed():
    assert told(turn("wheel", "attack").play(TurnWheel(0, "search"))) == ["turned_across"]
    assert told(turn("wheel").play(TurnWheel(0, "search"))) == ["turned"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Sail(0, "A1"), "sail.move"),
        (Sail(0, "B4"), "sail.move"),
        (UseToken(0, "movement"), "search.kept"),
        (Bury(0), "bonus.captain"),
    ],
    ids=["a diagonal", "two cards at once", "a token that is not aboard", "burying under way"],
)
def test_what_a_sailing_ship_cannot_do(move, rule):
    assert refusal(turn("sail", "trade"), move) == rule


def test_an_unspent_movement_token_gives_no_step():
    state = play(turn("sail", "trade", tokens=["movement"]), Sail(0, "A2"), Sail(0, "B2"))
    assert refusal(state, Sail(0, "A2")) == "sail.move"


def test_a_storm_takes_a_working_deckhand_from_a_ship_with_no_token():
    state = turn("sail", "trade", deckhands=["search", "cannons", "rigging"]).play(Sail(0, "C2"))
    assert cited(state, "sailed_into_storm") == "sail.storm"
    assert refusal(state, UseToken(0, "storm")) == "search.kept"
    for origin, on_wheel in (("search", True), ("plunder", False), ("extort", False)):
        assert refusal(state, Jostle(0, origin)) == "deckhand.jostled"
        assert ("working post" in answer(state, Jostle(0, origin))[1]) == on_wheel


def test_the_story_tells_a_calm_step_from_a_storm_and_where_the_deckhand_stood():
    assert told(turn("sail").play(Sail(0, "A2"))) == ["sailed"]
    for origin, kind in (("cannons", "jostled"), ("search", "jostled_off_wheel")):
        state = turn("sail", deckhands=[origin, "repair", "repair"]).play(Sail(0, "C2"))
        assert told(state)[:2] == ["sailed_into_storm", kind]
