"""The book in one language, as the English notebooks and the catalogues say it is now."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from kraken_book.authoring import extraction, lessons, signposts
from kraken_book.authoring.catalogues import LESSONS, Catalogue, Name, names, po_path
from kraken_book.authoring.project import Page, Project
from kraken_rules.engine import prose
from kraken_rules.engine.text import DOMAIN, SOURCE_LANGUAGE
from kraken_rules.files import content_of, write_if_changed

# A change to the checks makes their remembered results stale too.
_CHECKERS = [*sorted(Path(__file__).parent.glob("*.py")), Path(prose.__file__)]


class _Checked(NamedTuple):
    """All that a build needs of a catalogue."""

    problems: list[str]
    translations: dict[str, str]
    needs_compiling: bool


class Edition:
    def __init__(self, project: Project, lang: str, games: Sequence[str]) -> None:
        self.project, self.lang = project, lang
        self.pages = [page for page in project.pages(lang) if page.game in games]
        self._names = names(lang, games)
        if lang != SOURCE_LANGUAGE:
            for page in self.pages:
                lessons.refuse_hand_edits(project.path(page))

    def catalogues(self) -> list[Catalogue]:
        return [self._catalogue(name) for name in self._names]

    def compile(self) -> None:
        for name, checked in self._checked.items():
            if checked.needs_compiling:
                self._catalogue(name).compile()

    def problems(self) -> list[str]:
        return [problem for checked in self._checked.values() for problem in checked.problems]

    def notebooks(self) -> dict[Page, NotebookNode]:
        """Each ends with a link to the next of its game."""
        notebooks = {page: self._in_its_language(page) for page in self.pages}
        following = {
            page: (after, lessons.title(notebooks[after]))
            for page, after in pairwise(self.pages)
            if after.game == page.game
        }
        for page, notebook in notebooks.items():
            notebook.cells.append(signposts.onward(self.lang, following.get(page)))
            if self.lang != SOURCE_LANGUAGE:
                lessons.stamped(notebook)
        return notebooks

    def _in_its_language(self, page: Page) -> NotebookNode:
        english = lessons.read(self._english(page))
        if self.lang == SOURCE_LANGUAGE:
            return lessons.authored(english)
        known = self._checked[Name(self.lang, page.game, LESSONS)].translations
        return lessons.translated(english, self.lang, lambda words: known.get(words, words))

    def _english(self, page: Page) -> Path:
        return self.project.path(page.in_language(SOURCE_LANGUAGE))

    def _sources(self, name: Name) -> list[Path]:
        if name.domain == DOMAIN:
            return list(extraction.package_sources(name.game).values())
        return [self._english(page) for page in self.pages if page.game == name.game]

    def _catalogue(self, name: Name) -> Catalogue:
        if name.domain == DOMAIN:
            return Catalogue(name, extraction.package_template(name.game))
        return Catalogue(name, extraction.lessons_template(self._sources(name)))

    @cached_property
    def _checked(self) -> dict[Name, _Checked]:
        return {name: self._remembered(name) for name in self._names}

    def _remembered(self, name: Name) -> _Checked:
        """Reading and checking take seconds, so a checkout does so only after a change."""
        po, digest = po_path(name), sha256(str(po_path(name)).encode())
        for path in (po, po.with_suffix(".mo"), *self._sources(name), *_CHECKERS):
            digest.update(content_of(path) or b"")
        memo = self.project.root / f"_build/catalogues/{'.'.join(filter(None, name))}.json"
        with suppress(OSError, ValueError, KeyError, TypeError):
            return _Checked(*json.loads(memo.read_bytes())[digest.hexdigest()])
        catalogue = self._catalogue(name)
        stale = name.domain == DOMAIN and catalogue.compiled() is not None
        checked = _Checked(list(catalogue.problems()), catalogue.translations(), stale)
        if self.project.is_checkout:
            with suppress(OSError):  # a read-only checkout can still be built elsewhere
                write_if_changed(memo, json.dumps({digest.hexdigest(): checked}).encode())
        return checked
