"""Serves a built site, to this computer or to the guests' phones too."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, GZipContentEncoding, HTTPError, StaticFileHandler

from kraken_book import inviting
from kraken_book.site.publishing import MANIFEST, listed_in
from kraken_rules.engine.checks import whole_number

LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8000
# Windows may know .js as plain text, and then browsers run no module.
TYPES = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}


class _Compressed(GZipContentEncoding):
    CONTENT_TYPES = GZipContentEncoding.CONTENT_TYPES | {TYPES[".wasm"]}


@lru_cache(maxsize=1)
def _published(site: Path, _build: int) -> frozenset[Path]:
    """What the build wrote for readers, without its own notes or anything put beside it."""
    names = (name for name in listed_in(site) if "/." not in f"/{name}")
    return frozenset(site / name for name in names)


class _SiteFile(StaticFileHandler):
    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        site = Path(root)
        try:
            published = _published(site, (site / MANIFEST).stat().st_mtime_ns)
            file = Path(absolute_path).resolve()
            found = file in published or (file / "index.html").resolve() in published
        except (OSError, ValueError):
            found = False
        if not found:
            raise HTTPError(404)
        return super().validate_absolute_path(root, absolute_path)

    def compute_etag(self) -> str:
        # Tornado's own is remembered for good, and would hide a new build.
        facts = Path(str(self.absolute_path)).stat()
        return f'W/"{facts.st_mtime_ns:x}-{facts.st_size:x}"'

    def get_content_type(self) -> str:
        return TYPES.get(Path(str(self.absolute_path)).suffix) or super().get_content_type()

    def set_extra_headers(self, path: str) -> None:
        if "v" not in self.request.arguments:  # else the address changes with the file
            self.set_header("Cache-Control", "no-cache")
        # The host's own page asks what to put in its QR code.
        if self.request.method == "HEAD" and self.request.remote_ip == LOOPBACK:
            for address in self.settings["addresses"]()[:1]:
                self.set_header("Guests-Address", address)

    def write_error(self, status_code: int, **more: Any) -> None:
        page = Path(self.root) / "404.html"
        if status_code in (403, 404) and page.is_file() and not page.is_symlink():
            self.write(page.read_bytes())
        else:
            super().write_error(status_code, **more)


def listen(asked: int | None, share: bool) -> socket.socket:
    port = USUAL_PORT if asked is None else whole_number("port", asked, range(65536))
    host = EVERY_NETWORK if share else LOOPBACK
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if asked is not None:
            cause = os.strerror(error.errno or 0)
            raise ValueError(f"cannot serve on port {port}: {cause}") from None
        return socket.create_server((host, 0))


async def answer(site: Path, listener: socket.socket, addresses: Callable[[], list[str]]) -> None:
    """Until it is cancelled. `addresses` gives those that guests can use now, the best first."""
    files = {"path": str(site.resolve()), "default_filename": "index.html"}
    routes: list[Any] = [("/(.*)", _SiteFile, files)]
    application = Application(routes, transforms=[_Compressed], addresses=addresses)
    server = HTTPServer(application, max_body_size=1, idle_connection_timeout=60)
    listener.setblocking(False)
    server.add_socket(listener)
    try:
        await asyncio.Event().wait()
    finally:
        server.stop()
        await server.close_all_connections()


def serve(site: Path, listener: socket.socket, share: bool) -> None:
    port = listener.getsockname()[1]

    def addresses() -> list[str]:
        return inviting.addresses(port) if share else []

    print(f"Open http://{LOOPBACK}:{port}/ (Ctrl+C stops it)", flush=True)
    if share:
        inviting.invite(addresses(), port)
    # A missing page would scroll the QR code away.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    asyncio.run(answer(site, listener, addresses))
