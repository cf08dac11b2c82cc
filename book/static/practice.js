// The practice page's buttons, and the ways into a game: its settings, a file or a link.

import { bringIntoView, control, drawHint, drawPicture, part, table } from "./board.js";
import { element, one, pressed, words } from "./dom.js";
import { runtime } from "./engine.js";
import { settings } from "./lobby.js";
import { ask, catchUp, hold, inTurn, pause, play, replaceWith, screen, tell } from "./session.js";

/** @type {Record<string, number>} In bytes. */
const LARGEST = { cards: 1e6, open: 1e7 };

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = failed;
    reader.readAsDataURL(file);
  });
}

/**
 * The files chosen under a control, or null if one is too large.
 * @param {string} name
 */
function filesOf(name) {
  const files = [...(control(name)?.files ?? [])];
  if (files.every(({ size }) => size <= LARGEST[name])) return files;
  tell("oversized");
  return null;
}

// The link stays until it has been dealt with, so that a reload after a network fault still has it.
async function settle() {
  if (location.hash) history.replaceState(null, "", location.pathname);
  await catchUp();
}

/**
 * @param {() => Promise<unknown[]> | unknown[]} request Where it takes a seat, that comes last.
 */
function begin(request) {
  if (!runtime.pyodide) return tell("missing");
  control("start").disabled = true;
  part(".seats").hidden = true;
  tell();
  inTurn(async () => {
    try {
      const asked = await request();
      const answer = await ask(...asked);
      if (answer?.seats) return askForSeat(answer.seats, asked.slice(0, -1));
      if (answer) await replaceWith(answer);
      else backToLobby();
      await settle();
    } finally {
      control("start").disabled = false;
    }
  });
}

function backToLobby() {
  // Faulty card files would stand in the way of every new game.
  if (control("cards")) control("cards").value = "";
  if (!screen) part(".lobby").hidden = false;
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
function sent(how, address = "") {
  const said = [words(table, how), address, words(table, "secrets")];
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
  const address = `${location.origin}${location.pathname}#${link}`;
  try {
    await navigator.clipboard.writeText(address);
    sent("copied");
  } catch {
    sent("copy", address);
  }
}

async function saveAsFile() {
  const { record, seat } = await ask("save");
  const file = new Blob([JSON.stringify({ ...record, seat })], { type: "application/json" });
  element("a", { href: URL.createObjectURL(file), download: `${record.game}.json` }).click();
  sent("filed");
}

function start() {
  const files = filesOf("cards");
  if (!files) return backToLobby();
  begin(async () => {
    const cards = await Promise.all(files.map(async (file) => [file.name, await inBase64(file)]));
    return ["start", settings(), Object.fromEntries(cards)];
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
  const [file] = filesOf("open") ?? [];
  const content = file && await inBase64(file);
  control("open").value = ""; // so that the same file can be chosen again
  if (file) begin(() => ["open", content, null]);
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
