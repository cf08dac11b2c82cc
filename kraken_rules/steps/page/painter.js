// Puts a picture in an <svg>.

/** @typedef {import("./pool.js").Picture} Picture */

const AHEAD_DELAY = 100; // milliseconds, so that this step is on the screen first

/** @type {WeakMap<Element, string>} The markup that each part was made from. */
const madeFrom = new WeakMap();

/**
 * Parts that stay are left alone: laying the board out again is what takes the time.
 * @param {SVGSVGElement} svg
 * @param {Picture} picture
 */
export function paint(svg, { size, description, parts }) {
  if (svg.getAttribute("viewBox") !== size) svg.setAttribute("viewBox", size);
  svg.setAttribute("aria-label", description);
  for (const part of [...svg.children]) {
    if (!parts.includes(madeFrom.get(part) ?? "")) part.remove();
  }
  for (const [index, markup] of parts.entries()) {
    if (madeFrom.get(svg.children[index]) === markup) continue;
    const part = document.createElementNS(svg.namespaceURI, "g");
    part.innerHTML = markup;
    madeFrom.set(part, markup);
    svg.insertBefore(part, svg.children[index] ?? null);
  }
  while (svg.children.length > parts.length) svg.lastElementChild?.remove();
}

/**
 * @param {Picture | undefined} one
 * @param {Picture} other
 */
function same(one, other) {
  return one?.parts.length === other.parts.length &&
    one.parts.every((part, index) => part === other.parts[index]);
}

/** @param {HTMLElement} holder */
function hide(holder) {
  holder.className = "kraken-ahead";
  holder.setAttribute("aria-hidden", "true");
  return holder;
}

/** Most of a step's time goes on laying its picture out, so the next is laid out unseen. */
export class Easel {
  /** @type {HTMLElement | undefined} */
  #spare;
  /** @type {Picture | undefined} */
  #ahead;
  #timer = 0;

  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
  }

  get svg() {
    return /** @type {SVGSVGElement} */ (this.holder.firstElementChild);
  }

  /**
   * @param {Picture} picture
   * @param {Picture | undefined} next
   */
  show(picture, next) {
    if (this.#spare && same(this.#ahead, picture)) {
      this.#spare.className = this.holder.className;
      this.#spare.removeAttribute("aria-hidden");
      hide(this.holder);
      [this.holder, this.#spare] = [this.#spare, this.holder];
    }
    this.#ahead = undefined;
    paint(this.svg, picture);
    clearTimeout(this.#timer);
    // The same picture stays as it is, or its pieces would move again.
    if (next && !same(next, picture)) {
      this.#timer = setTimeout(() => this.#prepare(next), AHEAD_DELAY);
    }
  }

  /** @param {Picture} next */
  #prepare(next) {
    if (!this.#spare) {
      this.#spare = hide(document.createElement("div"));
      this.#spare.append(...[...this.holder.children].map((child) => child.cloneNode()));
      this.holder.after(this.#spare);
    }
    paint(/** @type {SVGSVGElement} */ (this.#spare.firstElementChild), next);
    this.#ahead = next;
  }
}
