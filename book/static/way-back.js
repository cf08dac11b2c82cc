// A side trip leads back to the place that it was entered from. Each browser tab has its own trail.

import { all, element, pressed, words } from "./dom.js";

/** @typedef {{page: string, search: string, hash: string}} Place */

const { game, page = "" } = document.body.dataset;
const KEY = `kraken-rules/${game}/way-back`;
/** @type {HTMLElement | null} */
const bar = document.querySelector(".way-back");

/** @param {Place} place The menu names it, in whichever language is read by now. */
function entryOf({ page, hash }) {
  const links = all("#chapters :is(li a, .game)");
  const to = (/** @type {string} */ href) => links.find((a) => a.getAttribute("href") === href);
  return to(`${page}.html${hash}`) ?? to(`${page}.html`);
}

/** @returns {Place[]} The places before this page, oldest first. */
function trail() {
  try {
    /** @type {Place[]} */
    const places = JSON.parse(sessionStorage[KEY]).places.filter(entryOf);
    const here = places.findIndex((place) => place.page === page);
    const before = here < 0 ? places : places.slice(0, here);
    if (bar?.hasAttribute("data-side-trip")) return before;
    // A lesson is read for its own sake, unless a game is waiting.
    return bar ? before.filter((place) => place.page === "table") : [];
  } catch {
    return []; // nothing is stored, or nothing can be
  }
}

/** @param {Place[]} places */
function keep(places) {
  try {
    if (places.length) sessionStorage[KEY] = JSON.stringify({ format: 1, places });
    else sessionStorage.removeItem(KEY);
  } catch {
    // The browser's Back and the link that ends each page remain.
  }
}

/**
 * @param {Element} link
 * @returns {Place}
 */
function placeOf(link) {
  const tab = document.querySelector("section:not([hidden]) > [id^=tab-]");
  const entry = link.closest(".kraken-entry");
  const near = tab ?? entry?.closest(".kraken-entry[id]") ?? entry?.querySelector("[id]");
  const section = link.closest("section section[id]");
  const hash = near ? `#${near.id}` : location.hash || (section ? `#${section.id}` : "");
  return { page, search: location.search, hash };
}

function arrive() {
  const places = trail();
  keep(places);
  if (!bar || page === "table") return; // whose side trips are its own tabs
  // However far the reader has strayed, the game stays one tap away.
  const shown = places.filter((place) => place.page === "table" || place === places.at(-1));
  bar.hidden = !shown.length;
  bar.replaceChildren(...shown.map((place) => {
    const textContent = words(bar, "back-to", { place: entryOf(place)?.textContent ?? "" });
    return element("a", { href: `${place.page}.html${place.search}${place.hash}`, textContent });
  }));
}

addEventListener("click", (event) => {
  const link = pressed(event, "a[href]:not([href^='#'], [hreflang])");
  if (link && !event.defaultPrevented) keep([...trail(), placeOf(link)]);
});
addEventListener("pageshow", ({ persisted }) => persisted && arrive());
arrive();
