// The host's companion: the tabs, the number of players, the checklist and the first-game guide.

import { all, element, one, pressed, words } from "./dom.js";
import { change, layout, layoutFor, layouts, newGame, redraw, state, ticksFor } from "./evening.js";
import { followLink, showOnly } from "./pager.js";
import { nameOf, names, setLasting } from "./seating.js";

const bar = one(".settings");
/** @type {HTMLSelectElement[]} */
const menus = all("select", bar);
const sections = all("article section:has(> h2)");
const tabs = sections.map((section, index) => {
  const textContent = one("h2", section).textContent;
  return element("button", { textContent, onclick: () => openTab(index) });
});
const wayBack = one(".way-back");
const stops = all(".kraken-guide > [id]");
/** @returns {HTMLInputElement[]} */
const boxes = () => all(".kraken-checklist > :not([hidden]) input");
/** @returns {HTMLElement | undefined} The step of the checklist that the narrator can lead. */
const ledStep = (routine = "routine-") => {
  return all(`.kraken-checklist > :not([hidden]) li:has([href^="#${routine}"])`)[0];
};

/**
 * Each of the browser's tabs remembers its own, so that one can stay on the score pad.
 * @param {number} wanted
 */
function showTab(wanted) {
  const part = showOnly(sections, wanted);
  for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", `${index === part}`);
  history.replaceState({ ...history.state, part }, "");
  const from = state().came_from;
  wayBack.hidden = !tabs[from] || !one(".kraken-narrator, .kraken-score-pad", sections[part]);
  if (wayBack.hidden) return;
  const textContent = words(wayBack, "back-to", { place: tabs[from].textContent ?? "" });
  wayBack.replaceChildren(element("button", { textContent, onclick: goBack }));
}

/** @param {number} part */
function openTab(part) {
  change((state) => Object.assign(state, { part, came_from: -1 }));
  history.replaceState(null, "", location.pathname);
  showTab(part);
}

/** @param {Element | null} inside */
const tabOf = (inside) => sections.findIndex((section) => section.contains(inside));

/** To the guide's stop or the checklist's step that sent the host to another tab. */
function goBack() {
  if (wayBack.hidden) return;
  const from = state().came_from;
  openTab(from);
  const helper = all(".kraken-helper a", sections[from]).find((link) => link.offsetParent);
  helper?.focus({ preventScroll: true });
  helper?.scrollIntoView({ block: "center" });
}

function arrive() {
  const linked = Number(new URLSearchParams(location.hash.slice(1)).get("part"));
  showTab(linked ? linked - 1 : history.state?.part ?? state().part);
  followLink(sections, showTab);
  if (!location.hash.startsWith("#tab-")) return;
  // The next thing of the evening, unless it is a side trip. A link's layout is not taken up.
  const { part } = history.state;
  if (wayBack.hidden && !location.search) change((state) => state.part = part);
  tabs[part].focus({ preventScroll: true });
  if (location.hash === "#tab-secrets") ledStep()?.scrollIntoView();
}

function playAgain() {
  if (!confirm(words(one("button", bar), "confirm"))) return;
  change((state) => Object.assign(state, newGame()));
  setLasting({});
  redraw();
  openTab(0);
  scrollTo(0, 0);
}

/** Returns the next thing to do. */
function showChecklist() {
  const ticks = ticksFor(layout());
  const items = all(".kraken-checklist > :not([hidden]) li");
  const next = items.find((_item, index) => !ticks.includes(index));
  for (const [index, box] of boxes().entries()) box.checked = ticks.includes(index);
  for (const item of items) one("svg", item).toggleAttribute("hidden", item !== next);
  return next;
}

/**
 * @param {HTMLElement} stop
 * @returns {HTMLDetailsElement[]}
 */
const rulesAt = (stop) => all(":scope > :not([hidden]) details", stop);

/**
 * Whose turn it is follows from how often the group has passed it on.
 * @param {HTMLElement[]} trail It ends at the stop that is shown.
 */
function showSeats(trail) {
  const count = parseInt(layout(), 10);
  const lines = trail.map((stop) => one(":scope > :not([hidden]) [data-seats]", stop));
  const parts = lines.map((line) => line?.dataset.seats);
  const turns = parts.slice(parts.lastIndexOf("all") + 1).filter((part) => part === "next").length;
  const [line, part] = [lines.at(-1), parts.at(-1)];
  if (!line) return;
  const seat = (turns + count - 1) % count;
  line.hidden = !names().slice(0, count).some((name) => name.trim());
  line.textContent = words(one(".tabs"), part === "all" || part === "right" ? part : "turn", {
    name: nameOf(seat),
    other: nameOf((seat + count - 1) % count),
    names: Array.from({ length: count }, (_none, each) => nameOf(each)).join(" → "),
  });
}

/** Returns the stop that the group is at. */
function showGuide() {
  const inUse = stops.filter((stop) => stop.querySelector(":scope > :not([hidden]) h3"));
  const trail = [stops[0], ...state().trail.flatMap((id) => inUse.filter((s) => s.id === id))];
  const here = trail.pop() ?? stops[0];
  for (const stop of stops) stop.hidden = stop !== here;
  // A rule is spelled out when it is first needed, and folded after that.
  const met = new Set([...new Set(trail)].flatMap(rulesAt).map((rule) => rule.textContent));
  for (const rule of rulesAt(here)) rule.open = !met.has(rule.textContent);
  one("[data-undo]").hidden = !trail.length;
  showSeats([...trail, here]);
  return here;
}

function show() {
  const now = layout();
  for (const [index, value] of now.split("/").entries()) menus[index].value = value;
  for (const option of menus[1]?.options ?? []) {
    option.disabled = !layouts.includes(`${menus[0].value}/${option.value}`);
  }
  for (const variant of all("[data-for]")) {
    variant.hidden = !words(variant, "for").split(" ").includes(now);
  }
  for (const radio of /** @type {HTMLInputElement[]} */ (all(".kraken-lookup input"))) {
    radio.checked = radio.value === (state().lookups[radio.name] ?? "0");
  }
  showChecklist();
  showGuide();
}

bar.addEventListener("change", ({ target }) => {
  const [count, ...options] = menus.map((menu) => menu.value);
  if (target === menus[0]) change(() => {}, layoutFor(Number(count)));
  else change((state) => state.picked = options.join("/"), [count, ...options].join("/"));
  redraw();
});

one("button", bar).addEventListener("click", playAgain);
// So that there is a field for each player, even if the usual number was never changed.
one(".kraken-names summary").addEventListener("click", () => change(() => {}, layout()));

addEventListener("click", (event) => {
  const link = pressed(event, "a[href*='#tab-'], .kraken-helper a, [data-again]");
  if (link?.matches("[data-again]")) {
    event.preventDefault();
    playAgain();
  } else if (link) {
    change((state) => state.came_from = link.matches(".kraken-helper a") ? tabOf(link) : -1);
    showTab(history.state?.part); // the link may lead to this very tab
  }
});

/** @param {HTMLInputElement} box */
function keepTick(box) {
  const index = boxes().indexOf(box);
  change((state) => {
    state.ticks = state.ticks.filter((tick) => tick !== index);
    if (box.checked) state.ticks.push(index);
  });
  showChecklist()?.scrollIntoView({ block: "nearest" });
}

one(".kraken-checklist").addEventListener("change", ({ target }) => {
  keepTick(/** @type {HTMLInputElement} */ (target));
});

sections[tabOf(one(".kraken-guide"))].addEventListener("click", (event) => {
  const tap = pressed(event, ".kraken-taps a:not([data-again]), [data-undo]");
  if (!tap) return;
  event.preventDefault();
  const stop = tap.getAttribute("href")?.slice(1);
  change((state) => stop ? state.trail.push(stop) : state.trail.pop());
  // Every stop starts at the same height.
  const here = showGuide();
  here.focus({ preventScroll: true });
  here.scrollIntoView();
});

document.querySelector(".kraken-tools")?.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  change((state) => state.lookups[name] = value);
});

one("[data-print]").addEventListener("click", () => print());
document.addEventListener("table", show);
document.addEventListener("narrated", (event) => {
  const box = ledStep(/** @type {CustomEvent} */ (event).detail)?.querySelector("input");
  if (box) keepTick(Object.assign(box, { checked: true }));
  goBack();
});
addEventListener("hashchange", arrive);

one("[data-print]").hidden = false;
one(".at-hand").prepend(one("[data-undo]"));
one(".tabs").append(...tabs);
one("article h1").after(bar, one(".tabs"));
bar.hidden = false;
document.body.dataset.part = "tab";
redraw();
arrive();
// The narrator goes on where it was cut off, and cannot be seen from another tab.
if (state().narrating.length) showTab(tabOf(one(".kraken-narrator")));
