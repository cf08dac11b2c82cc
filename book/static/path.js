// The ten-minute path and the quiz: one screen at a time, with progress.

import { all, one, pressed, words } from "./dom.js";
import { followLink, showOnly } from "./pager.js";
import { Store } from "./store.js";

await customElements.whenDefined("kraken-steps");

const meter = one(".meter");
const buttons = one(".onward");
/** @type {HTMLElement | null} Only a quiz has one. */
const result = document.querySelector(".result");
/** @type {(HTMLElement & {name: string, reset(): void})[]} */
const questions = all("kraken-steps[data-rule]");
const parts = result ? [...questions, result] : all("article section:has(> h2)");
const fresh = { part: 0, answers: /** @type {Record<string, boolean>} */ ({}) };
const store = new Store(result ? "quiz" : "learn", fresh, catchUp);
let shown = 0;

/** @param {string} name */
const button = (name) => one(`[data-go=${name}]`, buttons);
const dropLink = () => history.replaceState(null, "", location.pathname);

/** @param {HTMLElement} result */
function showResult(result) {
  const missed = questions.filter(({ name }) => store.state.answers[name] !== true);
  const score = one("[data-score]", result);
  const total = questions.length;
  score.textContent = words(score, "score", { n: total - missed.length, total });
  const lessons = new Set(missed.map((question) => question.getAttribute("data-lesson")));
  const links = all("#chapters li").filter((li) => lessons.has(one("a", li).getAttribute("href")));
  one("ul", result).replaceChildren(...links.map((item) => item.cloneNode(true)));
  one("[data-again]", result).hidden = !missed.length;
}

// The way on stays modest while a question is open or playing out, so that nobody skips it by habit.
function showButtons() {
  const here = questions.filter((question) => parts[shown].contains(question));
  const open = here.some(({ name }) => !(name in store.state.answers));
  const last = shown === parts.length - 1;
  button("back").hidden = shown === 0;
  button("skip").hidden = last || !open;
  button("next").hidden = last || open;
  button("restart").hidden = !last;
  button("next").classList.toggle("primary", here.every(({ dataset }) => dataset.place));
}

function show() {
  shown = showOnly(parts, store.state.part);
  const total = result ? questions.length : parts.length;
  const n = Math.min(shown + 1, total);
  Object.assign(one("progress", meter), { max: total, value: n });
  one("span", meter).textContent = words(meter, "place", { n, total });
  document.body.dataset.part = shown === parts.length - 1 ? "last" : shown ? "middle" : "first";
  showButtons();
  if (result) showResult(result);
}

function catchUp() {
  if (store.state.part !== shown) dropLink();
  show();
}

/** @param {number} part */
function go(part) {
  store.change((state) => state.part = part);
  show();
}

/** Whether the reader went through with it. */
function forgetAnswers() {
  store.refresh();
  if (Object.keys(store.state.answers).length && !confirm(words(button("restart"), "confirm"))) {
    return false;
  }
  store.change((state) => state.answers = {});
  for (const question of questions) question.reset();
  return true;
}

buttons.addEventListener("click", (event) => {
  const way = pressed(event, "[data-go]")?.dataset.go;
  if (!way || (way === "restart" && !forgetAnswers())) return;
  dropLink();
  go({ back: shown - 1, restart: 0 }[way] ?? shown + 1);
  meter.focus();
  meter.scrollIntoView();
});

for (const question of questions) {
  question.addEventListener("answer", (event) => {
    const right = /** @type {CustomEvent<boolean>} */ (event).detail;
    store.change((state) => state.answers[question.name] ??= right); // the first try counts
  });
}
for (const moment of ["click", "keyup"]) addEventListener(moment, showButtons);
addEventListener("hashchange", () => followLink(parts, go));

meter.hidden = false;
buttons.hidden = false;
one("article h1").after(meter);
if (result) questions[questions.length - 1].after(result);
parts[parts.length - 1].after(buttons);
show();
// After Back or a reload, the address may be older than the stored place.
const [arrival] = performance.getEntriesByType("navigation");
if (/** @type {PerformanceNavigationTiming} */ (arrival)?.type === "navigate") {
  followLink(parts, go);
}
