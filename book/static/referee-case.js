// The dispute that is open, and its facts: the host's own, or those of somebody's link.

import { forms } from "./referee-facts.js";
import { linkTo, readLink } from "./referee-link.js";
import { players, setPlayers } from "./seating.js";
import { Store } from "./store.js";

/** @typedef {import("./referee-facts.js").Answers} Answers */

const announce = () => document.dispatchEvent(new Event("case"));
/** @type {Store<{drafts: Record<string, Answers>}>} */
const store = new Store("referee", { drafts: {} }, announce);

/** @type {ReturnType<typeof readLink>} A link's `answers` live in the address, and are never stored. */
export let opened = {};

export function followAddress() {
  const named = location.hash.replace("#dispute-", "");
  if (forms.has(named)) history.replaceState(null, "", `?dispute=${named}`);
  opened = readLink(location.search);
}

/**
 * Without whatever a stored draft should not hold.
 * @param {Answers | undefined} draft
 * @returns {Answers}
 */
function sound(draft) {
  const lists = Object.entries(draft ?? {}).filter(([, answer]) => Array.isArray(answer));
  return Object.fromEntries(lists.map(([id, answer]) => [id, answer.map(String)]));
}

/** @returns {Answers} */
export function answers() {
  if (opened.answers) return opened.answers;
  const { players: then = [], plays = [], ...facts } = sound(
    store.state.drafts[opened.dispute ?? ""],
  );
  const now = players() ? [String(players())] : [];
  // Choices that were made at a table of another size no longer hold.
  return { ...facts, players: now, plays: then[0] === now[0] ? plays : [] };
}

/** @param {(answers: Answers) => Answers} edit */
export function change(edit) {
  const dispute = opened.dispute ?? "";
  if (opened.answers) {
    opened.answers = edit(opened.answers);
    history.replaceState(null, "", linkTo(dispute, opened.answers));
  } else {
    store.change((state) => state.drafts[dispute] = edit(answers()));
    setPlayers(Number(store.state.drafts[dispute].players?.[0] ?? 0));
  }
  announce();
}
