// The settings of a new practice game, which stay as the reader has chosen them.

import { all, one } from "./dom.js";
import { hasCards } from "./own-cards.js";
import { Store } from "./store.js";

/** @type {HTMLSelectElement[]} */
const menus = all(".lobby [data-menu]");
const fresh = { settings: /** @type {Record<string, string>} */ ({}) };
const store = new Store("practice", fresh, show);

/** @returns {Record<string, string>} */
export function settings() {
  return Object.fromEntries(menus.map((menu) => [menu.dataset.menu, menu.value]));
}

/** @type {HTMLInputElement | null} A game without card files has none. */
const ownCardsTick = one("[data-practice=own-cards]");

export function withOwnCards() {
  return Boolean(ownCardsTick?.checked) && hasCards();
}

function show() {
  ownCardsTick?.closest("label")?.toggleAttribute("hidden", !hasCards());
  for (const menu of menus) {
    const chosen = store.state.settings[menu.dataset.menu ?? ""] ??
      menu.getAttribute(`data-usual-${settings().players}`) ?? "";
    if ([...menu.options].some(({ value }) => value === chosen)) menu.value = chosen;
  }
  const { players, seat } = settings();
  for (const option of /** @type {HTMLOptionElement[]} */ (all("[data-menu=seat] option"))) {
    option.disabled = Number(option.value) > Number(players);
    if (option.value === players && Number(seat) > Number(players)) option.selected = true;
  }
}

for (const menu of menus) {
  menu.addEventListener("change", () => {
    store.change((state) => state.settings[menu.dataset.menu ?? ""] = menu.value);
    show();
  });
}
document.addEventListener("own-cards", show);
show();
