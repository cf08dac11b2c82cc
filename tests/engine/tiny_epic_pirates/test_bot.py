import random

import pytest

from tests.engine.helpers import bots_play, seen

from .helpers import GAME, TABLES


@pytest.mark.parametrize("players", TABLES)
def test_bots_finish_within_forty_turns_each(players):
    assert seen(bots_play(GAME.start(players, 10 + players), 1))["round"] <= 40


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (2, 1), (3, 1), (4, 3)])
def test_the_bot_beats_random_players(players, seat):
    state, bot, rng = GAME.start(players, seat), GAME.bot(1), random.Random(seat)
    for _ in range(3000):
        if state.outcome:
            break
        (mover,) = state.to_move
        legal = state.legal_moves(mover)
        state = state.play(bot.choose(state.view(seat)) if mover == seat else rng.choice(legal))
    assert seen(state)["winners"] == [seat]
