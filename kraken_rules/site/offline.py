"""Lists what "Save for offline" stores, and describes each game as an app for the home screen."""

import gzip
import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from kraken_rules import facade
from kraken_rules.authoring.project import Page

SEA = "#12303a"


def write_manifests(site: Path, pages: Iterable[Page]) -> None:
    for page in pages:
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
        (site / page.docname).with_name("app.json").write_text(json.dumps(manifest))


def write_lists(site: Path, pages: Iterable[Page]) -> None:
    """For each file its checksum, so that a newer build is saved without fetching all again."""
    for page in pages:
        folder = (site / page.docname).parent
        paths = [
            *folder.rglob("*.html"),
            folder / "app.json",
            folder.parent / "index.html",
            site / "index.html",
            *(path for path in (site / "static").rglob("*") if path.is_file()),
            *_search_files(site / "pagefind", page),
        ]
        files = {
            path.relative_to(site).as_posix(): sha256(path.read_bytes()).hexdigest()[:8]
            for path in sorted(paths)
        }
        size = sum(path.stat().st_size for path in paths)
        (folder / "offline.json").write_text(json.dumps({"bytes": size, "files": files}))


def _search_files(index: Path, page: Page) -> Iterator[Path]:
    lang, title = page.lang, json.dumps(facade.game(page.game).title)
    shared = ("pagefind*.js*", f"pagefind.{lang}_*", f"wasm.{lang}.*")
    for pattern in (*shared, f"filter/{lang}_*", f"index/{lang}_*"):
        yield from index.glob(pattern)
    for fragment in index.glob(f"fragment/{lang}_*"):
        if f'"game":[{title}]'.encode() in gzip.decompress(fragment.read_bytes()):
            yield fragment
