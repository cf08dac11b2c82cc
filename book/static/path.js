// The path: it keeps the reader's place, and the browser's Back goes back a screen.

import { one } from "./dom.js";
import { Store } from "./store.js";

await customElements.whenDefined("kraken-steps");

/** @type {import("../../kraken_rules/steps/page/steps.js").KrakenSteps} */
const path = one("[data-story=path]");
/** @type {HTMLProgressElement} */
const progress = one(".progress");
const fresh = { part: 0, screen: 0, answers: /** @type {Record<string, boolean>} */ ({}) };
const store = new Store("learn", fresh, () => open(stored()));
const screens = path.pool.run("");
const starts = [...screens.keys()].filter((n) => screens[n].turn !== screens[n - 1]?.turn);

// A chapter and a screen within it, so that a place outlasts a change to an earlier chapter.
function stored() {
  const part = Math.max(0, Math.min(Math.trunc(store.state.part), starts.length - 1));
  const last = (starts[part + 1] ?? screens.length) - 1;
  return Math.min(starts[part] + Math.max(0, Math.trunc(store.state.screen)), last);
}

/** @param {number} screen */
const addressOf = (screen) => `#example=${path.name}&step=${screen + 1}`;

/** @param {number} screen */
function open(screen) {
  history.replaceState({ here: addressOf(screen) }, "", addressOf(screen));
  path.detour = null;
  path.go(screen);
}

function stepped() {
  const screen = path.detour?.[0] ?? path.step;
  const part = starts.filter((start) => start <= screen).length - 1;
  if (screen !== stored()) {
    store.change((state) => Object.assign(state, { part, screen: screen - starts[part] }));
  }
  Object.assign(progress, { max: screens.length, value: screen + 1 });
  const last = screen === screens.length - 1;
  document.body.dataset.part = last ? "last" : screen ? "middle" : "first";
  one(".onward").hidden = !last;
  const { here } = history.state ?? {};
  if (!here) history.replaceState({ here: path.address }, "", path.address);
  else if (here !== path.address) {
    history.pushState({ here: path.address, from: here }, "", path.address);
  }
}

// The page's own Back is the browser's where it can be, or each would undo the other.
function back() {
  if (!path.step) return;
  if (history.state?.from === addressOf(path.step - 1)) history.back();
  else open(path.step - 1);
}

path.addEventListener("answer", (event) => {
  const { right, question } = /** @type {CustomEvent} */ (event).detail;
  store.change((state) => state.answers[question] ??= right); // the first try counts
});
path.addEventListener("step", stepped);
path.one("[data-step=previous]").onclick = back;
path.one("[data-step=back]").onclick = back;
path.one(".kraken-words").after(one(".onward"));
path.before(progress);
progress.hidden = false;
history.scrollRestoration = "manual";

// A link is followed. After a reload or Back from another page, the address may be out of date.
const [arrival] = performance.getEntriesByType("navigation");
const linked = /** @type {PerformanceNavigationTiming} */ (arrival)?.type === "navigate";
if (linked && path.touched) stepped();
else open(stored());
