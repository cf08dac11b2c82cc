// The languages that the narrator speaks, and the host's choice of a voice for each.

import { all, lang, one, words } from "./dom.js";
import { Store } from "./store.js";
import { chooseVoice, voice, voiceId, voicesFor } from "./voice.js";

/**
 * @typedef {object} Tongue
 * @property {string} code
 * @property {string} name
 * @property {string} spoken Differs from the code where the browser has translated the page.
 */

export const menu = one(".kraken-tongues");
const rows = all("[data-tongue]", menu);
/** @type {Store<{languages: string[]}>} */
const store = new Store("narrator", { languages: [] }, draw);

/**
 * @param {HTMLElement} row
 * @returns {Tongue}
 */
export function tongueIn(row) {
  const code = words(row, "tongue");
  const spoken = code === lang ? document.documentElement.lang : code;
  return { code, name: words(row, "name"), spoken };
}

/** In the order that they are spoken in. The page's own is the first row, and the default. */
export function ticked() {
  const chosen = rows.filter((row) => store.state.languages.includes(words(row, "tongue")));
  return (chosen.length ? chosen : rows.slice(0, 1)).map(tongueIn);
}

/** @param {HTMLElement} row */
function drawRow(row) {
  const { code, spoken } = tongueIn(row);
  const checked = ticked().some((each) => each.code === code);
  Object.assign(one("input", row), { checked, disabled: checked && ticked().length === 1 });
  const chosen = voice(spoken);
  const options = voicesFor(spoken).map((each) => {
    const name = each.localService ? each.name : words(menu, "remote", { voice: each.name });
    return new Option(name, voiceId(each), false, chosen && voiceId(each) === voiceId(chosen));
  });
  one("select", row).replaceChildren(...options);
  one(".kraken-voice", row).hidden = !checked || !chosen;
  one("small", row).hidden = Boolean(chosen);
}

export function draw() {
  rows.forEach(drawRow);
  menu.hidden = false;
  menu.dispatchEvent(new Event("tongues"));
}

for (const row of rows) {
  /** @type {HTMLInputElement} */
  const box = one("input", row);
  /** @type {HTMLSelectElement} */
  const voices = one("select", row);
  box.onchange = () => {
    const { code } = tongueIn(row);
    const wanted = box.checked;
    store.change((state) => {
      const others = ticked().map((each) => each.code).filter((each) => each !== code);
      state.languages = wanted ? [...others, code] : others;
    });
    draw();
  };
  voices.onchange = () => chooseVoice(tongueIn(row).spoken, voices.value);
}

// Most browsers have no voices until a moment after the page has loaded.
globalThis.speechSynthesis?.addEventListener("voiceschanged", draw);
addEventListener("storage", ({ key }) => key?.startsWith("kraken-rules/voice/") && draw());
