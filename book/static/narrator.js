// Reads a routine aloud, so that the host can shut their eyes too. It knows no secrets.

import { save, state } from "./table.js";

const narrator = document.querySelector(".kraken-narrator");
const stage = narrator.querySelector("dialog");
const part = (selector) => stage.querySelector(selector);
const note = (name, shown) => narrator.querySelectorAll(`[data-note=${name}]`).forEach((each) => (each.hidden = !shown));
const linesOf = (id) => [...(narrator.querySelector(`#${CSS.escape(id)}`)?.querySelectorAll("li") ?? [])];
let audio, awake, timer;
let turn = 0; // goes up whenever the host interrupts, so that stale callbacks can tell
let silence = null; // the seconds that are left, once the line has been said

function voice() {
  const ours = globalThis.speechSynthesis?.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === document.documentElement.lang);
  return ours?.find(({ localService }) => localService) ?? ours?.[0];
}

function chime(times) {
  for (let n = 0; n < times; n++) {
    const at = audio.currentTime + n * 0.35;
    const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.5 })];
    volume.gain.setTargetAtTime(0, at, 0.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1);
  }
}

// Browsers drop speech events, so the line also ends when it has had ample time.
function say(words, chimes) {
  return new Promise((done) => {
    const speaker = voice();
    timer = setTimeout(done, speaker ? 3000 + 110 * words.length : 1000 + 50 * words.length);
    if (!speaker) return chime(chimes);
    const speech = Object.assign(new SpeechSynthesisUtterance(words), { voice: speaker, lang: speaker.lang, rate: 0.95, onend: done });
    speech.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || (note("mute", true), chime(chimes));
    speechSynthesis.speak(speech);
  });
}

function halt(paused = true) {
  turn++;
  clearTimeout(timer);
  globalThis.speechSynthesis?.cancel();
  const focused = stage.contains(document.activeElement) && document.activeElement.matches("[data-do=pause], [data-do=resume]");
  part("[data-do=pause]").hidden = paused;
  part("[data-do=resume]").hidden = !paused;
  if (focused) part(paused ? "[data-do=resume]" : "[data-do=pause]").focus();
}

function showLine(line) {
  part("#narrated").textContent = line.firstChild.textContent;
  part("[role=timer]").textContent = silence ?? "";
  if (!stage.open) stage.showModal();
}

async function run() {
  halt(false);
  audio ??= new AudioContext();
  keepAwake();
  const mine = turn;
  const lines = linesOf(state.narrating[0]);
  for (; state.narrating[1] < lines.length; state.narrating[1]++, silence = null) {
    const line = lines[state.narrating[1]];
    save();
    showLine(line);
    if (silence === null) await say(line.firstChild.textContent, line === lines.at(-1) ? 3 : 1);
    if (mine !== turn) return;
    clearTimeout(timer);
    for (silence ??= Number(line.dataset.seconds); silence > 0; silence--) {
      showLine(line);
      await new Promise((done) => (timer = setTimeout(done, 1000)));
    }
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

narrator.onclick = ({ target }) => {
  const act = target.dataset.do;
  if (act === "start") state.narrating = [target.parentElement.id, 0];
  if (act === "start" || act === "repeat") silence = null;
  if (act === "pause") halt();
  else if (act === "close") stage.close();
  else if (act) run();
};

stage.onclose = () => {
  halt();
  awake?.release();
  state.narrating = [];
  save();
};

// A hidden page's timers crawl, so wait for the host rather than drift.
document.addEventListener("visibilitychange", () => document.hidden && stage.open && halt());
globalThis.speechSynthesis?.addEventListener("voiceschanged", () => note("mute", !voice()));
note("mute", !voice());
note("sleepy", !navigator.wakeLock);
for (const start of narrator.querySelectorAll("[data-do=start]")) start.hidden = false;
const interrupted = linesOf(state.narrating[0] ?? "none")[state.narrating[1]];
if (interrupted) {
  halt();
  showLine(interrupted);
}
