// Reads a routine aloud, so that the host can shut their eyes too. It knows no secrets.

import { keepAwake } from "./awake.js";
import { all, element, lang, one, pressed, words } from "./dom.js";
import { change, state } from "./evening.js";
import { draw, menu, ticked, tongueIn } from "./tongues.js";
import { hush, speak, voice } from "./voice.js";

/** @typedef {import("./tongues.js").Tongue} Tongue */

const RATE = 0.95;

const narrator = one(".kraken-narrator");
/** @type {HTMLDialogElement} */
const stage = one("dialog", narrator);
const troubles = one(".kraken-troubles", narrator);
/** @type {Set<string>} The languages whose voice failed when it was last used. */
const failed = new Set();
let [routine = "none", place = 0] = state().narrating;
/** @type {AudioContext} */
let audio;
let timer = 0;
let turn = 0; // goes up whenever the host interrupts, so that stale callbacks can tell
/** @type {number | null} The seconds that are left, once the line has been said. */
let silence = null;

const lines = () => all(`#${CSS.escape(routine)} li`, narrator);

/**
 * @param {HTMLElement} line
 * @param {Tongue} tongue
 */
function wordsOf(line, { code }) {
  return code === lang ? one("span", line).textContent ?? "" : words(line, `in-${code}`);
}

/**
 * @param {HTMLElement} line
 * @param {Tongue} tongue
 */
function written(line, tongue) {
  const textContent = wordsOf(line, tongue);
  return element("p", { textContent, lang: tongue.spoken, translate: tongue.code === lang });
}

/** @param {string} name */
const note = (name) => one(`[data-note=${name}]`, narrator);

/**
 * @param {string} name
 * @param {Tongue[]} tongues Those that the note is about. With none, it is hidden.
 */
function noteOn(name, tongues) {
  const languages = tongues.map((each) => each.name).join(", ");
  const text = words(note(name), "words", { languages });
  // Only if it differs, or a screen reader would talk over every line.
  if (note(name).dataset.about !== languages) note(name).textContent = text;
  note(name).dataset.about = languages;
  note(name).hidden = !tongues.length;
}

function explain() {
  const voiceless = ticked().filter(({ spoken }) => !voice(spoken));
  const mute = voiceless.length === ticked().length;
  note("mute").hidden = !mute;
  note("several").hidden = ticked().length - voiceless.length < 2;
  noteOn("voiceless", mute ? [] : voiceless);
  noteOn("failed", ticked().filter(({ code }) => failed.has(code)));
}

/** Above the routine that a link leads to, or the link would scroll past them. */
function placeTroubles() {
  const linked = all(".kraken-entry", narrator).find(({ id }) => `#${id}` === location.hash);
  if (linked) linked.prepend(troubles);
  else note("several").after(troubles);
  return linked;
}

/** A device tells that it will not keep the screen on only when it is asked to. */
async function tryStayingAwake() {
  if (!navigator.userActivation?.isActive) return; // without a tap, Safari always refuses
  note("sleepy").hidden = await keepAwake(true);
  keepAwake(stage.open);
}

function arrive() {
  if (!stage.open) placeTroubles()?.scrollIntoView();
}

function listLines() {
  const others = ticked().filter(({ code }) => code !== lang);
  for (const line of all("li", narrator)) {
    one("div", line).replaceChildren(...others.map((tongue) => written(line, tongue)));
  }
}

/** @param {number} times */
function chime(times) {
  for (let n = 0; n < times; n++) {
    const at = audio.currentTime + n * 0.35;
    const tone = new OscillatorNode(audio, { frequency: 880 });
    const volume = new GainNode(audio, { gain: 0.5 });
    volume.gain.setTargetAtTime(0, at, 0.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1);
  }
}

/**
 * Gives whether it was heard.
 * @param {HTMLElement} line
 * @param {Tongue} tongue
 */
async function sayIn(line, tongue) {
  const mine = turn;
  const heard = await speak(wordsOf(line, tongue), RATE, tongue.spoken);
  if (mine !== turn) return false;
  if (heard || !voice(tongue.spoken)) failed.delete(tongue.code);
  else failed.add(tongue.code);
  explain();
  return heard;
}

/**
 * In one language after another. Where none is heard, a chime tells the table to go on.
 * @param {HTMLElement} line
 */
async function say(line) {
  const mine = turn;
  const tongues = ticked();
  const shown = all("#narrated p");
  let heard = false;
  for (const [index, tongue] of tongues.entries()) {
    shown[index].setAttribute("aria-current", "true");
    heard = await sayIn(line, tongue) || heard;
    shown[index].removeAttribute("aria-current");
    if (mine !== turn) return;
  }
  if (heard) return;
  chime(line === lines().at(-1) ? 3 : 1);
  const longest = Math.max(...tongues.map((tongue) => wordsOf(line, tongue).length));
  await new Promise((done) => timer = setTimeout(done, 1000 + 50 * longest));
}

function halt(paused = true) {
  turn++;
  clearTimeout(timer);
  hush();
  const pause = one("[data-do=pause]", stage);
  const resume = one("[data-do=resume]", stage);
  const focused = document.activeElement === pause || document.activeElement === resume;
  pause.hidden = paused;
  resume.hidden = !paused;
  if (focused) (paused ? resume : pause).focus();
}

/** @param {HTMLElement} line */
function showLine(line) {
  one("#narrated").replaceChildren(...ticked().map((tongue) => written(line, tongue)));
  showSilence();
  if (stage.open) return;
  // The stage covers the page, so what has gone wrong comes along.
  one("[role=timer]", stage).after(troubles);
  stage.showModal();
}

function showSilence() {
  one("[role=timer]", stage).textContent = String(silence ?? "");
}

async function run() {
  halt(false);
  audio ??= new AudioContext();
  keepAwake(true).then((kept) => note("sleepy").hidden = kept || !stage.open);
  const mine = turn;
  while (place < lines().length) {
    const line = lines()[place];
    change((state) => state.narrating = [routine, place]);
    showLine(line);
    if (silence === null) await say(line);
    if (mine !== turn) return;
    for (silence ??= Number(line.dataset.seconds); silence > 0; silence--) {
      showSilence();
      await new Promise((done) => timer = setTimeout(done, 1000));
    }
    place++;
    silence = null;
  }
  stage.close();
  document.dispatchEvent(new CustomEvent("narrated", { detail: routine }));
}

/** @param {HTMLElement} row The sample is a routine's last line. */
function tryVoice(row) {
  halt();
  sayIn(one("li:last-child", narrator), tongueIn(row));
}

narrator.addEventListener("click", (event) => {
  const button = pressed(event, "[data-do]");
  const act = button?.dataset.do;
  if (act === "start") {
    routine = button?.closest(".kraken-entry")?.id ?? "none";
    place = 0;
  }
  if (act === "start" || act === "repeat") silence = null;
  if (act === "pause") halt();
  else if (act === "close") stage.close();
  else if (act === "try") tryVoice(/** @type {HTMLElement} */ (pressed(event, "[data-tongue]")));
  else if (act) run();
});

stage.addEventListener("close", () => {
  halt();
  keepAwake(false);
  placeTroubles();
  change((state) => state.narrating = []);
});

// A hidden page's timers crawl, so wait for the host rather than drift.
document.addEventListener("visibilitychange", () => document.hidden && stage.open && halt());
menu.addEventListener("tongues", listLines);
menu.addEventListener("tongues", explain);
draw();
note("sleepy").hidden = Boolean(navigator.wakeLock);
for (const start of all("[data-do=start]", narrator)) start.hidden = false;
new IntersectionObserver((entries) => {
  if (entries.some(({ isIntersecting }) => isIntersecting)) tryStayingAwake();
}).observe(narrator);
addEventListener("hashchange", arrive);
arrive();
const interrupted = lines()[place];
if (interrupted) {
  halt();
  showLine(interrupted);
}
