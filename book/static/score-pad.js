// Kraken Up's score pad. This is the only rule that a script repeats; a test holds it to the engine.

import { all, element, one, words } from "./dom.js";
import { change, state } from "./evening.js";
import { ownCards, unchecked } from "./own-cards.js";
import { names as seatedNames, setName } from "./seating.js";

/** @typedef {{cards: number, ships: number, babies: number, mermaids: number}} Lair */

const form = one(".kraken-score-pad form");
/** @type {HTMLInputElement[]} */
const inputs = all("input", form);
/** @type {(name: string) => HTMLInputElement} */
const field = (name) => one(`[name=${name}]`, form);
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {Lair[]} lairs
 * @param {(name: string) => number} prize Asked only for those that are won.
 * @returns {Record<string, number>[]}
 */
function score(lairs, prize) {
  const counts = [...new Set(lairs.map(({ babies }) => babies))].filter(Boolean);
  counts.sort((a, b) => b - a);
  /** @param {number} count */
  const sharing = (count) => lairs.filter(({ babies }) => babies === count).length;
  // A tie for the most leaves no second prize.
  const places = sharing(counts[0]) > 1 ? ["most"] : ["most", "second"];
  return lairs.map((lair) => {
    const place = places[counts.indexOf(lair.babies)];
    const sets = Math.floor(lair.mermaids / 3);
    const rest = [null, "one", "two"][lair.mermaids % 3];
    const parts = {
      cards: lair.cards,
      ships: lair.ships,
      babies: place ? Math.floor(prize(place) / sharing(lair.babies)) : 0,
      mermaids: (sets && sets * prize("three")) + (rest ? prize(rest) : 0),
    };
    return { ...parts, total: sum(Object.values(parts)) };
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {string | null} fault
 */
function blame(input, fault) {
  input.setAttribute("aria-invalid", `${Boolean(fault)}`);
  one(`#${input.name}-fault`).textContent = fault ? words(form, fault) : "";
}

/**
 * @param {string} name
 * @param {"list" | "count"} kind
 */
function read(name, kind) {
  const typed = field(name).value.normalize("NFKC");
  const items = typed.split(kind === "list" ? /[\s+,;]+/ : /\s+/).filter(Boolean);
  const fits = kind === "list"
    ? items.every((item) => /^-?\d{1,6}$/.test(item))
    : /^\d{0,3}$/.test(items.join(" "));
  if (!fits) blame(field(name), kind);
  return fits ? sum(items.map(Number)) : 0;
}

/**
 * @param {string[]} names
 * @param {number[]} totals
 */
function verdict(names, totals) {
  if (form.querySelector("[aria-invalid=true]")) return words(form, "mend");
  const scored = names.map((_name, seat) => {
    const fields = ["cards", "ships", "babies", "mermaids"].map((key) => field(`${key}-${seat}`));
    return fields.some(({ value }) => /\d/.test(value.normalize("NFKC")));
  });
  if (scored.includes(false)) return scored.includes(true) ? words(form, "waiting") : "";
  const winners = names.filter((_name, seat) => totals[seat] === Math.max(...totals));
  return words(form, winners.length > 1 ? "shared" : "winner", { names: winners.join(", ") });
}

function show() {
  for (const input of inputs) blame(input, null);
  const names = all("[data-lair]:not([hidden]) legend", form).map((legend, seat) => {
    return field(`name-${seat}`).value.trim() || (legend.textContent ?? "");
  });
  const lairs = names.map((_name, seat) => ({
    cards: read(`cards-${seat}`, "list"),
    ships: read(`ships-${seat}`, "list"),
    babies: read(`babies-${seat}`, "count"),
    mermaids: read(`mermaids-${seat}`, "count"),
  }));
  for (const { name } of inputs.filter(isPrize)) read(name, "count");
  const scores = score(lairs, (key) => {
    if (!field(`prize-${key}`).value.trim()) blame(field(`prize-${key}`), "needed");
    return read(`prize-${key}`, "count");
  });
  for (const row of all("[data-row]", form)) {
    const key = words(row, "row");
    const cells = key === "name"
      ? names.map((name) => element("th", { textContent: name }))
      : scores.map((each) => element("td", { textContent: String(each[key]) }));
    row.replaceChildren(row.children[0], ...cells);
  }
  one("table", form).hidden = Boolean(form.querySelector("[aria-invalid=true]"));
  one("[role=status]", form).textContent = verdict(names, scores.map(({ total }) => total));
}

/**
 * The prizes belong to the box, so a new game keeps them.
 * @param {HTMLInputElement} input
 */
const isPrize = (input) => input.name.startsWith("prize");

/** @param {HTMLInputElement} input */
const seatNamedBy = (input) => Number(input.name.match(/^name-(\d)/)?.[1] ?? -1);

/** @param {string} sheet */
function checkedRows(sheet) {
  const set = /** @type {Record<string, Record<string, unknown>[]> | null} */ (ownCards());
  return (set?.[sheet] ?? []).filter((row) => row.checked);
}

/**
 * A prize that was typed here comes before the one in the owner's set of cards.
 * @param {HTMLInputElement} input
 */
function savedFor(input) {
  const seat = seatNamedBy(input);
  if (seat >= 0) return seatedNames()[seat] ?? "";
  if (!isPrize(input)) return state().pad[input.name] ?? "";
  const own = checkedRows("prizes").find((row) => row.prize === input.dataset.prize);
  return state().prizes[input.name] || String(own?.points ?? "");
}

function offerShips() {
  const ships = [...new Set(checkedRows("ships").map((row) => String(row.points)))];
  for (const [seat, holder] of all("[data-ships]", form).entries()) {
    const input = field(`ships-${seat}`);
    holder.hidden = !ships.length;
    holder.replaceChildren(
      holder.children[0],
      ...ships.map((points) => {
        const onclick = () => {
          input.value = [input.value.trim(), points].filter(Boolean).join("+");
          input.dispatchEvent(new Event("input"));
        };
        return element("button", { type: "button", textContent: `+${points}`, onclick });
      }),
    );
  }
}

function restore() {
  for (const input of inputs) {
    if (input.value !== savedFor(input)) input.value = savedFor(input); // else the cursor would jump
  }
  one("[data-unchecked]", form).hidden = !unchecked();
  offerShips();
  show();
}

for (const input of inputs) {
  const seat = seatNamedBy(input);
  input.addEventListener("input", () => {
    if (seat >= 0) return setName(seat, input.value);
    change((state) => state[isPrize(input) ? "prizes" : "pad"][input.name] = input.value);
    show();
  });
  // The pad used to keep names of its own.
  const older = seat >= 0 && state().pad[input.name];
  if (older && !seatedNames()[seat]) setName(seat, older);
  if (older && seatedNames()[seat] === older) change((state) => delete state.pad[input.name]);
}
form.addEventListener("submit", (event) => event.preventDefault());
for (const moment of ["table", "own-cards"]) document.addEventListener(moment, restore);
restore();
