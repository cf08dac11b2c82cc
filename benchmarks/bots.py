"""Whether the bots play well enough, measured with `kraken-rules simulate`."""

import re
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.result import Result
from kraken_rules.cli.simulate import wilson


def _simulate(game: str, players: int, games: int, *more: str) -> str:
    command = [sys.executable, "-m", "kraken_rules", "simulate", game, "--jobs", "2", *more]
    command += ["--players", str(players), "--games", str(games)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def _wins(report: str) -> list[int]:
    return [int(wins) for wins in re.findall(r"(?m)^Seat \d +(\d+)", report)]


def _against(game: str, players: int, games: int, rivals: str, least: float) -> Result:
    rate = _wins(_simulate(game, players, games, "--rivals", rivals))[0] / games
    what = f"{game}, {players} players, the bot against {rivals}"
    return Result(what, f"{rate:.1%} of {games:,} games", f"at least {least:.0%}", rate >= least)


def feed_the_kraken() -> Iterator[Result]:
    game, games = "feed-the-kraken", 1000
    report = _simulate(game, 7, games, "--compare", "--option", "table_talk=true")
    for side in ("Sailors", "Pirates", "Cult"):
        bots, chance = (int(wins) for wins in re.findall(rf"(?m)^{side},\D+(\d+)", report))
        found = " against ".join(
            "{:.1%} ({:.1%} to {:.1%})".format(wins / games, *wilson(wins, games))
            for wins in (bots, chance)
        )
        yield Result(
            f"{game}, 7 players with table talk, {side.lower()} as bots against at random",
            f"{found} of {games:,} games",
            "the first 95% interval wholly above the second",
            wilson(bots, games)[0] > wilson(chance, games)[1],
        )


def kraken_up() -> Iterator[Result]:
    yield _against("kraken-up", 4, 1000, "random", 0.6)
    for habit in ("always-eat", "always-place"):
        yield _against("kraken-up", 2, 300, habit, 0.5)
    wins = _wins(_simulate("kraken-up", 4, 1000))
    mean = sum(wins) / len(wins)
    # 7.81 is the 95% point of chi-squared with three degrees of freedom.
    spread = sum((each - mean) ** 2 / mean for each in wins)
    found = f"{wins} of 1,000 games, chi-squared {spread:.1f}"
    yield Result("kraken-up, wins by seat", found, "under 7.81", spread < 7.81)


def tiny_epic_pirates() -> Iterator[Result]:
    game = "tiny-epic-pirates"
    for players in (2, 3, 4):
        (unfinished,) = re.findall(r"Unfinished.*: (\d+)", _simulate(game, players, 200))
        ended = 1 - int(unfinished) / 200
        what = f"{game}, {players} players, bot games that end within 40 turns each"
        yield Result(what, f"{ended:.1%} of 200", "at least 99%", ended >= 0.99)
        yield _against(game, players, 200, "random", 0.95)


def strength() -> Iterator[Result]:
    yield from feed_the_kraken()
    yield from kraken_up()
    yield from tiny_epic_pirates()
