// A change of language keeps the reader's place: each example's step, seat and what-if, or the tab.

import { all, one, pressed } from "./dom.js";

function place() {
  /** @type {(HTMLElement & {touched: number, address: string})[]} */
  const examples = all("kraken-steps");
  const moved = examples.filter((steps) => steps.touched && steps.offsetParent);
  moved.sort((a, b) => b.touched - a.touched);
  if (moved.length) return moved.map((steps) => steps.address.slice(1)).join(";");
  // The table's tabs are sections, and a section's id differs from language to language.
  const part = history.state?.part;
  return part === undefined ? location.hash : `part=${part + 1}`;
}

// Before the click too, for "Open in a new tab".
for (const moment of ["pointerdown", "focusin", "click"]) {
  one(".languages").addEventListener(moment, () => {
    for (const link of all(".languages a")) {
      Object.assign(link, { search: location.search, hash: place() });
    }
  });
}

// The site's root opens in the language that was chosen last.
addEventListener("click", (event) => {
  const chosen = pressed(event, "a[hreflang]")?.lang;
  try {
    if (chosen) localStorage.setItem("kraken-rules/language", chosen);
  } catch {
    // Then it follows the browser's languages.
  }
});
