"""Lets the bots play many games, and reports how often each side or seat wins."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import Pool
from typing import Any

from kraken_rules import facade
from kraken_rules.core.bot import Bot
from kraken_rules.core.checks import one_of, whole_number
from kraken_rules.core.components import INVENTED, ComponentSet
from kraken_rules.core.game import Game
from kraken_rules.core.moves import Move
from kraken_rules.core.state import overdue
from kraken_rules.core.text import SOURCE_LANGUAGE
from kraken_rules.progress import progress

UNFINISHED = "unfinished"
BATCH = 50
Z_95 = 1.959964


@dataclass(frozen=True)
class Match:
    """What every game of a simulation has in common."""

    game: str
    players: int
    options: dict[str, Any]
    components: ComponentSet | str
    rivals: str | None

    def play(self, seeds: range) -> Counter[str | int | None]:
        game = facade.game(self.game)
        wins: Counter[str | int | None] = Counter()
        for seed in seeds:
            state = game._start(
                self.players, seed, None, None, None, self.options, self.components
            )[0]
            bot = rival = game.bot(seed)
            if self.rivals:
                rival = Bot(seed, partial(partial, _habits(game)[self.rivals]))
            while state.outcome is None and not overdue(state):
                seat = state.to_move[0]
                state = state.play((rival if seat else bot).choose(state.view(seat)))
            outcome = state.outcome
            wins.update([outcome.side, *outcome.winners] if outcome else [UNFINISHED])
        return wins


def _habits(game: Game) -> dict[str, Callable[[Any, Move], float]]:
    # A bot that likes all moves alike picks among them by luck.
    return {"random": lambda _view, _move: 0, **game.habits}


def simulate(arguments: Namespace) -> int:
    game = facade.game(arguments.game)
    games = whole_number("--games", arguments.games, range(1, 10**8 + 1))
    jobs = whole_number("--jobs", arguments.jobs, range(1, 65))
    players = whole_number("--players", arguments.players, game.players)
    given = {
        name: _value(value) for name, _is, value in (o.partition("=") for o in arguments.option)
    }
    rivals = arguments.rivals and one_of("--rivals", arguments.rivals, _habits(game))
    components = game._components(arguments.components and str(arguments.components))
    match = Match(game.name, players, game._options(players, given), components, rivals)

    # Each game has its own seed, so the number of jobs does not change the result.
    seeds = range(arguments.seed, arguments.seed + games)
    starts = range(0, games, BATCH)
    batches = (seeds[start : start + BATCH] for start in starts)
    wins: Counter[str | int | None] = Counter()
    with ExitStack() as stack:
        each = stack.enter_context(Pool(jobs)).imap_unordered if jobs > 1 else map
        for tally in progress(each(match.play, batches), len(starts), "Playing"):
            wins += tally
    _report(game, match, games, wins)
    return 0


def _report(game: Game, match: Match, games: int, wins: Counter[str | int | None]) -> None:
    invented = isinstance(match.components, ComponentSet) and match.components.invented
    who = f"of the bot (seat 1) against {match.rivals}" if match.rivals else "between bots"
    settings = "".join(f", {name}={value}" for name, value in match.options.items())
    title = game.title + ("*" if invented else "")
    print(f"{title}: {games} games {who}, {match.players} players{settings}")
    by_seat = match.rivals or not game.sides
    rows: dict[str | int, str] = {
        side: name.to(SOURCE_LANGUAGE) for side, name in game.sides.items()
    }
    if by_seat:
        rows = {seat: f"Seat {seat + 1}" for seat in range(match.players)}
    print(f"{'':<10}{'Wins':>8}{'Rate':>8}   95% confidence interval")
    for key, title in rows.items():
        low, high = wilson(wins[key], games)
        print(f"{title:<10}{wins[key]:>8}{wins[key] / games:>8.1%}   {low:.1%} to {high:.1%}")
    if game.patience:
        print(f"Unfinished after {game.patience} turns each: {wins[UNFINISHED]}")
    if by_seat:
        print("A shared win counts for each winner.")
    if invented:
        print(INVENTED.to(SOURCE_LANGUAGE))


def _value(text: str) -> object:
    return {"true": True, "false": False}.get(text.lower(), text)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The Wilson score interval, which stays sound for rare wins and few games."""
    middle = wins + Z_95**2 / 2
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0, middle - margin) / (games + Z_95**2), (middle + margin) / (games + Z_95**2)
