// Lists the saved games in the reader's language, in place of a page that could not be had.

/** @type {import("../static/copies.js").Copy[]} */
const copies = JSON.parse(decodeURIComponent(document.body.dataset.copies ?? ""));
/** @type {Record<string, string>} */
const titles = JSON.parse(document.body.dataset.titles ?? "");
const wordings = [...document.querySelectorAll("template")];
/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string | null | undefined} tag */
const wordingFor = (tag) => wordings.find(({ lang }) => lang === tag?.split("-")[0]);
/** @param {string} address */
const languageAt = (address) => address.match(/.*\/notebooks\/(\w+)/)?.[1];

function chosen() {
  try {
    return localStorage.getItem("kraken-rules/language");
  } catch {
    return null;
  }
}

const tags = [languageAt(location.pathname), chosen(), ...navigator.languages];
const wording = [...tags, languageAt(copies[0].folder)].map(wordingFor).find(Boolean) ??
  wordings[0];
document.documentElement.lang = wording.lang;
one("main").append(wording.content);
document.title = `${one("h1").textContent} · Kraken Rules`;

for (const folder of [...new Set(copies.map((copy) => copy.folder))].sort()) {
  const whole = copies.some((copy) => copy.whole && copy.folder === folder);
  const [lang, game] = folder.split("/").slice(-3);
  const entry = document.createElement(whole ? "a" : "span");
  if (whole) entry.setAttribute("href", `${folder}index.html`);
  const notes = [wordingFor(lang)?.dataset.name ?? lang, !whole && one("ul").dataset.unfinished];
  entry.append(titles[game] ?? game);
  for (const textContent of notes.filter(Boolean)) {
    entry.append(" ", Object.assign(document.createElement("small"), { textContent }));
  }
  one("ul").appendChild(document.createElement("li")).append(entry);
}

// Once this request has got through, the service worker waits for the page however slow it is.
one("button").onclick = async () => {
  const status = one("[role=status]");
  status.textContent = status.dataset.waiting ?? "";
  const answer = await fetch(location.href, { method: "HEAD", cache: "reload" }).catch(() => null);
  if (answer && answer.status < 500) location.reload();
  else status.textContent = status.dataset.failed ?? "";
};
