// The cards page. It shows what is stored at once, and the engine's pictures and checks after.

import { check } from "./cards-check.js";
import { drawDeck, opened, showDeck } from "./cards-deck.js";
import { page, progress, said, tell } from "./cards-page.js";
import { actions, offered, openFiles, receive, showEarlier, showOffer } from "./cards-sharing.js";
import { all, one, pressed } from "./dom.js";
import { warmUp } from "./engine.js";
import { hasCards, ownCards, store } from "./own-cards.js";

/** @type {{of: string, verdict: import("./cards-check.js").Verdict} | null} */
let checked = null;
let asking = false;
let outdated = false;

const stored = () => JSON.stringify(store.state.decks);
const failed = () => tell(said("failed"));
/** @param {string} deck */
const flawsOf = (deck) => checked?.verdict.flaws.filter((flaw) => flaw.deck === deck) ?? [];

/** A set that is put aside and brought back has the same decks, and must be stored again. */
function verdictNow() {
  if (checked?.of !== stored()) return null;
  return ownCards() || !Object.keys(checked.verdict.set).length ? checked.verdict : null;
}

function showOverview() {
  let complete = true;
  for (const item of all("[data-of]", page)) {
    const deck = item.dataset.of ?? "";
    const done = progress(deck, store.state.decks[deck]?.cards ?? []);
    complete &&= done.n >= done.size;
    one(".count", item).textContent = said("progress", done);
    one("progress", item).setAttribute("value", String(done.n));
    one(".flaw", item).textContent = flawsOf(deck).length ? said("faulty") : "";
  }
  const verdict = verdictNow();
  const playable = complete ? "complete" : "in-use";
  const standing = said(verdict ? (verdict.flaws.length ? "unplayable" : playable) : "waiting");
  one(".standing", page).textContent = hasCards() ? `${standing} ${verdict?.shortage ?? ""}` : "";
  one("[data-owned]", page).hidden = !hasCards();
  for (const button of all("[data-cards=link], [data-cards=export]", page)) {
    button.toggleAttribute("disabled", !verdict);
  }
  showEarlier();
}

function show() {
  const open = opened();
  for (const form of all("form", page)) form.hidden = form !== open?.form;
  one(".overview", page).hidden = Boolean(open || offered);
  if (open) showDeck(open, flawsOf(open.deck));
  else showOverview();
}

// However fast the taps come, the engine is asked only about the last.
async function catchUp() {
  show();
  outdated = true;
  if (asking || !(checked || opened() || hasCards())) return;
  asking = true;
  try {
    await warmUp();
    if (one(".message", page).textContent === said("failed")) tell();
    while (outdated) {
      outdated = false;
      const open = opened();
      if (open) await drawDeck(open);
      if (!verdictNow()) checked = { verdict: await check(), of: stored() };
      show();
    }
  } catch {
    one(".message", page).textContent = said("failed");
  } finally {
    asking = false;
  }
}

function followAddress() {
  showOffer(null);
  tell();
  catchUp();
  const link = new URLSearchParams(location.hash.slice(1)).get("set");
  if (link !== null) {
    tell(said("arriving"));
    receive("follow", link).catch(failed);
  }
  if (location.hash === "#decks") page.scrollIntoView();
  const form = opened()?.form;
  if (form) {
    one(".said", form).textContent = "";
    if (!form.contains(document.activeElement)) one("h2", form).focus({ preventScroll: true });
    form.scrollIntoView();
  }
}

page.addEventListener("click", (event) => {
  const action = pressed(event, ":is(.offer, .overview) button")?.dataset.cards;
  if (action) Promise.resolve(actions[action](verdictNow())).catch(failed);
});
/** @type {HTMLInputElement} */
const files = one("[data-cards=open]", page);
files.addEventListener("change", () => openFiles(files).catch(failed));
document.addEventListener("own-cards", catchUp);
addEventListener("online", catchUp);
addEventListener("hashchange", followAddress);
followAddress();
