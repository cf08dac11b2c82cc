"""What holds at every moment of every game."""

import json
import random
from collections import Counter
from dataclasses import FrozenInstanceError
from itertools import pairwise

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken import moves

from .helpers import (
    DECKS,
    GAME,
    RITUALS,
    TABLES,
    every_move,
    every_table,
    one_state_a_phase,
    play,
    play_out,
    random_games,
    refusal,
    seen,
    words,
)


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def test_the_random_games_reach_every_move_every_winner_and_short_crews():
    games = [game for table in TABLES for game in random_games(*table)]
    made = {type(GAME.move(move)) for game in games for move in game[-1].record()["moves"]}
    assert made == {getattr(moves, name) for name in moves.__all__}
    assert {game[-1].outcome.side for game in games} == {"sailors", "pirates", "cult"}
    assert {1, 2, 3} <= {len(seen(game[-1])["aboard"]) for game in games}


@every_table
def test_no_card_ritual_or_gun_is_made_or_lost(players, journey):
    for game in random_games(players, journey):
        for state in game:
            view = seen(state, "all")
            secrets = view["secrets"]
            piles = [secrets[name] for name in ("draw_pile", "discards", "logbook")]
            faces = [face for held in piles + secrets["hands"] + view["resumes"] for face in held]
            assert Counter(words(faces)) == DECKS[journey]
            assert Counter(secrets["rituals"] + view["rituals_done"]) == RITUALS
            assert sum(view["guns"]) + view["supply"] == 40
            assert min(*view["guns"], view["supply"]) >= 0
            # Feeding the leader ends the game before any guns are put away.
            if state.outcome is None:
                assert sum(view["guns"][seat] for seat in view["aboard"]) == sum(view["guns"])


@every_table
def test_the_crew_stays_in_order(players, journey):
    for game in random_games(players, journey):
        for before, view in pairwise(seen(state, "all") for state in game):
            team = [view[post] for post in ("captain", "lieutenant", "navigator")]
            team = [seat for seat in team if seat is not None]
            assert len(set(team)) == len(team)
            assert {*team, *view["off_duty"]} <= set(view["aboard"]) <= set(before["aboard"])
            assert view["captain"] not in view["tongueless"]
            assert view["chips"] == before["chips"]
            for seat in range(players):
                if view["factions"][seat] != before["factions"][seat]:
                    assert (before["phase"], view["factions"][seat]) == ("conversion", "cultist")
                    assert seat not in before["unconvertible"]


@every_table
def test_exactly_the_seats_to_move_have_legal_moves_until_the_game_ends(players, journey):
    for game in random_games(players, journey):
        for state in game:
            assert bool(state.to_move) == (state is not game[-1]) == (state.outcome is None)
            for seat in range(players):
                legal = state.legal_moves(seat)
                assert bool(legal) == (seat in state.to_move)
                assert all(move.seat == seat for move in legal)


@every_table
def test_the_winners_are_one_whole_side(players, journey):
    sides = {"sailor": "sailors", "pirate": "pirates", "cult_leader": "cult", "cultist": "cult"}
    for game in random_games(players, journey):
        outcome, factions = game[-1].outcome, seen(game[-1])["factions"]
        side = [seat for seat in range(players) if sides[factions[seat]] == outcome.side]
        assert list(outcome.winners) == side


def accepts_exactly_the_legal_moves(state, tries):
    legal = [move for seat in state.to_move for move in state.legal_moves(seat)]
    allowed = set(legal)
    assert len(allowed) == len(legal)
    for move in [*legal, *tries]:
        if move in allowed:
            assert state.play(move) != state
        else:
            refusal(state, move)


def test_every_move_of_every_seat_is_accepted_or_refused_as_legal_moves_says():
    tries = [move for seat in range(-1, 6) for move in every_move(5, seat)]
    assert {type(move) for move in tries} == {getattr(moves, name) for name in moves.__all__}
    for state in one_state_a_phase(5, "quick"):
        accepts_exactly_the_legal_moves(state, tries)


@every_table
def test_near_misses_and_stray_moves_are_refused_with_a_rule(players, journey):
    rng = random.Random(players)
    universe = [move for seat in range(-1, players + 1) for move in every_move(players, seat)]
    for state in one_state_a_phase(players, journey):
        kinds = {type(move) for seat in state.to_move for move in state.legal_moves(seat)}
        near = [move for move in universe if type(move) in kinds]
        tries = rng.sample(near, min(len(near), 120)) + rng.sample(universe, 30)
        accepts_exactly_the_legal_moves(state, tries)


def test_a_move_survives_json_and_has_words_of_its_own():
    universe = [move for seat in (0, 1) for move in every_move(5, seat)]
    assert len(set(universe)) == len(universe)
    for move in universe:
        assert GAME.move(through_json(move.as_dict())) == move
        assert move.as_dict() == through_json(move.as_dict())
        assert f"Player {move.seat + 1}" in move.describe("en")
    assert len({move.describe("en") for move in universe}) == len(universe)


@every_table
def test_a_record_replays_to_an_equal_state_and_resumes_alike(players, journey):
    rng = random.Random(players)
    for game in random_games(players, journey):
        middle = rng.choice(game[1:-1])
        for state in (game[0], game[-1], middle):
            record = state.record()
            assert through_json(record) == record
            again = kraken_rules.replay(through_json(record))
            assert again == state
            assert hash(again) == hash(state)
            assert again.record() == record
        assert again != game[-1]
        rest = game[-1].record()["moves"][len(record["moves"]) :]
        assert play(again, *map(GAME.move, rest)) == game[-1]


@every_table
def test_playing_on_leaves_earlier_states_as_they_were(players, journey):
    for state in one_state_a_phase(players, journey):
        before = (seen(state, "all"), state.record(), state.to_move)
        play_out(state, players)
        assert (seen(state, "all"), state.record(), state.to_move) == before


def empty(data):
    for value in list(data.values() if isinstance(data, dict) else data):
        if isinstance(value, dict | list):
            empty(value)
    data.clear()


def test_changing_what_went_in_or_came_out_does_not_change_a_state():
    def arguments():
        return {
            "names": list("ABCDE"),
            "position": {"guns": [1, 2, 3, 4, 5], "resumes": {1: ["red drunk"]}},
            "luck": {"deck": [["blue drunk"]], "flogging": ["cult"]},
        }

    given = arguments()
    state = GAME.start(5, 1, **given)
    for data in (given, state.record(), seen(state, 0), seen(state, "all")):
        empty(data)
    fresh = GAME.start(5, 1, **arguments())
    assert state == fresh
    assert (state.record(), seen(state, "all")) == (fresh.record(), seen(fresh, "all"))


def test_states_views_and_moves_cannot_be_assigned_to():
    state = GAME.start(5, 1)
    for name in ("to_move", "outcome", "anything"):
        with pytest.raises(AttributeError):
            setattr(state, name, None)
    for value in (state.view(0), moves.Bid(0, 1), moves.Jump(0)):
        with pytest.raises(FrozenInstanceError):
            value.seat = 1


@every_table
def test_the_order_of_simultaneous_choices_changes_nothing(players, journey):
    rng = random.Random(players)
    for game in random_games(players, journey):
        for state in [state for state in game if len(state.to_move) > 1][::5]:
            chosen = [rng.choice(state.legal_moves(seat)) for seat in state.to_move]
            for some in (chosen, chosen[1:]):
                one, other = play(state, *some), play(state, *rng.sample(some, len(some)))
                assert one == other == play(state, *reversed(some))


@every_table
def test_every_event_names_a_rule_and_has_a_caption(players, journey):
    for game in random_games(players, journey):
        view = game[-1].view("all")
        assert {event.rule for event in view.events} <= set(GAME.rules)
        story = view.describe("en")
        assert len([line for line in story.splitlines() if line.strip()]) >= len(view.events)
        assert not [mark for mark in ("{", "}", "None", "_", "Player 0") if mark in story]


@every_table
def test_every_view_is_plain_json_with_the_promised_fields(players, journey):
    promised = {"faction", "hand", "known", "phase", "ship", "captain", "lieutenant", "navigator"}
    promised |= {"aboard", "off_duty", "tongueless", "guns", "resumes", "draw_pile"}
    for state in one_state_a_phase(players, journey):
        for seat in (None, "all", *state.to_move[:1], players - 1):
            view = state.view(seat)
            data = view.as_dict()
            assert view.seat == seat
            assert through_json(data) == data
            assert promised <= set(data)
            assert view.legal_moves == (() if seat in (None, "all") else state.legal_moves(seat))
