"""Two games that differ only in what lies face down look the same to everybody."""

import pytest

from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step, steps_of
from kraken_rules.tiny_epic_pirates.moves import (
    AttackShip,
    Mutiny,
    Plunder,
    Recruit,
    RefreshRow,
    Search,
)
from tests.engine.helpers import Onlooker, seen, wander

from .helpers import CREW_NAMES, GAME, components, dealt, placed, turn

ONLOOKER = Onlooker(lambda seat, _players: [Search(seat), Recruit(seat, CREW_NAMES[3])])
EVERYBODY = {None, 0, 1}
DECKS = [CREW_NAMES, CREW_NAMES[:3] + CREW_NAMES[:2:-1]]


@pytest.mark.parametrize("step", ["wheel", "sail", "order"])
def test_a_search_token_is_secret_until_it_is_found(step):
    one, other = (turn(step, "search", search_tokens={"B2": t}) for t in ("gold 3", "storm"))
    assert ONLOOKER.who_can_tell(one, other) == set()
    if step == "order":
        assert ONLOOKER.who_can_tell(one.play(Search(0)), other.play(Search(0))) == EVERYBODY


def test_the_crew_deck_is_secret_until_it_is_dealt():
    one, other = (turn("order", "crew up", crew_deck=deck) for deck in DECKS)
    assert ONLOOKER.who_can_tell(one, other) == set()
    assert ONLOOKER.who_can_tell(one.play(RefreshRow(0)), other.play(RefreshRow(0))) == EVERYBODY


def test_the_next_cube_is_secret_until_it_is_drawn():
    one, other = (turn("order", "plunder", square="A2", bag=[cube]) for cube in ("rum", "coffee"))
    assert ONLOOKER.who_can_tell(one, other) == set()
    assert ONLOOKER.who_can_tell(one.play(Plunder(0)), other.play(Plunder(0))) == EVERYBODY


def test_the_merchant_deck_is_secret_until_a_card_is_turned_up():
    one, other = (
        placed(
            box=components(merchants=[(2, 2, 0, 2), (4, 3, 2, 1), (4, 6, 2, 1), (8, 8, 4, 2)]),
            luck={"merchants": [[0, 1], fours], "dice": [3, 3]},
            step="order",
            pirates={0: {"square": "A1", "order": "attack"}},
        )
        for fours in ([0, 1], [1, 0])
    )
    assert ONLOOKER.who_can_tell(one, other) == set()
    attack = AttackShip(0, "orange")
    assert ONLOOKER.who_can_tell(one.play(attack), other.play(attack)) == EVERYBODY


@pytest.mark.parametrize("seed", range(3))
def test_random_play_shows_no_difference_before_something_is_turned_up(seed):
    games = [
        wander(dealt(seed=seed, crew=[deck], search=[[token] * 3]), seed, 25)
        for deck, token in zip(DECKS, ("cube", "storm"), strict=True)
    ]
    revealing = ("search.now", "search.kept", "crew.recruit", "crew.refresh")
    unseen = [
        (one, other)
        for one, other in zip(*games, strict=True)
        if not any(event.rule in revealing for event in one.view().events)
    ]
    assert len(unseen) > 5
    for one, other in unseen[::-4]:
        assert ONLOOKER.differences(one, other, one.to_move[0]) == set()
        assert seen(one, "all") != seen(other, "all")


def test_no_scene_shows_a_face_down_token_or_the_deck():
    def pictures(token, deck, viewer):
        state = turn("order", "crew up", search_tokens={"B2": token}, crew_deck=deck)
        steps = [Step(state, pause=True, about=rule) for rule in GAME.rules]
        steps += steps_of(state.film(Mutiny(0)), state)
        return [(frame.picture, frame.table) for frame in frames(steps, "en", viewer)]

    for viewer in (*EVERYBODY, "all"):
        alike = pictures("gold 3", DECKS[0], viewer) == pictures("storm", DECKS[1], viewer)
        assert alike == (viewer != "all")
