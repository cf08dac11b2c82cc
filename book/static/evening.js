// What the host has entered on the table page, shared by that page's scripts.

import { one, words } from "./dom.js";
import { players, setPlayers } from "./seating.js";
import { Store } from "./store.js";

/**
 * @typedef {object} Game
 * @property {number} part
 * @property {number} came_from The tab that sent the host to the narrator or the pad, or -1.
 * @property {number[]} ticks
 * @property {Record<string, number[]>} other_ticks By layout, for when the host changes back.
 * @property {string[]} trail
 * @property {Record<string, string>} lookups
 * @property {[string, number] | []} narrating
 * @property {Record<string, string>} pad
 * @typedef {Game & {layout: string, picked: string, prizes: Record<string, string>}} Evening
 */

/** @returns {Game} */
export function newGame() {
  return {
    part: 0,
    came_from: -1,
    ticks: [],
    other_ticks: {},
    trail: [],
    lookups: {},
    narrating: [],
    pad: {},
  };
}

export const layouts = words(one(".settings"), "layouts").split(" ");
const usual = words(one(".settings"), "usual");
export const redraw = () => document.dispatchEvent(new Event("table"));
/** @type {Store<Evening>} */
const store = new Store("table", { layout: usual, picked: "", prizes: {}, ...newGame() }, redraw);

export const state = () => store.state;

/** A link may name one. It is stored only once something is entered for it. */
export function layout() {
  const linked = new URLSearchParams(location.search).get("layout") ?? "";
  if (layouts.includes(linked)) return linked;
  const stored = layouts.includes(store.state.layout) ? store.state.layout : usual;
  // The number of players may have been changed on the referee's page.
  return parseInt(stored, 10) === players() ? stored : layoutFor(players()) ?? stored;
}

/**
 * With the options that the host picked, if this many may; else one that is begun, or the usual.
 * @param {number} count
 * @returns {string | undefined}
 */
export function layoutFor(count) {
  const possible = layouts.filter((key) => parseInt(key, 10) === count);
  return possible.find((key) => key === `${count}/${store.state.picked}`) ??
    possible.find((key) => ticksFor(key).length) ?? possible[0];
}

/** @param {string} key */
export function ticksFor(key) {
  const ticks = key === store.state.layout ? store.state.ticks : store.state.other_ticks[key];
  return Array.isArray(ticks) ? ticks : [];
}

/**
 * @param {(state: Evening) => void} edit
 * @param {string} [chosen] The layout from now on.
 */
export function change(edit, chosen) {
  const said = chosen ?? (location.search ? layout() : "");
  store.change((state) => {
    const next = chosen ?? layout();
    const ticks = ticksFor(next);
    if (state.ticks.length) state.other_ticks[state.layout] = state.ticks;
    delete state.other_ticks[next];
    Object.assign(state, { layout: next, ticks });
    edit(state);
  });
  if (location.search) history.replaceState(history.state, "", location.pathname + location.hash);
  if (said) setPlayers(parseInt(said, 10));
}

document.addEventListener("seating", redraw);
