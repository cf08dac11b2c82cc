"""How long it takes to find hidden things that fit a real game."""

from collections.abc import Iterator
from time import process_time

from benchmarks.result import Result
from kraken_rules.notebook import Example
from tests.steps.retold import real_game

# The players, and the moves that make about a round, or a turn for each.
TABLES = {"feed-the-kraken": (7, 12), "tiny-epic-pirates": (3, 20), "kraken-up": (3, 54)}


def retelling() -> Iterator[Result]:
    for name, (players, moves) in TABLES.items():
        times = []
        for seed in range(2, 12):
            position = {"captain": 0} if name == "feed-the-kraken" else {}
            _state, notes = real_game(name, players, seed, moves, position)  # type: ignore[no-untyped-call]
            example = Example(name, lang="en", players=players, position=position, retold=True)
            start = process_time()
            example.play(*notes)
            times.append(process_time() - start)
        found = f"{1000 * max(times):.0f} ms, the slowest of {len(times)}"
        yield Result(f"Retelling a round of {name}", found, "under 500 ms", max(times) < 0.5)
