// Has the engine make a set of the owner's decks, and stores it for the pages that use it.

import { answerTo } from "./engine.js";
import { change, store } from "./own-cards.js";

/** @typedef {{deck: string, card: number | null, words: string, located: string}} Flaw */
/**
 * @typedef {object} Verdict
 * @property {import("./own-cards.js").Components} set
 * @property {Flaw[]} flaws
 * @property {string} shortage
 * @property {string | null} link
 */

/** @returns {Promise<Verdict>} Of the decks as they are when it comes. */
export async function check() {
  const { decks } = store.state;
  const asked = JSON.stringify(decks);
  const verdict = await answerTo("cards", ["check", decks]);
  store.refresh();
  if (JSON.stringify(store.state.decks) !== asked) return check();
  if (JSON.stringify(store.state.set) !== JSON.stringify(verdict.set)) {
    change((state) => state.set = verdict.set);
  }
  return verdict;
}
