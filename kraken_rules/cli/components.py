"""Writes a game's components as CSV files, and checks files that an owner has edited."""

import sys
from argparse import Namespace
from pathlib import Path

from kraken_rules import facade
from kraken_rules.engine.cards.components import ComponentsError, ComponentSet, find_file
from kraken_rules.engine.checks import listed
from kraken_rules.engine.game import Game
from kraken_rules.engine.plain import plain
from kraken_rules.steps.cards.writing import write_cards


def components(arguments: Namespace) -> int:
    game = facade.game(arguments.game)
    own = game.components
    if isinstance(own, str):
        editable = [n for n in facade.GAMES if not isinstance(facade.game(n).components, str)]
        raise ValueError(f"{game.name} has no values to type in; choose from: {listed(editable)}")
    if arguments.action == "check":
        if arguments.components or arguments.force:
            raise ValueError("--components and --force go with export; check takes GAME DIR")
        return _check(game, own, arguments.folder)
    chosen = own.read(arguments.components) if arguments.components else own
    return _export(game, own, chosen, arguments.folder, arguments.force)


def _export(game: Game, own: ComponentSet, chosen: ComponentSet, folder: Path, force: bool) -> int:
    files, ours = chosen.as_files(), own.as_files()
    folder.mkdir(parents=True, exist_ok=True)
    taken = {name: path for name in files if (path := find_file(folder, name))}
    if taken and not force:
        names = listed(sorted(path.name for path in taken.values()))
        raise ValueError(f"{folder} already holds {names}; add --force to overwrite")
    backups = write_cards(folder, files, ours)
    print(f"Wrote {listed(files)} in {plain(folder)}.")
    if backups:
        print(f"What was there is kept as {listed(backups)}.")
    for remark in chosen.remarks():
        print(remark)
    if chosen.invented:
        print("A row's values are invented until its checked column says yes.")
    print(f"After editing, run: kraken-rules components check {game.name} {plain(folder)}")
    return 0


def _check(game: Game, own: ComponentSet, folder: Path) -> int:
    try:
        found = own.read(folder)
    except ComponentsError as error:
        problems = [plain(problem) for problem in error.problems]
        print(*problems, f"Problems: {len(problems)}", sep="\n", file=sys.stderr)
        return 1
    playable = [players for players in game.players if not found.shortage(players)]
    print(f"Found {found.contents()}.", *found.remarks(), sep="\n")
    print(f"The set can be played by {listed(playable)} players.")
    for players in game.players:
        if shortage := found.shortage(players):
            print(f"Not by {players}: {shortage}.")
    print(f"Rows not marked as checked, and so shown as invented: {found.invented}")
    return 0
