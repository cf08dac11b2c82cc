// Draws one fact of a dispute as chips, steppers, a row of picks or a board.

import { all, element, words } from "./dom.js";
import { ownCards } from "./own-cards.js";
import { answerOf, desk, isWhole, keysOf, tapped } from "./referee-facts.js";

/**
 * @typedef {import("./referee-facts.js").Fact} Fact
 * @typedef {import("./referee-facts.js").Answers} Answers
 * @typedef {object} Sheet
 * @property {Fact[]} facts
 * @property {() => Answers} answers
 * @property {() => boolean} mine False for the position in a link.
 * @property {(seat: number) => string} name Empty where the seat has none.
 * @property {(seat: number) => string} fullName
 * @property {(fact: Fact, answer: string[]) => void} enter
 */

const MANY = 12; // chips, of which only the chosen one need stay
const [AT_FIRST, TOO_MANY] = [16, 20];

/**
 * @param {string} textContent
 * @param {() => void} onclick
 * @param {Record<string, string>} data
 */
export function button(textContent, onclick, data = {}) {
  const made = element("button", { type: "button", textContent, onclick });
  Object.assign(made.dataset, data);
  return made;
}

/**
 * @param {Fact} fact
 * @param {Sheet} sheet
 */
export const questionOf = (fact, sheet) => {
  return fact.label.replace("{player}", () => sheet.fullName(fact.seat ?? 0));
};

export class Field {
  /** @type {((answer: string[] | undefined) => void)[]} */
  #updates = [];

  /**
   * @param {Fact} fact
   * @param {Sheet} sheet
   */
  constructor(fact, sheet) {
    this.fact = fact;
    this.sheet = sheet;
    const options = new Map(fact.options);
    /** @param {string} key */
    const seat = (key) =>
      fact.shape === "chips" ? sheet.name(+key - 1) || key : sheet.fullName(+key - 1);
    this.labels = new Map(
      keysOf(fact, sheet.answers()).map((key) => [key, options.get(key) ?? seat(key)]),
    );
    this.node = element(fact.optional ? "details" : "fieldset", { tabIndex: -1 });
    Object.assign(this.node.dataset, { fact: fact.id, shape: fact.board ? "board" : fact.shape });
    const many = fact.shape === "chips" && fact.most === 1 && !fact.board && options.size > MANY;
    this.node.toggleAttribute("data-many", many);
    // Once there are names, it is worth asking for them.
    this.node.toggleAttribute("open", fact.quiet && fact.seats && Boolean(sheet.name(0)));
    this.node.append(this.#heading(), ...this.#ownPicks(), this.#controls());
    if (fact.shape === "sequence") this.node.append(this.#entered());
    if (!fact.least && !fact.optional) this.node.append(this.#none());
  }

  get #answer() {
    return answerOf(this.fact, this.sheet.answers()) ?? [];
  }

  update() {
    const answers = this.sheet.answers();
    for (const update of this.#updates) update(answerOf(this.fact, answers));
    this.node.toggleAttribute("data-whole", isWhole(this.fact, answers));
  }

  #heading() {
    const textContent = questionOf(this.fact, this.sheet);
    const heading = element(this.fact.optional ? "summary" : "legend", { textContent });
    if (this.fact.optional) {
      // Folded, it still says what the verdict takes for granted.
      const value = heading.appendChild(element("b", {}));
      const empty = this.fact.quiet ? "–" : this.#nothing;
      this.#updates.push((answer = []) => {
        value.textContent = answer.map((key) => this.labels.get(key)).join(", ") || empty;
      });
    }
    if (this.fact.lasts) {
      const tag = heading.appendChild(element("small", { textContent: words(desk, "lasts") }));
      this.#updates.push((answer) => tag.hidden = !answer?.length || !this.sheet.mine());
    }
    return heading;
  }

  get #nothing() {
    return words(desk, this.fact.seats && this.fact.shape === "chips" ? "nobody" : "none");
  }

  #controls() {
    const { board, shape } = this.fact;
    const holder = element("div", { className: "kraken-options", innerHTML: board?.picture ?? "" });
    for (const [key, label] of this.labels) {
      holder.append(shape === "steppers" ? this.#stepper(key, label) : this.#chip(key, label));
    }
    if (!board && this.labels.size > TOO_MANY) this.#foldHighest(holder);
    return holder;
  }

  /** @param {HTMLElement} holder */
  #foldHighest(holder) {
    const highest = all("button", holder).slice(AT_FIRST);
    const more = button("…", () => {
      for (const chip of highest) chip.classList.remove("kraken-rare");
      highest[0].focus();
      more.remove();
    }, { higher: "" });
    more.setAttribute("aria-label", words(desk, "higher"));
    for (const chip of highest) chip.classList.add("kraken-rare");
    holder.append(more);
  }

  /** @param {string} key */
  #tap(key) {
    this.sheet.enter(this.fact, tapped(this.fact, this.#answer, key));
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  #chip(key, label) {
    const chip = button(label, () => this.#tap(key), { key });
    const spot = this.fact.board?.spots[key];
    if (spot) {
      const [left, top, width, height] = spot.map((share) => `${share}%`);
      Object.assign(chip.style, { left, top, width, height });
    }
    if (this.fact.repeats > 1) chip.dataset.again = "";
    else {this.#updates.push((answer = []) =>
        chip.setAttribute("aria-pressed", `${answer.includes(key)}`)
      );}
    return chip;
  }

  /**
   * @param {string} key
   * @param {string} name
   */
  #stepper(key, name) {
    const fewer = button("−", () => this.#remove(this.#answer.indexOf(key)), {
      fewer: key,
      again: "",
    });
    const more = button("+", () => this.#tap(key), { key, again: "" });
    fewer.setAttribute("aria-label", words(desk, "fewer", { name }));
    more.setAttribute("aria-label", words(desk, "more", { name }));
    const [row, count] = [element("div", {}), element("output", {})];
    row.append(element("span", { textContent: name }), fewer, count, more);
    this.#updates.push((answer = []) => {
      const n = answer.filter((each) => each === key).length;
      if (count.textContent !== String(n)) count.textContent = String(n);
      fewer.setAttribute("aria-disabled", `${!n}`);
    });
    return row;
  }

  /** @param {number} place */
  #remove(place) {
    if (place >= 0) this.sheet.enter(this.fact, this.#answer.filter((_key, at) => at !== place));
  }

  #entered() {
    const holder = element("div", { className: "kraken-entered" });
    this.#updates.push((answer = []) => {
      holder.replaceChildren(...answer.map((key, place) => {
        const name = [this.labels.get(key) ?? key, this.fact.ranks?.[place] ?? []].flat().join(
          ": ",
        );
        const pick = button(name, () => {
          this.node.focus({ preventScroll: true });
          this.#remove(place);
        });
        pick.setAttribute("aria-label", words(desk, "remove", { name }));
        return pick;
      }));
    });
    return holder;
  }

  #none() {
    const label = this.fact.shape === "steppers" ? words(desk, "zero") : this.#nothing;
    const none = button(label, () => this.sheet.enter(this.fact, []), { empty: "" });
    this.#updates.push((answer) => none.setAttribute("aria-pressed", `${answer?.length === 0}`));
    return none;
  }

  /** The owner's checked cards, so that their numbers need not be tapped in again. */
  #ownPicks() {
    const { own } = this.fact;
    const set = /** @type {Record<string, Record<string, unknown>[]> | null} */ (ownCards());
    if (!own || !set) return [];
    const fills = this.sheet.facts.filter(({ id }) => id in own.fills);
    const picks = new Map();
    for (const row of own.sheets.flatMap((name) => set[name] ?? []).filter((row) => row.checked)) {
      const values = fills.map(({ id }) =>
        String(row[own.fills[id]] ?? "").split(" ").filter(Boolean)
      );
      const worded = own.label?.replace(/\{(.+?)\}/g, (_all, id) => String(row[own.fills[id]]));
      const label = String(row.name ?? worded ?? values.flat().join(" / "));
      const fill = () => fills.forEach((fact, index) => this.#fill(fact, values[index], own.adds));
      if (label) picks.set(label, button(label, fill, { pick: label }));
    }
    const holder = element("div", { className: "kraken-own", textContent: words(desk, "own") });
    holder.append(...picks.values());
    return picks.size ? [holder] : [];
  }

  /**
   * @param {Fact} fact
   * @param {string[]} values
   * @param {boolean} adds
   */
  #fill(fact, values, adds) {
    const old = adds ? answerOf(fact, this.sheet.answers()) ?? [] : [];
    const total = String([...old, ...values].reduce((sum, key) => sum + Number(key), 0));
    this.sheet.enter(fact, fact.most > 1 ? [...old, ...values].slice(0, fact.most) : [total]);
  }
}
