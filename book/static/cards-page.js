// What the parts of the cards page share: its words, its engine, and how a card is listed.

import { all, element, one, words } from "./dom.js";
import { answerTo, warmUp } from "./engine.js";

/** @typedef {import("./own-cards.js").Card} Card */

export const page = one("kraken-cards");

/**
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export const said = (name, values) => words(page, name, values);

/** @param {string} deck */
export const formOf = (deck) => all("form", page).find((form) => form.dataset.deck === deck);

/** @param {Card[]} cards */
export const sizeOf = (cards) => cards.reduce((sum, card) => sum + Number(card.copies ?? 1), 0);

/** @param {Card} cells */
export const withId = (cells) => ({ ...cells, id: Math.random().toString(36).slice(2, 10) });

/** @param {string[]} lines */
export function tell(...lines) {
  const message = one(".message", page);
  message.textContent = lines.filter(Boolean).join("\n");
  if (lines.length) message.scrollIntoView({ block: "nearest" });
}

/**
 * Without the loading bar, which would cover the form's buttons.
 * @param {unknown[]} request
 */
export async function ask(...request) {
  await warmUp();
  const answer = await answerTo("cards", request);
  // The engine sends each shape only once, whether or not this picture is then shown.
  one("defs", page).insertAdjacentHTML("beforeend", answer.shapes ?? "");
  return answer;
}

/**
 * @param {string} deck
 * @param {Card[]} cards
 */
export function progress(deck, cards) {
  const size = Number(formOf(deck)?.dataset.size);
  return { n: sizeOf(cards.filter(({ checked }) => checked === "yes")), size };
}

/**
 * A cell in the words of its field.
 * @param {HTMLElement} field
 * @param {string} text
 */
export function inWords(field, text) {
  /** @type {HTMLInputElement[]} */
  const radios = all("[type=radio]", field);
  const chosen = radios.find(({ value }) => value === text);
  if (chosen) return chosen.parentElement?.textContent ?? text;
  const labels = new Map(all("[data-key]", field).map((key) => [key.dataset.key, key.textContent]));
  if (!labels.size) return text;
  const anyKey = new RegExp(`\\b(${[...labels.keys()].join("|")})\\b`, "g");
  return text.replace(anyKey, (key) => labels.get(key) ?? key);
}

/**
 * Its words show until its picture has come, and stay for a screen reader.
 * @param {HTMLElement} form
 * @param {Card} card
 * @param {string} picture
 */
export function tile(form, card, picture = "") {
  const cells = all("[data-column]", form).flatMap((field) => {
    const { column = "", usual } = field.dataset;
    const text = card[column];
    if (!text || text === usual || column === "copies") return [];
    if (column === "name") return text;
    return `${one("b", field).textContent}: ${inWords(field, text)}`;
  });
  const shown = element("div", { className: "tile", innerHTML: picture });
  shown.append(element("span", { className: "cells", textContent: cells.join(", ") || "–" }));
  const marks = `${Number(card.copies) > 1 ? `×${card.copies}` : ""}${
    card.checked === "yes" ? "" : "*"
  }`;
  if (marks) shown.append(element("b", { textContent: marks }));
  return shown;
}
