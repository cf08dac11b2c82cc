// The referee's page: the list of disputes, the form, and the verdict that the worker gives.

import { all, element, one, pressed, words } from "./dom.js";
import { answerTo, warmUp } from "./engine.js";
import { answers, change, followAddress, opened } from "./referee-case.js";
import { answerOf, applies, desk, forms, isWhole } from "./referee-facts.js";
import { button, Field, questionOf } from "./referee-form.js";
import { linkTo } from "./referee-link.js";
import { nameOf, names, unnamed } from "./seating.js";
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
const shared = one(":scope > [role=status]", part("why"));

/** @type {Field[]} */
let fields = [];
/** @type {string[]} The facts that the latest hearing read. */
let asked = [];
let layout = "";
let latest = 0;
let leading = false; // whether to bring the next question into sight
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
  name: (seat) => seated()[seat]?.trim() ?? "",
  fullName: (seat) => opened.answers ? unnamed(seat) : nameOf(seat),
  enter(fact, answer) {
    leading = answer.length === fact.most ||
      (!answer.length && fact.shape === "chips" && !fact.least);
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
    const again = fields.find(({ fact }) => fact.id === focused)?.node;
    again?.toggleAttribute("open", again.matches("details"));
    again?.focus({ preventScroll: true });
  }
  for (const field of fields) {
    const { fact, node, labels } = field;
    node.hidden = !applies(fact, now) || !labels.size || (fact.later && !asked.includes(fact.id));
    field.update();
  }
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
}

/**
 * @param {string} id
 * @param {Node[]} buttons
 */
function askFor(id, buttons = []) {
  const { fact, node } = /** @type {Field} */ (fields.find(({ fact }) => fact.id === id));
  const needs = button(words(desk, "needs", { question: questionOf(fact, sheet) }), () => {
    node.scrollIntoView({ block: "center" });
    node.focus({ preventScroll: true });
  }, { needed: id });
  tell("needs", [needs], buttons);
  verdict.toggleAttribute("data-filling", !fact.later);
  if (leading) node.scrollIntoView({ block: "nearest", behavior: "smooth" });
  leading = false;
}

/** The folded facts may be out of sight, so the verdict says which of them it takes for granted. */
function assumptions() {
  const empty = fields.filter(({ fact, node }) => {
    return fact.optional && !fact.quiet && !node.hidden && !answerOf(fact, answers())?.length;
  });
  if (!empty.length) return [];
  const facts = empty.map(({ fact }) => fact.label).join(" · ");
  const show = () => {
    empty[0].node.scrollIntoView();
    empty[0].node.focus({ preventScroll: true });
  };
  return [button(words(desk, "assumed", { facts }), show, { assumed: "" })];
}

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
  if (ruling.needs) return askFor(ruling.needs, buttons);
  leading = false;
  const explain = /** @type {HTMLTemplateElement} */ (one("template", desk)).content.cloneNode(
    true,
  );
  const lines = element("div", { innerHTML: ruling.html }).childNodes;
  tell(
    ruling.status,
    [...lines],
    ruling.status === "clash" ? buttons : [...buttons, ...assumptions(), explain],
  );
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
  [asked, layout, leading] = [[], "", false];
  latest++;
  tell("needs", []);
  part("steps").replaceChildren();
  if (!dispute) return;
  one("h2", desk).textContent = one(`[data-dispute=${dispute}] b`).textContent;
  // A failure is told when a verdict is asked for.
  prepared ??= warmUp().then(() => answerTo("referee", ["prepare"])).catch(() => {});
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
    go(`?dispute=${link.dataset.dispute}`);
  };
}
part("back").onclick = () => go("");
part("mine").onclick = () => go(`?dispute=${opened.dispute}`);
part("clear").onclick = () => {
  [asked, layout, leading] = [[], "", false];
  change(({ players }) => ({ players }));
};
part("share").onclick = () => {
  // Only what the verdict rests on.
  const read = Object.entries(answers()).filter(([id]) => id === "plays" || asked.includes(id));
  shareLink(linkTo(opened.dispute ?? "", Object.fromEntries(read)), shared);
};
verdict.addEventListener("click", (event) => {
  if (!pressed(event, "[data-referee=explain]")) return;
  part("why").style.scrollMarginTop = `${Math.min(verdict.offsetHeight + 16, innerHeight / 4)}px`;
  part("why").scrollIntoView();
  part("why").focus({ preventScroll: true });
});
document.addEventListener("own-cards", () => layout = "");
for (const moment of ["case", "seating", "own-cards"]) document.addEventListener(moment, draw);
addEventListener("popstate", arrive);
arrive();
