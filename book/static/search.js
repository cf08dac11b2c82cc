// The search box. Pagefind is fetched at the first keystroke, and keeps to the page's language.

const MOST_RESULTS = 6;
const site = new URL("..", document.currentScript.src);
const searchBox = document.querySelector(".search");
const searchInput = searchBox.querySelector("input");
const wordsIn = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\d]+/gu) ?? [];
let index;

async function openIndex() {
  const pagefind = await import(new URL("pagefind/pagefind.js", site));
  await pagefind.options({ baseUrl: site.pathname, ranking: { termSaturation: 1.4, pageLength: 0.5 } });
  const ids = async (filters) => new Set((await pagefind.search(null, { filters })).results.map(({ id }) => id));
  return { pagefind, ours: await ids({ game: searchBox.dataset.game }), answers: await ids({ kind: "answer" }) };
}

// Pagefind wants every word to match, which a whole question never does. So we ask for each word
// alone and add the scores up, with the rare words counting most.
async function find(query) {
  const { pagefind, ours, answers } = await (index ??= openIndex());
  const small = new Set(wordsIn(searchBox.dataset.stop));
  const typed = [...new Set(wordsIn(query))];
  const telling = typed.filter((word) => !small.has(word));
  const found = new Map();
  for (const word of (telling.length ? telling : typed).slice(0, 12)) {
    const { results } = await pagefind.search(word);
    const rarity = Math.log(1 + ours.size / (1 + results.filter(({ id }) => ours.has(id)).length));
    for (const result of results) {
      const share = (result.score / results[0].score) ** 0.5 * (answers.has(result.id) ? 1 : 0.3);
      if (!found.has(result.id)) found.set(result.id, { result, score: 0 });
      found.get(result.id).score += rarity * share;
    }
  }
  // This page's game comes first: a mermaid means something else in the next one.
  const ranked = [...found.values()].sort((a, b) => b.score - a.score).map(({ result }) => result);
  const here = ranked.filter(({ id }) => ours.has(id)).slice(0, MOST_RESULTS);
  const elsewhere = ranked.filter(({ id }) => !ours.has(id)).slice(0, here.length ? 2 : MOST_RESULTS);
  // Offline, only this game's results have been saved.
  const others = Promise.all(elsewhere.map((result) => result.data())).catch(() => []);
  return [...(await Promise.all(here.map((result) => result.data()))), ...(await others)];
}

const element = (name, properties) => Object.assign(document.createElement(name), properties);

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
  results.replaceChildren(...found.map(resultLink));
  results.dataset.query = query;
});

// A result on the same page would otherwise stay hidden behind the phone's menu.
searchBox.addEventListener("click", (event) => {
  if (event.target.closest("a")) searchBox.closest(":popover-open")?.hidePopover();
});
