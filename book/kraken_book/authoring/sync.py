"""Brings the catalogues, the translated notebooks and all stored outputs up to date."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from kraken_book.authoring import lessons, running, signposts
from kraken_book.authoring.at_rest import as_stored
from kraken_book.authoring.catalogues import names, po_path
from kraken_book.authoring.editions import Edition
from kraken_book.authoring.project import BookError, Project
from kraken_rules.engine.text import SOURCE_LANGUAGE
from kraken_rules.files import Snapshot


class Report(NamedTuple):
    written: int
    untranslated: list[str]
    left_alone: list[Path]  # edited while sync ran


def sync(project: Project, languages: Sequence[str], games: Sequence[str]) -> Report:
    if not project.is_checkout:
        raise BookError("sync rewrites the book's sources, so it only runs inside a checkout")
    snapshot = Snapshot(_sources(project, languages, games))  # before anything reads them
    editions = [Edition(project, lang, games) for lang in languages]
    for lang in languages:
        lessons.refuse_hand_edits(project.start(lang))
    # All are read first, so that nothing is written if one is damaged.
    for catalogue in [each for edition in editions for each in edition.catalogues()]:
        catalogue.save(snapshot)
    notebooks: dict[Path, NotebookNode] = {}
    for edition in editions:
        edition.compile()
        notebooks |= {project.path(page): each for page, each in edition.notebooks().items()}
    running.run_all(notebooks)
    for path, notebook in notebooks.items():
        snapshot.write(path, lessons.to_bytes(as_stored(notebook)))
    for lang in languages:
        snapshot.write(project.start(lang), lessons.to_bytes(_start(project, lang)))
    untranslated = [problem for edition in editions for problem in edition.problems()]
    return Report(snapshot.written, untranslated, snapshot.edited())


def _sources(project: Project, languages: Sequence[str], games: Sequence[str]) -> Iterator[Path]:
    for lang in (SOURCE_LANGUAGE, *languages):
        yield from (project.path(page) for page in project.pages(lang) if page.game in games)
        yield from map(po_path, names(lang, games))
    yield from map(project.start, languages)


def _start(project: Project, lang: str) -> NotebookNode:
    """It lists the notebooks as they are stored, since a sync may be of one game only."""
    stored = [page for page in project.pages(lang) if project.path(page).exists()]
    return signposts.start(lang, {p: lessons.title(lessons.read(project.path(p))) for p in stored})
