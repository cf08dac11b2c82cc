// Reads frames back from the pool that `steps/pool.py` and `steps/packing.py` wrote.

/**
 * @typedef {string | number[]} Entry
 * @typedef {{size: string, description: string, parts: string[]}} Picture
 * @typedef {object} Frame
 * @property {(whole: boolean) => Picture} picture Its scene, or the whole table.
 * @property {boolean} hasTable
 * @property {string} caption
 * @property {number} seconds
 * @property {string} turn
 * @property {Choice[]} choices
 * @property {boolean} final
 * @property {string} question
 * @typedef {object} Choice
 * @property {string} label
 * @property {Frame[]} frames
 * @property {string} refusal
 * @property {boolean | null} right
 * @property {boolean} offered
 * @property {number} proof
 */

/** @type {Entry[]} */
let pagePool = [];

/**
 * The site's pools are deflated, which makes it and a saved copy a third smaller.
 * @param {Element | null} script
 * @returns {Promise<Entry[]>}
 */
export async function entriesOf(script) {
  if (!script?.matches("[data-deflated]")) return JSON.parse(script?.textContent ?? "[]");
  const text = atob(script.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return await new Response(stream).json();
}

export async function unpackPage() {
  pagePool = await entriesOf(document.getElementById("kraken-pool"));
}

/**
 * Every entry is markup, but some are set as text.
 * @param {string} markup
 */
function plain(markup) {
  if (!markup.includes("&")) return markup;
  return Object.assign(document.createElement("textarea"), { innerHTML: markup }).value;
}

export class Pool {
  /** @type {Map<string, Frame[]>} */
  #runs = new Map();
  /** @type {Map<number, string>} */
  #texts = new Map();

  /**
   * @param {HTMLElement} steps
   * @param {Entry[]} own
   */
  constructor(steps, own) {
    // An FAQ's pool comes in a script, since its demonstrations' own pages share it.
    const pools = { page: pagePool, faq: Reflect.get(globalThis, "krakenPool") };
    /** @type {Entry[]} */
    this.shared = Reflect.get(pools, steps.dataset.pool ?? "") ?? [];
    this.own = own;
    // A demonstration's links start from its own folder, which is one below the FAQ's.
    this.lifted = "lifted" in steps.dataset;
    this.root = Number(steps.dataset.root);
  }

  get key() {
    return this.#text(this.#list(this.root)[0]);
  }

  /** @param {string} setting */
  run(setting) {
    if (!this.#runs.has(setting)) {
      const runs = this.#list(this.#list(this.root)[1]).map((each) => this.#list(each));
      const [, run] = runs.find(([name]) => this.#text(name) === setting) ?? runs[0];
      this.#runs.set(setting, this.#frames(run));
    }
    return /** @type {Frame[]} */ (this.#runs.get(setting));
  }

  /** @param {number} number */
  #entry(number) {
    return this.shared[number] ?? this.own[number - this.shared.length];
  }

  /** @param {number} number */
  #list(number) {
    const numbers = /** @type {number[]} */ (this.#entry(number));
    return numbers.map((each) => each < 0 ? number + each : each);
  }

  /**
   * @param {number} number
   * @returns {string}
   */
  #text(number) {
    const entry = this.#entry(number);
    if (typeof entry === "string") return entry;
    const text = this.#texts.get(number) ??
      this.#list(number).map((each) => this.#text(each)).join("");
    this.#texts.set(number, text);
    return text;
  }

  /**
   * @param {number} run
   * @returns {Frame[]}
   */
  #frames(run) {
    return this.#list(run).map((frame) => {
      const [scene, table, caption, seconds, turn, choices, final, question] = this.#list(frame);
      const hasTable = this.#entry(table) !== "";
      return {
        picture: (whole) => this.#picture(whole && hasTable ? table : scene),
        hasTable,
        caption: this.#caption(caption),
        seconds: Number(this.#text(seconds)),
        turn: plain(this.#text(turn)),
        choices: this.#list(choices).map((choice) => this.#choice(choice)),
        final: Boolean(this.#text(final)),
        question: this.#text(question),
      };
    });
  }

  /** @param {number} caption */
  #caption(caption) {
    const html = this.#text(caption);
    return this.lifted ? html.replaceAll('href="../', 'href="') : html;
  }

  /** @param {number} choice */
  #choice(choice) {
    const [label, frames, refusal, verdict, offered, proof] = this.#list(choice);
    return {
      label: this.#text(label),
      frames: this.#frames(frames),
      refusal: this.#caption(refusal),
      right: this.#text(verdict) ? this.#text(verdict) === "right" : null,
      offered: Boolean(this.#text(offered)),
      proof: Number(this.#text(proof)),
    };
  }

  /** @param {number} picture */
  #picture(picture) {
    const [size, description, parts] = this.#list(picture);
    return {
      size: this.#text(size),
      description: plain(this.#text(description)),
      parts: this.#list(parts).map((part) => this.#text(part)),
    };
  }
}
