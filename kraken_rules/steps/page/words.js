// What stands under a caption: the what-ifs or answers, and the way back from one.

/**
 * @typedef {import("./steps.js").KrakenSteps} Example
 * @typedef {import("./pool.js").Choice} Choice
 */

const MEASURED = 6; // of an example's wordiest steps

/**
 * @param {Example} steps
 * @param {Choice[]} choices
 * @param {HTMLElement} words
 */
export function drawChoices(steps, choices, words) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (words.querySelector(selector));
  const buttons = choices.flatMap((each, index) => each.offered ? button(steps, each, index) : []);
  part(".kraken-verdict").replaceChildren();
  part(".kraken-choices").hidden = !buttons.length;
  part(".kraken-choices > b + div").replaceChildren(...buttons);
  part(".kraken-withheld").hidden = buttons.length === choices.length;
  part(".kraken-detour").hidden = !steps.detour;
  part(".kraken-detour").dataset.right = String(steps.choice?.right ?? "");
  part(".kraken-detour span").innerHTML = steps.choice?.label ?? "";
}

/**
 * @param {Example} steps
 * @param {Choice} choice
 * @param {number} index
 */
function button(steps, choice, index) {
  const made = document.createElement("button");
  Object.assign(made.dataset, { step: "choice", choice: index });
  made.style.order = String(index);
  made.innerHTML = choice.label;
  made.onclick = () => choice.refusal ? refuse(steps, made, choice) : choose(steps, choice, index);
  return made;
}

/**
 * @param {Example} steps
 * @param {Choice} choice
 * @param {number} index
 */
function choose(steps, { right }, index) {
  const detail = { right, index, question: steps.frame.question };
  steps.take(index);
  steps.go(steps.step);
  // Afterwards, since a listener may catch up with another tab and move elsewhere.
  if (right !== null) steps.dispatchEvent(new CustomEvent("answer", { detail }));
  steps.keepFocus();
  steps.one(".kraken-picture").scrollIntoView({ block: "nearest" });
}

/**
 * @param {Example} steps
 * @param {HTMLElement} pressed
 * @param {Choice} choice
 */
function refuse(steps, pressed, choice) {
  steps.player.pause();
  const verdict = steps.one(".kraken-verdict");
  pressed.className = "kraken-refused";
  verdict.style.order = pressed.style.order; // right under its button
  verdict.innerHTML = choice.refusal;
  verdict.scrollIntoView({ block: "nearest" });
}

/**
 * As much as the wordiest step needs, so that nothing below moves from step to step.
 * @param {Example} steps
 */
export function reserveRoom(steps) {
  if (steps.dataset.rule || steps.dataset.story === "path" || steps.frames.length < 2) return;
  /** @param {import("./pool.js").Frame} frame */
  const bulk = ({ caption, choices }) => caption.length + 100 * choices.length;
  const words = steps.one(".kraken-words");
  const wordiest = [...steps.frames].sort((a, b) => bulk(b) - bulk(a)).slice(0, MEASURED);
  const probes = wordiest.map((frame) => {
    const probe = /** @type {HTMLElement} */ (words.cloneNode(true));
    Object.assign(probe.style, { display: "flow-root", minHeight: 0, paddingInline: 0 });
    probe.children[0].innerHTML = frame.caption;
    drawChoices(steps, frame.choices, probe);
    return probe;
  });
  words.append(...probes);
  const most = Math.max(...probes.map((probe) => probe.offsetHeight));
  for (const probe of probes) probe.remove();
  words.style.setProperty("--wordiest", `${most + 1}px`);
}
