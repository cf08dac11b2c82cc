"""What holds at every moment of every game with characters."""

import random
from functools import cache
from itertools import pairwise

import kraken_rules
from tests.engine.helpers import accepts_exactly_the_legal_moves, seen, through_json

from ..helpers import (
    CHARACTER_TABLES,
    GAME,
    MOMENT,
    TABLES,
    every_move,
    every_table,
    nothing_is_made_or_lost,
    play_out,
    random_games,
)
from .helpers import WINDOWS


@cache
def games_at(players, journey):
    """One calm game and one blind one. `play_out` fails if a game does not end."""
    if (players, journey) in CHARACTER_TABLES:
        return random_games(players, journey, True)
    seeds = [10 * players + 2 * (journey == "long") + blind for blind in (0, 1)]
    return [play_out(GAME.start(players, s, journey=journey, characters=True), s) for s in seeds]


def revealed_in(state):
    return {move["character"] for move in state.record()["moves"] if move["move"] == "reveal"}


def test_the_random_games_use_every_card():
    games = [game for table in TABLES for game in games_at(*table)]
    assert {card for game in games for card in revealed_in(game[-1])} == set(MOMENT)


@every_table
def test_no_card_gun_or_character_is_made_or_lost(players, journey):
    for game in games_at(players, journey):
        views = [seen(state, "all") for state in game]
        assert len(set(views[0]["characters"])) == players
        for before, view in pairwise(views):
            nothing_is_made_or_lost(view)
            assert view["characters"] == before["characters"]
            for seat, guns in enumerate(view["bids"]):
                assert (guns or 0) <= view["guns"][seat]
                assert guns is None or (seat != view["captain"] and seat in view["aboard"])


@every_table
def test_a_card_turns_up_only_by_its_owner_and_back_only_by_mentor_or_instigator(players, journey):
    for game in games_at(players, journey):
        cards = seen(game[0], "all")["characters"]
        faces = pairwise(set(state.view().revealed) for state in game)
        for move, (before, after) in zip(game[-1].record()["moves"], faces, strict=True):
            card = move.get("character")
            assert after - before == ({move["seat"]} if card else set())
            assert card in (None, cards[move["seat"]])
            turned = {seat for seat in before - after if cards[seat] != "instigator"}
            assert turned <= set(move["players"] if card == "mentor" else ())


@every_table
def test_a_record_replays_to_an_equal_state(players, journey):
    for game in games_at(players, journey)[:2]:
        for state in (random.Random(players).choice(game), game[-1]):
            assert kraken_rules.replay(through_json(state.record())) == state


@every_table
def test_every_event_names_a_rule_and_has_a_caption(players, journey):
    for game in games_at(players, journey):
        view = game[-1].view("all")
        assert {event.rule for event in view.events} <= set(GAME.rules)
        story = view.describe("en")
        assert not [mark for mark in ("{", "}", "None", "_", "Player 0") if mark in story]


def test_play_accepts_exactly_the_legal_moves_in_every_window_and_every_cards_decision():
    states = [state for table in CHARACTER_TABLES for game in games_at(*table) for state in game]
    random.Random(1).shuffle(states)
    # The last one of each kind is kept, so put those last in which there is a choice.
    states.sort(key=lambda state: sum(len(state.legal_moves(s)) > 1 for s in state.to_move))
    sample = {}
    for state in states:
        view = state.view()
        sample[view.window if view.phase == "window" else view.phase] = state
    for moment in (*WINDOWS, "add_guns", "pay", "redraw", "top_card"):
        state = sample[moment]
        (seat,), players = state.to_move, state.view().players
        tries = [*every_move(players, seat), *every_move(players, (seat + 1) % players)[::5]]
        accepts_exactly_the_legal_moves(state, tries)


def bots_play(players, journey, seed):
    state, bot = GAME.start(players, seed, journey=journey, characters=True), GAME.bot(seed)
    for _move in range(5000):
        if state.outcome:
            break
        legal = state.legal_moves(state.to_move[0])
        # Most turns are a forced pass, and a view costs more than the move.
        state = state.play(bot.choose(state.view(legal[0].seat)) if legal[1:] else legal[0])
    assert state.outcome
    return state


def test_bots_finish_games_at_every_table_and_find_a_use_for_every_card():
    ends = [bots_play(*table, seed) for seed, table in enumerate(TABLES * 2)]
    assert {card for state in ends for card in revealed_in(state)} == set(MOMENT)
