// The referee's page: the list of disputes, the form, and the verdict that the worker gives.

import { check } from "./cards-check.js";
import { all, element, one, pressed, words } from "./dom.js";
import { answerTo, warmUp } from "./engine.js";
import { unchecked } from "./own-cards.js";
import {
  answers,
  bringBack,
  canBringBack,
  change,
  followAddress,
  opened,
  setAside,
} from "./referee-case.js";
import { applies, desk, forms, isWhole } from "./referee-facts.js";
import { button, Field, questionOf } from "./referee-form.js";
import { linkTo } from "./referee-link.js";
import { lasting, nameOf, names, setLasting, unnamed } from "./seating.js";
import { shareLink } from "./sharing.js";

/**
 * @typedef {import("./referee-facts.js").Fact} Fact
 * @typedef {object} Ruling
 * @property {string} status
 * @property {string} html
 * @property {string} needs
 * @property {string[]} asked
 * @property {[string, string][]} options
 * @property {string[]} chosen
 */

/** @param {string} name */
const part = (name) => one(`[data-referee=${name}]`, desk);
const verdict = part("verdict");
const said = one("[role=status]", verdict);
const shared = part("shared");
const onward = /** @type {HTMLButtonElement} */ (part("onward"));

/** @type {Field[]} */
let fields = [];
/** @type {string[]} The facts that the latest hearing read. */
let asked = [];
let layout = "";
let latest = 0;
let leading = false; // whether to bring the next question, or the verdict, into sight
let following = false; // the same, but only for a question that the last tap has raised
/** @type {Promise<unknown> | undefined} */
let prepared;

// Somebody else's table has seats, and none of the names on this device.
const seated = () => opened.answers ? [] : names();

/** @type {import("./referee-form.js").Sheet} */
const sheet = {
  get facts() {
    return forms.get(opened.dispute ?? "") ?? [];
  },
  answers,
  mine: () => !opened.answers,
  name: (seat) => seated()[seat]?.trim() ?? "",
  fullName: (seat) => opened.answers ? unnamed(seat) : nameOf(seat),
  enter(fact, answer) {
    leading = answer.length === fact.most ||
      (!answer.length && fact.shape === "chips" && !fact.least);
    following = fact.optional;
    // The choices were made in another position, unless this fact was asked for on the way.
    change((old) => ({ ...old, [fact.id]: answer, plays: fact.later ? old.plays ?? [] : [] }));
  },
};

/** @param {string[]} plays */
function play(plays) {
  verdict.focus({ preventScroll: true }); // the button that was pressed will be gone
  leading = true;
  change((old) => ({ ...old, plays }));
}

function drawForm() {
  const now = answers();
  const wanted = JSON.stringify([opened.dispute, now.players, seated()]);
  if (wanted !== layout) {
    const focused = document.activeElement?.closest("[data-fact]")?.getAttribute("data-fact");
    layout = wanted;
    fields = sheet.facts.map((fact) => new Field(fact, sheet));
    part("form").replaceChildren(...fields.map(({ node }) => node));
    // In the flow of the form, so that it covers no question.
    fields.filter(({ fact }) => !fact.optional && !fact.later).at(-1)?.node.after(onward);
    const again = fields.find(({ fact }) => fact.id === focused)?.node;
    again?.toggleAttribute("open", again.matches("details"));
    again?.focus({ preventScroll: true });
  }
  for (const field of fields) {
    const { fact, node, labels } = field;
    node.hidden = !applies(fact, now) || !labels.size || (fact.later && !asked.includes(fact.id));
    field.update();
  }
  const kept = Object.values(lasting()).some((answer) => answer?.length);
  part("new").hidden = !kept || !sheet.mine();
  part("earlier").hidden = !canBringBack();
}

/**
 * @param {string} status
 * @param {Node[]} lines
 * @param {Node[]} buttons
 */
function tell(status, lines, buttons = []) {
  verdict.dataset.status = status;
  verdict.removeAttribute("aria-busy");
  verdict.removeAttribute("data-filling");
  said.replaceChildren(...lines);
  part("plays").replaceChildren(...buttons);
  part("steps").inert = false;
  part("why").hidden = !["verdict", "choice"].includes(status);
  onward.disabled = Boolean(part("why").hidden);
}

/**
 * @param {string} id
 * @param {Node[]} settled What holds whatever the answer.
 * @param {Node[]} buttons
 */
function askFor(id, settled = [], buttons = []) {
  const { fact, node } = /** @type {Field} */ (fields.find(({ fact }) => fact.id === id));
  const needs = button(words(desk, "needs", { question: questionOf(fact, sheet) }), () => {
    node.scrollIntoView({ block: "center" });
    node.focus({ preventScroll: true });
  }, { needed: id });
  tell("needs", [...settled, needs], buttons);
  verdict.toggleAttribute("data-filling", !fact.later && !settled.length);
  node.style.scrollMarginBottom = `${verdict.offsetHeight + 8}px`;
  if (leading || (following && fact.later && !fact.optional)) bringIn(node);
  leading = following = false;
}

/** @param {HTMLElement} node */
const bringIn = (node) => node.scrollIntoView({ block: "nearest", behavior: "smooth" });

/** @param {Ruling} ruling */
function pronounce(ruling) {
  asked = ruling.asked;
  drawForm();
  const plays = (answers().plays ?? []).slice(0, ruling.chosen.length);
  const buttons = ruling.options.map(([key, label]) => {
    return button(label, () => play([...plays, key]), { play: key });
  });
  for (const choice of ruling.chosen.slice(-1)) {
    buttons.push(
      button(words(desk, "undo", { choice }), () => play(plays.slice(0, -1)), { back: "" }),
    );
  }
  const lines = [...element("div", { innerHTML: ruling.html }).childNodes];
  if (ruling.needs) return askFor(ruling.needs, lines, buttons);
  const ways = /** @type {HTMLTemplateElement} */ (one("template", desk)).content.cloneNode(true);
  tell(ruling.status, lines, ruling.status === "clash" ? buttons : [...buttons, ways]);
  if (leading) bringIn(verdict);
  leading = following = false;
}

async function hear() {
  const [now, turn] = [answers(), ++latest];
  const missing = sheet.facts.find((fact) => {
    return !fact.later && !fact.optional && applies(fact, now) && !isWhole(fact, now);
  });
  if (missing) return askFor(missing.id);
  if (verdict.dataset.status === "needs") {
    tell("waiting", [element("p", { textContent: words(desk, "waiting") })]);
  }
  verdict.setAttribute("aria-busy", "true");
  try {
    const ruling = await answerTo("referee", ["rule", opened.dispute, now, seated()]);
    if (turn !== latest) return;
    pronounce(ruling);
    part("steps").inert = true;
    const steps = await answerTo("referee", ["steps"]);
    if (turn !== latest) return;
    // The last verdict's step is not this one's.
    if (location.hash && part("steps").firstChild) history.replaceState(null, "", location.search);
    Object.assign(part("steps"), { innerHTML: steps, inert: false });
  } catch {
    if (turn !== latest) return;
    const again = button(words(desk, "again"), hear);
    tell("failed", [element("p", { textContent: words(desk, "failed") })], [again]);
  }
}

function draw() {
  if (!opened.dispute) return;
  drawForm();
  shared.textContent = "";
  hear();
}

function arrive() {
  const before = JSON.stringify(opened);
  followAddress();
  if (fields.length && JSON.stringify(opened) === before) return; // only the step has changed
  const { dispute, fault } = opened;
  part("fault").textContent = fault ? words(desk, fault) : "";
  part("disputes").hidden = Boolean(dispute);
  part("hearing").hidden = !dispute;
  part("visiting").hidden = !opened.answers;
  one(".kraken-names").hidden = Boolean(opened.answers);
  document.body.toggleAttribute("data-hearing", Boolean(dispute));
  one(".kraken-names").removeAttribute("open");
  [asked, layout, leading] = [[], "", Boolean(opened.answers)];
  latest++;
  tell("needs", []);
  part("steps").replaceChildren();
  if (!dispute) return;
  one("h2", desk).textContent = one(`[data-dispute=${dispute}] b`).textContent;
  // A failure is told when a verdict is asked for.
  prepared ??= warmUp().then(() => answerTo("referee", ["prepare"]))
    .then(() => unchecked() ? check() : null).catch(() => {});
  draw();
}

/** @param {string} search */
function go(search) {
  history.pushState(null, "", location.pathname + search);
  arrive();
  scrollTo(0, 0);
  (opened.dispute ? one("h2", desk) : one("a", part("disputes"))).focus({ preventScroll: true });
}

for (const link of all("[data-dispute]", desk)) {
  link.onclick = (event) => {
    event.preventDefault();
    setAside(words(link, "dispute"));
    go(`?dispute=${link.dataset.dispute}`);
  };
}
part("back").onclick = () => go("");
part("mine").onclick = () => go(`?dispute=${opened.dispute}`);

function clear() {
  [asked, layout, leading] = [[], "", false];
  if (sheet.mine()) setAside(opened.dispute ?? "");
  change(({ players }) => ({ players }));
}

part("clear").onclick = clear;
part("earlier").onclick = () => {
  one("h2", desk).focus(); // the button will be gone
  bringBack();
};
part("new").onclick = () => {
  one("h2", desk).focus({ preventScroll: true }); // the button will be gone
  setLasting({});
  clear();
};
onward.onclick = () => {
  verdict.scrollIntoView({ block: "end" });
  verdict.focus({ preventScroll: true });
};

function share() {
  // Only what the verdict rests on.
  const read = Object.entries(answers()).filter(([id]) => id === "plays" || asked.includes(id));
  shareLink(linkTo(opened.dispute ?? "", Object.fromEntries(read)), shared);
}

verdict.addEventListener("click", (event) => {
  if (pressed(event, "[data-referee=share]")) share();
  if (!pressed(event, "[data-referee=explain]")) return;
  verdict.scrollIntoView();
  part("why").focus({ preventScroll: true });
});
document.addEventListener("own-cards", () => layout = "");
for (const moment of ["case", "seating", "own-cards"]) document.addEventListener(moment, draw);
addEventListener("popstate", arrive);
arrive();
