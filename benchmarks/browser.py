"""Chromium, and a static server that compresses as a real host would."""

import gzip
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parents[1]
SITE = ROOT / "_build/html"


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class _Host(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(file))))
        with suppress(ConnectionError):  # the browser has gone on to the next page
            self.end_headers()
            self.wfile.write(gzipped(file))

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@contextmanager
def phone(browser: Browser, slow_cpu: bool = False, slow_network: bool = False) -> Iterator[Page]:
    """With an empty cache."""
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4 if slow_cpu else 1})
        if slow_network:
            speed = dict.fromkeys(("downloadThroughput", "uploadThroughput"), 1.6e6 / 8)
            tools.send("Network.enable")
            tools.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": 150, **speed}
            )
        yield page
