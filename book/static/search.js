// The search box. Pagefind is fetched at the first keystroke, and keeps to the page's language.

const MOST_RESULTS = 8;
const site = new URL("..", document.currentScript.src);
const searchBox = document.querySelector(".search");
const searchInput = searchBox.querySelector("input");

async function find(query) {
  const pagefind = await import(new URL("pagefind/pagefind.js", site));
  await pagefind.options({ baseUrl: site.pathname });
  // This page's game comes first: a mermaid means something else in the next one.
  const { game } = searchBox.dataset;
  const ours = await pagefind.search(query, { filters: { game } });
  const others = await pagefind.search(query, { filters: { not: { game } } });
  const results = [...ours.results, ...others.results].slice(0, MOST_RESULTS);
  return Promise.all(results.map((result) => result.data()));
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
  } catch {
    status = searchBox.dataset.failed;
  }
  if (query !== searchInput.value.trim()) return; // the reader has typed on
  searchBox.querySelector("[role=status]").textContent = status;
  searchBox.querySelector("[data-search=results]").replaceChildren(...found.map(resultLink));
});

// A result on the same page would otherwise stay hidden behind the phone's menu.
searchBox.addEventListener("click", (event) => {
  if (event.target.closest("a")) searchBox.closest(":popover-open")?.hidePopover();
});
