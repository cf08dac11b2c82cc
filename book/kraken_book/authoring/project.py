"""Where the book's sources are: in a checkout, or inside the installed package."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import yaml

from kraken_rules.cli.book import PACKAGE
from kraken_rules.engine.text import SOURCE_LANGUAGE

START = "start.ipynb"  # in each language's folder


class BookError(ValueError):
    """Something that an author must mend. The message says what and where."""

    @property
    def lines(self) -> list[str]:
        return str(self).splitlines()


@dataclass(frozen=True)
class Page:
    lang: str
    game: str
    name: str

    @property
    def folder(self) -> str:
        return f"notebooks/{self.lang}/{self.game}/"

    @property
    def docname(self) -> str:
        return f"{self.folder}{self.name}"

    def in_language(self, lang: str) -> Page:
        return Page(lang, self.game, self.name)

    def beside(self, name: str) -> Page:
        return Page(self.lang, self.game, name)


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def find(cls) -> Project:
        """The one that this code is part of."""
        return cls(Path(__file__).resolve().parents[3])

    @property
    def is_checkout(self) -> bool:
        return (self.root / "_toc.yml").is_file() and (self.root / PACKAGE.name).is_dir()

    def path(self, page: Page) -> Path:
        return self.root / f"{page.docname}.ipynb"

    def start(self, lang: str) -> Path:
        return self.root / "notebooks" / lang / START

    def pages(self, lang: str = SOURCE_LANGUAGE) -> list[Page]:
        """In reading order, which every language takes from the English entries of `_toc.yml`."""
        toc = yaml.safe_load((self.root / "_toc.yml").read_text(encoding="utf-8"))
        files = [entry.get("file", "") for part in toc["parts"] for entry in part["chapters"]]
        prefix = f"notebooks/{SOURCE_LANGUAGE}/"
        listed = [file.removeprefix(prefix) for file in files if file.startswith(prefix)]
        for path in sorted((self.root / prefix).glob("*/*.ipynb")):
            if f"{path.parent.name}/{path.stem}" not in listed:
                raise BookError(f"{path}: this notebook is not listed in _toc.yml")
        return [Page(lang, *entry.split("/")) for entry in listed]

    def games(self) -> list[str]:
        return list(dict.fromkeys(page.game for page in self.pages()))
