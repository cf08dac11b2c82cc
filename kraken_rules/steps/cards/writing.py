"""Writes card files into a folder, and loses nothing that was there."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from kraken_rules.engine.cards.components import find_file
from kraken_rules.files import write_whole


def write_cards(folder: Path, files: Mapping[str, bytes], ours: Mapping[str, bytes]) -> list[str]:
    """A file that is not one of `ours` is kept under another name. Returns those names."""
    folder.mkdir(parents=True, exist_ok=True)
    taken = {name: path for name in files if (path := find_file(folder, name))}
    backups = {
        _backup(path): content
        for name, path in taken.items()
        if (content := path.read_bytes()) not in (files[name], ours[name])
    }
    write_whole(backups | {taken.get(name, folder / name): files[name] for name in files})
    return [path.name for path in backups]


def _backup(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())
