// The host's companion: the tabs, the number of players, the checklist and the first-game guide.

import { pager } from "./pager.js";
import { keep } from "./store.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const bar = document.querySelector(".settings");
const menus = all("select", bar);
const layouts = bar.dataset.layouts.split(" ");
const FRESH = { part: 0, ticks: [], trail: [], lookups: {}, narrating: [], pad: {} };
export const [state, save] = keep("table", { layout: bar.dataset.usual, prizes: {}, ...FRESH });

const sections = all("article section:has(> h2)");
const tabs = sections.map((section, index) =>
  Object.assign(document.createElement("button"), { textContent: section.querySelector("h2").textContent, onclick: () => go(index) })
);
const go = pager(sections, state, save, (now) => tabs.forEach((tab, index) => (tab.ariaPressed = index === now)));

function showChecklist() {
  const boxes = all(".kraken-checklist > :not([hidden]) input");
  boxes.forEach((box, index) => (box.checked = state.ticks.includes(index)));
  const next = boxes.find((box) => !box.checked);
  for (const box of boxes) box.closest("li").querySelector("svg").toggleAttribute("hidden", box !== next);
  return boxes;
}

const stops = all(".kraken-guide > [id]");
const rulesAt = (id) => all(":scope > :not([hidden]) details", document.getElementById(id));

function showGuide() {
  const trail = [stops[0].id, ...state.trail.filter((id) => stops.some((stop) => stop.id === id && stop.querySelector(":scope > :not([hidden]) h3")))];
  const here = trail.pop();
  for (const stop of stops) stop.hidden = stop.id !== here;
  // A rule is spelled out when it is first needed, and folded after that.
  const met = new Set([...new Set(trail)].flatMap(rulesAt).map((rule) => rule.textContent));
  for (const rule of rulesAt(here)) rule.open = !met.has(rule.textContent);
  document.querySelector("[data-undo]").hidden = !trail.length;
  return document.getElementById(here);
}

function show() {
  // The long journey needs seven players, so a choice may have to give way.
  const players = state.layout.split("/")[0];
  if (!layouts.includes(state.layout)) state.layout = layouts.find((key) => key.split("/")[0] === players) ?? bar.dataset.usual;
  state.layout.split("/").forEach((value, index) => (menus[index].value = value));
  for (const option of menus[1]?.options ?? []) option.disabled = !layouts.includes(`${menus[0].value}/${option.value}`);
  for (const variant of all("[data-for]")) variant.hidden = !variant.dataset.for.split(" ").includes(state.layout);
  for (const radio of all(".kraken-lookup input")) radio.checked = radio.value === (state.lookups[radio.name] ?? "0");
  showChecklist();
  showGuide();
  document.dispatchEvent(new Event("table"));
}

bar.onchange = () => {
  Object.assign(state, { layout: menus.map((menu) => menu.value).join("/"), ticks: [] });
  show();
  go(state.part); // which also drops a layout that came with the address
};

bar.querySelector("button").onclick = ({ target }) => {
  if (!confirm(target.dataset.confirm)) return;
  Object.assign(state, structuredClone(FRESH));
  show();
  go(0);
};

document.querySelector(".kraken-checklist").onchange = ({ currentTarget }) => {
  const boxes = all(":scope > :not([hidden]) input", currentTarget);
  state.ticks = boxes.flatMap((box, index) => (box.checked ? [index] : []));
  showChecklist().find((box) => !box.checked)?.closest("li").scrollIntoView({ block: "nearest" });
  save();
};

document.querySelector(".kraken-guide").onclick = (event) => {
  const tap = event.target.closest(".kraken-taps a, [data-undo]");
  if (!tap) return;
  event.preventDefault();
  state.trail = tap.hash ? [...state.trail, tap.hash.slice(1)] : state.trail.slice(0, -1);
  showGuide().focus();
  save();
};

document.querySelector(".kraken-tools")?.addEventListener("change", ({ target }) => {
  state.lookups[target.name] = target.value;
  save();
});

Object.assign(document.querySelector("[data-print]"), { hidden: false, onclick: () => print() });
const layoutOfLink = new URLSearchParams(location.search).get("layout");
if (layouts.includes(layoutOfLink)) state.layout = layoutOfLink;
document.querySelector(".tabs").append(...tabs);
document.querySelector("article h1").after(bar, document.querySelector(".tabs"));
bar.hidden = false;
document.body.dataset.part = "tab";
show();
