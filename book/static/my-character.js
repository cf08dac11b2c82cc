// Shows a guest the character that they hold, with its example from the lesson on this page.
// Which card it is lives only in this script: no address, link, request or store may name it.

import { all, one, pressed, words } from "./dom.js";

/** @typedef {import("../../kraken_rules/steps/page/steps.js").KrakenSteps} Steps */

const panel = one("#my-character");
const cards = all("[data-card]", panel);
const easel = one("[data-example]", panel);
/** @type {HTMLElement | undefined} */
let held;

/** Every run of the lesson's plain examples, with the cards that it reveals, in order. */
function runs() {
  const rules = cards.map((card) => words(card, "card"));
  /** @type {Steps[]} */
  const examples = all('article kraken-steps[data-name=""]');
  return examples.flatMap((steps) => {
    const gallery = steps.menus.find((menu) => menu.dataset.menu === "show");
    const options = gallery ? [...gallery.options].map(({ value }) => value) : [""];
    return options.map((option) => {
      const setting = steps.menus.map((menu) => menu === gallery ? option : menu.value).join("/");
      const captions = steps.pool.run(setting).map(({ caption }) => caption).join("");
      const cited = [...captions.matchAll(/#rule-([\w.]+)/g)].map(([, rule]) => rule);
      return { steps, option, reveals: [...new Set(cited)].filter((id) => rules.includes(id)) };
    });
  });
}

/**
 * A copy of the example that opens with this card, and has the least to do with others.
 * @param {string} rule
 */
function exampleOf(rule) {
  const fitting = runs().filter(({ reveals }) => reveals[0] === rule);
  const [found] = fitting.sort((a, b) => a.reveals.length - b.reveals.length);
  if (!found) return [];
  const copy = /** @type {Steps} */ (found.steps.cloneNode(true));
  // Stepping and the language links go by an example's address, so this one has none of its own.
  Object.defineProperty(copy, "address", { get: () => location.hash });
  copy.dataset.name = panel.id;
  copy.classList.remove("kraken-idle");
  for (const leftover of all(".kraken-ahead, .kraken-play-on", copy)) leftover.remove();
  for (const menu of /** @type {HTMLSelectElement[]} */ (all("[data-menu=show]", copy))) {
    menu.value = found.option;
    menu.closest("label")?.toggleAttribute("hidden", true);
  }
  return [copy];
}

/** @param {"pick" | "card" | "cover"} screen */
function show(screen) {
  if (screen === "pick") held = undefined;
  for (const steps of /** @type {Steps[]} */ (all("kraken-steps[data-place]"))) {
    steps.player.pause();
  }
  for (const each of all("[data-screen]", panel)) each.hidden = each.dataset.screen !== screen;
  for (const card of cards) card.hidden = screen !== "card" || card !== held;
  easel.replaceChildren(...screen === "card" && held ? exampleOf(words(held, "card")) : []);
  if (panel.hidden) return;
  // Neither the focus nor the scrolling may stay by the card's name.
  one(`[data-screen=${screen}]`, panel).focus({ preventScroll: true });
  scrollTo(0, 0);
}

const cover = () => held && show("cover");

function arrive() {
  panel.hidden = location.hash !== `#${panel.id}`;
  // Or else the example would tell the whole table.
  if (!panel.hidden) one("[data-step=voice]:checked")?.click();
  show("pick");
}

panel.addEventListener("click", async (event) => {
  const button = pressed(event, "[data-mine]");
  if (!button) return;
  await customElements.whenDefined("kraken-steps");
  const act = words(button, "mine");
  if (act === "hide") return cover();
  if (act === "other") return show("pick");
  held = cards.find((card) => card.dataset.card === act) ?? held;
  show("card");
});

// A rule's address names the card, and would stay in the history.
new MutationObserver(() => {
  for (const link of all("a[href]", easel)) link.removeAttribute("href");
}).observe(easel, { childList: true, subtree: true });

addEventListener("keydown", ({ key }) => key === "Escape" && cover());
// A phone keeps a picture of each tab and app that is left.
document.addEventListener("visibilitychange", cover);
addEventListener("pagehide", () => show("pick"));
addEventListener("hashchange", () => location.hash === "#text" || arrive());
one(".mine-link").hidden = false;
arrive();
