// The cards that an owner has entered on this device. Reading them starts no engine.

import { Store } from "./store.js";

/** @typedef {Record<string, string>} Card Its cells as typed, with `checked` and an `id`. */
/** @typedef {Record<string, {cards: Card[], whole: boolean}>} Decks By card file. */
/** @typedef {Record<string, Record<string, unknown>[]>} Components */
/**
 * @typedef {object} Kept
 * @property {Components} set What the engine made of `decks`. Empty until they pass its checks.
 * @property {Decks} decks
 * @property {Record<string, Card>} drafts By deck, the card that is being entered.
 * @property {{at: number, decks: Decks}[]} earlier What has been replaced, newest first.
 */

const announce = () => document.dispatchEvent(new Event("own-cards"));
/** @type {Kept} */
const FRESH = { set: {}, decks: {}, drafts: {}, earlier: [] };
export const store = new Store("cards", FRESH, announce);

/** The owner's set as a record's `components` has it, or null. */
export function ownCards() {
  return Object.keys(store.state.set).length ? store.state.set : null;
}

/** Also if they cannot be played as they stand. */
export function hasCards(decks = store.state.decks) {
  return Object.values(decks).some(({ cards, whole }) => cards.length || whole);
}

/** Whether there are cards that the engine has yet to check, or has found fault with. */
export const unchecked = () => hasCards() && !ownCards();

/** @param {(state: Kept) => void} edit */
export function change(edit) {
  store.change((state) => {
    const before = JSON.stringify(state.decks);
    edit(state);
    // No page may use a set that was made of other cards.
    if (JSON.stringify(state.decks) !== before) state.set = {};
  });
  announce();
}
