"""A game night: twelve phones on the host's server, and a saved copy when the server stalls."""

import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from time import perf_counter
from urllib.parse import urlsplit

from benchmarks.browser import ROOT, SITE, chromium, phone
from benchmarks.result import Result

LANG, GAME = "en", "feed-the-kraken"
FOLDER = f"notebooks/{LANG}/{GAME}/"
PHONES = 12
SERVING, PLAYING, OPENING, ANSWERING = 2, 5, 2, 2  # seconds
LARGEST_FILE = 2e6
READY = "document.body?.dataset.part && performance.now()"
WAITED = "performance.getEntriesByType('navigation')[0].responseStart / 1000"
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


def _visit(site: str, paths: list[str]) -> int:
    """The bytes of one phone's requests, one after another."""
    with closing(HTTPConnection(urlsplit(site).netloc)) as connection:
        size = 0
        for path in paths:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            answer = connection.getresponse()
            size += len(answer.read())
            if answer.status != 200:
                raise RuntimeError(f"{path}: {answer.status}")
        return size


def guests() -> Iterator[Result]:
    """One phone is a browser. Twelve browsers would measure this machine, and not the server."""
    with _served() as site, chromium() as browser, phone(browser, slow_network=True) as page:
        path, asked = f"{site}{FOLDER}learn.html", []
        with phone(browser) as scout:
            scout.on("request", lambda request: asked.append("/" + request.url.removeprefix(site)))
            scout.goto(path, wait_until="networkidle")
        with ThreadPoolExecutor(PHONES) as crowd:
            start = perf_counter()
            size = max(crowd.map(_visit, [site] * PHONES, [asked] * PHONES))
            served = perf_counter() - start
            others = crowd.map(_visit, [site] * (PHONES - 1), [asked] * (PHONES - 1))
            page.goto(path, wait_until="commit")
            ready = page.wait_for_function(READY).json_value() / 1000
            list(others)
        page.reload()
        again = page.evaluate(TRANSFERRED)
    what = f"{PHONES} phones ask for the path at once, until all have all of it"
    found = f"{served:.1f} s for {len(asked)} files and {size / 1000:.0f} kB each"
    yield Result(what, found, f"at most {SERVING} s", served <= SERVING)
    what = "One of them, at 1.6 Mbit/s and 150 ms, can play it"
    found = f"{ready:.1f} s, and a reload costs {again / 1000:.1f} kB"
    yield Result(what, found, f"at most {PLAYING} s", ready <= PLAYING)
    size = max(path.stat().st_size for path in SITE.glob("notebooks/*/*/pocket.html"))
    what = "The largest file for the group chat"
    yield Result(what, f"{size / 1000:.0f} kB", "under 2 MB", size < LARGEST_FILE)


def _timed(what: str, start: float, most: float, note: str = "") -> Result:
    took = perf_counter() - start
    return Result(f"Stalled, {what}", f"{took:.1f} s{note}", f"at most {most} s", took <= most)


def stalled() -> Iterator[Result]:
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
                start = perf_counter()
                page.goto(site + address)
                page.wait_for_selector(working)
                waited = f", of which {page.evaluate(WAITED):.1f} s until its first byte"
                yield _timed(what, start, OPENING, waited)
            start = perf_counter()
            page.fill("[data-search=input]", "Can the captain bid guns?")
            page.wait_for_selector("a[data-search=result]")
            yield _timed("search answers", start, ANSWERING)
            start = perf_counter()
            page.locator(".kraken-entry [data-show]").first.click()
            page.wait_for_selector("kraken-steps[data-place]")
            yield _timed("a demonstration shows", start, ANSWERING)
