// Reads a routine aloud, so that the host can shut their eyes too. It knows no secrets.

import { all, one, pressed } from "./dom.js";
import { change, state } from "./evening.js";
import { hush, speak, voice } from "./voice.js";

const narrator = one(".kraken-narrator");
/** @type {HTMLDialogElement} */
const stage = one("dialog", narrator);
let [routine = "none", place = 0] = state().narrating;
/** @type {AudioContext} */
let audio;
/** @type {WakeLockSentinel | undefined} */
let awake;
let timer = 0;
let turn = 0; // goes up whenever the host interrupts, so that stale callbacks can tell
/** @type {number | null} The seconds that are left, once the line has been said. */
let silence = null;

const lines = () => all(`#${CSS.escape(routine)} li`, narrator);
/** @param {HTMLElement} line */
const wordsOf = (line) => one("span", line).textContent ?? "";

/**
 * @param {string} name
 * @param {boolean} shown
 */
function note(name, shown) {
  for (const each of all(`[data-note=${name}]`, narrator)) each.hidden = !shown;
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
 * Where there is no voice, a chime tells the table to look at the line.
 * @param {string} words
 * @param {number} chimes
 */
async function say(words, chimes) {
  const mine = turn;
  if (await speak(words, 0.95) || mine !== turn) return;
  note("mute", true);
  chime(chimes);
  await new Promise((done) => timer = setTimeout(done, 1000 + 50 * words.length));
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
  one("#narrated").textContent = wordsOf(line);
  one("[role=timer]", stage).textContent = String(silence ?? "");
  if (!stage.open) stage.showModal();
}

async function run() {
  halt(false);
  audio ??= new AudioContext();
  keepAwake();
  const mine = turn;
  while (place < lines().length) {
    const line = lines()[place];
    change((state) => state.narrating = [routine, place]);
    showLine(line);
    if (silence === null) await say(wordsOf(line), line === lines().at(-1) ? 3 : 1);
    if (mine !== turn) return;
    clearTimeout(timer);
    for (silence ??= Number(line.dataset.seconds); silence > 0; silence--) {
      showLine(line);
      await new Promise((done) => timer = setTimeout(done, 1000));
    }
    place++;
    silence = null;
  }
  stage.close();
}

async function keepAwake() {
  try {
    if (!awake || awake.released) awake = await navigator.wakeLock.request("screen");
  } catch {
    note("sleepy", true);
  }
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
  else if (act) run();
});

stage.addEventListener("close", () => {
  halt();
  awake?.release();
  change((state) => state.narrating = []);
});

// A hidden page's timers crawl, so wait for the host rather than drift.
document.addEventListener("visibilitychange", () => document.hidden && stage.open && halt());
globalThis.speechSynthesis?.addEventListener("voiceschanged", () => note("mute", !voice()));
note("mute", !voice());
note("sleepy", !navigator.wakeLock);
for (const start of all("[data-do=start]", narrator)) start.hidden = false;
const interrupted = lines()[place];
if (interrupted) {
  halt();
  showLine(interrupted);
}
