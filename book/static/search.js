// The search box. Pagefind is fetched at the first keystroke, and keeps to the page's language.

import { element, lang } from "./dom.js";

const MOST_RESULTS = 6;
const site = new URL("..", import.meta.url);
const searchBox = document.querySelector(".search");
const searchInput = searchBox.querySelector("input");
const wordsIn = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\d]+/gu) ?? [];
const smallWords = new Set(wordsIn(searchBox.dataset.stop));
const telling = (text) => wordsIn(text).filter((word) => !smallWords.has(word));
const bestFirst = (a, b) => b.score - a.score;
let index;

async function openIndex() {
  const pagefind = await import(new URL("pagefind/pagefind.js", site));
  await pagefind.options({ baseUrl: site.pathname, ranking: { termSaturation: 1.4, pageLength: 0.2 } });
  // Pagefind picks its index by <html lang>, which a browser changes when it translates the page.
  const shown = document.documentElement.lang;
  document.documentElement.lang = lang;
  const started = pagefind.init();
  document.documentElement.lang = shown;
  await started;
  const ids = async (filters) => new Set((await pagefind.search(null, { filters })).results.map(({ id }) => id));
  return { pagefind, ours: await ids({ game: searchBox.dataset.game }), answers: await ids({ kind: "answer" }) };
}

// Pagefind wants every word to match, which a whole question never does. So we ask for each word
// alone and add the scores up, with the rare words counting most.
async function scored(words, { pagefind, ours, answers }) {
  const found = new Map();
  for (const word of words) {
    const best = new Map();
    // The start of a long word stands in for endings and compounds that the stemmer misses.
    for (const [form, weight] of word.length > 5 ? [[word, 1], [word.slice(0, 5), 0.95]] : [[word, 1]]) {
      const { results } = await pagefind.search(form);
      const rarity = Math.log(1 + ours.size / (1 + results.filter(({ id }) => ours.has(id)).length));
      for (const result of results) {
        const score = weight * rarity ** 0.7 * (result.score / results[0].score) ** 0.3 * (answers.has(result.id) ? 1 : 0.3);
        best.set(result.id, Math.max(score, best.get(result.id) ?? 0));
        if (!found.has(result.id)) found.set(result.id, { result, score: 0 });
      }
    }
    for (const [id, score] of best) found.get(id).score += score;
  }
  return [...found.values()].sort(bestFirst);
}

// Among near equals: the entry whose title is about little else, a rule before its special
// cases, and an official answer before a ruling on a rare one.
function reranked(entries, words) {
  for (const entry of entries) {
    const title = telling(entry.meta.title);
    const asked = title.filter((word) => words.some((typed) => word.startsWith(typed.slice(0, 5))));
    entry.score *= 1 + 0.35 * asked.length / (title.length || 1);
    entry.score *= (entry.meta.link?.includes("#rule-") ? 1.08 : 1) * (entry.meta.flag ? 0.85 : 1);
  }
  return entries.sort(bestFirst);
}

async function find(query) {
  const opened = await (index ??= openIndex());
  const words = [...new Set(telling(query).length ? telling(query) : wordsIn(query))].slice(0, 12);
  const ranked = await scored(words, opened);
  async function load(ours, most) {
    const best = ranked.filter(({ result }) => opened.ours.has(result.id) === ours).slice(0, most);
    const entries = await Promise.all(best.map(async ({ result, score }) => ({ ...(await result.data()), score })));
    // For a word that it does not know, Pagefind settles for as little as its first letter.
    return entries.filter(({ content }) => wordsIn(content).some((word) => words.some((typed) => word.startsWith(typed.slice(0, 4)))));
  }
  // This page's game comes first: a mermaid means something else in the next one.
  const here = reranked(await load(true, 2 * MOST_RESULTS), words).slice(0, MOST_RESULTS);
  // Offline, only this game's entries have been saved.
  return [...here, ...(await load(false, here.length ? 2 : MOST_RESULTS).catch(() => []))];
}

// A rule shows its whole text, since half a rule can be a wrong one. A lesson shows an excerpt.
function resultLink({ url, excerpt, meta }) {
  const link = element("a", { href: meta.link ? new URL(meta.link, site) : url });
  link.dataset.search = "result";
  link.append(element("b", { textContent: meta.title }), " ");
  if (meta.game !== searchBox.dataset.game) link.append(`(${meta.game}) `);
  if (meta.flag) link.append(element("small", { className: "kraken-flag", textContent: meta.flag }));
  // Pagefind escapes an excerpt, and adds only <mark>.
  link.append(element("span", meta.answer ? { textContent: meta.answer } : { innerHTML: `… ${excerpt} …` }));
  return link;
}

// Once for each dispute, under the first result that leads to it.
function withReferee(entry, place, found) {
  const { referee, ask } = entry.meta;
  const first = referee && found.findIndex(({ meta }) => meta.referee === referee) === place;
  const link = first && element("a", { href: new URL(referee, site), textContent: `${ask} ›`, className: "kraken-ask" });
  return link ? [resultLink(entry), link] : [resultLink(entry)];
}

searchInput.addEventListener("input", async () => {
  const query = searchInput.value.trim();
  let found = [];
  let status = "";
  try {
    if (query) found = await find(query);
    if (query && !found.length) status = searchBox.dataset.nothing;
    else if (query && found[0].meta.game !== searchBox.dataset.game) status = searchBox.dataset.elsewhere;
  } catch {
    index = undefined;
    status = searchBox.dataset.failed;
  }
  if (query !== searchInput.value.trim()) return; // the reader has typed on
  searchBox.querySelector("[role=status]").textContent = status;
  searchBox.querySelector("[data-search=browse]")?.toggleAttribute("hidden", !status);
  const results = searchBox.querySelector("[data-search=results]");
  results.replaceChildren(...found.flatMap(withReferee));
  results.dataset.query = query;
});
