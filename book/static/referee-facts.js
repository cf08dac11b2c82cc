// A dispute's facts, as `teach/referee/facts.py` describes them. Nothing here knows a rule.

import { one } from "./dom.js";

/**
 * @typedef {object} Fact
 * @property {string} id
 * @property {string} label
 * @property {[string, string][]} options
 * @property {boolean} seats
 * @property {"chips" | "steppers" | "sequence" | "grid"} shape
 * @property {number} least
 * @property {number} most
 * @property {number} repeats
 * @property {boolean} optional
 * @property {boolean} quiet
 * @property {boolean} later
 * @property {boolean} lasts
 * @property {string[]} [ranks]
 * @property {[string, string]} [when]
 * @property {number} [seat]
 * @property {{picture: string, spots: Record<string, number[]>}} [board]
 * @property {{sheets: string[], fills: Record<string, string>, adds: boolean, label?: string}} [own]
 * @typedef {Record<string, string[]>} Answers By fact. `plays` has the choices made since.
 */

export const desk = one(".kraken-referee");
/** @type {Map<string, Fact[]>} */
export const forms = new Map(Object.entries(JSON.parse(one("script", desk).textContent ?? "")));

/**
 * @param {Fact} fact
 * @param {Answers} answers
 */
export function keysOf(fact, answers) {
  const length = fact.seats ? Number(answers.players?.[0] ?? 0) : 0;
  const seats = Array.from({ length }, (_none, seat) => String(seat + 1));
  return [...seats, ...fact.options.map(([key]) => key)];
}

/**
 * A seat that is no longer at the table is passed over.
 * @param {Fact} fact
 * @param {Answers} answers
 */
export function answerOf(fact, answers) {
  const keys = keysOf(fact, answers);
  return answers[fact.id]?.filter((key) => keys.includes(key));
}

/**
 * @param {Fact} fact
 * @param {Answers} answers
 */
export function isWhole(fact, answers) {
  const length = answerOf(fact, answers)?.length ?? -1;
  return fact.least <= length && length <= fact.most;
}

/**
 * @param {Fact} fact
 * @param {Answers} answers
 */
export const applies = ({ when }, answers) => !when || Boolean(answers[when[0]]?.includes(when[1]));

/**
 * The answer after a tap on an option.
 * @param {Fact} fact
 * @param {string[]} answer
 * @param {string} key
 */
export function tapped(fact, answer, key) {
  const count = answer.filter((each) => each === key).length;
  if (fact.repeats === 1 && count) return answer.filter((each) => each !== key);
  if (fact.most === 1) return [key];
  return answer.length < fact.most && count < fact.repeats ? [...answer, key] : answer;
}
