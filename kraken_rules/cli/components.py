"""Writes a game's components as CSV files, and checks files that an owner has edited."""

import sys
from argparse import Namespace
from pathlib import Path

from kraken_rules import facade
from kraken_rules.core.checks import listed
from kraken_rules.core.components import ComponentsError, ComponentSet
from kraken_rules.core.game import Game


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
    return _export(game, chosen, arguments.folder, arguments.force)


def _export(game: Game, chosen: ComponentSet, folder: Path, force: bool) -> int:
    files = chosen.as_files()
    folder.mkdir(parents=True, exist_ok=True)
    # The reader ignores letter case, so Cards.CSV is the same file as cards.csv.
    taken = {
        path.name.casefold(): path for path in folder.iterdir() if path.name.casefold() in files
    }
    if taken and not force:
        names = listed(sorted(path.name for path in taken.values()))
        raise ValueError(f"{folder} already holds {names}; add --force to overwrite")
    for name, content in files.items():
        taken.get(name, folder / name).write_bytes(content)
    print(f"Wrote {listed(files)} in {folder}.")
    if chosen.invented:
        print("A row's values are invented until its checked column says yes.")
    print(f"After editing, run: kraken-rules components check {game.name} {folder}")
    return 0


def _check(game: Game, own: ComponentSet, folder: Path) -> int:
    try:
        found = own.read(folder)
    except ComponentsError as error:
        print(*error.problems, f"Problems: {len(error.problems)}", sep="\n", file=sys.stderr)
        return 1
    playable = [players for players in game.players if not found.shortage(players)]
    print(f"Found {found.contents()}.")
    print(f"The set can be played by {listed(playable)} players.")
    for players in game.players:
        if shortage := found.shortage(players):
            print(f"Not by {players}: {shortage}.")
    print(f"Rows not marked as checked, and so shown as invented: {found.invented}")
    return 0
