// The practice page's buttons, and the ways into a game: its settings, a file or a link.

import { bringIntoView, control, drawHint, drawPicture, part, table } from "./board.js";
import { check } from "./cards-check.js";
import { element, one, pressed, words } from "./dom.js";
import { runtime } from "./engine.js";
import { download, inBase64 } from "./files.js";
import { settings, withOwnCards } from "./lobby.js";
import { ask, catchUp, hold, inTurn, pause, play, replaceWith, screen, tell } from "./session.js";
import { forGuests, linkWarning } from "./sharing.js";

const LARGEST = 1e7; // bytes

// The link stays until it has been dealt with, so that a reload after a network fault still has it.
async function settle() {
  if (location.hash) history.replaceState(null, "", location.pathname);
  await catchUp();
}

/**
 * @param {() => Promise<unknown[] | null> | unknown[]} request Where it takes a seat, that comes last.
 */
function begin(request) {
  if (!runtime.pyodide) return tell("missing");
  control("start").disabled = true;
  part(".seats").hidden = true;
  tell();
  inTurn(async () => {
    try {
      const asked = await request();
      if (!asked) return;
      const answer = await ask(...asked);
      if (answer?.seats) return askForSeat(answer.seats, asked.slice(0, -1));
      if (answer) await replaceWith(answer);
      else if (!screen) part(".lobby").hidden = false;
      await settle();
    } finally {
      control("start").disabled = false;
    }
  });
}

/**
 * @param {string[]} names
 * @param {unknown[]} request
 */
function askForSeat(names, request) {
  const buttons = names.map((textContent, seat) => {
    return element("button", { textContent, onclick: () => begin(() => [...request, seat]) });
  });
  hold(true);
  part(".seats div").replaceChildren(...buttons);
  part(".lobby").hidden = true;
  part(".seats").hidden = false;
  part(".seats").focus();
}

/**
 * Whoever is sent a game can read all of it.
 * @param {string} how
 */
function sent(how, more = "") {
  const said = [words(table, how), more, words(table, "secrets")];
  part(".sent").textContent = said.filter(Boolean).join("\n");
  bringIntoView(".sent");
}

/** @param {() => Promise<void>} work */
function withTheGame(work) {
  inTurn(async () => {
    await catchUp();
    if (screen) await work();
  });
}

async function hint() {
  if (screen?.mode === "deciding") drawHint(await ask("hint"));
}

async function replay() {
  if (screen?.mode !== "over") return;
  part(".replay").innerHTML = (await ask("replay")).html;
  part(".replay").scrollIntoView();
}

async function share() {
  const link = new URLSearchParams(await ask("link"));
  const address = await forGuests(`${location.pathname}#${link}`);
  const warning = await linkWarning();
  try {
    await navigator.clipboard.writeText(address);
    sent("copied", warning);
  } catch {
    sent("copy", `${address}\n${warning}`.trim());
  }
}

async function saveAsFile() {
  const { record, seat } = await ask("save");
  download(`${record.game}.json`, JSON.stringify({ ...record, seat }), "application/json");
  sent("filed");
}

function start() {
  begin(async () => {
    const own = withOwnCards() ? await check() : null;
    if (!own?.flaws.length) return ["start", settings(), own?.set ?? null];
    tell("faulty", own.flaws[0].located);
    return null;
  });
}

/** @param {boolean} paused */
function setPaused(paused) {
  pause(paused);
  control(paused ? "resume" : "pause").focus({ preventScroll: true });
}

/** @type {Record<string, () => void>} */
const actions = {
  start,
  next: () => play(["next"]),
  skip: () => play(["skip"]),
  card: () => play(["card"]),
  undo: () => play(["undo"]),
  redo: () => play(["redo"]),
  pause: () => setPaused(true),
  resume: () => setPaused(false),
  hint: () => withTheGame(hint),
  replay: () => withTheGame(replay),
  link: () => withTheGame(share),
  save: () => withTheGame(saveAsFile),
  table() {
    const button = control("table");
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
    if (screen) drawPicture(screen);
  },
  new() {
    hold(true);
    part(".lobby").hidden = false;
    part(".lobby details").toggleAttribute("open", true);
    control("start").focus();
  },
  cancel() {
    tell();
    hold(false);
    part(".seats").hidden = true;
    part(".lobby").hidden = Boolean(screen);
    if (screen) part(".board").scrollIntoView();
    inTurn(settle);
  },
};

table.addEventListener("click", (event) => {
  const action = pressed(event, "button[data-practice]")?.dataset.practice;
  if (action) return actions[action]();
  const offer = pressed(event, "[data-offer]")?.dataset.offer;
  if (!offer) return;
  const button = one(`button[data-offer="${offer}"]`, table);
  if ("move" in button.dataset) return play(["choose", Number(offer)], { aimed: true });
  part(".kraken-verdict").innerHTML = button.nextElementSibling?.innerHTML ?? "";
  bringIntoView(".kraken-verdict");
});

control("open").addEventListener("change", async () => {
  const [file] = control("open").files ?? [];
  const content = file && file.size <= LARGEST ? await inBase64(file) : null;
  control("open").value = ""; // so that the same file can be chosen again
  if (content !== null) begin(() => ["open", content, null]);
  else if (file) tell("oversized");
});

/**
 * A link from a lesson names a step of one of its examples.
 * @param {URLSearchParams} link
 */
async function lessonStep(link) {
  const response = await fetch(`positions/${encodeURIComponent(link.get("from") ?? "")}.zlib`);
  const inflated = response.body?.pipeThrough(new DecompressionStream("deflate"));
  const page = await new Response(inflated).json().catch(() => ({}));
  const line = `${link.get("setting") ?? ""}|${link.get("if") ?? ""}`;
  return page[link.get("example") ?? ""]?.[line] ?? null;
}

/** Whether the address leads to a game. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const seat = link.has("seat") ? Number(link.get("seat")) - 1 : null;
  if (link.has("game")) {
    begin(() => ["follow", link.get("game"), seat]);
  } else if (link.has("from")) {
    begin(async () => ["play_on", await lessonStep(link), Number(link.get("step")), seat]);
  }
  return link.has("game") || link.has("from");
}

addEventListener("hashchange", followLink);
if (!runtime.pyodide) {
  tell("missing");
} else if (!followLink()) {
  control("start").disabled = true; // a stored game comes first
  inTurn(() => catchUp().finally(() => control("start").disabled = false));
}
