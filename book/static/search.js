// The search box. Pagefind is fetched at the first keystroke, and keeps to the page's language.

const MOST_RESULTS = 8;
const site = new URL("..", document.currentScript.src);
const searchBox = document.querySelector(".search");
const searchInput = searchBox.querySelector("input");

async function find(query) {
  const pagefind = await import(new URL("pagefind/pagefind.js", site));
  await pagefind.options({ baseUrl: site.pathname });
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MOST_RESULTS).map((page) => page.data()));
  // A page is no answer: rank its sections, and each rule is a section.
  const weight = (section) => section.weighted_locations.reduce((sum, hit) => sum + hit.balanced_score, 0);
  const sections = pages.flatMap((page) =>
    page.sub_results.map((section) => ({ ...section, page: page.meta.title })),
  );
  const isRule = (section) => section.url.includes("#rule-");
  sections.sort((a, b) => isRule(b) - isRule(a) || weight(b) - weight(a));
  return sections.slice(0, MOST_RESULTS);
}

function resultLink(section) {
  const link = Object.assign(document.createElement("a"), { href: section.url });
  const title = document.createElement("b");
  const excerpt = document.createElement("span");
  link.dataset.search = "result";
  title.textContent = section.title === section.page ? section.page : `${section.title} · ${section.page}`;
  excerpt.innerHTML = section.excerpt; // Pagefind escapes it, and adds only <mark>
  link.append(title, " ", excerpt);
  return link;
}

searchInput.addEventListener("input", async () => {
  const query = searchInput.value.trim();
  let sections = [];
  let status = "";
  try {
    if (query) sections = await find(query);
    if (query && !sections.length) status = searchBox.dataset.nothing;
  } catch {
    status = searchBox.dataset.failed;
  }
  if (query !== searchInput.value.trim()) return; // the reader has typed on
  searchBox.querySelector("[role=status]").textContent = status;
  searchBox.querySelector("[data-search=results]").replaceChildren(...sections.map(resultLink));
});

// A result on the same page would otherwise stay hidden behind the phone's menu.
searchBox.addEventListener("click", (event) => {
  if (event.target.closest("a")) searchBox.closest(":popover-open")?.hidePopover();
});
