"""What a page that runs Python downloads: Pyodide, and our own package cut down to one game."""

import io
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from typing import TypedDict

from kraken_book.authoring.project import Page
from kraken_book.site import npm
from kraken_book.site.assets import library
from kraken_book.site.cache import Cache, Files, checksum, key_of
from kraken_book.site.sources import package_files
from kraken_rules import facade
from kraken_rules.cli.book import PACKAGE

PYODIDE = f"runtime/pyodide-{npm.PYODIDE.version}"
NEEDED = (".py", ".json", ".toml", ".svg", ".html", ".mo")
# A browser has neither ipywidgets nor Jinja.
KERNEL_ONLY = (PACKAGE / "notebook/widgets", PACKAGE / "notebook/templates")


class Runtime(TypedDict):
    """The addresses are from the site's root, and change whenever the content does."""

    pyodide: str
    package: str
    bytes: int


def files(
    pages: Sequence[Page], cache: Cache, key: Callable[[Page], str]
) -> tuple[Files, dict[Page, Runtime]]:
    """`key` changes with a page's game."""
    found = cache.files("runtime/pyodide", key_of(npm.PYODIDE), _pyodide) if pages else {}
    if not found:
        return {}, {}
    size = sum(file.size for name, file in found.items() if not name.endswith(".js"))
    runtimes, looks = {}, key_of([checksum(path.read_bytes()) for path in _page_files()])
    for page in pages:
        slot = f"runtime/{page.folder}package"
        made = cache.files(slot, key_of(key(page), looks), partial(_package, page))
        ((package, archive),) = made.items()
        found[package] = archive
        runtimes[page] = Runtime(pyodide=PYODIDE, package=package, bytes=size + archive.size)
    return found, runtimes


def _pyodide() -> dict[str, bytes]:
    contents = library(npm.PYODIDE, "The practice games will not start, nor will Try it")
    return {f"{PYODIDE}/{name}": content for name, content in contents.items()}


def _package(page: Page) -> dict[str, bytes]:
    archive = _archive(page)
    return {f"runtime/{page.game}-{page.lang}-{checksum(archive)[:10]}.zip": archive}


def _page_files() -> list[Path]:
    """What goes into an example that a reader saves as a page."""
    return sorted((PACKAGE / "steps/page").glob("[!.]*.*"))


def _archive(page: Page) -> bytes:
    needed = [
        path
        for path in package_files(page.game, page.lang)
        if path.suffix in NEEDED and not any(map(path.is_relative_to, KERNEL_ONLY))
    ]
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in (*needed, *_page_files())
    }
    if not isinstance(facade.game(page.game).components, str):
        files |= _card_file_decoder()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            # With no date, so that the same files make the same archive.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _card_file_decoder() -> dict[str, bytes]:
    """charset_normalizer with its licence, and without its compiled parts and its command."""
    return {
        f"charset_normalizer/{path.name}": path.read_binary()
        for path in sorted(distribution("charset-normalizer").files or ())
        if path.name == "LICENSE"
        or (path.match("charset_normalizer/*.py") and path.name != "__main__.py")
    }
