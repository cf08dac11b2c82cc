// The practice game in hand. It is kept level with the stored one, which another tab may play on.

import { bringChoicesIntoView, bringIntoView, draw, drawControls, part, table } from "./board.js";
import { words } from "./dom.js";
import { answerTo } from "./engine.js";
import { Store } from "./store.js";

/** @typedef {import("./board.js").Game} Game */
/** @typedef {import("./board.js").Screen} Screen */

const NO_GAME = { record: {}, seat: 0, over: false, told: -1, ahead: {}, card_waits: false };
/** @type {Store<Game>} */
const store = new Store("practice", NO_GAME, () => {
  if (!document.hidden) inTurn(catchUp);
});
/** @param {Game} game */
const identity = (game) => JSON.stringify([game.record, game.seat, game.told, game.card_waits]);
let queue = Promise.resolve();
let timer = 0;
let paused = false;
let held = false; // while the reader is choosing another game
let level = ""; // the stored game, as it was when this page last had it
/** @type {Screen | null} */
export let screen = null;

/**
 * @param {string} [message] Its name among the form's messages.
 * @param {string} detail
 */
export function tell(message, detail = "") {
  part(".message").textContent = `${message ? words(table, message) : ""} ${detail}`.trim();
  part(".lessons").hidden = message !== "missing" && message !== "failed";
  if (message || detail) bringIntoView(".message");
}

/**
 * One thing at a time, in the order of the taps.
 * @param {() => unknown} work
 */
export function inTurn(work) {
  queue = queue.then(work).then(() => {}, () => {
    screen = null;
    level = "";
    part(".board").hidden = true;
    part(".lobby").hidden = false;
    tell("failed");
  });
}

/**
 * The engine's answer, or null once the reader has been told why not.
 * @param {unknown[]} request
 */
export async function ask(...request) {
  const answer = await answerTo("practice", request);
  // The engine sends each shape only once, whether or not this screen is then drawn.
  part("defs").insertAdjacentHTML("beforeend", answer.shapes ?? "");
  const elsewhere = `game-${answer.elsewhere}`;
  if (words(table, elsewhere)) tell(elsewhere);
  else if (answer.error) tell("unopened", answer.error);
  else if (answer.refused) tell(undefined, answer.refused);
  else return answer;
  return null;
}

// The bots' turns go on by themselves, at reading speed, while somebody is looking.
function pace() {
  clearTimeout(timer);
  if (screen?.mode !== "telling" || paused || held || document.hidden) return;
  const reading = 700 + 22 * (part(".kraken-caption").textContent ?? "").length;
  timer = setTimeout(() => play(["next"], { unasked: true }), reading);
}

/** @param {boolean} now */
export function pause(now) {
  paused = now;
  if (screen) drawControls(screen, paused);
  pace();
}

/** @param {boolean} now */
export function hold(now) {
  held = now;
  pace();
}

/** @param {Screen} next */
function show(next) {
  screen = next;
  part(".board").hidden = false;
  part(".own-cards").hidden = !next.own_cards;
  draw(next, paused);
  pace();
}

/** @param {Screen} next */
function keep(next) {
  store.change((game) => Object.assign(game, next.game));
  level = identity(next.game);
}

/** @param {Screen} first */
function enter(first) {
  paused = false;
  held = false;
  part(".lobby").hidden = true;
  show(first);
  part(".kraken-words").focus({ preventScroll: true });
  part(".board").scrollIntoView();
  if (first.mode === "deciding") bringChoicesIntoView();
  if (first.notice) tell(undefined, first.notice);
}

function isBehind() {
  store.refresh();
  return Boolean(store.state.record.game) && identity(store.state) !== level;
}

/** Opens the stored game unless it is the one in hand, and says whether it had to. */
export async function catchUp() {
  if (!isBehind()) return false;
  const { record, seat, told, ahead, card_waits } = store.state;
  level = identity(store.state);
  const stored = await ask("resume", record, seat, told < 0 ? null : told, ahead, card_waits);
  if (!stored) {
    // Playing on would write over a game that this version of the site cannot open.
    screen = null;
    part(".board").hidden = true;
    part(".lobby").hidden = false;
  } else if (screen) {
    paused = true; // or both tabs would move the bots
    show(stored);
    part(".sent").textContent = words(table, "caught-up");
  } else {
    enter(stored);
  }
  return true;
}

/**
 * @param {unknown[]} request
 * @param {{unasked?: boolean, aimed?: boolean}} how `aimed` is at a choice of this very screen.
 */
export function play(request, { unasked = false, aimed = false } = {}) {
  const before = screen;
  inTurn(async () => {
    if (await catchUp() || !screen || ((aimed || unasked) && screen !== before)) return;
    const mode = screen.mode;
    const next = await ask(...request);
    if (!next || await catchUp()) return;
    keep(next);
    // Choices that come by themselves must not catch a tap that was meant for something else.
    part(".board").classList.toggle("unasked", unasked);
    part(".sent").textContent = "";
    show(next);
    if (unasked || next.mode === mode) return;
    if (next.mode === "deciding") bringChoicesIntoView();
    else bringIntoView(".kraken-picture");
  });
}

/**
 * Puts a game that the engine has opened in the place of the stored one, if the reader agrees.
 * @param {Screen} first
 */
export async function replaceWith(first) {
  // A tab in the background is not allowed to ask.
  while (document.hidden) {
    await new Promise((done) => addEventListener("visibilitychange", done, { once: true }));
  }
  store.refresh();
  const { record, over } = store.state;
  const same = JSON.stringify(record) === JSON.stringify(first.game.record);
  const atStake = record.moves?.length && !over && !same;
  if (atStake && !confirm(words(table, "replacing"))) {
    screen = null;
    level = ""; // the engine has to go back to it
    return;
  }
  keep(first);
  enter(first);
}

addEventListener("visibilitychange", () => {
  if (!document.hidden && screen) inTurn(catchUp);
  pace();
});
