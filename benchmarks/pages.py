"""How heavy a page is, how soon it works, and how smoothly it steps."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.browser import SITE, chromium, gzipped, phone, serving
from benchmarks.result import Result
from kraken_rules.facade import GAMES

LESSON, LOOK_UP = 150_000, 350_000  # bytes
WHOLE_SITE, SAVED = 100e6, 8e6
STOCK_SHARE = 0.4
SLOWEST_STEP = 50  # milliseconds
# The milliseconds between steps, and the most steps of each example.
PACES = {"back to back": (0, 1000), "a second apart": (1000, 10)}

LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"
FIRST_STEP = """() => {
  document.querySelector("[data-step=next]").click();
  return document.querySelector("[data-step=slider]").value > 1 && performance.now();
}"""
# Each step is timed until its frame has been drawn. A scripted click excuses no layout shift.
STEPPING = """async (steps, [pause, most]) => {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const next = steps.querySelector("[data-step=next]"), times = [];
  steps.scrollIntoView();
  await drawn();
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({ type: "layout-shift" });
  let shifted = 0;
  while (next.ariaDisabled !== "true" && times.length < most) {
    if (pause) await new Promise((done) => setTimeout(done, pause));
    const start = performance.now();
    next.click();
    await drawn();
    times.push(performance.now() - start);
    for (const { value } of shifts.takeRecords()) shifted += value;
  }
  return [times, shifted];
}"""


@cache
def _weights() -> dict[str, int]:
    """Everything that Chromium asks for on a first visit, and the icon, which it may ask for."""
    weights = {}
    with chromium() as browser, serving(SITE) as site, phone(browser) as page:
        asked: set[str] = set()
        page.on("request", lambda request: asked.add(urlsplit(request.url).path[1:]))
        page.route("**/*", lambda route: route.continue_())  # which turns the cache off
        for path in sorted(SITE.glob("notebooks/*/*/*.html")):
            if path.name != "print.html":
                asked.clear()
                page.goto(site + (name := path.relative_to(SITE).as_posix()))
                if path.stem in ("index", "table"):  # they fetch more once they have loaded
                    page.wait_for_load_state("networkidle")
                weights[name] = sum(len(gzipped(SITE / f)) for f in {*asked, "static/kraken.svg"})
    return weights


def _heaviest(faq: bool = False) -> str:
    return max(
        (name for name in _weights() if name.endswith("/faq.html") == faq),
        key=_weights().__getitem__,
    )


def weight() -> Iterator[Result]:
    for what, name, most in (
        ("other page", _heaviest(), LESSON),
        ("FAQ", _heaviest(True), LOOK_UP),
    ):
        found = f"{_weights()[name] / 1000:.0f} kB ({name})"
        what = f"First visit to the heaviest {what}, gzipped"
        yield Result(what, found, f"at most {most // 1000} kB", _weights()[name] <= most)


def storage() -> Iterator[Result]:
    # As `du` counts: every file takes whole blocks.
    size = sum(path.stat().st_blocks * 512 for path in SITE.rglob("*"))
    found, target = f"{size / 1e6:.0f} MB", f"at most {WHOLE_SITE / 1e6:.0f} MB"
    yield Result("The whole site on disk", found, target, size <= WHOLE_SITE)
    for game in GAMES:
        lists = SITE.glob(f"notebooks/*/{game}/offline.json")
        size = max(json.loads(path.read_bytes())["book"]["bytes"] for path in lists)
        found, target = f"{size / 1e6:.1f} MB", f"at most {SAVED / 1e6:.0f} MB"
        yield Result(f"{game} saved for offline, without the engine", found, target, size <= SAVED)


def _load_time(browser: Browser, address: str, steps: bool) -> float:
    with phone(browser, slow_cpu=True, slow_network=True) as page:
        # The stock page also asks other hosts for scripts. Here they cost it no time.
        page.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda route: route.abort())
        page.goto(address, timeout=120_000)
        if not steps:
            return float(page.wait_for_function(LOADED).json_value())
        return float(page.wait_for_function(FIRST_STEP).json_value())


def loading() -> Iterator[Result]:
    """The stock page is the notebook page of `jupyter-book create`'s own sample book."""
    lesson = max((name for name in _weights() if "whole-game" in name), key=_weights().__getitem__)
    with TemporaryDirectory() as scratch:
        stock = Path(scratch) / "stock"
        for command in ("create", "build"):
            tool = Path(sys.executable).with_name("jupyter-book")
            subprocess.run([tool, command, stock], check=True, capture_output=True)
        with chromium() as browser, serving(SITE) as ours, serving(stock / "_build/html") as theirs:
            addresses = ((ours + lesson, True), (f"{theirs}markdown-notebooks.html", False))
            runs = [[_load_time(browser, *each) for each in addresses] for _run in range(3)]
    our_time, stock_time = map(median, zip(*runs, strict=True))
    yield Result(
        f"Until {lesson} has loaded and steps, on a slow phone",
        f"{our_time:.0f} ms against a stock page's {stock_time:.0f}, "
        f"ratio {our_time / stock_time:.2f}",
        f"at most {STOCK_SHARE}",
        our_time <= STOCK_SHARE * stock_time,
    )


def stepping() -> Iterator[Result]:
    with chromium() as browser, serving(SITE) as site:
        for pace, lesson in product(PACES, sorted(SITE.glob("notebooks/fi/*/whole-game.html"))):
            with phone(browser, slow_cpu=True) as page:
                page.goto(site + lesson.relative_to(SITE).as_posix())
                examples = page.locator("kraken-steps[data-place]")
                examples.first.wait_for()
                runs = [each.evaluate(STEPPING, PACES[pace]) for each in examples.all()]
            times = sorted(time for run, _shift in runs for time in run)
            slow, shift = times[len(times) * 95 // 100], sum(shift for _run, shift in runs)
            yield Result(
                f"One step with the CPU slowed fourfold, {pace}, {lesson.parent.name}",
                f"{slow:.0f} ms at the 95th percentile of {len(times)}, "
                f"median {median(times):.0f} ms, slowest {times[-1]:.0f} ms, "
                f"layout shift {shift:.3f}",
                f"under {SLOWEST_STEP} ms and no shift",
                slow < SLOWEST_STEP and not shift,
            )
