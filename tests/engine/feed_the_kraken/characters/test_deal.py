import pytest

from tests.engine.helpers import JUNK, seen, shows

from ..helpers import GAME, MOMENT, appointing, every_table
from .helpers import LEFT_OUT_OF_SMALL_CREWS


def dealt(state):
    return seen(state, "all")["characters"]


@every_table
def test_everybody_gets_a_different_card_from_those_for_the_crews_size(players, journey):
    starts = [GAME.start(players, seed, journey=journey, characters=True) for seed in range(30)]
    assert all(len(set(dealt(state))) == len(dealt(state)) == players for state in starts)
    in_use = set(MOMENT) - (LEFT_OUT_OF_SMALL_CREWS if players < 7 else set())
    assert {card for state in starts for card in dealt(state)} == in_use


def test_each_of_the_21_cards_has_a_rule_that_is_not_passed_off_as_official():
    assert [GAME.rules[f"character.{card}"].source for card in MOMENT] == ["secondary"] * 21


def test_the_first_captain_holds_a_face_down_card_like_everybody_else():
    luck = {"captain": [1], "characters": [["bosun", "smuggler"]]}
    state = GAME.start(5, 1, characters=True, luck=luck)
    shows(state, captain=1, revealed=[], characters=[None] * 5, guns=[3] * 5)
    shows(state, 0, characters=["bosun", None, None, None, None])
    shows(state, 1, characters=[None, "smuggler", None, None, None])
    assert "Smuggler" in state.view(1).describe("en")


def test_characters_are_off_unless_asked_for():
    state = GAME.start(7, 1)
    shows(state, phase="appoint")
    assert state.record()["options"]["characters"] is False


@pytest.mark.parametrize("card", sorted(LEFT_OUT_OF_SMALL_CREWS))
def test_luck_cannot_deal_a_card_that_is_left_out(card):
    with pytest.raises(ValueError, match=rf"luck\.characters\[0\].*{card}"):
        GAME.start(6, 1, characters=True, luck={"characters": [[card]]})
    assert dealt(GAME.start(7, 1, characters=True, luck={"characters": [[card]]}))[0] == card


@pytest.mark.parametrize("cards", [["captain"], ["bosun", "bosun"], "bosun"], ids=str)
def test_luck_cannot_deal_what_is_not_in_the_pile(cards):
    with pytest.raises(ValueError, match=r"luck\.characters\[0\]"):
        GAME.start(7, 1, characters=True, luck={"characters": [cards]})


def test_a_position_deals_the_seats_that_it_leaves_out_from_the_rest():
    for seed in range(20):
        cards = dealt(appointing(6, seed=seed, characters={2: "bosun", 4: "minstrel"}))
        assert (cards[2], cards[4], len(set(cards))) == ("bosun", "minstrel", 6)
        assert not {"debt_collector", "mentor"} & set(cards)


def test_a_card_that_a_position_turns_up_is_known_and_has_no_effect_now():
    state = appointing(characters={0: "gunslinger"}, revealed=[0])
    shows(state, characters=["gunslinger", *[None] * 6], revealed=[0], guns=[3] * 7)
    assert state.to_move == (1,)


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"characters": {0: "captain"}}, "characters.*'captain'.*kleptomaniac"),
        ({"characters": {0: "Chief Cook"}}, "characters.*chief_cook"),
        ({"characters": {0: "bosun", 1: "bosun"}}, "1 × 'bosun'"),
        ({"characters": {7: "bosun"}}, "characters.*7"),
        ({"characters": ["bosun"]}, "characters.*7 values"),
        ({"revealed": [7]}, "revealed.*7"),
        ({"revealed": ["bosun"]}, "revealed.*'bosun'"),
    ],
    ids=str,
)
def test_an_impossible_deal_is_refused(position, complaint):
    with pytest.raises(ValueError, match=f"position.*{complaint}"):
        GAME.start(7, 1, characters=True, position=position)


@pytest.mark.parametrize("field", ["characters", "revealed"])
def test_junk_in_a_position_is_refused_by_name(field):
    for junk in JUNK:
        if junk not in ([], {}):
            with pytest.raises(ValueError, match=rf"position\.{field}"):
                GAME.start(7, 1, characters=True, position={field: junk})


@pytest.mark.parametrize("position", [{"characters": {0: "bosun"}}, {"revealed": [0]}], ids=str)
def test_a_position_with_characters_needs_the_option(position):
    with pytest.raises(ValueError, match=r"position.*characters=True"):
        GAME.start(7, 1, position=position)
