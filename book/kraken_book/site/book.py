"""One build, from the notebooks to the published site. Only what an edit reaches is made again."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from nbformat import NotebookNode

from kraken_book.authoring.editions import Edition
from kraken_book.authoring.project import BookError, Page, Project
from kraken_book.site import (
    links,
    offline,
    parts,
    publishing,
    runtime,
    search,
    search_cards,
    sources,
)
from kraken_book.site.assets import assets_of
from kraken_book.site.cache import Cache, File, Files, key_of
from kraken_book.site.front import front_pages
from kraken_book.site.kinds import kind_of
from kraken_book.site.outputs import asked_in, in_order, shown_by
from kraken_book.site.prose import Prose
from kraken_book.site.runs import Runs
from kraken_book.site.showing import steps_in
from kraken_book.site.theme import Theme, home
from kraken_book.site.volume import Chapter, Volume
from kraken_rules.engine.text import LANGUAGES

MOST_PROBLEMS = 15


def _fail_on(problems: list[str], advice: str = "") -> None:
    if problems:
        more = len(problems) - MOST_PROBLEMS
        lines = [*problems[:MOST_PROBLEMS], f"... and {more} more" if more > 0 else "", advice]
        raise BookError("\n".join(filter(None, lines)))


def _notebooks(project: Project, lang: str, game: str) -> dict[Page, NotebookNode]:
    games = [game] if game else project.games()
    editions = [Edition(project, each, games) for each in ([lang] if lang else LANGUAGES)]
    _fail_on(
        [problem for edition in editions for problem in edition.problems()],
        "Run `kraken-rules sync`, translate what it lists, and build again.",
    )
    for edition in editions:
        edition.compile()
    notebooks = {page: each for edition in editions for page, each in edition.notebooks().items()}
    missing = [path for path in map(project.path, notebooks) if not path.exists()]
    _fail_on([f"{path} is missing; run `kraken-rules sync`" for path in missing])
    return notebooks


class Book:
    def __init__(
        self, project: Project, work: Path, target: Path, lang: str, game: str, url: str
    ) -> None:
        """An empty `lang` or `game` stands for all of them."""
        publishing.check_target(target)
        self._project, self._target, self._cache = project, target, Cache(work / ".cache")
        self.notebooks = _notebooks(project, lang, game)
        self.templates = project.root / "book/theme"
        self._games = project.games()
        self._assets = assets_of(project.root / "book")
        others = {Page(lang, game, "").folder for lang in LANGUAGES for game in self._games}
        others -= {page.folder for page in self.notebooks}
        self._rest = parts.rest_of(target, others, self._assets.scripts, url)

        self._package = cache(sources.package_fingerprint)
        self._code = sources.book_fingerprint(project.root)
        self._runs = Runs(self.notebooks, self._cache, self._package)
        self._keys = {
            page: key_of(
                self._code,
                self._runs.keys[page],
                self.has_glossary(page),
                notebook.metadata,
                [{**cell, "outputs": None, "execution_count": None} for cell in notebook.cells],
            )
            for page, notebook in self.notebooks.items()
        }

    def has_glossary(self, page: Page) -> bool:
        return page.beside("glossary") in self.notebooks

    def run_notebooks(self) -> None:
        self._runs.bring_up_to_date(self._project)

    def unread(self) -> list[Page]:
        """The pages whose prose Sphinx has to read."""
        keys = self._keys.items()
        return [page for page, key in keys if not self._cache.has(f"chapters/{page.docname}", key)]

    def publish(self, read: Mapping[Page, Prose]) -> None:
        """`read` has the prose of those pages."""
        chapters = [self._chapter(page, read) for page in self.notebooks]
        pages = sorted([*self.notebooks, *self._rest.entries], key=self._place)
        pagenames = {page.docname for page in pages} | set(self._rest.pagenames)
        pagenames |= {name for p in pages for name in (home(p.lang), p.beside("print").docname)}
        pagenames |= {name for chapter in chapters for name in chapter.cases}
        theme = Theme(self.templates, self._assets, self._rest.url, pagenames)

        in_browser = [page for page in self.notebooks if kind_of(page.name).runs_python]
        files, runtimes = runtime.files(in_browser, self._cache, self._key)
        files |= self._cache.stored(self._assets.files | offline.manifests(self.notebooks))
        entries = dict(self._rest.entries)
        chapters.sort(key=lambda chapter: self._place(chapter.page))
        for _folder, same in groupby(chapters, lambda chapter: chapter.page.folder):
            volume = Volume(list(same), theme, self._runs)
            files |= self._pages(volume, theme, runtimes)
            entries |= self._entries(volume, runtimes)
        packages = [self._key(page) for page in pages]
        key = key_of(packages, [page.docname for page in pages], self._assets.version, theme.url)
        files |= self._cache.files("front", key, partial(front_pages, pages, theme))

        carried = self._rest.carried(files, theme, self._cache)
        files |= carried
        cited = {c.page.docname: [f"rules.html#rule-{id_}" for id_ in c.cited] for c in chapters}
        _fail_on(list(links.broken(files, cited, self._cache, self._code)))
        files |= self._cache.stored(search.index(entries))
        description = parts.describe(theme.url, self._assets.scripts, entries)
        files |= self._cache.stored(offline.lists(files, entries) | description)
        publishing.publish(files, self._target, carried)
        self._cache.keep_only(files.values())

    def _place(self, page: Page) -> tuple[int, int]:
        return list(LANGUAGES).index(page.lang), self._games.index(page.game)

    def _key(self, page: Page) -> str:
        """Changes with the site's code, and with the page's game in its language."""
        return key_of(self._code, self._package(page.game, page.lang))

    def _chapter(self, page: Page, read: Mapping[Page, Prose]) -> Chapter:
        def make() -> Chapter:
            notebook = self._runs.notebook(page)
            outputs = in_order(shown_by(notebook))
            cited = sorted({rule for output in outputs for rule in output.rules})
            teaches = list(notebook.metadata.get("teaches", ()))
            asked, shows = asked_in(outputs), steps_in(outputs)
            return Chapter(page, self._keys[page], read[page], teaches, asked, cited, shows)

        return self._cache.value(f"chapters/{page.docname}", self._keys[page], make)

    def _pages(
        self, volume: Volume, theme: Theme, runtimes: Mapping[Page, runtime.Runtime]
    ) -> Files:
        def made(names: Sequence[str], *inputs: object) -> tuple[str, str]:
            twins = [theme.twins(name, volume.lang) for name in names]
            common = (self._key(volume.first), volume.outline, self._assets.version, theme.url)
            return f"pages/{names[0]}", key_of(common, twins, inputs)

        rulebook = volume.first.beside("print").docname
        slot, key = made([rulebook], [chapter.key for chapter in volume.printed])
        files = self._cache.files(slot, key, volume.rulebook)
        if "learn" in volume.pocketed:
            keys = [chapter.key for chapter in volume.pocketed.values()]
            slot, key = made([volume.first.beside("pocket").docname], keys)
            files |= self._cache.files(slot, key, volume.pocket)
        for chapter in volume.chapters:
            found = runtimes.get(chapter.page)
            slot, key = made([chapter.page.docname, *chapter.cases], chapter.key, found)
            files |= self._cache.files(slot, key, partial(volume.files, chapter, found))
            files |= {name: File.at(self._project.root / name) for name in chapter.prose.images}
        return files

    def _entries(
        self, volume: Volume, runtimes: Mapping[Page, runtime.Runtime]
    ) -> dict[Page, parts.Entry]:
        entries = {}
        for chapter in volume.chapters:
            slot, key = f"cards/{chapter.page.docname}", key_of(chapter.key, volume.outline)
            cards = self._cache.value(slot, key, partial(search_cards.cards, chapter, volume))
            entries[chapter.page] = parts.Entry(cards=cards, runtime=runtimes.get(chapter.page))
        return entries
