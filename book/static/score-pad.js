// Kraken Up's score pad. This is the only rule that a script repeats; a test holds it to the engine.

import { save, state } from "./table.js";

const form = document.querySelector(".kraken-score-pad form");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// `prize` gives the points for "most", "second", "one", "two" or "three", and is asked only for those won.
function score(lairs, prize) {
  const counts = [...new Set(lairs.map(({ babies }) => babies))].filter(Boolean).sort((a, b) => b - a);
  const sharing = (count) => lairs.filter(({ babies }) => babies === count).length;
  // A tie for the most leaves no second prize.
  const places = sharing(counts[0]) > 1 ? ["most"] : ["most", "second"];
  return lairs.map((lair) => {
    const place = places[counts.indexOf(lair.babies)];
    const [sets, rest] = [Math.floor(lair.mermaids / 3), [null, "one", "two"][lair.mermaids % 3]];
    const parts = {
      cards: lair.cards,
      ships: lair.ships,
      babies: place ? Math.floor(prize(place) / sharing(lair.babies)) : 0,
      mermaids: (sets && sets * prize("three")) + (rest ? prize(rest) : 0),
    };
    return { name: lair.name, ...parts, total: sum(Object.values(parts)) };
  });
}

function blame(input, fault) {
  input.ariaInvalid = Boolean(fault);
  document.getElementById(`${input.name}-fault`).textContent = fault ? form.dataset[fault] : "";
}

function read(name, kind) {
  const input = form.elements[name];
  const items = input.value.normalize("NFKC").split(kind === "list" ? /[\s+,;]+/ : /\s+/).filter(Boolean);
  const fits = kind === "list" ? items.every((item) => /^-?\d{1,6}$/.test(item)) : /^\d{0,3}$/.test(items.join(" "));
  if (!fits) blame(input, kind);
  return fits ? sum(items.map(Number)) : 0;
}

function show() {
  for (const input of form.querySelectorAll("input")) blame(input, null);
  const lairs = [...form.querySelectorAll("[data-lair]:not([hidden])")].map((lair, seat) => ({
    name: form.elements[`name-${seat}`].value.trim() || lair.querySelector("legend").textContent,
    cards: read(`cards-${seat}`, "list"),
    ships: read(`ships-${seat}`, "list"),
    babies: read(`babies-${seat}`, "count"),
    mermaids: read(`mermaids-${seat}`, "count"),
  }));
  const prizes = Object.fromEntries(["most", "second", "one", "two", "three"].map((key) => [key, read(`prize-${key}`, "count")]));
  const scores = score(lairs, (key) => {
    if (!form.elements[`prize-${key}`].value.trim()) blame(form.elements[`prize-${key}`], "needed");
    return prizes[key];
  });
  for (const row of form.querySelectorAll("[data-row]")) {
    const cell = (each) => Object.assign(document.createElement(row.dataset.row === "name" ? "th" : "td"), { textContent: each[row.dataset.row] });
    row.replaceChildren(row.firstChild, ...scores.map(cell));
  }
  const faulty = Boolean(form.querySelector("[aria-invalid=true]"));
  const best = Math.max(...scores.map(({ total }) => total));
  const winners = scores.filter(({ total }) => total === best).map(({ name }) => name);
  const verdict = form.dataset[faulty ? "mend" : winners.length > 1 ? "shared" : "winner"];
  const blank = !faulty && scores.every(({ total }) => !total);
  form.querySelector("table").hidden = faulty;
  form.querySelector("[role=status]").textContent = blank ? "" : verdict.replace("{names}", () => winners.join(", "));
}

// The prizes belong to the box, so a new game keeps them.
const shelf = (input) => (input.name.startsWith("prize") ? state.prizes : state.pad);

function restore() {
  for (const input of form.querySelectorAll("input")) input.value = shelf(input)[input.name] ?? "";
  show();
}

form.oninput = ({ target }) => {
  shelf(target)[target.name] = target.value;
  show();
  save();
};
form.onsubmit = () => false;
document.addEventListener("table", restore);
restore();
