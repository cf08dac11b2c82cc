"""Which source files a part of the site is made of, and fingerprints that change with them."""

import os
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from kraken_book.site.cache import checksum, key_of
from kraken_rules.cli.book import PACKAGE
from kraken_rules.engine.text import LANGUAGES
from kraken_rules.facade import GAMES

TOOLS = ("sphinx", "myst-parser", "pygments", "jinja2", "charset-normalizer")


def package_files(game: str, lang: str, package: Path = PACKAGE) -> list[Path]:
    """The game's folder and the shared code, with the compiled catalogues of one language."""
    others = {name.replace("-", "_") for name in GAMES if name != game} | set(LANGUAGES) - {lang}
    found = _files(package, without={*others, "cli", "_project"})
    return [path for path in found if path.suffix not in (".po", ".css", ".js")]


def package_fingerprint(game: str, lang: str, package: Path = PACKAGE) -> str:
    return _fingerprint(package, package_files(game, lang, package))


def book_fingerprint(root: Path) -> str:
    """Of what turns a notebook into a page: the site's code, its templates and its tools."""
    files = [root / "_config.yml", *_files(root / "book", without={"static", "locale"})]
    return key_of(_fingerprint(root, files), [version(tool) for tool in TOOLS])


def _files(folder: Path, without: set[str]) -> Iterator[Path]:
    unwanted = {*without, "__pycache__"}
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in unwanted and name[0] != ".")
        yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")


def _fingerprint(root: Path, files: list[Path]) -> str:
    return key_of({str(path.relative_to(root)): checksum(path.read_bytes()) for path in files})
