"""Runs the notebooks whose code, game or language has changed, and remembers their outputs."""

import json
from collections.abc import Callable, Mapping
from copy import deepcopy

from nbformat import NotebookNode

from kraken_book.authoring import running
from kraken_book.authoring.project import Page, Project
from kraken_book.site.cache import Cache, key_of
from kraken_rules import facade
from kraken_rules.engine.text import LANGUAGES

Fingerprint = Callable[[str, str], str]  # of a game in a language


def run_key(page: Page, notebook: NotebookNode, fingerprint: Fingerprint) -> str:
    """Changes with all that the outputs depend on, which the prose is no part of."""
    cells = [(cell.source, cell.metadata.get("tags")) for cell in _code_cells(notebook)]
    code = "".join(source for source, _tags in cells).replace("'", '"')
    # A cell may name another game or language, and a glossary or a narrator has every language.
    games = [g for g in facade.GAMES if g == page.game or g in code.replace("_", "-")]
    every = "glossary" in code or "narrator" in code
    languages = [x for x in LANGUAGES if x == page.lang or f'"{x}"' in code or every]
    # A practice table tells which game a saved file belongs to.
    titles = [facade.game(name).title for name in facade.GAMES if "practice" in code]
    return key_of(cells, titles, [fingerprint(g, lang) for g in games for lang in languages])


class Runs:
    def __init__(
        self, notebooks: Mapping[Page, NotebookNode], cache: Cache, fingerprint: Fingerprint
    ) -> None:
        self._notebooks, self._cache = notebooks, cache
        self.keys = {page: run_key(page, nb, fingerprint) for page, nb in notebooks.items()}

    def bring_up_to_date(self, project: Project) -> None:
        due = [page for page, key in self.keys.items() if not self._cache.has(_slot(page), key)]
        copies = {project.path(page): deepcopy(self._notebooks[page]) for page in due}
        running.run_all(copies, for_the_site=True)
        for page in due:
            cells = _code_cells(copies.pop(project.path(page)))
            results = [(cell.outputs, cell.execution_count) for cell in cells]
            self._cache.save(_slot(page), self.keys[page], json.dumps(results))

    def notebook(self, page: Page) -> NotebookNode:
        """A copy, with its outputs."""
        notebook = deepcopy(self._notebooks[page])
        notebook.metadata.pop("widgets", None)
        results = json.loads(self._cache.load(_slot(page)))
        for cell, (outputs, count) in zip(_code_cells(notebook), results, strict=True):
            cell.outputs, cell.execution_count = [NotebookNode(each) for each in outputs], count
        return notebook


def _slot(page: Page) -> str:
    return f"runs/{page.docname}"


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]
