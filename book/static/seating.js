// Who sits where: entered once on a device, for the referee, the first-game guide and the score pad.

import { all, element, one, words } from "./dom.js";
import { Store } from "./store.js";

const LONGEST_NAME = 35;

const announce = () => document.dispatchEvent(new Event("seating"));
/** @type {Store<{players: number, lasting: Record<string, string[]>}>} */
const store = new Store("seating", { players: 0, lasting: {} }, announce);
/** @type {Store<{names: string[]}>} */
const people = new Store("names", { names: [] }, announce, "all");
/** @type {HTMLElement | null} */
const editor = document.querySelector(".kraken-names");

/** 0 until the host has said. */
export const players = () => store.state.players;

/** By seat, and empty where there is none. */
export const names = () => people.state.names.map((name) => typeof name === "string" ? name : "");

/** The referee's facts that hold until they are changed, or a new game begins. */
export const lasting = () => store.state.lasting;

/** @param {Record<string, string[]>} facts */
export function setLasting(facts) {
  if (JSON.stringify(facts) === JSON.stringify(lasting())) return;
  store.change((state) => state.lasting = facts);
  announce();
}

/** @param {number} count */
export function setPlayers(count) {
  if (count === players()) return;
  store.change((state) => state.players = count);
  announce();
}

/**
 * @param {number} seat
 * @param {string} name
 */
export function setName(seat, name) {
  people.change((state) => {
    while (state.names.length < seat) state.names.push("");
    state.names[seat] = name;
  });
  announce();
}

/** @param {number} seat */
export const unnamed = (seat) => editor ? words(editor, "seat", { number: seat + 1 }) : "";

/** @param {number} seat */
export const nameOf = (seat) => names()[seat]?.trim() || unnamed(seat);

function show() {
  /** @type {HTMLInputElement[]} */
  const inputs = all(".kraken-names input");
  for (const [seat, input] of inputs.entries()) {
    const name = names()[seat] ?? "";
    if (input.value !== name) input.value = name; // else the cursor would jump
    Object.assign(input.parentElement ?? {}, { hidden: seat >= (players() || inputs.length) });
  }
}

if (editor) {
  for (let seat = 0; seat < Number(editor.dataset.most); seat++) {
    const input = document.createElement("input");
    Object.assign(input, { maxLength: LONGEST_NAME, autocomplete: "off" });
    input.oninput = () => setName(seat, input.value);
    const label = element("label", { textContent: unnamed(seat) });
    label.append(input);
    one("div", editor).append(label);
  }
  editor.hidden = false;
  document.addEventListener("seating", show);
  show();
}
