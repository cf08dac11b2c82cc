// An example's steps by turn: in the menu over the picture, and as a list.

import { paint } from "./painter.js";

/** @typedef {import("./pool.js").Frame} Frame */

/**
 * The step at which each turn starts.
 * @param {Frame[]} frames
 */
export function turnsOf(frames) {
  return [...frames.keys()].filter((step) => frames[step].turn !== frames[step - 1]?.turn);
}

/**
 * @param {HTMLSelectElement} menu
 * @param {Frame[]} frames
 */
export function listTurns(menu, frames) {
  const turns = turnsOf(frames);
  menu.replaceChildren(...turns.map((step) => new Option(frames[step].turn, String(step))));
  menu.hidden = turns.length < 2;
}

/**
 * @param {Frame[]} frames
 * @param {SVGSVGElement | null} model For paper, where each step has a picture like this one.
 */
export function listSteps(frames, model) {
  const turns = turnsOf(frames);
  return turns.flatMap((start, turn) => {
    const list = Object.assign(document.createElement("ol"), { className: "kraken-strip" });
    list.start = start + 1;
    for (const [index, frame] of frames.slice(start, turns[turn + 1]).entries()) {
      const line = list.appendChild(document.createElement("li"));
      line.innerHTML = `<div role="button" tabindex="0" data-line="${start + index}"></div>`;
      line.children[0].innerHTML = frame.caption;
      // A link inside a button could not be told from it.
      for (const link of line.querySelectorAll("a")) link.replaceWith(...link.childNodes);
      const svg = /** @type {SVGSVGElement | undefined} */ (model?.cloneNode());
      if (svg) paint(line.insertBefore(svg, line.firstChild), frame.picture(false));
    }
    const heading = Object.assign(document.createElement("b"), { textContent: frames[start].turn });
    return turns.length > 1 ? [heading, list] : [list];
  });
}
