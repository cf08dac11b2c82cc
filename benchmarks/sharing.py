"""A game night: twelve phones on the host's server, and a saved copy when the server stalls."""

import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median
from time import perf_counter
from urllib.parse import urlsplit

from benchmarks.browser import ROOT, SITE, chromium, phone
from benchmarks.result import Result

LANG, GAME = "en", "feed-the-kraken"
FOLDER = f"notebooks/{LANG}/{GAME}/"
PHONES = 12
ALL_IN, OPENING, ANSWERING = 5, 2, 2  # seconds
LARGEST_FILE = 2e6
# Notes when the path can be played.
READY = """new MutationObserver(() => {
  if (document.querySelector("body[data-part]")) window.ready ??= Date.now();
}).observe(document, { subtree: true, attributeFilter: ["data-part"] })"""
TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


@contextmanager
def _served() -> Iterator[str]:
    """By the command itself. `--share` runs the same server, and only listens more widely."""
    command = [sys.executable, "-m", "kraken_rules", "serve", "--port", "0"]
    command += ["--lang", LANG, "--game", GAME]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = (re.search(r"http://\S+", line) for line in server.stdout or ())
            yield next(found[0] for found in said if found)
        finally:
            server.terminate()


def guests() -> Iterator[Result]:
    with _served() as site, chromium() as browser, ExitStack() as stack:
        pages = [stack.enter_context(phone(browser, slow_network=True)) for _ in range(PHONES)]
        for page in pages:
            page.add_init_script(READY)
        start = pages[0].evaluate("Date.now()") + 2000
        for page in pages:
            page.evaluate(
                "([to, at]) => { setTimeout(() => location = to, at - Date.now()) }",
                [f"{site}{FOLDER}learn.html", start],
            )
        ready = [page.wait_for_function("window.ready", polling=500).json_value() for page in pages]
        times = [(each - start) / 1000 for each in ready]
        first = pages[0].evaluate(TRANSFERRED)
        pages[0].reload()
        again = pages[0].evaluate(TRANSFERRED)
    found = (
        f"median {median(times):.1f} s, the last {max(times):.1f} s; "
        f"{first / 1000:.0f} kB each, and {again / 1000:.0f} kB for a reload"
    )
    what = f"{PHONES} phones open the path at once, at 1.6 Mbit/s each"
    yield Result(what, found, f"at most {ALL_IN} s", max(times) <= ALL_IN)
    size = max(path.stat().st_size for path in SITE.glob("notebooks/*/*/pocket.html"))
    what = "The largest file for the group chat"
    yield Result(what, f"{size / 1000:.0f} kB", "under 2 MB", size < LARGEST_FILE)


@contextmanager
def _timed(what: str, most: float, results: list[Result]) -> Iterator[None]:
    start = perf_counter()
    yield
    took = perf_counter() - start
    results.append(Result(f"Stalled, {what}", f"{took:.1f} s", f"at most {most} s", took <= most))


def stalled() -> Iterator[Result]:
    results: list[Result] = []
    with chromium() as browser, phone(browser) as page:
        with _served() as site:
            page.goto(f"{site}{FOLDER}index.html")
            page.click("[data-offline=save]")
            page.wait_for_selector("[data-offline=saved]", timeout=120_000)
        # The system accepts each connection, and nobody reads from it.
        with socket.create_server(("127.0.0.1", urlsplit(site).port), backlog=512):
            for what, address, working in (
                ("the list of saved games opens", "", "[data-offline=shelf] a"),
                ("the table opens", f"{FOLDER}table.html", ".tabs button"),
                ("the path opens", f"{FOLDER}learn.html", "body[data-part]"),
                ("the rulebook opens", f"{FOLDER}print.html", "[data-print]"),
                ("the FAQ opens", f"{FOLDER}faq.html", "[data-show][aria-expanded]"),
            ):
                with _timed(what, OPENING, results):
                    page.goto(site + address)
                    page.wait_for_selector(working)
            with _timed("search answers", ANSWERING, results):
                page.fill("[data-search=input]", "Can the captain bid guns?")
                page.wait_for_selector("a[data-search=result]")
            with _timed("a demonstration shows", ANSWERING, results):
                page.locator(".kraken-entry [data-show]").first.click()
                page.wait_for_selector("kraken-steps[data-place]")
    yield from results
