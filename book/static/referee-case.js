// The dispute that is open, and its facts: the host's own, or those of somebody's link.

import { forms } from "./referee-facts.js";
import { linkTo, readLink } from "./referee-link.js";
import { lasting, names, players, setLasting, setPlayers } from "./seating.js";
import { Store } from "./store.js";

/** @typedef {import("./referee-facts.js").Answers} Answers */

const announce = () => document.dispatchEvent(new Event("case"));
/** @type {Store<{drafts: Record<string, Answers>, earlier: Record<string, Answers>}>} */
const store = new Store("referee", { drafts: {}, earlier: {} }, announce);

/** @type {ReturnType<typeof readLink>} A link's `answers` live in the address, and are never stored. */
export let opened = {};

export function followAddress() {
  const named = location.hash.replace("#dispute-", "");
  if (forms.has(named)) history.replaceState(null, "", `?dispute=${named}`);
  opened = readLink(location.search);
  if (forms.has(named)) setAside(named);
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

const facts = () => forms.get(opened.dispute ?? "") ?? [];
const lastingIds = () => facts().filter(({ lasts }) => lasts).map(({ id }) => id);

/**
 * Whether its draft has more than what every dispute shares.
 * @param {string} dispute
 */
function isBegun(dispute) {
  const draft = sound(store.state.drafts[dispute]);
  return forms.get(dispute)?.some(({ id, lasts }) => id !== "players" && !lasts && id in draft);
}

/**
 * A dispute that is picked is a new one, so the last one's facts must not decide it.
 * @param {string} dispute
 */
export function setAside(dispute) {
  store.refresh();
  if (!isBegun(dispute)) return;
  store.change(({ drafts, earlier }) => {
    earlier[dispute] = drafts[dispute];
    delete drafts[dispute];
  });
}

export function canBringBack() {
  const dispute = opened.dispute ?? "";
  return !opened.answers && dispute in store.state.earlier && !isBegun(dispute);
}

export function bringBack() {
  const dispute = opened.dispute ?? "";
  store.change(({ drafts, earlier }) => drafts[dispute] = earlier[dispute]);
  announce();
}

/** Until the host says how many play, it is as many as have names, if that many can. */
function tableSize() {
  const named = String(names().map((name) => Boolean(name.trim())).lastIndexOf(true) + 1);
  const counts = facts().find(({ id }) => id === "players")?.options ?? [];
  return players() ? [String(players())] : counts.map(([key]) => key).filter((n) => n === named);
}

/** @returns {Answers} */
export function answers() {
  if (opened.answers) return opened.answers;
  const draft = sound(store.state.drafts[opened.dispute ?? ""]);
  const [table, ids] = [sound(lasting()), ["players", ...lastingIds()]];
  table.players = tableSize();
  // Choices that were made at a table that has changed since no longer hold.
  const same = ids.every((id) => String(draft[id] ?? "") === String(table[id] ?? ""));
  for (const id of ids) {
    if (table[id]) draft[id] = table[id];
    else delete draft[id];
  }
  return { ...draft, plays: same ? draft.plays ?? [] : [] };
}

/** @param {(answers: Answers) => Answers} edit */
export function change(edit) {
  const dispute = opened.dispute ?? "";
  if (opened.answers) {
    opened.answers = edit(opened.answers);
    history.replaceState(null, "", linkTo(dispute, opened.answers));
  } else {
    store.change((state) => state.drafts[dispute] = edit(answers()));
    const draft = store.state.drafts[dispute];
    const kept = lastingIds().filter((id) => id in draft).map((id) => [id, draft[id]]);
    setLasting({ ...lasting(), ...Object.fromEntries(kept) });
    setPlayers(Number(draft.players?.[0] ?? 0));
  }
  announce();
}
