"""How soon a practice game starts in the browser, and how quickly it answers."""

from collections.abc import Iterator, Sequence
from statistics import mean, median

from playwright.sync_api import Page

from benchmarks.browser import SITE, chromium, phone, serving
from benchmarks.result import Result
from kraken_rules.facade import GAMES

BARE = """async () => {
  const folder = new URL(`../../../${JSON.parse(runtime.textContent).pyodide}/`, location.href);
  const program = `
    import { loadPyodide } from "${folder}pyodide.js";
    import createPyodideModule from "${folder}pyodide.asm.js";
    const pyodide = await loadPyodide({ indexURL: "${folder}", createPyodideModule });
    postMessage(pyodide.runPython("1"));`;
  const start = performance.now();
  const script = URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  await new Promise((done) => (new Worker(script, { type: "module" }).onmessage = done));
  return performance.now() - start;
}"""
# Presses buttons as fast as the page answers. Every press is timed until its frame is drawn.
PLAYING = """async () => {
  const table = document.querySelector("kraken-practice"), part = (s) => table.querySelector(s);
  async function press(button, watched = ".kraken-caption") {
    const start = performance.now();
    await new Promise((done) => {
      const watcher = new MutationObserver(() => (watcher.disconnect(), done()));
      watcher.observe(part(watched), { childList: true });
      button.click();
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  }
  const control = (name) => part(`[data-practice=${name}]`), moves = [], bots = [];
  let start = await press(control("start"));
  control("pause").click();
  if (!part("[data-move]")) start += await press(control("skip"));
  while (table.dataset.mode !== "over") {
    if (table.dataset.mode === "telling") bots.push(await press(control("next")));
    else {
      await press(control("hint"), ".kraken-verdict");
      moves.push(await press(part("button.hinted") ?? part("[data-move]")));
    }
  }
  return { start, moves, bots };
}"""


def _slow(times: Sequence[float]) -> float:
    return sorted(times)[len(times) * 95 // 100]


def _open(page: Page, site: str, game: str) -> Page:
    page.goto(f"{site}notebooks/fi/{game}/practice.html", wait_until="networkidle")
    return page


def practice() -> Iterator[Result]:
    with chromium() as browser, serving(SITE) as site:
        for game in GAMES:
            bare, games = [], []
            for _run in range(3):
                with phone(browser) as page:
                    bare.append(_open(page, site, game).evaluate(BARE))
                with phone(browser) as page:
                    games.append(_open(page, site, game).evaluate(PLAYING))
            ours, theirs = median(each["start"] for each in games), median(bare)
            found = (
                f"{ours:.0f} ms against a bare Pyodide's {theirs:.0f}, ratio {ours / theirs:.2f}"
            )
            yield Result(f"{game}, start to first move", found, "at most 1.5", ours <= 1.5 * theirs)
            for key, what, most in (
                ("moves", "a move is shown", 100),
                ("bots", "a bot's step", 200),
            ):
                slow = _slow([time for each in games for time in each[key]])
                found = f"{slow:.0f} ms at the 95th percentile"
                yield Result(f"{game}, {what}", found, f"at most {most} ms", slow <= most)
            quarters = [(each["moves"], max(1, len(each["moves"]) // 4)) for each in games]
            early = mean(time for moves, n in quarters for time in moves[:n])
            late = mean(time for moves, n in quarters for time in moves[-n:])
            found = f"{late:.0f} ms in the last quarter against {early:.0f} in the first"
            yield Result(f"{game}, a late move", found, "at most twice", late <= 2 * early)
