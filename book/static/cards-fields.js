// The fields of a deck's form: they show a card's cells, and say how a tap changes one.

import { inWords } from "./cards-page.js";
import { all, one, pressed } from "./dom.js";

/** @typedef {import("./own-cards.js").Card} Card */

/** @param {HTMLElement} form */
const fieldsOf = (form) => all("[data-column]", form);
/** @param {HTMLElement} field */
const columnOf = (field) => field.dataset.column ?? "";

/**
 * @param {HTMLElement} field
 * @param {Card} cells
 */
function needed(field, cells) {
  const [column, value] = field.dataset.neededIf?.split("=") ?? [];
  return !column || cells[column] === value;
}

/**
 * With an empty cell for each field that was not asked for.
 * @param {HTMLElement} form
 * @param {Card} cells
 * @returns {Card}
 */
export function filledUp(form, cells) {
  return { ...Object.fromEntries(fieldsOf(form).map((field) => [columnOf(field), ""])), ...cells };
}

/**
 * What a new card starts with.
 * @param {HTMLElement} form
 * @param {Card[]} cards Those entered so far.
 * @returns {Card}
 */
export function usualCells(form, cards) {
  const usual = fieldsOf(form).filter((field) => "usual" in field.dataset);
  const cells = Object.fromEntries(usual.map((each) => [columnOf(each), each.dataset.usual ?? ""]));
  const { inTurn = "", turns = "" } = form.dataset;
  const left = turns.split("|");
  for (const card of cards) {
    if (left.includes(card[inTurn])) left.splice(left.indexOf(card[inTurn]), 1);
  }
  return left[0] ? { ...cells, [inTurn]: left[0] } : cells;
}

/**
 * @param {HTMLElement} form
 * @param {Card} cells
 */
export function unanswered(form, cells) {
  return fieldsOf(form).filter((field) => needed(field, cells)).find((field) => {
    const text = cells[columnOf(field)];
    const mayBeEmpty = field.dataset.usual === "" || field.querySelector("[value='']");
    const miscounted = field.querySelector("[min]:invalid");
    return text === undefined || (text === "" && !mayBeEmpty) || miscounted;
  });
}

/**
 * @param {HTMLElement} form
 * @param {Card} a
 * @param {Card} b
 */
export function sameFace(form, a, b) {
  const columns = [...fieldsOf(form).map(columnOf), "checked"];
  return columns.every((column) => column === "copies" || a[column] === b[column]);
}

/**
 * @param {HTMLElement} form
 * @param {Card} cells
 */
export function showCells(form, cells) {
  for (const field of fieldsOf(form)) {
    const text = cells[columnOf(field)];
    field.hidden = !needed(field, cells) && !text;
    /** @type {HTMLInputElement[]} */
    const radios = all("[type=radio]", field);
    for (const radio of radios) radio.checked = radio.value === text;
    /** @type {HTMLInputElement | null} */
    const box = one("input:not([type=radio])", field);
    const typing = box === document.activeElement && box?.value === text;
    if (box && !typing) box.value = radios.some(({ checked }) => checked) ? "" : text ?? "";
    if (!field.dataset.joiner) continue;
    one("output", field).textContent = inWords(field, text);
    const last = text.split(field.dataset.joiner).at(-1);
    for (const keys of all("[data-after]", field)) {
      keys.hidden = !last?.startsWith(keys.dataset.after ?? "");
    }
  }
}

/**
 * The cell that an event changes, if it does.
 * @param {Event} event
 * @param {Card} cells
 * @returns {Card | null}
 */
export function changedCell(event, cells) {
  const field = pressed(event, "[data-column]");
  if (!field) return null;
  const column = columnOf(field);
  if (event.type === "input") {
    return { [column]: /** @type {HTMLInputElement} */ (event.target).value };
  }
  const { joiner = "" } = field.dataset;
  const parts = cells[column] ? cells[column].split(joiner) : [];
  if (pressed(event, "[data-cards=erase]")) return { [column]: parts.slice(0, -1).join(joiner) };
  const key = pressed(event, "[data-key]")?.dataset.key;
  if (!key) return null;
  if (pressed(event, "[data-after]")) return { [column]: `${cells[column]} ${key}` };
  return { [column]: [...parts, key].join(joiner) };
}
