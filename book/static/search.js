// The search box. The game's index is fetched at its first touch, and ranked on the device.

import { element, lang, one, words } from "./dom.js";
import { Index } from "./search-ranking.js";
import { resultsOf } from "./search-results.js";

const MOST = { answers: 6, nearest: 3, elsewhere: 1 };
const RETRY = 2000; // milliseconds after a fault
const game = document.body.dataset.game ?? "";
const box = one(".search");
const input = /** @type {HTMLInputElement} */ (one("input", box));
const status = one("[role=status]", box);
const results = one("[data-search=results]", box);
/** @type {Map<string, Promise<Index>>} */
const indexes = new Map();
let patience = 4000; // it grows, so that a slow connection gets there in the end
let retry = 0;
let latest = 0;

/** @param {string} name */
async function fetchIndex(name) {
  const address = new URL(`../search/${lang}/${name}.json`, import.meta.url);
  try {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(address, { cache: "no-cache", signal });
    return new Index(await response.json());
  } catch (error) {
    indexes.delete(name);
    patience = Math.min(2 * patience, 30_000);
    throw error;
  }
}

/** @param {string} name */
function indexOf(name) {
  const index = indexes.get(name) ?? fetchIndex(name);
  indexes.set(name, index);
  return index;
}

/**
 * @param {"" | "loading" | "failed" | "none"} state
 * @param {HTMLElement[]} found
 */
function show(state, found = []) {
  results.replaceChildren(...found);
  box.querySelector("[data-search=browse]")?.toggleAttribute("hidden", !state);
  // Said once, or a screen reader would repeat it at every letter.
  const said = `${state} ${found.length > 0}`;
  if (status.dataset.said === said) return;
  status.dataset.said = said;
  status.replaceChildren();
  if (!state) return;
  const message = element(state === "none" ? "b" : "span", { textContent: words(box, state) });
  message.dataset.search = state;
  status.append(message, found.length ? ` ${words(box, "nearest")}` : "");
}

/**
 * Only a sure answer is worth showing from a game that is not on the table.
 * @param {string} name
 * @param {string} query
 */
async function fromOtherGame(name, query) {
  const index = await indexOf(name);
  const { cards, sure } = index.find(query);
  return resultsOf(sure ? cards.slice(0, MOST.elsewhere) : [], index, name, box);
}

async function search() {
  const query = input.value.trim();
  const turn = ++latest;
  clearTimeout(retry);
  delete results.dataset.query;
  if (!query) return show("");
  if (!status.querySelector("[data-search=failed]")) {
    retry = setTimeout(() => show("loading"), 200);
  }
  const index = await indexOf(game).catch(() => undefined);
  if (turn !== latest) return; // the reader has typed on
  clearTimeout(retry);
  if (!index) {
    retry = setTimeout(search, RETRY);
    return show("failed");
  }
  const { cards, sure } = index.find(query);
  const best = cards.slice(0, sure ? MOST.answers : MOST.nearest);
  show(sure ? "" : "none", resultsOf(best, index, game, box, sure));
  results.dataset.query = query;
  // Never waited for: a saved copy holds this game alone.
  for (const name of sure ? [] : index.others) {
    fromOtherGame(name, query).then(
      (found) => turn === latest && results.append(...found),
      () => {},
    );
  }
}

function remember() {
  history.replaceState({ ...history.state, query: input.value }, "");
}

input.addEventListener("focus", () => indexOf(game).catch(() => {})); // `search` tells of a fault
input.addEventListener("input", search);
input.addEventListener("change", remember);
input.addEventListener("keydown", ({ key }) => {
  // A phone's keyboard covers the results.
  if (key === "Enter" && matchMedia("(pointer: coarse)").matches) input.blur();
});
box.addEventListener("click", remember);
input.value ||= history.state?.query ?? "";
search();
