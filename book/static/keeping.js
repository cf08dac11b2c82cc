// On every chapter: a saved copy follows a new build, and a save that was left goes on.

import { copiesIn } from "./copies.js";
import { save, site, stop } from "./saving.js";

const folder = new URL(".", location.href).href;
const panel = document.querySelector(".offline");

async function keepUp() {
  const copies = await copiesIn(site);
  if (copies.some((copy) => copy.whole && copy.folder === folder)) {
    document.querySelector(".loading [data-download]")?.remove();
  }
  const due = copies.filter((copy) => copy.folder === folder ? !panel : !copy.whole);
  // If it fails, an older copy stays, and the game's front page tells of a first one.
  for (const each of new Set(due.map((copy) => copy.folder))) await save(each).catch(() => {});
}

if (navigator.serviceWorker) {
  const start = () => keepUp().catch(() => {}); // storage may be blocked
  addEventListener("pagehide", stop);
  addEventListener("pageshow", ({ persisted }) => persisted && start());
  addEventListener("online", start);
  start();
}
