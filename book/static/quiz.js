// The quiz: a question at a time. It remembers each answer, and offers the missed ones again.

import { all, element, one, pressed, words } from "./dom.js";
import { followLink, showOnly } from "./pager.js";
import { Store } from "./store.js";

await customElements.whenDefined("kraken-steps");

/** @typedef {import("../../kraken_rules/steps/page/steps.js").KrakenSteps} Question */

const meter = one(".meter");
const buttons = one(".onward");
const result = one(".result");
/** @type {Question[]} */
const questions = all("kraken-steps[data-rule]");
const parts = [...questions, result];
const fresh = {
  part: 0,
  answers: /** @type {Record<string, boolean>} */ ({}),
  chosen: /** @type {Record<string, number>} */ ({}),
  mended: /** @type {string[]} */ ([]),
  retrying: /** @type {string[]} */ ([]),
};
const store = new Store("quiz", fresh, catchUp);
let shown = 0;

/** @param {string} name */
const button = (name) => one(`[data-go=${name}]`, buttons);
const dropLink = () => history.replaceState(null, "", location.pathname);
/** @param {Question} question */
const isKnown = ({ name }) => store.state.answers[name] || store.state.mended.includes(name);

/** The numbers of the questions in this round: all of them, or those that are being retried. */
function round() {
  const { retrying } = store.state;
  const again = [...questions.keys()].filter((n) => retrying.includes(questions[n].name));
  return again.length && (again.includes(shown) || parts[shown] === result)
    ? again
    : [...questions.keys()];
}

/** @param {Question} question */
function isOpen({ name }) {
  const { answers, chosen, retrying } = store.state;
  return !(name in chosen) && (retrying.includes(name) || !(name in answers));
}

/** @param {Question} question */
function missedLine(question) {
  const line = element("li", {});
  const asked = element("template", {
    innerHTML: question.pool.run(question.setting).at(-1)?.caption,
  });
  const textContent = one(".kraken-question", asked.content).textContent;
  const how = words(result, question.name in store.state.answers ? "wrong" : "skipped");
  const lesson = one(`#chapters [href="${question.dataset.lesson}"]`)?.cloneNode(true) ?? "";
  const onclick = () => go(questions.indexOf(question));
  line.append(
    element("button", { textContent, onclick }),
    element("small", { textContent: `${how} · ` }),
  );
  line.lastElementChild?.append(lesson);
  return line;
}

function showResult() {
  const score = one("[data-score]", result);
  const right = questions.filter(({ name }) => store.state.answers[name]).length;
  score.textContent = words(score, "score", { n: right, total: questions.length });
  const missed = questions.filter((question) => !isKnown(question));
  one("ul", result).replaceChildren(...missed.map(missedLine));
  one("[data-again]", result).hidden = !missed.length;
  one("[data-known]", result).hidden = Boolean(missed.length);
}

function showButtons() {
  const last = parts[shown] === result;
  const open = !last && isOpen(questions[shown]);
  button("back").hidden = shown === round()[0];
  button("skip").hidden = !open;
  button("next").hidden = last || open;
  button("retry").hidden = !last || questions.every(isKnown);
  button("restart").hidden = !last;
}

// A question that has been answered opens on its answer.
function showAnswer() {
  const question = questions[shown];
  if (!question || question.detour) return;
  question.reset();
  const { answers, chosen } = store.state;
  const { choices } = question.frame;
  // The first release kept only whether an answer was right.
  const right = choices.findIndex((choice) => choice.right);
  const index = chosen[question.name] ?? (answers[question.name] && !isOpen(question) ? right : -1);
  if (choices[index]) question.take(index);
}

function show() {
  shown = showOnly(parts, store.state.part);
  const total = round().length;
  const n = round().indexOf(shown) + 1 || total;
  Object.assign(one("progress", meter), { max: total, value: n });
  one("span", meter).textContent = words(meter, "place", { n, total });
  document.body.dataset.part = parts[shown] === result ? "last" : shown ? "middle" : "first";
  showAnswer();
  showButtons();
  if (parts[shown] === result) showResult();
}

function catchUp() {
  if (store.state.part !== shown) dropLink();
  for (const question of questions.filter(isOpen)) question.reset();
  show();
}

/** @param {number} part */
function go(part) {
  dropLink();
  store.change((state) => state.part = part);
  show();
  meter.focus();
  meter.scrollIntoView();
}

/** @type {Record<string, () => void>} */
const ways = {
  back: () => go(round().filter((n) => n < shown).at(-1) ?? 0),
  next: () => go(round().find((n) => n > shown) ?? questions.length),
  skip: () => ways.next(),
  retry() {
    const missed = questions.filter((question) => !isKnown(question));
    store.change((state) => {
      state.retrying = missed.map(({ name }) => name);
      for (const name of state.retrying) delete state.chosen[name];
    });
    for (const question of missed) question.reset();
    go(questions.indexOf(missed[0]));
  },
  restart() {
    store.refresh();
    const answered = Object.keys(store.state.answers).length;
    if (answered && !confirm(words(button("restart"), "confirm"))) return;
    store.change((state) => Object.assign(state, structuredClone(fresh)));
    for (const question of questions) question.reset();
    go(0);
  },
};

buttons.addEventListener(
  "click",
  (event) => ways[pressed(event, "[data-go]")?.dataset.go ?? ""]?.(),
);

for (const question of questions) {
  question.addEventListener("answer", (event) => {
    const { right, index } = /** @type {CustomEvent} */ (event).detail;
    const { name } = question;
    store.change((state) => {
      // Only an answer that is given before its reason has been seen counts.
      if (name in state.chosen) return;
      if (right && name in state.answers) state.mended.push(name);
      state.answers[name] ??= right;
      state.chosen[name] = index;
    });
    showButtons();
  });
}
/** @param {number} part */
const linkedTo = (part) => (store.change((state) => state.part = part), show());
addEventListener("hashchange", () => followLink(parts, linkedTo));

meter.hidden = false;
buttons.hidden = false;
one("article h1").after(meter);
questions[questions.length - 1].after(result, buttons);
show();
// After Back or a reload, the address may be older than the stored place.
const [arrival] = performance.getEntriesByType("navigation");
if (/** @type {PerformanceNavigationTiming} */ (arrival)?.type === "navigate") {
  followLink(parts, linkedTo);
}
