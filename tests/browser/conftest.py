import io
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support import command

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def serving(www):
    """The book's address, on a plain static server and under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=www)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/club/rules/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    done = command("build", "--out", root / "club/rules")
    assert done.returncode == 0, done.stderr
    return root


@pytest.fixture(scope="session")
def site(www):
    with serving(www) as address:
        yield address


def qr_code(page):
    """What a camera would read from the page's code."""
    picture = Image.open(io.BytesIO(page.locator("[data-qr] svg").screenshot()))
    return zxingcpp.read_barcode(picture).text


@pytest.fixture
def visit(browser, site):
    """Opens a page. A console error or a request outside the site fails the test."""
    contexts, faults = [], []

    def guard(route):
        if route.request.url.startswith((site, "file:")):
            route.continue_()
        else:
            faults.append(f"outside request: {route.request.url}")
            route.abort()

    def visit(address, viewport=PHONE, before="", **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        contexts[-1].route("**/*", guard)
        contexts[-1].add_init_script(before)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(address if ":" in address else site + address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
