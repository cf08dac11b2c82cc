"""What holds at every moment of every game."""

import random
from dataclasses import FrozenInstanceError
from itertools import pairwise

import pytest

from kraken_rules.feed_the_kraken import moves
from tests.engine.helpers import accepts_exactly_the_legal_moves, empty, seen, through_json

from .helpers import (
    CHARACTER_TABLES,
    GAME,
    TABLES,
    TALK_TABLES,
    every_move,
    every_table,
    nothing_is_made_or_lost,
    one_state_a_phase,
    random_games,
)

KINDS = {getattr(moves, name) for name in moves.__all__}
CHARACTER_KINDS = {moves.Reveal, moves.Pass, moves.AddGuns, moves.PayGun, moves.Redraw}
WITH_CHARACTERS = [(*table, True) for table in CHARACTER_TABLES]
WITH_TALK = [(*table, characters, True) for table in TALK_TABLES for characters in (False, True)]
with_any_options = pytest.mark.parametrize(
    "table", [*TABLES, *WITH_CHARACTERS, *WITH_TALK], ids=lambda table: "-".join(map(str, table))
)


@pytest.mark.parametrize(
    ("tables", "kinds"),
    [
        (TABLES, KINDS - CHARACTER_KINDS - {moves.Claim}),
        (WITH_CHARACTERS, KINDS - {moves.Claim}),
        (WITH_TALK, KINDS),
    ],
)
def test_the_random_games_reach_every_move_every_winner_and_short_crews(tables, kinds):
    games = [game for table in tables for game in random_games(*table)]
    made = {type(GAME.move(move)) for game in games for move in game[-1].record()["moves"]}
    assert made == kinds
    assert {game[-1].outcome.side for game in games} == {"sailors", "pirates", "cult"}
    assert {1, 2, 3} <= {len(seen(game[-1])["aboard"]) for game in games}


@every_table
def test_no_card_ritual_or_gun_is_made_or_lost(players, journey):
    for game in random_games(players, journey):
        for state in game:
            nothing_is_made_or_lost(seen(state, "all"))


@with_any_options
def test_the_crew_stays_in_order(table):
    for game in random_games(*table):
        for before, view in pairwise(seen(state, "all") for state in game):
            team = [view[post] for post in ("captain", "lieutenant", "navigator")]
            team = [seat for seat in team if seat is not None]
            assert len(set(team)) == len(team)
            assert {*team, *view["off_duty"]} <= set(view["aboard"]) <= set(before["aboard"])
            assert view["captain"] not in view["tongueless"]
            assert view["chips"] == before["chips"]
            for seat in range(table[0]):
                if view["factions"][seat] != before["factions"][seat]:
                    assert (before["phase"], view["factions"][seat]) == ("conversion", "cultist")
                    assert seat not in before["unconvertible"]


@with_any_options
def test_the_winners_are_one_whole_side(table):
    sides = {"sailor": "sailors", "pirate": "pirates", "cult_leader": "cult", "cultist": "cult"}
    for game in random_games(*table):
        outcome, factions = game[-1].outcome, seen(game[-1])["factions"]
        side = [seat for seat, faction in enumerate(factions) if sides[faction] == outcome.side]
        assert list(outcome.winners) == side


def test_every_move_of_every_seat_is_accepted_or_refused_as_legal_moves_says():
    tries = [move for seat in range(-1, 6) for move in every_move(5, seat)]
    assert {type(move) for move in tries} == KINDS
    for state in one_state_a_phase(5, "quick", False, True):
        accepts_exactly_the_legal_moves(state, tries)


@with_any_options
def test_near_misses_and_stray_moves_are_refused_with_a_rule(table):
    players = table[0]
    rng = random.Random(players)
    universe = [move for seat in range(-1, players + 1) for move in every_move(players, seat)]
    # Drawn apart, so that the many ways to reveal do not crowd out the other strays.
    reveals = [move for move in universe if isinstance(move, moves.Reveal)]
    others = [move for move in universe if not isinstance(move, moves.Reveal)]
    for state in one_state_a_phase(*table):
        kinds = {type(move) for seat in state.to_move for move in state.legal_moves(seat)}
        near = [move for move in universe if type(move) in kinds]
        strays = rng.sample(others, 30) + rng.sample(reveals, 5)
        accepts_exactly_the_legal_moves(state, rng.sample(near, min(len(near), 120)) + strays)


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


@with_any_options
def test_every_view_is_plain_json_with_the_promised_fields(table):
    promised = {"faction", "hand", "known", "phase", "ship", "captain", "lieutenant", "navigator"}
    promised |= {"aboard", "off_duty", "tongueless", "guns", "resumes", "draw_pile"}
    extra = {"characters", "revealed", "window", "sitting_out", "must_bid", "worth"}
    for state in one_state_a_phase(*table):
        for seat in (None, "all", *state.to_move[:1], table[0] - 1):
            view = state.view(seat)
            data = view.as_dict()
            assert view.seat == seat
            assert through_json(data) == data
            assert promised <= set(data)
            assert extra & set(data) == (extra if any(table[2:3]) else set())
            assert ("claims" in data) == (table in WITH_TALK)
            assert view.legal_moves == (() if seat in (None, "all") else state.legal_moves(seat))
