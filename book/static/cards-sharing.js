// Sets that leave and arrive. One that arrives is shown first, and what it replaces is kept.

import { ask, formOf, page, progress, said, sizeOf, tell, tile, withId } from "./cards-page.js";
import { element, lang, one } from "./dom.js";
import { answerTo } from "./engine.js";
import { download, inBase64 } from "./files.js";
import { change, hasCards, store } from "./own-cards.js";
import { shareLink } from "./sharing.js";

/** @typedef {import("./own-cards.js").Decks} Decks */
/** @typedef {import("./cards-check.js").Verdict} Verdict */

const LARGEST = 5e6; // bytes, of all the files together
/** @type {Decks | null} */
export let offered = null;

/** @param {Decks} decks */
const sizeOfAll = (decks) => sizeOf(Object.values(decks).flatMap(({ cards }) => cards));
/** @param {Decks} decks */
const faces = (decks) => JSON.stringify(decks, (key, value) => key === "id" ? undefined : value);

/** @param {(decks: Decks) => Decks} replaced */
function replace(replaced) {
  let kept = false;
  change((state) => {
    const { decks: before, earlier } = state;
    state.decks = replaced(before);
    state.earlier = earlier.filter(({ decks }) => faces(decks) !== faces(state.decks));
    kept = hasCards(before) && faces(before) !== faces(state.decks);
    if (kept) state.earlier.unshift({ at: Date.now(), decks: before });
  });
  return kept ? said("set-aside") : "";
}

export function showEarlier() {
  const buttons = store.state.earlier.map(({ at, decks }) => {
    const date = new Date(at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const textContent = said("restore", { date, n: sizeOfAll(decks) });
    const onclick = () => tell(said("adopted"), replace(() => decks));
    return element("button", { type: "button", textContent, onclick });
  });
  one(".earlier", page).hidden = !buttons.length;
  one(".earlier div", page).replaceChildren(...buttons);
}

/**
 * @param {string} deck
 * @param {import("./own-cards.js").Card[]} cards
 * @param {Verdict} verdict
 */
async function preview(deck, cards, { flaws }) {
  const form = formOf(deck) ?? page;
  const { pictures } = await ask("draw", deck, cards);
  const own = sizeOf(store.state.decks[deck]?.cards ?? []);
  const warnings = flaws.filter((flaw) => flaw.deck === deck).map(({ located }) => located);
  if (own) warnings.push(said("replaces", { n: own }));
  const gallery = element("div", { className: "gallery" });
  gallery.append(...cards.map((card, place) => tile(form, card, pictures[place])));
  const title = `${one("h2", form).textContent}: ${said("progress", progress(deck, cards))}`;
  return [
    element("h3", { textContent: title }),
    ...warnings.map((textContent) => element("p", { className: "flaw", textContent })),
    gallery,
  ];
}

/** @param {unknown[]} request */
export async function receive(...request) {
  /** @type {{decks: Decks, remarks: string[], error?: string}} */
  const { decks, remarks, error } = await answerTo("cards", request);
  if (error) {
    showOffer(null);
    return tell(said("unopened"), error);
  }
  const verdict = await ask("check", { ...store.state.decks, ...decks });
  const shown = Object.entries(decks).map(([deck, { cards }]) => preview(deck, cards, verdict));
  one(".offer > div", page).replaceChildren(...(await Promise.all(shown)).flat());
  for (const pile of Object.values(decks)) pile.cards = pile.cards.map(withId);
  showOffer(decks);
  one(".offer", page).focus();
  tell(...remarks);
}

/** @param {Decks | null} decks */
export function showOffer(decks) {
  offered = decks;
  one(".offer", page).hidden = !decks;
  one(".overview", page).hidden = Boolean(decks);
}

// The link stays until it has been dealt with, so that a reload still has it.
function closeOffer() {
  history.replaceState(null, "", location.pathname);
  showOffer(null);
  tell();
}

/** @param {HTMLInputElement} input */
export async function openFiles(input) {
  const files = [...input.files ?? []];
  const small = files.reduce((sum, { size }) => sum + size, 0) <= LARGEST;
  const read = small && await Promise.all(files.map(async (f) => [f.name, await inBase64(f)]));
  input.value = ""; // so that the same file can be chosen again
  if (!read) tell(said("oversized"));
  else if (read.length) await receive("open", read);
}

/** @type {Record<string, (verdict: Verdict | null) => unknown>} */
export const actions = {
  adopt() {
    const decks = offered;
    closeOffer();
    if (decks) tell(said("adopted"), replace((own) => ({ ...own, ...decks })));
  },
  decline: closeOffer,
  clear: () => tell(replace(() => ({}))),
  async link(verdict) {
    // A phone shares only straight after a tap, so the button waits until the link is at hand.
    const link = verdict?.link;
    if (!link) return tell(said("too-long"));
    await shareLink(`${location.origin}${location.pathname}#set=${link}`, one(".message", page));
    one(".message", page).scrollIntoView({ block: "nearest" });
  },
  async export() {
    const { zip } = await answerTo("cards", ["export", store.state.decks]);
    if (!zip) return tell(said("unplayable"));
    const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
    download(`${document.body.dataset.game}-cards.zip`, bytes, "application/zip");
    tell(said("filed"));
  },
};
