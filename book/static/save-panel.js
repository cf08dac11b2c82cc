// "Save for offline" on a game's front page.

import { copiesIn, listOf } from "./copies.js";
import { all, lang, one, words } from "./dom.js";
import { published, remove, save, Stopped } from "./saving.js";

const folder = new URL(".", location.href).href;
const panel = one(".offline");
/** @type {HTMLProgressElement} */
const progress = one("progress", panel);
/** @type {Record<string, string>} */
const TROUBLES = { QuotaExceededError: "full", SecurityError: "blocked", AbortError: "stopped" };
let saving = false;
let bytes = 0;

/** @param {string} name */
const part = (name) => one(`[data-offline=${name}]`, panel);
/** @param {string} state */
const tell = (state) => part("status").textContent = words(panel, state);

function showSize() {
  const unit = { style: "unit", unit: "megabyte", maximumFractionDigits: 0 };
  const size = new Intl.NumberFormat(lang, /** @type {object} */ (unit)).format(bytes / 1e6);
  for (const each of all("[data-size]", panel)) each.textContent = bytes ? `(${size})` : "";
}

/** What this browser may do to a copy. */
async function caveats() {
  const lasting = await navigator.storage?.persisted?.();
  // An iPad says that it is a Mac.
  const safari = /iPhone|iPad|Macintosh.*Version\//.test(navigator.userAgent);
  const app = Reflect.get(navigator, "standalone") === true;
  const loss = safari && !app ? "week" : "room";
  return [!lasting && loss, safari && !app && "app"];
}

async function show() {
  const copies = await copiesIn(folder);
  const whole = copies.find((copy) => copy.whole);
  const notes = whole ? await caveats() : [];
  if (whole) bytes = (await listOf(whole)).bytes;
  for (const note of all("[data-caveat]", panel)) {
    note.hidden = !notes.includes(words(note, "caveat"));
  }
  Object.assign(part("save"), { hidden: Boolean(whole), disabled: saving });
  part("saved").hidden = !whole;
  part("remove").hidden = !copies.length && !saving;
  part("remove").textContent = words(panel, whole ? "remove" : "cancel");
  progress.hidden = !saving || Boolean(whole);
  if (whole) tell("");
  showSize();
  return { begun: copies.length > 0, whole };
}

/** @param {boolean} asked */
async function saveNow(asked) {
  if (saving) return;
  saving = true;
  progress.removeAttribute("value");
  tell("saving");
  let trouble = "";
  try {
    await Promise.all([show(), save(folder, { asked, report: (share) => progress.value = share })]);
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    trouble = error instanceof Stopped ? "stopped" : TROUBLES[name] ?? "failed";
  }
  saving = false;
  const { begun, whole } = await show();
  // An older copy still works, and one that was removed meanwhile has not stopped.
  tell(whole || (trouble === "stopped" && !begun) ? "" : trouble);
}

async function arrive() {
  if ((await show()).begun) return saveNow(false);
  bytes = (await published(folder).catch(() => ({ bytes }))).bytes;
  showSize();
}

part("save").onclick = () => {
  navigator.storage?.persist?.().then(show);
  saveNow(true);
};
part("remove").onclick = async () => {
  await remove(folder);
  await show();
  tell("");
  part("save").focus();
};

panel.hidden = false;
if (navigator.serviceWorker) {
  const start = () => arrive().catch(() => tell("blocked"));
  addEventListener("pageshow", ({ persisted }) => persisted && start());
  addEventListener("online", start);
  addEventListener("focus", () => show().catch(() => {})); // another tab may have saved it
  start();
} else tell(isSecureContext ? "blocked" : "insecure");
