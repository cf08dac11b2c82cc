// Draws a practice game's screen, as the engine wrote it.

import { all, element, one, words } from "./dom.js";

/**
 * @typedef {object} Game What is stored.
 * @property {{game?: string, moves?: unknown[]}} record
 * @property {number} seat
 * @property {boolean} over
 * @property {number} told
 * @property {object} ahead The record that Redo leads back to, or an empty one.
 * @property {boolean} card_waits Whether the any-moment card is to be played when it can be.
 */
/**
 * @typedef {object} Screen Its texts are HTML, except `you`, `turn`, `card` and `notice`.
 * @property {"telling" | "deciding" | "over"} mode
 * @property {Game} game
 * @property {string} you
 * @property {boolean} own_cards
 * @property {string} shapes
 * @property {string} picture
 * @property {string} table The picture of all of it, where `picture` is a scene.
 * @property {string} turn
 * @property {string} caption
 * @property {string} offers
 * @property {string} asides
 * @property {string} told
 * @property {{label: string, note: string, pressed: boolean} | null} card
 * @property {boolean} out The reader will not move again.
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
  // Only the scene has spots to tap.
  if (screen.mode === "deciding") control("table").setAttribute("aria-pressed", "false");
  drawPicture(screen);
  drawCard(screen);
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
function drawCard({ card }) {
  control("card").hidden = !card;
  control("card").textContent = card?.label ?? "";
  control("card").classList.toggle("pressed", Boolean(card?.pressed));
  const note = part(".card-note");
  // Written anew, it would be read aloud at every step.
  if (note.textContent !== (card?.note ?? "")) note.textContent = card?.note ?? "";
  note.classList.toggle("kraken-speech", Boolean(card?.pressed));
}

/** The picture, the question and its buttons, or as much as fits from the top down. */
export function bringChoicesIntoView() {
  for (const each of [".offers", ".own"]) bringIntoView(each);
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
  control("skip").textContent = words(table, screen.out ? "skip-to-end" : "skip");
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
