"""Carries the rest of a site through a partial build. A part is one game in one language.

A site describes its parts, since the front page, search and offline lists are made of them all.
"""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from kraken_book.authoring.project import BookError, Page
from kraken_book.site.cache import Cache, File, Files
from kraken_book.site.publishing import listed_in
from kraken_book.site.runtime import Runtime
from kraken_book.site.theme import Theme
from kraken_rules.engine.plain import plain

DESCRIPTION = ".kraken-rules-parts"
PAGES = "pages-3"  # renamed whenever the entries or the pages of older builds no longer fit


class Entry(TypedDict):
    """What a later build must know of a page without running it."""

    cards: list[dict[str, object]]  # for the search
    runtime: Runtime | None


@dataclass
class Rest:
    """What stays of the site in `site`."""

    site: Path
    url: str
    entries: dict[Page, Entry] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)

    @property
    def pagenames(self) -> list[str]:
        return [name.removesuffix(".html") for name in self.files if name.endswith(".html")]

    def carried(self, made: Collection[str], theme: Theme, cache: Cache) -> Files:
        """The files that this build has not `made`, with the pages' language links renewed."""
        files = {}
        for name in (name for name in self.files if name not in made):
            files[name] = File.at(self.site / name)
            if name.endswith(".html"):
                old = files[name].path.read_bytes()
                if (new := theme.relinked(name.removesuffix(".html"), old)) != old:
                    files |= cache.stored({name: new})
        return files


def rest_of(site: Path, others: Collection[str], scripts: str, url: str) -> Rest:
    """`others` are the folders of the parts that are not being built."""
    listed = listed_in(site) if others else []
    files = [name for name in listed if name.startswith(tuple(others))]
    if not files:
        return Rest(site, url)
    try:
        about = json.loads((site / DESCRIPTION).read_bytes())
        their_scripts, address = about["scripts"], about["url"]
        entries = {Page(*name.split("/")): entry for name, entry in about[PAGES].items()}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise _cannot_stay(site, "were built by another version") from None
    if their_scripts != scripts:
        raise _cannot_stay(site, "were built for other scripts than today's")
    if url and url != address:
        raise _cannot_stay(site, f"were built for {plain(address) or 'no --url'}")
    present = set(files)
    entries = {page: entry for page, entry in entries.items() if f"{page.docname}.html" in present}
    runtimes = [entry["runtime"] for entry in entries.values() if entry["runtime"]]
    needed = tuple(name for each in runtimes for name in (each["package"], f"{each['pyodide']}/"))
    return Rest(site, address, entries, files + [n for n in listed if n.startswith(needed)])


def describe(url: str, scripts: str, entries: Mapping[Page, Entry]) -> dict[str, bytes]:
    pages = {f"{page.lang}/{page.game}/{page.name}": entry for page, entry in entries.items()}
    return {DESCRIPTION: json.dumps({"url": url, "scripts": scripts, PAGES: pages}).encode()}


def _cannot_stay(site: Path, why: str) -> BookError:
    return BookError(
        f"{plain(site)} holds other languages or games, which {why}. Nothing was changed. "
        "Build the whole site there first, or choose another --out."
    )
