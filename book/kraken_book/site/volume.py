"""The pages of one game in one language, with the links that only all of them together know."""

import json
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from kraken_book.authoring.at_rest import as_download
from kraken_book.authoring.project import Page
from kraken_book.site import pocket
from kraken_book.site.cache import checksum, key_of
from kraken_book.site.front import cover
from kraken_book.site.kinds import NEEDS, Kind, kind_of
from kraken_book.site.menu import Menu, is_mishap, tabs_of
from kraken_book.site.outputs import Asked, Output, in_order, positions_in, shown_by
from kraken_book.site.pooling import demonstrations, pooled
from kraken_book.site.prose import Prose
from kraken_book.site.runs import Runs
from kraken_book.site.runtime import Runtime
from kraken_book.site.showing import where_shown
from kraken_book.site.theme import Theme
from kraken_rules import facade
from kraken_rules.show.drawing import shapes_used
from kraken_rules.steps.markup import sprite
from kraken_rules.steps.reference import reference_html
from kraken_rules.steps.setting_up import layout_menus, layouts, usual_layout
from kraken_rules.teach import companion_of


class Chapter(NamedTuple):
    """What is known of a page without loading its outputs, which are large."""

    page: Page
    key: str  # changes with its prose and its outputs
    prose: Prose
    teaches: list[str]  # topics, or single rules
    asked: list[Asked]
    cited: list[str]  # the rules that its step-throughs link to
    shows: dict[str, str]  # by rule, the address of a step

    @property
    def kind(self) -> Kind:
        return kind_of(self.page.name)

    @property
    def cases(self) -> list[str]:
        return [f"{self.page.docname}/{asked.id}" for asked in self.asked if asked.has_case]


class Volume:
    def __init__(self, chapters: Sequence[Chapter], theme: Theme, runs: Runs) -> None:
        self.chapters, self._theme, self._runs = chapters, theme, runs
        self.first = chapters[0].page
        self.game, self.lang = facade.game(self.first.game), self.first.lang
        self.asked = [asked for chapter in chapters for asked in chapter.asked]
        self.printed = [chapter for chapter in chapters if chapter.kind.printed]
        self.pocketed = {c.page.name: c for c in chapters if c.page.name in pocket.PAGES}
        self._lessons = {subject: each for each in chapters for subject in each.teaches}
        self._tables = [chapter for chapter in chapters if chapter.page.name == "table"]
        # Changes with all that one page shows of the others.
        self.outline = key_of(
            [(c.page.name, c.prose.title, c.teaches, c.asked, c.shows) for c in chapters],
            [table.key for table in self._tables],
        )

    @cached_property
    def menu(self) -> Menu:
        tabs = [
            tab for c in self._tables for tab in tabs_of(c.prose.main.sections, self.outputs(c))
        ]
        return Menu({c.page.name: c.prose.title for c in self.chapters}, tabs, self.asked)

    def files(self, chapter: Chapter, runtime: Runtime | None) -> dict[str, bytes]:
        """Its page, its questions' pages, its positions and its notebook."""
        page, notebook = chapter.page, self._runs.notebook(chapter.page)
        cells, pool = pooled(shown_by(notebook))
        outputs = in_order(cells)
        context = self._context(chapter, cells, outputs)
        files = self._cases(chapter, outputs) if chapter.asked else {}
        files |= self._page(page.name, runtime=runtime or {}, pool=pool, **context)
        if subtitles := [line for output in outputs for line in output.subtitles]:
            files[f"{page.docname}.json"] = json.dumps(subtitles, ensure_ascii=False).encode()
        if positions := positions_in(outputs):
            files[f"{page.folder}positions/{page.name}.zlib"] = positions
        readable = as_download(notebook, pictured=chapter.kind.printed)
        download = json.dumps(readable, ensure_ascii=False, separators=(",", ":"))
        return files | {f"{page.docname}.ipynb": download.encode()}

    def _cases(self, chapter: Chapter, outputs: Sequence[Output]) -> dict[str, bytes]:
        """A page for each question, and the script that they share."""
        page, found = chapter.page, demonstrations([output for output in outputs if output.cases])
        script = found.script.encode()
        shared = f"shared.js?v={checksum(script)[:10]}"
        files = {
            f"{page.docname}/shared.js": script,
            f"{page.docname}/shapes.svg": found.shapes.encode(),
        }
        for asked in (asked for asked in chapter.asked if asked.has_case):
            case = {"asked": asked, "demonstration": found.cases[asked.id], "shared": shared}
            files |= self._page(f"{page.name}/{asked.id}", chapter=chapter, **case)
        return files

    def rulebook(self) -> dict[str, bytes]:
        """The lessons and rules on one page, with each example as a strip."""
        printed = [(each.prose, self.outputs(each)) for each in self.printed]
        outputs = [output for _prose, cells in printed for output in in_order(cells)]
        shapes = {shape for output in outputs for shape in output.shapes}
        picture = cover(self.game, self.lang)
        shapes.update(shapes_used(picture.parts, picture.sprite))
        context = {"printed": printed, "sprite": sprite(shapes), "cover": picture.svg()}
        return self._page("print", chapter=self.chapters[0], **context)

    def pocket(self) -> dict[str, bytes]:
        outputs = [out for each in self.pocketed.values() for out in in_order(self.outputs(each))]
        context = pocket.context(self.game, self.lang, outputs, self._theme.assets)
        return self._page("pocket", title=self.pocketed["learn"].prose.title, **context)

    def outputs(self, chapter: Chapter) -> dict[int, list[Output]]:
        return shown_by(self._runs.notebook(chapter.page))

    def _page(self, name: str, **context: object) -> dict[str, bytes]:
        pagename = self.first.beside(name).docname
        return self._theme.page(pagename, self.lang, kind_of(name), game=self.game, **context)

    def _context(
        self, chapter: Chapter, cells: dict[int, list[Output]], outputs: Sequence[Output]
    ) -> dict[str, Any]:
        shapes = {shape for output in outputs if not output.cases for shape in output.shapes}
        beside = [each.page.name for each in self.chapters]
        there = {None, *beside, *(output.part for output in outputs)}
        return {
            "chapter": chapter,
            "needs": NEEDS,
            "menu": self.menu,
            "is_mishap": is_mishap,
            "beside": beside,
            "description": chapter.prose.description,
            "cells": cells,
            "sprite": sprite(shapes) if shapes else "",
            "scripts": [script.name for script in chapter.kind.scripts if script.needs in there],
            "questions": self.asked,
            "lesson_of": self._lesson_of,
            "where_shown": partial(where_shown, self.chapters),
            "reference_html": _reference_html,
            "characters": lambda: companion_of(self.game).characters,
            "layouts": partial(layouts, self.game),
            "usual_layout": partial(usual_layout, self.game, self.game.usual_players),
            "layout_menus": partial(layout_menus, self.game, self.lang),
        }

    def _lesson_of(self, rule: str) -> Chapter | None:
        return self._lessons.get(rule) or self._lessons.get(rule.partition(".")[0])


def _reference_html(game: str, **how: Any) -> str:
    return reference_html(facade.game(game), **how)
