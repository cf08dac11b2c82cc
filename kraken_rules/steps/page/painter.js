// Puts a picture in an <svg>.

/** @type {WeakMap<Element, string>} The markup that each part was made from. */
const madeFrom = new WeakMap();

/**
 * Parts that stay are left alone: laying the board out again is what takes the time.
 * @param {SVGSVGElement} svg
 * @param {import("./pool.js").Picture} picture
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
