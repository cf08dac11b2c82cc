// Puts the show on a screen for a whole room.

import { keepAwake } from "./awake.js";
import { one } from "./dom.js";
import { offerSubtitles } from "./subtitles.js";

await customElements.whenDefined("kraken-steps");

/** @type {import("../../kraken_rules/steps/page/steps.js").KrakenSteps} */
const show = one("#stagehands + kraken-steps");
/** @type {HTMLTemplateElement} */
const stagehands = one("#stagehands");
const start = one("[data-watch=start]");

const staged = () => show.classList.contains("staged");
const stayAwake = () => keepAwake(staged() || show.player.playing);

// The class alone fills the window, which is all that an iPhone allows.
function enter() {
  show.classList.add("staged");
  show.requestFullscreen?.().catch(() => {});
  if (!show.player.playing) show.player.toggle();
  one("[data-step=play]", show).focus();
  stayAwake();
}

function leave() {
  if (!staged()) return;
  show.classList.remove("staged");
  if (document.fullscreenElement) document.exitFullscreen();
  show.player.pause();
  start.focus();
  stayAwake();
}

/** @param {KeyboardEvent} event */
function isPlayKey(event) {
  const focused = /** @type {Element} */ (event.target);
  const own = "input:not([type=range]), select, summary, a, [data-line], [data-watch]";
  const elsewhere = focused.matches("button") && !show.contains(focused);
  return event.key === " " && !focused.matches(own) && !elsewhere;
}

addEventListener("keydown", (event) => {
  // A presenter's clicker sends these.
  const by = staged() && { PageUp: -1, PageDown: 1 }[event.key];
  if (by) show.go(show.step + by);
  if (isPlayKey(event) && !event.repeat) show.player.toggle();
  if (by || isPlayKey(event)) event.preventDefault();
  if (event.key === "Escape") leave();
});
// Or else the button that has the focus would be pressed too.
addEventListener("keyup", (event) => isPlayKey(event) && event.preventDefault());

one(".kraken-extras", show).append(stagehands.content.cloneNode(true));
// The show may fill the screen when it ends.
one(".kraken-extras", show).prepend(one("main > .turn").cloneNode(true));
offerSubtitles(show);
one("[data-watch=leave]").onclick = leave;
start.onclick = enter;
start.hidden = false;
// After a choice by mouse or remote, Space and the arrows belong to the show again.
one(".kraken-extras", show).addEventListener("change", () => {
  if (staged()) one("[data-step=play]", show).focus();
});
show.turns.addEventListener("change", () => staged() && one("[data-step=play]", show).focus());
show.addEventListener("playing", stayAwake);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
