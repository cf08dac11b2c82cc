// A verdict as a link: seats and facts, never names. The format is described in docs/formats.md.

import { answerOf, forms } from "./referee-facts.js";

/** @typedef {import("./referee-facts.js").Answers} Answers */

const FORMAT = 1;
const LONGEST = 2000;

/**
 * @param {string} dispute
 * @param {Answers} answers
 */
export function linkTo(dispute, answers) {
  const query = new URLSearchParams({ dispute });
  for (const fact of forms.get(dispute) ?? []) {
    const answer = answerOf(fact, answers);
    if (answer) query.set(fact.id, answer.join("."));
  }
  if (answers.plays?.length) query.set("plays", answers.plays.join("."));
  // Last, so that a link which was cut short never opens as another position.
  query.set("v", String(FORMAT));
  return new URL(`?${query}`, location.href).href;
}

/**
 * With no `answers`, the address only names a dispute.
 * @param {string} search
 * @returns {{fault?: string, dispute?: string, answers?: Answers}}
 */
export function readLink(search) {
  if (search.length > LONGEST) return { fault: "long" };
  // A chat takes the full stop or bracket after a link for a part of it.
  const query = new URLSearchParams(search.replace(/[.,:;!?)\]]+$/, ""));
  const dispute = query.get("dispute");
  if (dispute === null) return {};
  if (Number(query.get("v")) > FORMAT) return { fault: "newer" };
  const facts = forms.get(dispute);
  if (!facts) return { fault: "damaged" };
  /** @type {Answers} */
  const answers = {};
  for (const id of [...facts.map((fact) => fact.id), "plays"]) {
    const written = query.get(id);
    if (written !== null) answers[id] = written.split(".").filter(Boolean);
  }
  if (!query.has("v") && !Object.keys(answers).length) return { dispute };
  const sound = facts.every((fact) => {
    const given = answers[fact.id] ?? [];
    const counts = given.map((key) => given.filter((each) => each === key).length);
    const known = (answerOf(fact, answers) ?? []).length === given.length;
    return known && given.length <= fact.most && Math.max(...counts) <= fact.repeats;
  });
  return sound && query.get("v") === String(FORMAT) ? { dispute, answers } : { fault: "damaged" };
}
