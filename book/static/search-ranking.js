// Ranks a game's rules, questions and sections against a question. It touches no page.

import { Vocabulary, wordsIn } from "./search-words.js";

/**
 * As `site/search_cards.py` writes it.
 * @typedef {object} Card
 * @property {"rule" | "question" | "section" | "dispute"} kind
 * @property {string} link
 * @property {string} title
 * @property {string} [text]
 * @property {string[]} [asked]
 * @property {string} [words]
 * @property {string} [background]
 * @property {string} [rule]
 * @property {string} [flag]
 * @property {string} [show]
 * @property {string} [dispute]
 *
 * @typedef {"title" | "other" | "words" | "text" | "background"} Field
 * @typedef {{ word: string, card: Card, field: Field, title?: Title }} Token
 * @typedef {Map<number, number>} Title By a token's number, its weight.
 * @typedef {Map<number, number>} Places By a token's number, how like the sought word it is.
 * @typedef {{ places: Places, weight: number, hint: boolean }} Clue A word of the question.
 */

const MOST_WORDS = 30;
// Tuned on tests/search/questions.csv.
const WEIGHTS = {
  // Where a card has the word.
  title: 1,
  other: 0.64, // a title of the card that is not its best match
  words: 0.92,
  text: 0.7,
  background: 0.35,
  repeated: 0.1, // for a second place
  // What the card has in its stead.
  synonym: 0.68,
  nickname: 0.8, // another name of a term
  number: 0.7, // for "how many"
  // What a word of the question weighs. One that a tenth of the cards have weighs about 2.
  rarity: 0.88, // a power
  term: 1.5, // a factor: a word of the game says what the question is about
  hint: 0.7,
  unknown: 4.2, // no card has it
  // A card whose title says more than was asked is a special case.
  titleAsked: 0.35,
  titleUnasked: 0.01,
  // What the card is.
  rule: 1.06,
  question: 1,
  dispute: 0.8,
  section: 0.7,
  flagged: 0.95,
  sure: 0.48, // how much of the question an answer must cover
};
const BELOW_TITLES = /** @type {const} */ (["words", "text", "background"]);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @template Key
 * @param {Map<Key, number>} best
 * @param {Key} key
 * @param {number} value
 */
function raise(best, key, value) {
  if (value > (best.get(key) ?? 0)) best.set(key, value);
}

export class Index {
  #cards;
  #fillers;
  #hints;
  #terms;
  #synonyms;
  #vocabulary;
  /** @type {Token[]} All the cards' words, in order. */
  #tokens = [];
  /** @type {Map<string, number[]>} */
  #places = new Map();
  /** @type {Map<Card, Title[]>} */
  #titles = new Map();
  #byLink;
  #wordsIn;
  #howMany;
  #numbers;

  /**
   * @param {object} file
   * @param {string} file.title
   * @param {string[]} file.others
   * @param {Card[]} file.cards
   * @param {import("./search-words.js").Language} file.language
   */
  constructor({ title, others, cards, language }) {
    this.title = title;
    this.others = others;
    this.#cards = cards;
    this.#byLink = new Map(cards.map((card) => [card.link, card]));
    const accented = language.accented?.split(" ") ?? [];
    this.#wordsIn = (/** @type {string} */ text) => wordsIn(text, accented);
    this.#hints = new Set(this.#wordsIn(language.hints ?? ""));
    this.#fillers = new Set([...this.#wordsIn(language.fillers ?? ""), ...this.#hints]);
    this.#terms = language.terms.map((names) => names.map(this.#wordsIn));
    this.#synonyms = [
      ...language.synonyms.map((names) => names.map(this.#wordsIn)),
      ...this.#terms,
    ];
    for (const card of cards) this.#read(card);
    const known = new Set([...this.#places.keys(), ...this.#synonyms.flat(2)]);
    this.#vocabulary = new Vocabulary(language, [...known].filter((w) => !this.#fillers.has(w)));
    this.#weighTitles();
    this.#howMany = this.#synonyms.find(([first]) => first.join(" ") === language.how_many);
    this.#numbers = this.#synonyms.filter(([[first]]) => Number(first) > 1).flat()
      .flatMap((number) => this.#placesOfPhrase(number))
      .filter((place) => this.#tokens[place].field === "text");
  }

  /** @param {Card} card */
  ruleOf(card) {
    return this.#byLink.get(card.rule ?? "");
  }

  /**
   * The cards that bear on a question, best first, and whether the first one answers it.
   * @param {string} question
   */
  find(question) {
    const ranked = this.#matches(this.#cluesIn(question)).sort((a, b) => b.score - a.score);
    return { cards: ranked.map(({ card }) => card), sure: ranked[0]?.covered >= WEIGHTS.sure };
  }

  /** @param {Card} card */
  #read(card) {
    /** @type {(text: string, field: Field, title?: Title) => void} */
    const add = (text, field, title) => {
      for (const word of this.#wordsIn(text)) {
        if (!this.#places.has(word)) this.#places.set(word, []);
        this.#places.get(word)?.push(this.#tokens.push({ word, card, field, title }) - 1);
      }
    };
    const titles = [card.title, ...card.asked ?? []].map((text) => {
      const title = new Map();
      add(text.replace(/\(.*\)/, ""), "title", title); // the English name is no special case
      return title;
    });
    this.#titles.set(card, titles);
    add(card.title.match(/\(.*\)/)?.[0] ?? "", "words");
    for (const field of BELOW_TITLES) add(card[field] ?? "", field);
  }

  #weighTitles() {
    const weights = new Map([...this.#hints].map((word) => [word, WEIGHTS.hint]));
    for (const [place, { word, title }] of this.#tokens.entries()) {
      if (!title || this.#fillers.has(word) && !this.#hints.has(word)) continue;
      const weight = weights.get(word) ?? this.#rarity(this.#placesOf(this.#formsOf(word)));
      weights.set(word, weight);
      title.set(place, weight);
    }
  }

  /** @param {string} word */
  #formsOf(word) {
    return this.#fillers.has(word) ? new Map([[word, 1]]) : this.#vocabulary.formsOf(word);
  }

  /** @param {Map<string, number>} forms */
  #placesOf(forms) {
    /** @type {Places} */
    const places = new Map();
    for (const [form, likeness] of forms) {
      for (const place of this.#places.get(form) ?? []) places.set(place, likeness);
    }
    return places;
  }

  /** @param {Places} places */
  #rarity(places) {
    /** @type {Map<Card, number>} */
    const cards = new Map();
    for (const [place, likeness] of places) {
      const { card, field } = this.#tokens[place];
      if (field !== "background") raise(cards, card, likeness ** 3);
    }
    return Math.log(1 + this.#cards.length / (3 + sum([...cards.values()]))) ** WEIGHTS.rarity;
  }

  /**
   * The tokens of every place where the cards have these words in a row.
   * @param {string[]} phrase
   */
  #placesOfPhrase(phrase) {
    const forms = phrase.map((word) => this.#formsOf(word));
    /** @type {(start: number) => boolean} */
    const whole = (start) =>
      forms.every((each, n) => (each.get(this.#tokens[start + n]?.word) ?? 0) > 0.9);
    const starts = [...this.#placesOf(forms[0]).keys()].filter(whole);
    return starts.flatMap((start) => phrase.map((_word, n) => start + n));
  }

  /**
   * @param {string} question
   * @returns {Clue[]}
   */
  #cluesIn(question) {
    const typed = this.#wordsIn(question).slice(0, MOST_WORDS)
      .flatMap((word) => this.#fillers.has(word) ? [word] : this.#vocabulary.partsOf(word));
    const likes = typed.map((word, n) =>
      this.#fillers.has(word)
        ? this.#formsOf(word)
        : this.#vocabulary.like(word, n === typed.length - 1)
    );
    const places = typed.map((word, n) =>
      this.#fillers.has(word) && !this.#hints.has(word) ? new Map() : this.#placesOf(likes[n])
    );
    const meant = typed.map((word) => !this.#fillers.has(word));
    const shares = typed.map(() => 1);
    const stresses = typed.map(() => 1);

    for (const { start, phrase, names } of this.#synonymsIn(likes)) {
      const span = phrase.map((_word, n) => start + n);
      const telling = span.filter((n) => !this.#fillers.has(typed[n]));
      const isTerm = this.#terms.includes(names);
      const carriers = telling.length ? telling : [start];
      for (const n of carriers) {
        meant[n] = true;
        if (isTerm) stresses[n] = WEIGHTS.term;
        shares[n] = Math.min(shares[n], carriers.length ** -0.5);
        if (!telling.length) places[n].clear();
        for (const place of names === this.#howMany ? this.#numbers : []) {
          raise(places[n], place, WEIGHTS.number);
        }
        for (const place of names.flatMap((name) => this.#placesOfPhrase(name))) {
          raise(places[n], place, isTerm ? WEIGHTS.nickname : WEIGHTS.synonym);
        }
      }
    }
    return typed.flatMap((word, n) => {
      if (typed.indexOf(word) < n || !(meant[n] || this.#hints.has(word))) return [];
      const rarity = places[n].size ? this.#rarity(places[n]) : WEIGHTS.unknown;
      const weight = meant[n] ? shares[n] * stresses[n] * rarity : WEIGHTS.hint;
      return [{ places: places[n], weight, hint: !meant[n] }];
    });
  }

  /** @param {Map<string, number>[]} likes What each word of the question may be. */
  #synonymsIn(likes) {
    const found = this.#synonyms.flatMap((names) =>
      names.flatMap((phrase) =>
        [...likes.keys()]
          .filter((start) => phrase.every((word, n) => (likes[start + n]?.get(word) ?? 0) > 0.8))
          .map((start) => ({ start, end: start + phrase.length, phrase, names }))
      )
    );
    // The longest wins: a white ship is the Navy, and not any boat.
    return found.filter(({ start, end }) =>
      !found.some((other) =>
        other.start <= start && other.end >= end && other.end - other.start > end - start
      )
    );
  }

  /** @param {Clue[]} clues */
  #matches(clues) {
    /** @type {Map<Card, Places[]>} For each clue, where the card has it. */
    const hits = new Map();
    for (const [n, { places }] of clues.entries()) {
      for (const [place, likeness] of places) {
        const { card } = this.#tokens[place];
        if (!hits.has(card)) hits.set(card, clues.map(() => new Map()));
        hits.get(card)?.[n].set(place, likeness);
      }
    }
    const telling = [...hits].filter(([, all]) => all.some((at, n) => at.size && !clues[n].hint));
    return telling.map(([card, found]) => {
      const byTitle = (this.#titles.get(card) ?? []).map((each) => this.#match(each, found, clues));
      const [{ score, covered }] = byTitle.sort((a, b) => b.score - a.score);
      const standing = WEIGHTS[card.kind] * (card.flag ? WEIGHTS.flagged : 1);
      return { card, covered, score: standing * score };
    });
  }

  /**
   * How well a card does under one of its titles.
   * @param {Title} title
   * @param {Places[]} found
   * @param {Clue[]} clues
   */
  #match(title, found, clues) {
    /** @type {(values: number[], among?: (clue: Clue) => boolean) => number} */
    const share = (values, among = () => true) =>
      sum(clues.map((clue, n) => among(clue) ? clue.weight * values[n] : 0)) /
      sum(clues.filter(among).map(({ weight }) => weight));
    const strengths = found.map((places) => this.#strength(places, title));

    const whole = sum([...title.values()]);
    const asked = sum(
      [...title].map(([place, weight]) =>
        weight * Math.max(...found.map((at) => at.get(place) ?? 0))
      ),
    );
    const fit = 1 + WEIGHTS.titleAsked * asked / (whole || 1);
    return {
      score: share(strengths) * fit / (1 + WEIGHTS.titleUnasked * (whole - asked)),
      covered: share(strengths, ({ hint }) => !hint) * fit,
    };
  }

  /**
   * @param {Places} places
   * @param {Title} title
   */
  #strength(places, title) {
    /** @type {Map<Field, number>} */
    const fields = new Map();
    for (const [place, likeness] of places) {
      const token = this.#tokens[place];
      const field = token.title && token.title !== title ? "other" : token.field;
      raise(fields, field, likeness * WEIGHTS[field]);
    }
    const [best = 0, second = 0] = [...fields.values()].sort((a, b) => b - a);
    return best + WEIGHTS.repeated * second;
  }
}
