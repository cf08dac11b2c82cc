"""How heavy a lesson is, and how long the book takes to build."""

import gzip
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

from benchmarks.result import Result

ROOT = Path(__file__).parents[1]
HEAVIEST = 350_000


def weight() -> Iterator[Result]:
    """Everything that Chromium asks for on a first visit, and the icon, which it may ask for."""
    site = ROOT / "_build/html"
    weights = {}
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=chromium)
        for lesson in sorted(site.glob("notebooks/*/*/*.html")):
            page = browser.new_page()
            page.goto(lesson.as_uri(), wait_until="networkidle")
            files = {Path(url2pathname(urlsplit(request.url).path)) for request in page.requests()}
            files.add(site / "static/kraken.svg")
            weights[lesson] = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
            page.close()
    lesson = max(weights, key=lambda path: weights[path])
    yield Result(
        f"First visit to the heaviest of {len(weights)} pages, gzipped",
        f"{weights[lesson] / 1000:.0f} kB ({lesson.relative_to(site)})",
        f"at most {HEAVIEST // 1000} kB",
        weights[lesson] <= HEAVIEST,
    )


def _build(root: Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "kraken_rules", "build"]
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    return time.perf_counter() - start


def rebuild() -> Iterator[Result]:
    """The edit is to an English notebook, so its three translations are run again too."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch) / "book"
        shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "_build"))
        cold = _build(root)
        notebook = root / "notebooks/en/feed-the-kraken/mutiny.ipynb"
        source = notebook.read_text(encoding="utf-8")
        edited = source.replace("Bid(Greta, 2)", "Bid(Greta, 3)")
        if edited == source:
            raise RuntimeError(f"{notebook.name} no longer holds the bid that this edits")
        notebook.write_text(edited, encoding="utf-8")
        warm = _build(root)
    yield Result(
        "Rebuild after editing one notebook",
        f"{warm:.1f} s against {cold:.1f} s cold, ratio {warm / cold:.2f}",
        "at most 0.20",
        warm <= cold / 5,
    )
