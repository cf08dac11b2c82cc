// Shows a long page one part at a time: the quiz, or the table's tabs.

import { all } from "./dom.js";

/**
 * Returns the part that is shown, which is the nearest that there is.
 * @param {HTMLElement[]} parts
 * @param {number} wanted
 */
export function showOnly(parts, wanted) {
  const shown = Math.max(0, Math.min(Math.trunc(wanted) || 0, parts.length - 1));
  for (const [index, part] of parts.entries()) part.hidden = index !== shown;
  return shown;
}

/**
 * If the address points into one of the parts, has that part shown.
 * @param {HTMLElement[]} parts
 * @param {(index: number) => void} show
 */
export function followLink(parts, show) {
  const hash = location.hash.slice(1);
  const example = new URLSearchParams(hash).get("example");
  const steps = all("kraken-steps").find((each) => "name" in each && each.name === example);
  const target = steps ?? document.getElementById(hash);
  const index = parts.findIndex((part) => part.contains(target));
  if (index < 0) return;
  show(index);
  target?.scrollIntoView();
}
