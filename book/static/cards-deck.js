// Entering one deck. The address names the deck, and the card if one is being mended.

import {
  changedCell,
  filledUp,
  sameFace,
  showCells,
  unanswered,
  usualCells,
} from "./cards-fields.js";
import { ask, formOf, page, progress, said, sizeOf, tile, withId } from "./cards-page.js";
import { all, element, one, pressed } from "./dom.js";
import { change, store } from "./own-cards.js";

/** @typedef {import("./own-cards.js").Card} Card */
/** @typedef {import("./own-cards.js").Kept} Kept */
/** @typedef {import("./cards-check.js").Flaw} Flaw */

/** @type {{deck: string, card: Card} | null} */
let deleted = null;
let drafted = { of: "", faults: /** @type {string[]} */ ([]) };
let drawn = { of: "", pictures: new Map() };

/** The open deck, as it is stored at this moment. */
export function opened() {
  const address = new URLSearchParams(location.hash.slice(1));
  const deck = address.get("deck") ?? "";
  const form = formOf(deck);
  if (!form) return null;
  const { cards, whole } = store.state.decks[deck] ?? { cards: [], whole: false };
  const mended = cards.find(({ id }) => id === address.get("card"));
  const cells = mended ?? { ...usualCells(form, cards), ...store.state.drafts[deck] };
  const room = Number(form.dataset.size) - sizeOf(cards);
  return { deck, form, cards, whole, mended, cells, room };
}

/** @typedef {NonNullable<ReturnType<typeof opened>>} Open */

/**
 * @param {Kept} state
 * @param {string} deck
 */
const pileIn = (state, deck) => state.decks[deck] ??= { cards: [], whole: false };

/**
 * @param {string} deck
 * @param {Card} [card]
 */
const addressOf = (deck, card) => `#deck=${deck}${card ? `&card=${card.id}` : ""}`;

/**
 * @param {Open} open
 * @param {string} text
 */
function say({ form }, text, wrong = false) {
  one(".said", form).textContent = text;
  one(".said", form).classList.toggle("wrong", wrong);
}

/**
 * Says so if the box has no room for this many more.
 * @param {Open} open
 * @param {number} more
 */
function fits(open, more) {
  if (more <= Math.max(open.room, 0)) return true;
  const n = open.room + (open.mended ? sizeOf([open.mended]) : 0);
  say(open, said(n > 0 ? "too-many" : "overfull", { size: open.form.dataset.size ?? "", n }), true);
  return false;
}

/**
 * @param {Open} open
 * @param {Card} cell
 */
function enter(open, cell) {
  const { deck, mended } = open;
  if (mended && "copies" in cell) {
    if (!/^[1-9]\d*$/.test(cell.copies) || !fits(open, sizeOf([cell]) - sizeOf([mended]))) return;
  }
  say(open, "");
  change((state) => {
    const card = mended && pileIn(state, deck).cards.find(({ id }) => id === mended.id);
    Object.assign(card ?? (state.drafts[deck] ??= {}), cell);
  });
}

/**
 * @param {Open} open
 * @param {Card} card
 * @param {Card} [draft] What the form holds afterwards, if that changes.
 */
function add(open, card, draft) {
  const { deck, form } = open;
  if (!fits(open, sizeOf([card]))) return;
  deleted = null;
  change((state) => {
    const { cards } = pileIn(state, deck);
    const twin = card.copies && cards.find((other) => sameFace(form, card, other));
    if (twin) twin.copies = String(sizeOf([twin, card]));
    else cards.push(withId(card));
    if (draft) state.drafts[deck] = draft;
  });
  say(open, said("saved", progress(deck, store.state.decks[deck].cards)));
}

/**
 * @param {Open} open
 * @param {boolean} again Whether the next card starts as this one.
 */
function finish(open, again) {
  const { form, cells } = open;
  const field = unanswered(form, cells);
  if (field) {
    say(open, said("unanswered", { field: one("b", field).textContent ?? "" }), true);
    return one("input", field).focus();
  }
  if (drafted.of === JSON.stringify(cells) && drafted.faults.length) {
    return say(open, drafted.faults.join(" "), true);
  }
  const like = { ...cells };
  delete like[form.dataset.inTurn ?? ""];
  delete like.copies;
  if ("unique" in form.dataset) delete like.name;
  add(open, { ...filledUp(form, cells), checked: "yes" }, again ? like : {});
  form.scrollIntoView();
}

/**
 * Back then leads to the list of decks, and not through every card.
 * @param {Open} open
 * @param {number} step
 */
function leaf({ deck, cards, mended }, step) {
  const place = mended ? cards.indexOf(mended) : cards.length;
  location.replace(addressOf(deck, cards[place + step]));
}

/** @type {Record<string, (open: Open, button: HTMLElement) => void>} */
const actions = {
  next: (open) => open.mended ? leaf(open, 1) : finish(open, false),
  done: ({ deck }) => location.replace(addressOf(deck)),
  another: (open) => finish(open, true),
  previous: (open) => leaf(open, -1),
  confirm: (open) => enter(open, { checked: "yes" }),
  "make-up": ({ deck }) => change((state) => pileIn(state, deck).whole = false),
  "one-more"(open, button) {
    const card = open.cards.find(({ id }) => id === button.dataset.card);
    if (card) add(open, card.copies ? { ...card, copies: "1" } : card);
  },
  delete(open) {
    const { deck, mended } = open;
    if (!mended) return;
    deleted = { deck, card: mended };
    history.replaceState(null, "", addressOf(deck));
    change((state) => {
      pileIn(state, deck).cards = pileIn(state, deck).cards.filter(({ id }) => id !== mended.id);
    });
    say(open, said("deleted"));
  },
  undelete: (open) => deleted && add(open, deleted.card),
};

/** @param {Event} event */
function act(event) {
  store.refresh();
  const open = opened();
  if (!open || !pressed(event, "form")) return;
  const cell = changedCell(event, open.cells);
  const button = pressed(event, "button[data-cards]");
  if (cell) enter(open, cell);
  else if (button) actions[button.dataset.cards ?? ""](open, button);
}

page.addEventListener("input", act);
page.addEventListener("click", (event) => pressed(event, "button") && act(event));
page.addEventListener("submit", (event) => event.preventDefault());

/**
 * @param {Open} open
 * @param {Flaw[]} flaws
 */
function showGallery({ deck, form, cards, mended, room }, flaws) {
  const items = cards.map((card, place) => {
    const link = element("a", { href: addressOf(deck, card), title: said("mend") });
    link.append(tile(form, card, drawn.pictures.get(card.id)));
    link.classList.toggle("faulty", flaws.some((flaw) => flaw.card === place));
    if (card === mended) link.setAttribute("aria-current", "true");
    const item = element("li", {});
    item.append(link);
    if (card.checked === "yes" && !("unique" in form.dataset) && !form.dataset.inTurn) {
      const more = element("button", { type: "button", textContent: "+1", disabled: room <= 0 });
      more.setAttribute("aria-label", `+1 ${said("one-more")}`);
      Object.assign(more.dataset, { cards: "one-more", card: card.id });
      item.append(more);
    }
    return item;
  });
  const gallery = one(".gallery", form);
  const focused = all("a, button", gallery).findIndex((each) => each === document.activeElement);
  gallery.replaceChildren(...items);
  all("a, button", gallery)[focused]?.focus({ preventScroll: true });
}

/**
 * @param {Open} open
 * @param {Flaw[]} flaws Those of this deck.
 */
export function showDeck(open, flaws) {
  const { deck, form, cards, whole, mended, cells, room } = open;
  const full = !mended && room <= 0;
  const done = progress(deck, cards);
  const which = mended && said("numbered", { n: cards.indexOf(mended) + 1 });
  one(".count", form).textContent = [said("progress", done), which].filter(Boolean).join(" · ");
  one("progress", form).setAttribute("value", String(done.n));
  const shown = {
    ".fields": !full,
    ".face": !full,
    ".full": full,
    "[data-cards=next]": !full,
    "[data-cards=another]": !full && !mended,
    "[data-cards=done]": mended,
    "[data-cards=delete]": mended,
    "[data-cards=confirm]": mended && mended.checked !== "yes",
    "[data-cards=undelete]": deleted?.deck === deck,
    "[data-cards=make-up]": whole && room > 0,
  };
  for (const [selector, there] of Object.entries(shown)) one(selector, form).hidden = !there;
  one("[data-cards=previous]", form).toggleAttribute("disabled", mended === cards[0]);
  const next = one("[data-cards=next]", form);
  next.textContent = said(mended ? "next" : "save");
  next.classList.toggle("primary", !mended);
  showCells(form, cells);
  one(".flaws", form).replaceChildren(...flaws.map(({ card, words }) => {
    const item = element("li", {});
    if (card !== null) {
      const textContent = said("numbered", { n: card + 1 });
      item.append(element("a", { href: addressOf(deck, cards[card]), textContent }), " · ");
    }
    item.append(words);
    return item;
  }));
  showGallery(open, flaws);
}

/**
 * Asks the engine for the pictures that have changed.
 * @param {Open} open
 */
export async function drawDeck(open) {
  const { deck, form, cards, cells } = open;
  const [asked, listed] = [JSON.stringify(cells), JSON.stringify(cards)];
  const ids = cards.map(({ id }) => id);
  const { pictures: [face], faults } = await ask("draft", deck, cells);
  one(".face", form).innerHTML = face;
  drafted = { of: asked, faults };
  if (faults.length && asked === JSON.stringify(opened()?.cells)) say(open, faults.join(" "), true);
  if (listed === drawn.of) return;
  /** @type {{pictures: string[]}} */
  const { pictures } = await ask("draw", deck, JSON.parse(listed));
  drawn = { of: listed, pictures: new Map(ids.map((id, place) => [id, pictures[place]])) };
}
