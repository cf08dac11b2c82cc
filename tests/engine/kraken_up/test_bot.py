import random
import re

import pytest

from kraken_rules.cli import main
from kraken_rules.kraken_up.moves import Eat, Pick, Place
from tests.engine.helpers import choices

from .helpers import (
    FEAST,
    GAME,
    HIGH,
    LOW,
    MIDDLE,
    SHIPS,
    SNACK,
    picking,
    using,
)


def test_the_bot_wins_most_games_against_three_random_players():
    wins = 0
    for seed in range(80):
        state, bot, rng = GAME.start(4, seed), GAME.bot(seed), random.Random(seed)
        while not state.outcome:
            seat = state.to_move[0]
            own = seat == seed % 4
            state = state.play(
                bot.choose(state.view(seat)) if own else rng.choice(state.legal_moves(seat))
            )
        wins += state.outcome.winners == (seed % 4,)
    assert wins >= 0.6 * 80


@pytest.mark.parametrize("habit", ["always-eat", "always-place"])
@pytest.mark.parametrize("players", [2, 4])
def test_the_bot_beats_players_who_only_eat_or_only_place(capsys, players, habit):
    assert main(f"simulate kraken-up --players {players} --games 20 --rivals {habit}".split()) == 0
    own, *rivals = map(int, re.findall(r"Seat \d +(\d+)", capsys.readouterr().out))
    assert len(rivals) == players - 1
    assert own > sum(rivals)


LAST_TURN = {"round": 2, "turns": 1}


def test_the_bot_eats_to_reach_the_ship_or_a_rich_card():
    assert choices(using(FEAST, SNACK, heights=[2, 0], **LAST_TURN), 0) == {Eat(0)}
    assert choices(using(FEAST, SNACK, hanging={0: [MIDDLE]}, **LAST_TURN), 0) == {Eat(0)}


def test_the_bot_places_when_growing_would_gain_nothing():
    assert choices(using(FEAST, SNACK, hanging={0: [HIGH]}, **LAST_TURN), 0) == {Place(0)}


def test_the_bot_picks_the_richest_card_in_reach():
    state = picking(round=2, hands=[[LOW, HIGH], []], heights=[3, 0], ships={1: SHIPS})
    assert choices(state, 0) == {Pick(0, HIGH)}
