// The page's end of the worker that runs the Python package.

import { lang, one } from "./dom.js";

/** @type {{pyodide?: string}} Empty in a site that was built without it. */
export const runtime = JSON.parse(one("#runtime").textContent ?? "{}");
/** @type {{resolve: (answer: string) => void, reject: (error: Error) => void}[]} In order. */
const waiting = [];
/** @type {Worker | null} */
let worker = null;
/** @type {Promise<string> | null} */
let started = null;

/**
 * @param {unknown} request
 * @returns {Promise<string>}
 */
function send(request) {
  return new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    worker?.postMessage(request);
  });
}

/**
 * Ends whatever is running. The next request starts the engine again.
 * @param {string} cause
 */
export function stop(cause) {
  worker?.terminate();
  worker = started = null;
  for (const { reject } of waiting.splice(0)) reject(new Error(cause));
}

/** Starts the download, if it has not begun. Throws if the engine cannot run. */
export function warmUp() {
  if (started) return started;
  const version = new URL(import.meta.url).search;
  worker = new Worker(new URL(`practice-worker.js${version}`, import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => stop(message);
  worker.onmessage = ({ data }) => {
    if ("progress" in data) {
      one(".loading progress").setAttribute("value", `${Math.min(data.progress, 0.97)}`);
    } else if ("crash" in data) {
      stop(data.crash);
    } else {
      waiting.shift()?.resolve(data.answer);
    }
  };
  return started = send({ game: document.body.dataset.game, lang, runtime });
}

/**
 * What `steps/<service>/bridge.py` answers. The loading bar shows while the reader waits for it.
 * @param {string} service
 * @param {unknown[]} request
 */
export async function answerTo(service, request) {
  one(".loading").hidden = false;
  try {
    await warmUp();
  } finally {
    one(".loading").hidden = true;
  }
  return JSON.parse(await send({ service, request: JSON.stringify(request) }));
}
