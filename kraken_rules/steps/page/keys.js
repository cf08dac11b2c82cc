// The arrow keys step the example that is most in sight.

import { everyExample } from "./steps.js";

/** @param {Element} element */
function heightOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const focused = /** @type {Element} */ (event.target);
  const typing = focused.matches("input:not([type=checkbox]), select, pre, textarea");
  if (!by || modified || typing) return;
  const inView = everyExample().filter((steps) => heightOnScreen(steps) > 0);
  inView.sort((a, b) => heightOnScreen(b) - heightOnScreen(a));
  const steps = inView.find((each) => each.contains(focused)) ?? inView[0];
  if (!steps?.name) return;
  event.preventDefault();
  steps.go(steps.step + by);
});
