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
# Presses Start and nothing else. The engine is ready when the loading bar goes.
UNTOUCHED = """() => new Promise((done) => {
  const table = document.querySelector("kraken-practice"), part = (s) => table.querySelector(s);
  const start = performance.now();
  let ready = start;
  const loading = new MutationObserver(() => ready = performance.now());
  loading.observe(part(".loading"), { attributeFilter: ["hidden"] });
  const drawn = () => done({ start: performance.now() - start, ready: performance.now() - ready });
  new MutationObserver(() => part("[data-move]") && requestAnimationFrame(() => setTimeout(drawn)))
    .observe(part(".offers"), { childList: true });
  part("[data-practice=start]").click();
})"""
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
  while (table.dataset.mode !== "over") {
    if (table.dataset.mode === "telling") {
      if (!bots.length) control("pause").click();
      bots.push(await press(control("next")));
    } else {
      await press(control("hint"), ".kraken-verdict");
      moves.push(await press(part("button.hinted") ?? part("[data-move]")));
    }
  }
  return { moves, bots };
}"""


def _slow(times: Sequence[float]) -> float:
    return sorted(times)[len(times) * 95 // 100]


def _open(page: Page, site: str, game: str) -> Page:
    page.goto(f"{site}notebooks/fi/{game}/practice.html", wait_until="networkidle")
    return page


def _fullest_table(page: Page) -> Page:
    """The most players, the last seat and any characters: the most moves before the reader's."""
    page.click(".lobby summary")
    for name in ("players", "seat"):
        menu = page.locator(f"[data-menu={name}]")
        menu.select_option(index=menu.locator("option").count() - 1)
    for menu in page.locator("[data-menu=characters]").all():
        menu.select_option("yes")
    return page


def practice() -> Iterator[Result]:
    with chromium() as browser, serving(SITE) as site:
        for game in GAMES:
            bare, games, fullest = [], [], []
            for _run in range(3):
                with phone(browser) as page:
                    bare.append(_open(page, site, game).evaluate(BARE))
                with phone(browser) as page:
                    first = _open(page, site, game).evaluate(UNTOUCHED)
                    games.append(first | page.evaluate(PLAYING))
                with phone(browser) as page:
                    fullest.append(_fullest_table(_open(page, site, game)).evaluate(UNTOUCHED))
            for runs, table in ((games, "usual table"), (fullest, "last seat of the fullest")):
                wait = max(each["ready"] for each in runs)
                what = f"{game}, engine ready to first choice, {table}"
                yield Result(what, f"{wait:.0f} ms at worst", "at most 3000 ms", wait <= 3000)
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
