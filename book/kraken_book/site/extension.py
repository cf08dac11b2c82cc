"""The Sphinx extension. `jupyter-book build` and `kraken-rules build` both come through here.

Sphinx reads the prose of the pages that have changed, and `Book` does the rest.
"""

import shutil
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import yaml
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import SphinxError

from kraken_book.authoring.project import BookError, Page, Project
from kraken_book.site import terms
from kraken_book.site.book import Book
from kraken_book.site.kinds import kind_of
from kraken_book.site.prose import Prose, ProseBuilder, markdown
from kraken_rules import facade
from kraken_rules.notebook.templating import render
from kraken_rules.teach import glossary_of
from kraken_rules.teach.glossary import Term

ROOT_DOC = "book/index"


class BuildFailed(SphinxError):
    category = "The book was not built"


class Build:
    def configure(self, app: Sphinx, config: Config) -> None:
        work, target = Path(app.doctreedir).parent, Path(config.kraken_out or app.outdir)
        part = (config.kraken_lang, config.kraken_game, config.kraken_url)
        self.book = Book(Project(Path(app.srcdir)), work, target, *part)
        self.book.run_notebooks()
        self.unread = {page.docname: page for page in self.book.unread()}
        self.read: dict[Page, Prose] = {}

        # Sphinx starts afresh, as its own memory goes by file times. What it writes is not used.
        shutil.rmtree(app.doctreedir, ignore_errors=True)
        app.outdir = type(app.outdir)(app.doctreedir / "unused")
        app.outdir.mkdir(parents=True)
        toc, entries = work / "toc.yml", [{"file": docname} for docname in self.unread]
        toc.write_text(
            yaml.safe_dump({"root": ROOT_DOC} | ({"entries": entries} if entries else {}))
        )
        config.external_toc_path = str(toc)
        config.include_patterns = [f"{ROOT_DOC}.md", *(f"{doc}.ipynb" for doc in self.unread)]

    def give_source(self, app: Sphinx, docname: str, source: list[str]) -> None:
        if page := self.unread.get(docname):
            source[0] = markdown(self.book.notebooks[page], kind_of(page.name).tried)

    def take_prose(self, app: Sphinx, tree: nodes.document, docname: str) -> None:
        assert isinstance(app.builder, ProseBuilder)
        if page := self.unread.get(docname):
            self.read[page] = app.builder.prose(page, tree, partial(self._explain_terms, page))

    def _explain_terms(self, page: Page, tree: nodes.document) -> None:
        def link(term: Term, written: str) -> str:
            return render("term.html", page.lang, self.book.templates, term=term, written=written)

        glossary = glossary_of(facade.game(page.game)) if self.book.has_glossary(page) else ()
        terms.explain(tree, glossary, page.lang, link)

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error is None:
            if app._warncount:
                raise BookError("Sphinx gave the warnings above.")
            self.book.publish(self.read)


def _plainly(handler: Callable[..., Any]) -> Callable[..., Any]:
    """Sphinx prints its own errors as a message, and any other with a traceback."""

    @wraps(handler)
    def guarded(*arguments: Any) -> Any:
        try:
            return handler(*arguments)
        except (BookError, OSError) as error:
            raise BuildFailed(str(error)) from None

    return guarded


def setup(app: Sphinx) -> dict[str, Any]:
    build = Build()
    for name in ("kraken_out", "kraken_lang", "kraken_game", "kraken_url"):
        app.add_config_value(name, "", "")
    # Jupyter Book always sets these, for extensions that we do not load.
    for name in [name for name in app.config.overrides if name.startswith(("nb_", "comments_"))]:
        app.add_config_value(name, None, "", types=Any)
    app.add_source_suffix(".ipynb", "markdown")
    app.add_builder(ProseBuilder, override=True)
    app.connect("config-inited", _plainly(build.configure))
    app.connect("source-read", _plainly(build.give_source))
    app.connect("doctree-resolved", _plainly(build.take_prose))
    # Last, after every other extension has had its chance to warn.
    app.connect("build-finished", _plainly(build.finish), priority=1000)
    return {"parallel_read_safe": False}
