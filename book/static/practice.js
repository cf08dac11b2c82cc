// Shows a practice game. The worker's Python decides everything, and sends what is to be shown.

import { keep } from "./store.js";

const LARGEST = { cards: 1e6, open: 1e7 }; // bytes
const table = document.querySelector("kraken-practice");
const part = (selector) => table.querySelector(selector);
const control = (name) => part(`[data-practice=${name}]`);
const runtime = JSON.parse(document.querySelector("#runtime").textContent);
const [saved, save] = keep("practice", { record: {}, seat: 0, over: false });
const waiting = []; // the worker answers in order
let worker, timer, busy, paused, mode;

function tell(message, detail = "") {
  part(".message").textContent = `${table.dataset[message] ?? ""} ${detail}`.trim();
  part(".lessons").hidden = !["missing", "failed"].includes(message);
  if (message || detail) part(".message").scrollIntoView({ block: "nearest" });
}

const send = (request) => new Promise((resolve, reject) => (waiting.push({ resolve, reject }), worker.postMessage(request)));

function crash(cause) {
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.splice(0)) reject(new Error(cause));
}

async function startWorker() {
  part(".loading").hidden = false;
  worker = new Worker(new URL(`practice-worker.js${new URL(import.meta.url).search}`, import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => crash(message);
  worker.onmessage = ({ data }) => {
    if ("progress" in data) part("progress").value = Math.min(data.progress, 0.97);
    else if ("crash" in data) crash(data.crash);
    else waiting.shift().resolve(JSON.parse(data.answer));
  };
  await send({ game: document.body.dataset.game, lang: document.documentElement.lang, runtime });
}

// One thing at a time, so that a double tap cannot make the next move too.
async function ask(...request) {
  if (busy) return null;
  if (!runtime.pyodide) return tell("missing");
  busy = true;
  try {
    if (!worker) await startWorker();
    const answer = await send(JSON.stringify(request));
    if (answer.error || answer.refused) return tell(answer.error && "unopened", answer.error ?? answer.refused);
    return answer;
  } catch {
    crash();
    part(".board").hidden = true;
    part(".lobby").hidden = false;
    return tell("failed");
  } finally {
    busy = false;
    part(".loading").hidden = true;
  }
}

function show(screen) {
  if (!screen) return;
  const hadFocus = part(".board").contains(document.activeElement);
  const entered = mode !== screen.mode;
  table.dataset.mode = mode = screen.mode;
  part("defs").insertAdjacentHTML("beforeend", screen.shapes);
  for (const [name, html] of Object.entries({ ".kraken-picture": screen.picture, ".kraken-caption": screen.caption, ".offers": screen.offers, ".asides div": screen.asides, ".kraken-strip": screen.told })) {
    part(name).innerHTML = html;
  }
  part(".you").textContent = screen.you;
  part(".kraken-verdict").replaceChildren();
  part(".forbidden").hidden = !part(".offers template");
  part(".kraken-story").hidden = !screen.told;
  part(".asides").hidden = !screen.asides;
  control("undo").disabled = !screen.can_undo;
  pace();
  if (hadFocus && !document.activeElement.checkVisibility() || hadFocus && document.activeElement === document.body) part(".kraken-words").focus({ preventScroll: true });
  if (entered) (mode === "telling" ? part(".kraken-picture") : part(".offers")).scrollIntoView({ block: "nearest" });
  if (entered || mode !== "telling") remember();
}

// The bots' turns go on by themselves, at reading speed.
function pace() {
  clearTimeout(timer);
  const telling = mode === "telling";
  const shown = { pause: telling && !paused, resume: telling && paused, next: telling, skip: telling, undo: !telling, hint: mode === "deciding", replay: mode === "over" };
  for (const [name, visible] of Object.entries(shown)) control(name).hidden = !visible;
  if (telling && !paused) timer = setTimeout(() => (busy ? pace() : play("next")), 700 + 22 * part(".kraken-caption").textContent.length);
}

const play = async (...request) => show(await ask(...request));
const remember = () => send('["save"]').then((game) => (Object.assign(saved, game, { over: mode === "over" }), save()), () => {});
const mayReplace = () => !saved.record.moves?.length || saved.over || confirm(table.dataset.replacing);

async function begin(request, replacing = true) {
  if (replacing && !mayReplace()) return false;
  tell();
  const screen = await ask(...request);
  if (!screen) return false;
  part(".lobby").hidden = true;
  part(".board").hidden = false;
  part(".key").innerHTML = screen.key;
  part(".replay").replaceChildren();
  mode = paused = null;
  show(screen);
  part(".kraken-words").focus({ preventScroll: true });
  part(".board").scrollIntoView();
  if (screen.notice) tell(null, screen.notice);
  return true;
}

const encoded = (file) =>
  new Promise((done, failed) => Object.assign(new FileReader(), { onload: ({ target }) => done(target.result.split("base64,")[1] ?? ""), onerror: failed }).readAsDataURL(file));
const settings = () => Object.fromEntries([...table.querySelectorAll("[data-menu]")].map((menu) => [menu.dataset.menu, menu.value]));
const tooLarge = (name) => [...(control(name)?.files ?? [])].some(({ size }) => size > LARGEST[name]);

const actions = {
  async start() {
    if (tooLarge("cards")) return tell("oversized");
    const files = await Promise.all([...(control("cards")?.files ?? [])].map(async (file) => [file.name, await encoded(file)]));
    begin(["start", settings(), Object.fromEntries(files)]);
  },
  next: () => play("next"),
  skip: () => play("skip"),
  undo: () => (part(".replay").replaceChildren(), play("undo")),
  pause: () => ((paused = true), pace(), control("resume").focus()),
  resume: () => ((paused = false), pace(), control("pause").focus()),
  async hint() {
    const hint = await ask("hint");
    if (!hint) return;
    part(".kraken-verdict").replaceChildren(Object.assign(document.createElement("p"), { className: "kraken-speech", textContent: hint.words }));
    for (const each of table.querySelectorAll(`[data-offer="${hint.offer}"]`)) each.classList.add("hinted");
    part(".kraken-verdict").scrollIntoView({ block: "nearest" });
  },
  async replay() {
    const replay = await ask("replay");
    if (!replay) return;
    part(".replay").innerHTML = replay.html;
    part(".replay").scrollIntoView();
  },
  async link() {
    const link = await ask("link");
    if (!link) return;
    const address = `${location.origin}${location.pathname}#${new URLSearchParams(link)}`;
    await Promise.resolve().then(() => navigator.clipboard.writeText(address)).then(() => tell("copied"), () => tell("copy", address));
  },
  async save() {
    const game = await ask("save");
    if (!game) return;
    const href = URL.createObjectURL(new Blob([JSON.stringify(game.record)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${game.record.game}.json` }).click();
  },
  new() {
    actions.pause();
    part(".lobby").hidden = false;
    part(".lobby details").open = true;
    control("start").focus();
  },
};

table.onclick = ({ target }) => {
  if (target.matches("button[data-practice]")) return actions[target.dataset.practice]();
  const button = target.dataset.offer && part(`button[data-offer="${target.dataset.offer}"]`);
  if (!button) return;
  if ("move" in button.dataset) return play("choose", Number(button.dataset.offer));
  part(".kraken-verdict").innerHTML = button.nextElementSibling.innerHTML;
  part(".kraken-verdict").scrollIntoView({ block: "nearest" });
};

control("open").onchange = async ({ target }) => {
  if (tooLarge("open")) tell("oversized");
  else if (target.files.length) await begin(["open", await encoded(target.files[0]), settings().seat - 1]);
  target.value = "";
};

// A link from a lesson names a step of one of its examples.
async function lessonStep(link) {
  const page = await fetch(`positions/${encodeURIComponent(link.get("from"))}.json`).then((response) => response.json()).catch(() => ({}));
  return page[link.get("example")]?.[`${link.get("setting") ?? ""}|${link.get("if") ?? ""}`] ?? null;
}

async function arrive() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("game") && !link.has("from")) return false;
  history.replaceState(null, "", location.pathname); // so that a reload goes on with the game
  const seat = link.has("seat") ? link.get("seat") - 1 : null;
  if (link.has("game")) return begin(["follow", link.get("game"), seat]);
  return begin(["play_on", await lessonStep(link), Number(link.get("step")), seat]);
}

addEventListener("hashchange", arrive);
if (!runtime.pyodide) tell("missing");
else if (!(await arrive()) && saved.record.game) {
  const complaint = part(".message").textContent;
  if ((await begin(["resume", saved.record, saved.seat], false)) && complaint) tell(null, complaint);
}
