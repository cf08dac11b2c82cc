// How the search shows what it has found.

import { element, lang, words } from "./dom.js";

/** @typedef {import("./search-ranking.js").Card} Card */

/** @param {Card} card */
function flagOf({ flag }) {
  return flag ? [" ", element("small", { className: "kraken-flag", textContent: flag })] : [];
}

/**
 * Texts are shown whole, since half a rule can be a wrong one.
 * @param {Card[]} cards
 * @param {import("./search-ranking.js").Index} index
 * @param {string} game
 * @param {HTMLElement} box It holds the interface's words.
 * @param {boolean} answered Whether the first card is offered as the answer.
 */
export function resultsOf(cards, index, game, box, answered = false) {
  const folder = new URL(`../notebooks/${lang}/${game}/`, import.meta.url);
  /** @type {(address: string, textContent?: string) => HTMLAnchorElement} */
  const linkTo = (address, textContent = "") =>
    element("a", { href: new URL(address, folder).href, textContent });
  // The best answer brings its rule, which also covers what the reader may have meant instead.
  const rule = answered ? index.ruleOf(cards[0]) : undefined;
  const shown = cards.filter((card) => card !== rule);
  if (rule) shown.splice(1, 0, rule);

  return shown.map((card, place) => {
    const link = linkTo(card.link);
    link.dataset.search = "result";
    if (game !== document.body.dataset.game) {
      link.append(element("em", { textContent: words(box, "other-game", { game: index.title }) }));
    }
    link.append(element("b", { textContent: card.title }), ...flagOf(card), " ");
    link.append(element("span", { textContent: card.text ?? "" }));
    const actions = element("p", {});
    if (card.show) actions.append(linkTo(card.show, words(box, "show-me")));
    if (card.dispute && shown.findIndex(({ dispute }) => dispute === card.dispute) === place) {
      const referee = linkTo(card.dispute, words(box, "referee"));
      referee.className = "kraken-ask";
      actions.append(referee);
    }
    const result = element("div", { className: "result" });
    result.append(link, actions);
    return result;
  });
}
