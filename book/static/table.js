// The host's companion: the tabs, the number of players, the checklist and the first-game guide.

import { all, element, one, pressed, words } from "./dom.js";
import { change, layout, layouts, newGame, redraw, state, ticksFor } from "./evening.js";
import { followLink, showOnly } from "./pager.js";
import { nameOf, names } from "./seating.js";

const bar = one(".settings");
/** @type {HTMLSelectElement[]} */
const menus = all("select", bar);
const sections = all("article section:has(> h2)");
const tabs = sections.map((section, index) => {
  const textContent = one("h2", section).textContent;
  return element("button", { textContent, onclick: () => openTab(index) });
});
const stops = all(".kraken-guide > [id]");
/** @returns {HTMLInputElement[]} */
const boxes = () => all(".kraken-checklist > :not([hidden]) input");

/**
 * Each of the browser's tabs remembers its own, so that one can stay on the score pad.
 * @param {number} wanted
 */
function showTab(wanted) {
  const part = showOnly(sections, wanted);
  for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", `${index === part}`);
  history.replaceState({ part }, "");
}

/** @param {number} part */
function openTab(part) {
  change((state) => state.part = part);
  history.replaceState(null, "", location.pathname);
  showTab(part);
}

function arrive() {
  const linked = Number(new URLSearchParams(location.hash.slice(1)).get("part"));
  showTab(linked ? linked - 1 : history.state?.part ?? state().part);
  followLink(sections, showTab);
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
  const asked = menus.map((menu) => menu.value).join("/");
  // The long journey needs seven players, so a choice may have to give way.
  const possible = layouts.filter((key) => key.split("/")[0] === menus[0].value);
  const ordered = [...possible.filter((key) => key === asked), ...possible];
  const begun = target === menus[0] ? ordered.find((key) => ticksFor(key).length) : undefined;
  change(() => {}, begun ?? ordered[0]);
  redraw();
});

one("button", bar).addEventListener("click", () => {
  if (!confirm(words(one("button", bar), "confirm"))) return;
  change((state) => Object.assign(state, newGame()));
  redraw();
  openTab(0);
});

one(".kraken-checklist").addEventListener("change", ({ target }) => {
  const box = /** @type {HTMLInputElement} */ (target);
  const index = boxes().indexOf(box);
  change((state) => {
    state.ticks = state.ticks.filter((tick) => tick !== index);
    if (box.checked) state.ticks.push(index);
  });
  showChecklist()?.scrollIntoView({ block: "nearest" });
});

one(".kraken-guide").addEventListener("click", (event) => {
  const tap = pressed(event, ".kraken-taps a, [data-undo]");
  if (!tap) return;
  event.preventDefault();
  const stop = tap.getAttribute("href")?.slice(1);
  change((state) => stop ? state.trail.push(stop) : state.trail.pop());
  showGuide().focus();
});

document.querySelector(".kraken-tools")?.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  change((state) => state.lookups[name] = value);
});

one("[data-print]").addEventListener("click", () => print());
document.addEventListener("table", show);
addEventListener("hashchange", arrive);

one("[data-print]").hidden = false;
one(".tabs").append(...tabs);
one("article h1").after(bar, one(".tabs"));
bar.hidden = false;
document.body.dataset.part = "tab";
redraw();
arrive();
