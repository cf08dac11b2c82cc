"""Lists what "Save for offline" stores, and describes each game as an app for the home screen."""

import json
from collections.abc import Iterable, Mapping

from kraken_book.authoring.project import Page
from kraken_book.site import search
from kraken_book.site.cache import Files
from kraken_book.site.parts import Entry
from kraken_rules import facade

SEA = "#12303a"


def manifests(pages: Iterable[Page]) -> dict[str, bytes]:
    return {f"{page.folder}app.json": _manifest(page) for page in pages}


def _manifest(page: Page) -> bytes:
    title = facade.game(page.game).title
    icons = [
        {"src": f"../../../static/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"}
        for n in (192, 512)
    ]
    manifest = {
        "name": f"{title} · Kraken Rules",
        "short_name": title,
        "lang": page.lang,
        "start_url": "index.html",
        "scope": "../../../",
        "display": "minimal-ui",
        "theme_color": SEA,
        "background_color": SEA,
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def lists(files: Files, entries: Mapping[Page, Entry]) -> dict[str, bytes]:
    """For each file its checksum, so that a newer build is saved without fetching all again."""
    runtimes = {
        page.folder: found for page, entry in entries.items() if (found := entry["runtime"])
    }
    written = {}
    for folder, page in {page.folder: page for page in entries}.items():
        own = [name.removeprefix(folder) for name in files if name.startswith(folder)]
        book = [
            *(f"{folder}{name}" for name in own if name.endswith((".html", ".js"))),
            *(name for name in files if name.endswith(f"/{page.game}/watch.json")),  # subtitles
            f"{folder}app.json",
            *(name for name in files if name.startswith("static/")),
            search.address(page),
        ]
        practice = []
        if runtime := runtimes.get(folder):
            needed = (runtime["package"], f"{runtime['pyodide']}/", f"{folder}positions/")
            practice = [name for name in files if name.startswith(needed)]
        listed = {"book": _listed(files, book), "practice": _listed(files, practice)}
        written[f"{folder}offline.json"] = json.dumps(listed).encode()
    return written


def _listed(files: Files, names: list[str]) -> dict[str, object]:
    checksums = {name: files[name].checksum[:8] for name in sorted(names)}
    return {"bytes": sum(files[name].size for name in names), "files": checksums}
