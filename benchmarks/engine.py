"""How fast the engine plays, and how much memory a long simulation takes."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import chess

import kraken_rules
from benchmarks.result import Result
from kraken_rules.facade import GAMES

ROUNDS = 5
CHESS_PLIES = 200
LONGEST = 2000  # random players can dither for a very long time
FLAT = 1.05


def _chess_game(choose: random.Random) -> int:
    # No `outcome()` call: that would slow python-chess down and flatter us.
    board = chess.Board()
    while len(board.move_stack) < CHESS_PLIES and (moves := list(board.legal_moves)):
        board.push(choose.choice(moves))
    return len(board.move_stack)


def _our_game(name: str, choose: random.Random) -> int:
    game = kraken_rules.game(name)
    state, decisions = game.start(choose.choice(game.players), choose.getrandbits(32)), 0
    while state.outcome is None and decisions < LONGEST:
        state = state.play(choose.choice(state.legal_moves(state.to_move[0])))
        decisions += 1
    return decisions


def _rate(play: Callable[[random.Random], int], seed: int) -> float:
    choose, decisions, start = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - start) < 1:
        decisions += play(choose)
    return decisions / spent


def speed() -> Iterator[Result]:
    for name in GAMES:
        pairs = [(_rate(partial(_our_game, name), n), _rate(_chess_game, n)) for n in range(ROUNDS)]
        ours, theirs = (median(rates) for rates in zip(*pairs, strict=True))
        yield Result(
            f"Random decisions per CPU second, {name}",
            f"{ours:,.0f} against python-chess's {theirs:,.0f}, ratio {ours / theirs:.2f}",
            "at least 1",
            ours >= theirs,
        )


def _peak_memory(name: str, games: int) -> int:
    players = kraken_rules.game(name).players
    command = [sys.executable, "-m", "kraken_rules", "simulate", name, "--games", str(games)]
    command += ["--players", str(players[len(players) // 3])]
    # From a small parent: on Linux a child's peak starts at its parent's size.
    watcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", watcher, *command]))
    return peak if os.uname().sysname == "Darwin" else peak * 1024


def memory() -> Iterator[Result]:
    """The loop is the same for every game, so the quickest one stands for all."""
    name = "feed-the-kraken"
    few, many = _peak_memory(name, 1_000), _peak_memory(name, 10_000)
    yield Result(
        f"Peak memory of simulate, {name}",
        f"{few / 1e6:.1f} MB for 1,000 games and {many / 1e6:.1f} MB for 10,000, "
        f"ratio {many / few:.2f}",
        f"flat (at most {FLAT})",
        many <= few * FLAT,
    )
