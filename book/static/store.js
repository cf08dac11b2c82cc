// What a page keeps on this device. The format is described in docs/formats.md.
// A page never writes its own copy back: it changes what is stored at that moment.

import { one, words } from "./dom.js";

const FORMAT = 1;

/** @param {unknown} value */
function kind(value) {
  if (value === null) return "null";
  return Array.isArray(value) ? "list" : typeof value;
}

/** @param {string} trouble */
function warn(trouble) {
  one("#kept").textContent = words(one("#kept"), trouble);
}

/**
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    warn(/** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked");
    return false;
  }
}

/** @template {Record<string, unknown>} State */
export class Store {
  #key;
  #fresh;
  #state;
  #catchUp;
  /** @type {string | null} What was stored when this page last looked. */
  #seen = null;
  #newer = false;

  /**
   * @param {string} name
   * @param {State} fresh
   * @param {() => void} catchUp Called when another page has changed the state.
   * @param {string} [game] "all" for what the games share.
   */
  constructor(name, fresh, catchUp, game = document.body.dataset.game) {
    this.#key = `kraken-rules/${game}/${name}`;
    this.#fresh = fresh;
    this.#state = structuredClone(fresh);
    this.#catchUp = catchUp;
    this.#load();
    // A page that sleeps in the background or behind the Back button misses "storage".
    for (const moment of ["storage", "pageshow", "focus", "visibilitychange"]) {
      addEventListener(moment, () => this.refresh());
    }
  }

  /** @returns {Readonly<State>} */
  get state() {
    return this.#state;
  }

  refresh() {
    if (this.#load()) this.#catchUp();
  }

  /** @param {(state: State) => void} edit */
  change(edit) {
    const behind = this.#load();
    edit(this.#state);
    const text = JSON.stringify({ format: FORMAT, ...this.#state });
    // What a newer version of the site wrote is not ours to overwrite.
    if (!this.#newer && write(this.#key, text)) this.#seen = text;
    if (behind) this.#catchUp();
  }

  /** Whether there was anything new. If nothing can be stored, the state lives on in memory. */
  #load() {
    let text;
    try {
      text = localStorage.getItem(this.#key);
    } catch {
      warn("blocked");
      return false;
    }
    if (text === this.#seen) return false;
    this.#seen = text;
    this.#newer = false;
    try {
      this.#state = this.#read(text ?? `{"format": ${FORMAT}}`);
      return true;
    } catch {
      warn(this.#newer ? "newer" : "damaged");
      // Set aside, in case somebody can mend it.
      if (!this.#newer) write(`${this.#key}/damaged`, text ?? "");
      return false;
    }
  }

  /**
   * Keys that this version does not know are kept.
   * @param {string} text
   * @returns {State}
   */
  #read(text) {
    const saved = JSON.parse(text);
    this.#newer = saved.format > FORMAT;
    const state = { ...structuredClone(this.#fresh), ...saved };
    const fits = Object.entries(this.#fresh).every(([key, usual]) => {
      return kind(state[key]) === kind(usual);
    });
    if (saved.format !== FORMAT || !fits) throw new TypeError(`${this.#key} cannot be read`);
    return state;
  }
}
