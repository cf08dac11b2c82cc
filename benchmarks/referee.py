"""How soon the referee's verdict follows the last tap."""

from collections.abc import Iterator
from statistics import median

from benchmarks.browser import SITE, chromium, phone, serving
from benchmarks.result import Result

TARGET = 300  # milliseconds
ROUNDS = 9
# By game: the heaviest ordinary position, and the last tap, which each round turns on or off.
POSITIONS = {
    "feed-the-kraken": (
        "dispute=mutiny&players=9&captain=1&bids=2.2.2.4.5",
        "[data-fact=tongueless] [data-key='2']",
    ),
    "tiny-epic-pirates": (
        "dispute=sailing&square=A1&storms=B1.C3.A3&level=3&deckhands=rigging.cannons.extort.repair",
        "[data-fact=storms] [data-key=B2]",
    ),
    "kraken-up": (
        "dispute=ship&players=4&arrivals=1.2&ships=5.7.9&tip-1=3&tip-2=9&tip-3=1",
        "[data-fact=arrivals] [data-key='3']",
    ),
}
# From the tap until the sentence has been drawn.
TAP = """(control) => new Promise((done) => {
  const verdict = document.querySelector("[data-referee=verdict]"), start = performance.now();
  const watcher = new MutationObserver(() => {
    if (verdict.hasAttribute("aria-busy")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(verdict, { attributeFilter: ["aria-busy"] });
  document.querySelector(control).click();
})"""
STEPS_SHOWN = "[data-referee=steps]:not([inert]) kraken-steps[data-place]"


def referee() -> Iterator[Result]:
    with serving(SITE) as site, chromium() as browser:
        for game, (position, control) in POSITIONS.items():
            with phone(browser) as page:
                page.goto(f"{site}notebooks/en/{game}/referee.html?{position}&v=1")
                times = []
                for _round in range(ROUNDS):
                    page.wait_for_selector(STEPS_SHOWN, timeout=120_000)
                    times.append(page.evaluate(TAP, control))
            found = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
            target = f"at most {TARGET} ms"
            yield Result(f"{game}, last tap to verdict", found, target, max(times) <= TARGET)
