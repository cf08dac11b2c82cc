// Makes a copy of a game. It grows beside the old one, which stays in use until it is whole, and
// what a stopped download has fetched is kept for the next.

import { checksumOf, copiesIn, fileIn, LIST, listOf } from "./copies.js";

/**
 * @typedef {import("./copies.js").Copy} Copy
 * @typedef {import("./copies.js").List} List
 */

export const site = new URL("..", import.meta.url).href;
const SILENCE = 20_000; // milliseconds without a byte, after which a download has stalled
const AT_ONCE = 4;
const REWRITTEN = /\.(html|png)$/; // by some hosts, so that their checksums prove nothing
let leaving = new AbortController();

/** The connection failed or the page was left, so that it is worth going on later. */
export class Stopped extends Error {}

export function stop() {
  leaving.abort();
  leaving = new AbortController();
}

/**
 * @param {string} address
 * @param {AbortSignal} stopped
 * @param {(bytes: number) => void} count
 */
async function download(address, stopped, count = () => {}) {
  const control = new AbortController();
  const abort = () => control.abort();
  let timer = setTimeout(abort, SILENCE);
  stopped.addEventListener("abort", abort);
  const chunks = [];
  let response;
  try {
    stopped.throwIfAborted();
    response = await fetch(address, { cache: "no-store", signal: control.signal });
    const reader = response.body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value);) {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE);
      chunks.push(chunk);
      count(chunk.length);
    }
  } catch {
    throw new Stopped(address);
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener("abort", abort);
  }
  if (response.status >= 500) throw new Stopped(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
}

/**
 * What a copy of today's build holds.
 * @param {string} folder
 * @returns {Promise<List>}
 */
export async function published(folder, stopped = leaving.signal) {
  const { book, practice } = JSON.parse(await (await download(folder + LIST, stopped)).text());
  return { bytes: book.bytes + practice.bytes, files: { ...book.files, ...practice.files } };
}

/** @returns {Promise<ServiceWorkerRegistration>} */
function serviceWorker() {
  return new Promise((resolve, reject) => {
    const stall = () => reject(new Stopped("the service worker"));
    setTimeout(stall, SILENCE);
    navigator.serviceWorker.register(`${site}service-worker.js`).then(
      () => navigator.serviceWorker.ready.then(resolve),
      (error) => error instanceof TypeError ? stall() : reject(error),
    );
  });
}

/**
 * @param {List} one
 * @param {List} other
 */
const same = (one, other) => JSON.stringify(one.files) === JSON.stringify(other.files);

/**
 * Finds a file that is on the device already, such as the engine in another game's copy.
 * @param {List} list
 */
async function atHand(list) {
  const copies = await copiesIn(site);
  const lists = await Promise.all(copies.map((copy) => copy.whole ? listOf(copy) : null));
  return async (/** @type {string} */ file) => {
    for (const [index, copy] of copies.entries()) {
      const found = await fileIn(copy, site + file);
      const checksum = lists[index]?.files[file] ?? found?.headers.get("Checksum");
      if (found && checksum === list.files[file]) return found.blob();
    }
  };
}

/**
 * @param {Cache} cache
 * @param {List} list
 * @param {AbortSignal} stopped
 * @param {(share: number) => void} report
 */
async function fill(cache, list, stopped, report) {
  const waiting = Object.keys(list.files);
  const kept = await atHand(list);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => report((loaded += bytes) / list.bytes);

  /** @param {string} file */
  async function store(file) {
    const old = await kept(file);
    const content = old ?? await download(site + file, stopped, count);
    if (old) count(old.size);
    else if (!REWRITTEN.test(file) && await checksumOf(content) !== list.files[file]) {
      throw new Error(`${file} is from another build`);
    }
    // Anew, because a host may have redirected, and a page cannot be served from such a response.
    const headers = { Checksum: list.files[file] };
    await cache.put(site + file, new Response(content, { headers }));
  }

  async function storeSome() {
    try {
      for (let file; (file = waiting.pop());) await store(file);
    } finally {
      waiting.length = 0;
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, storeSome));
  // A download that stopped may have begun with another build.
  for (const { url } of await cache.keys()) {
    if (!(decodeURI(url.slice(site.length)) in list.files)) await cache.delete(url);
  }
}

/**
 * @param {string} folder
 * @param {AbortSignal} stopped
 * @param {(share: number) => void} report
 * @param {boolean} asked Otherwise it only follows a new build, or goes on where it stopped.
 */
async function renew(folder, stopped, report, asked) {
  const [newest] = await copiesIn(folder);
  if (!newest && !asked) return; // another tab has removed it
  // Later than the last, even if the device's clock has been put back.
  const begun = Math.max(Date.now(), (newest?.begun ?? 0) + 1);
  const name = newest && !newest.whole ? newest.name : `${folder}${LIST}#${begun}`;
  // Before anything is fetched, so that the next page knows of it however soon this one is left.
  if (!newest) await caches.open(name);
  try {
    const list = await published(folder, stopped);
    if (newest?.whole && same(await listOf(newest), list)) return;
    const cache = await caches.open(name);
    const { active } = await serviceWorker();
    await fill(cache, list, stopped, report);
    if (!same(list, await published(folder, stopped))) throw new Error("a new build has come");
    await cache.put(folder + LIST, new Response(JSON.stringify(list)));
    active?.postMessage("tidy");
  } catch (error) {
    if (!(error instanceof Stopped)) await caches.delete(name);
    throw error;
  }
}

/**
 * @param {string} folder
 * @param {{asked?: boolean, report?: (share: number) => void}} how
 */
export function save(folder, { asked = false, report = () => {} } = {}) {
  const { signal } = leaving;
  // Two tabs must not save at once.
  return navigator.locks.request(folder + LIST, () => renew(folder, signal, report, asked));
}

/** @param {string} folder */
export function remove(folder) {
  stop();
  // Taken from any other tab, whose download may have stalled.
  return navigator.locks.request(folder + LIST, { steal: true }, async () => {
    for (const { name } of await copiesIn(folder)) await caches.delete(name);
  });
}
