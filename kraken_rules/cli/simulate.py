"""Lets the bots play many games, and reports how often each side wins."""

from argparse import Namespace
from collections import Counter
from contextlib import ExitStack
from functools import partial
from math import sqrt
from multiprocessing import Pool
from typing import Any

from kraken_rules import facade
from kraken_rules.core.checks import whole_number
from kraken_rules.core.text import SOURCE_LANGUAGE
from kraken_rules.progress import progress

BATCH = 50
Z_95 = 1.959964


def simulate(arguments: Namespace) -> int:
    game = facade.game(arguments.game)
    games = whole_number("--games", arguments.games, range(1, 10**8 + 1))
    jobs = whole_number("--jobs", arguments.jobs, range(1, 65))
    given = {
        name: _value(value) for name, _is, value in (o.partition("=") for o in arguments.option)
    }
    options = game._options(whole_number("--players", arguments.players, game.players), given)

    # Each game has its own seed, so the number of jobs does not change the result.
    seeds = range(arguments.seed, arguments.seed + games)
    starts = range(0, games, BATCH)
    batches = (seeds[start : start + BATCH] for start in starts)
    play = partial(_play, game.name, arguments.players, options)
    wins: Counter[str] = Counter()
    with ExitStack() as stack:
        each = stack.enter_context(Pool(jobs)).imap_unordered if jobs > 1 else map
        for tally in progress(each(play, batches), len(starts), "Playing"):
            wins += tally

    settings = "".join(f", {name}={value}" for name, value in options.items())
    print(f"{game.title}: {games} games between bots, {arguments.players} players{settings}")
    print(f"{'Side':<10}{'Wins':>8}{'Rate':>8}   95% confidence interval")
    for side, title in game.sides.items():
        low, high = wilson(wins[side], games)
        rate = f"{wins[side]:>8}{wins[side] / games:>8.1%}"
        print(f"{title.to(SOURCE_LANGUAGE):<10}{rate}   {low:.1%} to {high:.1%}")
    return 0


def _value(text: str) -> object:
    return {"true": True, "false": False}.get(text.lower(), text)


def _play(name: str, players: int, options: dict[str, Any], seeds: range) -> Counter[str]:
    game = facade.game(name)
    wins: Counter[str] = Counter()
    for seed in seeds:
        state, bot = game.start(players, seed, **options), game.bot(seed)
        while state.outcome is None:
            state = state.play(bot.choose(state.view(state.to_move[0])))
        wins[state.outcome.side] += 1
    return wins


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The Wilson score interval, which stays sound for rare wins and few games."""
    middle = wins + Z_95**2 / 2
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0, middle - margin) / (games + Z_95**2), (middle + margin) / (games + Z_95**2)
