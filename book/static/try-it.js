// A lesson's Try it cell. Only Run starts the engine, and only with what is in the box.

import { all, element, lang, one, words } from "./dom.js";
import { answerTo, runtime, stop } from "./engine.js";
import { Store } from "./store.js";

/**
 * @typedef {object} Answer
 * @property {string} [html]
 * @property {string} [error]
 * @property {number} [line]
 * @property {string} printed
 * @property {Record<string, string>} files
 */

const STOPPED = "stopped";
const SHORT_STORY = 8; // steps
const panel = one(".try-it");
/** @type {(name: string) => HTMLElement} */
const part = (name) => one(`[data-try=${name}]`, panel);
/** @type {HTMLTextAreaElement} */
const box = one("textarea", panel);
const lesson = box.textContent ?? "";
const name = `try/${lang}/${document.body.dataset.page}`;
const store = new Store(name, { edited: false, code: "" }, restore);
let running = false;

function restore() {
  const code = store.state.edited ? store.state.code : lesson;
  if (box.value !== code) box.value = code; // else the cursor would jump
  fit();
}

// The box grows with its text, since a phone scrolls badly inside one.
function fit() {
  panel.style.minHeight = `${panel.offsetHeight}px`; // or the page would jump
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + 4}px`;
  panel.style.minHeight = "";
}

function keep() {
  const edited = box.value !== lesson;
  store.change((state) => Object.assign(state, { edited, code: edited ? box.value : "" }));
  fit();
}

/** @param {string} status The name of its words. */
function clear(status) {
  for (const link of all("a", part("files"))) URL.revokeObjectURL(link.getAttribute("href") ?? "");
  for (const each of ["error", "printed", "files", "output"]) part(each).replaceChildren();
  part("status").textContent = words(panel, status);
}

/** @param {boolean} now */
function setRunning(now) {
  running = now;
  // Not `disabled`, which would lose the keyboard's place.
  part("run").setAttribute("aria-disabled", `${now}`);
  part("stop").setAttribute("aria-disabled", `${!now}`);
}

/** @param {[string, string]} file */
function download([file, html]) {
  // Not as a page, which a new tab would open with this site's storage.
  const href = URL.createObjectURL(new Blob([html], { type: "application/octet-stream" }));
  return element("a", { href, download: file, textContent: words(panel, "download", { file }) });
}

/**
 * @param {Answer} answer
 * @param {string} code
 */
function show({ html = "", error = "", line, printed, files }, code) {
  clear(error ? "none" : "done");
  part("error").textContent = error;
  const faulty = line && code.split("\n")[line - 1];
  if (faulty) part("error").append(element("code", { textContent: faulty.trim().slice(0, 200) }));
  part("printed").textContent = printed;
  part("files").append(...Object.entries(files).map(download));
  // The last run's step and view are in the address, and this one would follow them.
  if (location.hash.includes("example=try")) history.replaceState(history.state, "", "#try-it");
  part("output").innerHTML = html;
  if (part("output").querySelector(".kraken-stop")) part("status").textContent = "";
  if (html && !error) bringIntoSight();
  else part("run").scrollIntoView({ block: "nearest" });
}

// How a short story ends is in sight without stepping, and so is short code, for the next change.
function bringIntoSight() {
  const story = part("output").querySelector(":not([data-rule]) > .kraken-story");
  const steps = Number(part("output").querySelector("[data-step=slider]")?.getAttribute("max"));
  story?.setAttribute("open", "");
  story?.classList.toggle("kraken-first", steps <= SHORT_STORY);
  (box.offsetHeight < innerHeight / 3 ? box : part("run")).scrollIntoView();
}

async function run() {
  if (running) return;
  if (!runtime.pyodide) return clear("missing");
  const code = box.value;
  const earlier = all(".code .highlight pre").map((cell) => cell.textContent);
  setRunning(true);
  clear("running");
  try {
    show(await answerTo("try_it", [earlier, code]), code);
  } catch (error) {
    clear(/** @type {Error} */ (error).message === STOPPED ? "stopped" : "failed");
  } finally {
    setRunning(false);
  }
}

// An edit that Reset took away can be had back, until something else is typed.
let undone = "";

/** @param {string} edit */
function offerBack(edit) {
  undone = edit;
  part("undo").hidden = !edit;
}

function reset() {
  if (running) stop(STOPPED);
  if (box.value !== lesson) offerBack(box.value);
  box.value = lesson;
  keep();
  clear("none");
}

part("run").onclick = run;
part("stop").onclick = () => running && stop(STOPPED);
part("reset").onclick = reset;
part("undo").onclick = () => {
  box.value = undone;
  box.dispatchEvent(new Event("input"));
  part("reset").focus();
};
box.oninput = () => {
  offerBack("");
  keep();
};
box.onkeydown = (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  run();
};
addEventListener("resize", fit);
// Once set, the value stays, whatever a translator does to the text in the page.
Object.assign(box, { value: lesson, readOnly: false });
restore();
