// The ten-minute path and the quiz: one screen at a time, with progress.

import { pager } from "./pager.js";
import { keep } from "./store.js";

const [meter, buttons, result] = [".meter", ".onward", ".result"].map((name) => document.querySelector(name));
const questions = [...document.querySelectorAll("kraken-steps[data-rule]")];
const parts = result ? [...questions, result] : [...document.querySelectorAll("article section:has(> h2)")];
const [state, save] = keep(result ? "quiz" : "learn", { part: 0, answers: {} });
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const button = (name) => buttons.querySelector(`[data-go=${name}]`);

function showResult() {
  const missed = questions.filter(({ name }) => state.answers[name] !== true);
  const score = result.querySelector("[data-score]");
  score.textContent = fill(score.dataset.score, { n: questions.length - missed.length, total: questions.length });
  const lessons = new Set(missed.map(({ dataset }) => dataset.lesson));
  const links = [...document.querySelectorAll("#chapters li")].filter((item) => lessons.has(item.firstChild.getAttribute("href")));
  result.querySelector("ul").replaceChildren(...links.map((item) => item.cloneNode(true)));
  result.querySelector("[data-again]").hidden = !missed.length;
}

// The way on stays modest while a question is open or playing out, so that nobody skips it by habit.
function showButtons(index) {
  const open = questions.some((question) => parts[index].contains(question) && !(question.name in state.answers));
  const last = index === parts.length - 1;
  button("back").hidden = index === 0;
  button("skip").hidden = last || !open;
  button("next").hidden = last || open;
  button("restart").hidden = !last;
  const unwatched = questions.some((question) => parts[index].contains(question) && !question.dataset.place);
  button("next").classList.toggle("primary", !unwatched);
}

const go = pager(parts, state, save, (index) => {
  const total = result ? questions.length : parts.length;
  const n = Math.min(index + 1, total);
  Object.assign(meter.querySelector("progress"), { max: total, value: n });
  meter.querySelector("span").textContent = fill(meter.dataset.place, { n, total });
  document.body.dataset.part = index === parts.length - 1 ? "last" : index ? "middle" : "first";
  showButtons(index);
  if (result) showResult();
});

buttons.onclick = ({ target }) => {
  const by = { back: -1, skip: 1, next: 1, restart: -Infinity }[target.dataset.go];
  if (!by) return;
  if (target.dataset.go === "restart") {
    state.answers = {};
    for (const question of questions) question.reset();
  }
  go(state.part + by);
  meter.focus();
  meter.scrollIntoView();
};

document.addEventListener("answer", ({ target, detail }) => {
  state.answers[target.name] ??= detail; // the first try counts
  save();
});
for (const event of ["click", "keyup"]) addEventListener(event, () => showButtons(state.part));

meter.hidden = buttons.hidden = false;
document.querySelector("article h1").after(meter);
if (result) questions.at(-1).after(result);
parts.at(-1).after(buttons);
