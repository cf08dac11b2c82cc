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

from tests.browser.bytecode import LIBRARY, compiled_library
from tests.support import SITE

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
# Most tests are over before optimising Pyodide's WebAssembly has paid for itself.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"
GUESTS_HOST = "host.test"  # this machine, under a name that a browser does not trust
ONLY_THIS_MACHINE = (
    f"--host-resolver-rules=MAP {GUESTS_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
)
# A test clicks faster than any hand, and would wait for the shield against double taps each time.
UNHURRIED = """{ const style = new CSSStyleSheet();
  style.replaceSync(".kraken-shield { display: none }");
  document.adoptedStyleSheets = [style]; }"""
# A page's examples start a moment after it has loaded, unless its scripts could not.
UNPACKED = """!document.querySelector("kraken-steps:not([data-place])") ||
  document.documentElement.dataset.scripts === "failed\""""
# The table page holds every player count, and a walk through all that is hidden takes long.
ONE_LAYOUT = "document.querySelectorAll('div[data-for][hidden]').forEach((each) => each.remove())"
# What a browser's translator does to a page, and to whatever is added to it later.
TRANSLATOR = """addEventListener("load", () => {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      if (!text.data.trim() || text.parentElement.closest("font, script, style, noscript, svg"))
        continue;
      const font = document.createElement("font");
      text.replaceWith(font);
      font.append(text);
    }
  }
  document.documentElement.lang = "de";
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
})"""


class Quiet(SimpleHTTPRequestHandler):
    def end_headers(self):
        # As `serve --share` does, since on loopback there are otherwise no QR codes.
        self.send_header("Guests-Address", f"http://127.0.0.1:{self.server.server_port}/")
        super().end_headers()

    def log_message(self, *args):
        pass


class Precompiled(Quiet):
    """Starts Pyodide sooner. Only its worker is served otherwise: a saved copy is the site's."""

    def __init__(self, *args, library, **more):
        self.library = library
        super().__init__(*args, **more)

    def translate_path(self, path):
        if path.endswith(LIBRARY) and "/practice-worker.js" in self.headers.get("Referer", ""):
            return str(self.library)
        return super().translate_path(path)


@pytest.fixture(scope="session")
def browser():
    # The shell opens a page in a third of the time. With none of these, Playwright has its own.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    chromium = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        flags = [ONLY_THIS_MACHINE, OPTIMISE_LATE]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@contextmanager
def serving(www, handler=Quiet):
    """The book's address, on a plain static server and under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=www)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/club/rules/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    assert (SITE / "index.html").is_file(), "run `make book` first"
    root = tmp_path_factory.mktemp("www")
    (root / "club").mkdir()
    (root / "club/rules").symlink_to(SITE)
    return root


@pytest.fixture(scope="session")
def site(www, browser, pytestconfig):
    with serving(www) as plain:
        library = compiled_library(browser, plain, pytestconfig.cache.mkdir("pyodide"))
    with serving(www, partial(Precompiled, library=library)) as address:
        yield address


def settled(page):
    """Waits until the next tap is no longer half of a double tap."""
    page.wait_for_function("!document.querySelector('.kraken-shield')")


def second_tab(page, address=None):
    other = page.context.new_page()
    other.goto(address or page.url)
    other.wait_for_function(UNPACKED)
    return other


def middle_of(control):
    control.scroll_into_view_if_needed()
    settled(control.page)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(control):
    """The second tap lands on whatever is under the finger by then."""
    spot, page = middle_of(control), control.page
    # The shield's clock is stopped, so that a busy machine cannot make the taps far apart.
    tools = page.context.new_cdp_session(page)
    tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(200)
    page.touchscreen.tap(*spot)
    tools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    settled(page)


def qr_code(page):
    """What a camera would read from the page's code."""
    picture = Image.open(io.BytesIO(page.locator("[data-qr] svg").screenshot()))
    return zxingcpp.read_barcode(picture).text


@pytest.fixture
def visit(browser, site):
    """Opens a page. A console error or a request outside the site fails the test."""
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith((site, "file:", "blob:")):
            faults.append(f"outside request: {request.url}")

    def visit(address, viewport=PHONE, before="", **options):
        context = browser.new_context(viewport=viewport, **options)
        contexts.append(context)
        context.add_init_script(f"if (location.href !== 'about:blank') {{ {before} }}")
        if not options.get("has_touch"):
            context.add_init_script(UNHURRIED)
        context.on("request", watch)
        context.on("weberror", lambda raised: faults.append(str(raised.error)))
        context.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page = context.new_page()
        page.goto(address if ":" in address else site + address)
        if options.get("java_script_enabled", True):
            page.wait_for_function(UNPACKED)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
