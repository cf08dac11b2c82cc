// Draws a practice game's screen, as the engine wrote it.

import { all, element, one } from "./dom.js";

/**
 * @typedef {object} Game What is stored.
 * @property {{game?: string, moves?: unknown[]}} record
 * @property {number} seat
 * @property {boolean} over
 * @property {number} told
 * @property {object} ahead The record that Redo leads back to, or an empty one.
 */
/**
 * @typedef {object} Screen Its texts are HTML, except `you`, `turn` and `notice`.
 * @property {"telling" | "deciding" | "over"} mode
 * @property {Game} game
 * @property {string} you
 * @property {string} shapes
 * @property {string} picture
 * @property {string} table The picture of all of it, where `picture` is a scene.
 * @property {string} turn
 * @property {string} caption
 * @property {string} offers
 * @property {string} asides
 * @property {string} told
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string} [key]
 * @property {string} [notice]
 */

export const table = one("kraken-practice");
/** @param {string} selector */
export const part = (selector) => one(selector, table);
/** @type {(name: string) => HTMLInputElement} */
export const control = (name) => one(`[data-practice=${name}]`, table);
/** @param {string} selector */
export const bringIntoView = (selector) => part(selector).scrollIntoView({ block: "nearest" });

/**
 * @param {Screen} screen
 * @param {boolean} paused
 */
export function draw(screen, paused) {
  const hadFocus = part(".board").contains(document.activeElement);
  table.dataset.mode = screen.mode;
  part(".you").textContent = screen.you;
  part(".kraken-turn").textContent = screen.turn;
  drawPicture(screen);
  part(".kraken-caption").innerHTML = screen.caption;
  part(".offers").innerHTML = screen.offers;
  part(".asides div").innerHTML = screen.asides;
  part(".kraken-strip").innerHTML = screen.told;
  if (screen.key !== undefined) part(".key").innerHTML = screen.key;
  for (const stale of [".kraken-verdict", ".replay"]) part(stale).replaceChildren();
  part(".forbidden").hidden = !part(".offers template");
  part(".kraken-story").hidden = !screen.told;
  part(".asides").hidden = !screen.asides;
  drawControls(screen, paused);
  const lostFocus = !part(".board :focus:not(:disabled, [hidden])");
  if (hadFocus && lostFocus) part(".kraken-words").focus({ preventScroll: true });
}

/** @param {Screen} screen */
export function drawPicture(screen) {
  const whole = control("table").getAttribute("aria-pressed") === "true";
  part(".kraken-picture").innerHTML = whole ? screen.table : screen.picture;
  part(".kraken-picture").classList.toggle("kraken-whole", whole);
  control("table").disabled = !screen.table;
}

/**
 * @param {Screen} screen
 * @param {boolean} paused
 */
export function drawControls(screen, paused) {
  for (const name of ["pause", "resume", "next", "skip"]) {
    control(name).disabled = screen.mode !== "telling";
  }
  control("undo").disabled = !screen.can_undo;
  control("redo").disabled = !screen.can_redo;
  control("hint").disabled = screen.mode !== "deciding";
  control("pause").hidden = paused;
  control("resume").hidden = !paused;
  control("replay").hidden = screen.mode !== "over";
}

/** @param {{offer: number | null, words: string}} hint */
export function drawHint({ offer, words }) {
  const speech = element("p", { className: "kraken-speech", textContent: words });
  part(".kraken-verdict").replaceChildren(speech);
  for (const each of all(`[data-offer="${offer}"]`, table)) each.classList.add("hinted");
  bringIntoView(".kraken-verdict");
}
