"""Two games that differ only in a secret must look alike to whoever cannot know it."""

import random

from kraken_rules.kraken_up.moves import Eat, Pick, Place
from kraken_rules.steps.frame import frames
from kraken_rules.steps.script import Step, steps_of
from tests.engine.helpers import Onlooker, glance, play, seen, swapped

from .helpers import (
    FEAST,
    HAND,
    HIGH,
    LOW,
    PEBBLE,
    SNACK,
    dealt,
    every_move,
    every_table,
    pick,
    picking,
    use,
    using,
)

ONLOOKER = Onlooker(lambda seat, players: every_move(players, seat))
differences = ONLOOKER.differences
who_can_tell = ONLOOKER.who_can_tell


def holding(*cards):
    """Three players, of whom seat 1 holds these cards."""
    return picking(3, hands=[[SNACK] * 3, list(cards), [SNACK] * 3])


def test_the_comparison_notices_a_difference_in_every_way_that_it_looks():
    one, other = (dealt(4, deck=[[card] * 7]) for card in (SNACK, FEAST))
    ways = {"as_dict", "legal_moves", "events", "describe", "svg", "refusals", "bot"}
    assert differences(one, other, 0) == ways
    assert {"to_move", "moves made"} <= differences(one, one.play(Pick(0, SNACK)), 3)


def test_only_its_holder_knows_a_hand():
    assert who_can_tell(holding(PEBBLE, LOW, LOW), holding(PEBBLE, LOW, HIGH)) == {1}


def test_a_passed_hand_is_known_only_to_those_who_have_held_it():
    one, other = (
        use(pick(holding(PEBBLE, LOW, card), SNACK, PEBBLE, SNACK)) for card in (LOW, HIGH)
    )
    assert who_can_tell(one, other) == {2}


def test_a_hand_does_not_show_the_order_in_which_it_was_dealt():
    order = dealt(4).record()["luck"]["deck"][0]
    assert who_can_tell(dealt(4), dealt(4, deck=[order[6::-1] + order[7:]])) == set()


def test_only_its_owner_knows_a_pick_until_the_reveal():
    state = holding(PEBBLE, LOW, HIGH).play(Pick(0, SNACK))
    one, other = (state.play(Pick(1, card)) for card in (LOW, HIGH))
    assert who_can_tell(one, other) == {1}
    assert who_can_tell(one.play(Pick(2, SNACK)), other.play(Pick(2, SNACK))) == {None, 0, 1, 2}


def test_a_face_down_pick_stays_secret_in_the_step_before_the_reveal():
    state = play(holding(PEBBLE, LOW, HIGH), Pick(0, SNACK), Pick(2, SNACK))
    one, other = (state.film(Pick(1, card))[1] for card in (LOW, HIGH))
    assert who_can_tell(one[0], other[0]) == {1}
    assert who_can_tell(one[1], other[1]) == {None, 0, 1, 2}


def who_sees_other_pictures(one, other):
    viewers = [None, *range(one[0].state.view().players)]

    def pictures(steps, viewer):
        return [(frame.picture, frame.table) for frame in frames(steps, "en", viewer)]

    return {viewer for viewer in viewers if pictures(one, viewer) != pictures(other, viewer)}


def test_no_scene_at_rest_shows_another_players_hand():
    one, other = (
        [Step(state, pause=True, about=rule) for rule in state.game.rules]
        for state in (holding(PEBBLE, LOW, LOW), holding(PEBBLE, LOW, HIGH))
    )
    assert who_sees_other_pictures(one, other) == {1}


def test_the_scenes_of_a_turn_show_a_card_only_to_those_who_hold_it():
    def turn(card):
        state = play(holding(PEBBLE, LOW, card), Pick(0, SNACK), Pick(2, SNACK))
        picked = state.film(Pick(1, PEBBLE))
        state = play(picked.end, Eat(0), Eat(1))
        return steps_of(picked) + steps_of(state.film(Place(2)), state)

    one, other = turn(LOW), turn(HIGH)
    assert who_sees_other_pictures(one[:-1], other[:-1]) == {1}
    assert who_sees_other_pictures(one[-1:], other[-1:]) == {2}


def test_the_scene_of_a_face_down_pick_names_it_only_to_its_owner():
    state = play(holding(PEBBLE, LOW, HIGH), Pick(0, SNACK), Pick(2, SNACK))
    one, other = (steps_of(state.film(Pick(1, card)), state)[:1] for card in (LOW, HIGH))
    assert who_sees_other_pictures(one, other) == {1}


def test_only_its_owner_knows_a_choice_to_place_or_eat_until_all_have_chosen():
    state = using(LOW, HIGH, SNACK).play(Eat(0))
    one, other = state.play(Place(1)), state.play(Eat(1))
    assert who_can_tell(one, other) == {1}
    assert who_can_tell(one.play(Eat(2)), other.play(Eat(2))) == {None, 0, 1, 2}


def test_nobody_knows_the_order_of_the_stock():
    order = dealt(3).record()["luck"]["deck"][0]
    one, other = dealt(3), dealt(3, deck=[order[:27] + order[:26:-1]])
    assert who_can_tell(one, other) == who_can_tell(pick(one), pick(other)) == set()
    assert "as_dict" in differences(one, other, "all", glance)


def test_nobody_knows_the_number_of_a_tentacle_until_it_is_taken():
    held = [[SNACK] * 2] * 2
    one, other = (using(FEAST, LOW, heights=[0, 0], hands=held, supply=[5, n]) for n in (1, 16))
    assert who_can_tell(one, other) == set()
    assert who_can_tell(use(one, 1), use(other, 1)) == set()
    assert who_can_tell(use(one, 0), use(other, 0)) == {None, 0, 1}


@every_table
def test_twin_games_look_alike_to_everybody_who_has_not_held_the_swapped_cards(players):
    rng, compared = random.Random(players), 0
    for seed in range(4):
        one = dealt(players, seed)
        (order,) = one.record()["luck"]["deck"]
        # A card of the first deal, of the second or of neither changes places with the last.
        first = (0, HAND[players], 30, 56)[seed]
        index = next(i for i in range(first, 61) if order[i] != order[-1])
        other = dealt(players, seed, deck=[swapped(order, index, -1)])
        blind = [None, *range(players)]
        while not one.outcome:
            a, b = seen(one, "all"), seen(other, "all")
            if a["picks"] != b["picks"]:
                break
            held = a["secrets"]["hands"], b["secrets"]["hands"]
            blind = [seat for seat in blind if seat is None or held[0][seat] == held[1][seat]]
            look = None if rng.random() < 0.1 else glance
            assert not differences(one, other, rng.choice(blind), look)
            compared += a != b
            seat = rng.choice(one.to_move)
            move = rng.choice([m for m in one.legal_moves(seat) if m in other.legal_moves(seat)])
            one, other = one.play(move), other.play(move)
    assert compared >= 200
