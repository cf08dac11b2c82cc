// The show's lines in the other languages at the table. The address remembers which.

import { all, element, lang, one, words } from "./dom.js";

/** @typedef {[words: string, seconds: number][]} Lines */

/** @param {import("../../kraken_rules/steps/page/steps.js").KrakenSteps} show */
export function offerSubtitles(show) {
  const menu = one(".subtitles", show);
  /** @type {HTMLInputElement[]} */
  const boxes = all("input:enabled", menu);
  /** @type {Map<string, Lines>} */
  const loaded = new Map();
  const under = element("div", { className: "subtitled", translate: false });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);

  function draw() {
    const lines = ticked().flatMap((code) => {
      const [textContent, seconds] = loaded.get(code)?.[show.step] ?? [];
      return seconds ? [{ seconds, shown: element("p", { lang: code, textContent }) }] : [];
    });
    under.replaceChildren(...lines.map(({ shown }) => shown));
    show.dataset.tongues = String(1 + lines.length);
    // A step stays until its longest line has been read.
    show.player.lingering = Math.max(0, ...lines.map((line) => line.seconds - show.frame.seconds));
  }

  /** @param {HTMLInputElement} box */
  async function load(box) {
    const response = await fetch(box.dataset.from ?? "").catch(() => null);
    const lines = await response?.json().catch(() => null);
    // Lines of another length are from another edition of the show.
    if (lines?.length === show.frames.length) return void loaded.set(box.value, lines);
    box.checked = false;
    show.said.textContent = words(menu, "failed");
  }

  async function follow() {
    await Promise.all(boxes.filter((box) => box.checked && !loaded.has(box.value)).map(load));
    const address = new URL(location.href);
    address.search = ticked().length ? `subtitles=${[lang, ...ticked()]}` : "";
    history.replaceState(null, "", address);
    draw();
  }

  one(".kraken-caption", show).after(under);
  menu.hidden = !boxes.length;
  menu.onchange = follow;
  show.addEventListener("step", draw);
  const asked = new URLSearchParams(location.search).get("subtitles")?.split(",") ?? [];
  for (const box of boxes) box.checked = asked.includes(box.value);
  if (ticked().length) follow();
}
