// Plays an example at reading speed, and reads it aloud.

import { hush, speak, voice } from "./voice.js";

/** @typedef {import("./steps.js").KrakenSteps} Steps */

const BREATH = 600; // milliseconds, after a line has been said
// One choice holds for every example on the page.
const manner = { speed: 1, aloud: false };
/** @type {Player | undefined} Only one plays or speaks at a time. */
let current;

/** @param {string} name */
function everyControl(name) {
  const found = document.querySelectorAll(`[data-step=${name}]`);
  return /** @type {HTMLInputElement[]} */ ([...found]);
}

function showManner() {
  for (const menu of everyControl("speed")) menu.value = String(manner.speed);
  for (const box of everyControl("voice")) {
    box.checked = manner.aloud;
    box.parentElement?.toggleAttribute("hidden", !voice() || !!box.closest("[data-chart]"));
  }
}

export class Player {
  playing = false;
  /** Seconds that a step needs besides its own, such as for a longer subtitle. */
  lingering = 0;
  #round = 0; // goes up at each interruption, so that a stale wait can tell
  /** @type {Animation | undefined} */
  #progress;

  /** @param {Steps} steps */
  constructor(steps) {
    this.steps = steps;
    steps.one("[data-step=play]").onclick = () => this.toggle();
    steps.one("[data-step=speed]").onchange = ({ target }) => {
      manner.speed = Number(/** @type {HTMLSelectElement} */ (target).value);
      showManner();
      if (this.playing) this.stepped();
    };
    steps.one("[data-step=voice]").onchange = () => {
      manner.aloud = !manner.aloud;
      showManner();
      hush();
      this.stepped();
    };
    showManner();
  }

  toggle() {
    if (this.playing) return this.pause();
    this.#show(true);
    const ended = this.steps.step === this.steps.frames.length - 1;
    this.steps.go(ended ? 0 : this.steps.step);
  }

  pause() {
    this.#interrupt();
    this.#show(false);
  }

  /** The step's time starts now, whether the reader came to it or the player did. */
  async stepped() {
    if (current !== this) current?.pause();
    current = this;
    const round = this.#interrupt();
    const { frame, step, frames } = this.steps;
    const said = manner.aloud && speak(this.#words(), manner.speed);
    if (frame.choices.some(({ right }) => right !== null)) this.#show(false);
    if (!this.playing) return;
    const time = 1000 * (frame.seconds + this.lingering) / manner.speed;
    const growing = { transform: ["scaleX(0)", "scaleX(1)"] };
    if (!matchMedia("(prefers-reduced-motion)").matches) {
      this.#progress = this.steps.one(".kraken-picture > span").animate(growing, time);
    }
    await Promise.all([waited(time), said && said.then(() => waited(BREATH))]);
    if (round !== this.#round) return;
    const inSight = this.steps.getClientRects().length;
    if (inSight && step < frames.length - 1) this.steps.go(step + 1);
    else this.pause();
  }

  #interrupt() {
    if (manner.aloud) hush();
    this.#progress?.cancel();
    return ++this.#round;
  }

  // Without the rules' names, or the stars on invented values.
  #words() {
    const lines = this.steps.one(".kraken-caption").querySelectorAll("p:not(.kraken-rule)");
    return [...lines].map((line) => line.textContent).join(" ").replaceAll("*", "");
  }

  /** @param {boolean} playing */
  #show(playing) {
    if (playing === this.playing) return;
    this.playing = playing;
    const button = this.steps.one("[data-step=play]");
    button.setAttribute("aria-label", button.dataset[playing ? "pause" : "play"] ?? "");
    this.steps.toggleAttribute("data-playing", playing);
    this.steps.dispatchEvent(new Event("playing"));
  }
}

/** @param {number} time */
function waited(time) {
  return new Promise((done) => setTimeout(done, time));
}

globalThis.speechSynthesis?.addEventListener("voiceschanged", showManner);
// Nobody is watching, and a hidden page's timers crawl.
document.addEventListener("visibilitychange", () => document.hidden && current?.pause());
