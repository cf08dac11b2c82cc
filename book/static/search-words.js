// Which words of a game's texts a typed word may stand for.

/**
 * From `wordlists/<lang>.toml`, which explains each.
 * @typedef {object} Language
 * @property {string} [fillers]
 * @property {string} [hints]
 * @property {string} [how_many]
 * @property {string} [accented]
 * @property {string} [endings]
 * @property {Record<string, string>} [sounds]
 * @property {boolean} [compounds]
 * @property {string[][]} synonyms
 * @property {string[][]} terms From the glossary, each by all its names.
 */

const SHORTEST_STEM = 3;
const SHORTEST_PART = 4; // of a compound
const LIKENESS = { form: 0.95, typo: 0.85, beginning: 0.7, part: 0.6 };

/**
 * In lower case and without accents. An apostrophe or a hyphen ends a word.
 * @param {string} text
 * @param {string[]} accented The words that keep theirs.
 * @returns {string[]}
 */
export function wordsIn(text, accented) {
  const words = text.toLowerCase().normalize().replaceAll("œ", "oe").match(/[\p{L}\d]+/gu) ?? [];
  return words.map((word) =>
    accented.includes(word) ? word : word.normalize("NFD").replace(/\p{M}/gu, "")
  );
}

/**
 * One letter added, lost or changed, or two swapped.
 * @param {string} a
 * @param {string} b
 */
function oneSlipApart(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = x[1] + x[0] + x.slice(2) === y;
  return same > 0 && (swapped || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1));
}

export class Vocabulary {
  #endings;
  #sounds;
  #compounds;
  /** @type {Map<string, string[]>} */
  #byStem = new Map();
  /** @type {Map<string, Map<string, number>>} */
  #forms = new Map();

  /**
   * @param {Language} language
   * @param {Iterable<string>} known
   */
  constructor({ endings = "", sounds = {}, compounds = false }, known) {
    this.#endings = new RegExp(`^(?:${endings.replace(/\s/g, "")})?$`);
    this.#sounds = Object.entries(sounds).map(([from, to]) => ({ from: RegExp(from, "g"), to }));
    this.#compounds = compounds;
    for (const word of known) {
      for (const stem of this.#stems(word)) {
        this.#byStem.set(stem, [...this.#byStem.get(stem) ?? [], word]);
      }
    }
  }

  /**
   * Every stem that it could have, longest first. Picking one would often pick the wrong one.
   * @param {string} word
   */
  #stems(word) {
    const stems = new Set();
    for (let end = word.length; end >= Math.min(SHORTEST_STEM, word.length); end--) {
      if (!this.#endings.test(word.slice(end))) continue;
      const stem = word.slice(0, end);
      stems.add(this.#sounds.reduce((text, { from, to }) => text.replace(from, to), stem));
    }
    return /** @type {string[]} */ ([...stems]);
  }

  /**
   * The known forms of the same word, each with how sure that is.
   * @param {string} word
   */
  formsOf(word) {
    let forms = this.#forms.get(word);
    if (forms) return forms;
    forms = new Map();
    for (const stem of this.#stems(word)) {
      for (const form of this.#byStem.get(stem) ?? []) {
        // Short stems meet by chance, and the more so the more was cut off to reach them.
        const doubtful = stem.length <= SHORTEST_STEM && word.length + form.length > 12;
        const likeness = form === word ? 1 : doubtful ? LIKENESS.part : LIKENESS.form;
        if (!forms.has(form)) forms.set(form, likeness);
      }
    }
    this.#forms.set(word, forms);
    return forms;
  }

  /**
   * Its forms, and words that it begins, is part of, or is a slip of the finger from.
   * @param {string} word
   * @param {boolean} unfinished The reader may still be typing it.
   */
  like(word, unfinished) {
    const found = new Map(this.formsOf(word));
    const unknown = !found.size;
    const stems = this.#stems(word).filter((stem) => stem.length >= SHORTEST_PART);
    for (const [other, forms] of this.#byStem) {
      let likeness = 0;
      if (unknown && unfinished && word.length > 2 && forms[0].startsWith(word)) {
        likeness = LIKENESS.typo;
      } else if (unknown && stems.some((stem) => stem.length > 5 && oneSlipApart(stem, other))) {
        likeness = LIKENESS.typo;
      } else if (stems.some((stem) => stem.length > 4 && other.startsWith(stem))) {
        likeness = LIKENESS.beginning;
      } else if (this.#compounds && stems.some((s) => other.startsWith(s) || other.endsWith(s))) {
        likeness = LIKENESS.part;
      }
      if (!likeness) continue;
      for (const form of forms) found.set(form, Math.max(likeness, found.get(form) ?? 0));
    }
    return found;
  }

  /**
   * A compound that the texts do not have is looked for by the parts that they do.
   * @param {string} word
   * @returns {string[]}
   */
  partsOf(word) {
    if (!this.#compounds || this.formsOf(word).size) return [word];
    for (let cut = word.length - SHORTEST_PART; cut >= SHORTEST_STEM; cut--) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (parts.every((part) => this.formsOf(part).size)) return parts;
    }
    return [word];
  }
}
