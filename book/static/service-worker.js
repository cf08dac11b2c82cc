// A page comes from the network if that is quick, so that a reload shows a new build, and else
// from its saved copy. What the page then fetches comes at once from a copy of the same build.

import { checksumOf, copiesIn, fileIn } from "./copies.js";
import { copiesWith, editionOf, fileAt, remember, site, tabs, tidy } from "./service-editions.js";

/**
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {string} clientId
 * @property {string} resultingClientId
 * @property {(answer: Promise<Response>) => void} respondWith
 * @property {(work: Promise<unknown>) => void} waitUntil
 */

// In milliseconds.
const PATIENCE = {
  saved: 500, // for the whole of a page that is saved
  reloaded: 900, // the same, when the reader has asked for the newest
  unsaved: 1200, // for the start of one that is not
  retried: 60_000,
  extra: 1000, // for what a saved page can do without, such as another game's search results
};
/** @type {string} The build puts it in front of this script. */
const SHELF = Reflect.get(globalThis, "shelfPage");
let retried = ""; // the page that the reader has just found to be slow, but there

/**
 * Nothing if the server is broken, out of reach or too slow.
 * @param {Request} request
 * @param {keyof PATIENCE} patience
 */
async function fromNetwork(request, patience) {
  // Called off, or stalled requests would use up the browser's few connections.
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), PATIENCE[patience]);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: control.signal });
    if (response.status >= 500) return;
    const compared = patience === "saved" || patience === "reloaded";
    const checksum = compared ? await checksumOf(response.clone()) : undefined;
    return { response, checksum };
  } catch {
    return;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {import("./copies.js").Copy[]} copies */
function shelf(copies) {
  const page = SHELF.replace("SAVED_GAMES", () => encodeURIComponent(JSON.stringify(copies)));
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {WorkerEvent} event
 * @param {import("./service-editions.js").Edition} edition
 */
function opening(event, edition) {
  // With storage full, it is still remembered for as long as this worker runs.
  event.waitUntil(remember(event.resultingClientId, edition).then(tidy).catch(() => {}));
}

/** @param {WorkerEvent} event */
async function openPage(event) {
  const { request } = event;
  const page = fileAt(request.url);
  const copies = await copiesIn(site).catch(() => []); // broken storage must not stop the site
  if (!copies.length) return fetch(request);
  const copy = copies.find(({ whole, folder }) => whole && page.startsWith(folder));
  const saved = copy && await fileIn(copy, page);
  const ifSaved = ["no-cache", "reload"].includes(request.cache) ? "reloaded" : "saved";
  const patience = saved ? ifSaved : page === retried ? "retried" : "unsaved";
  retried = "";
  const fresh = await fromNetwork(request, patience);
  if (fresh) {
    opening(event, { page, checksum: fresh.checksum });
    return fresh.response;
  }
  if (!saved) return shelf(copies);
  opening(event, { page, checksum: await checksumOf(saved.clone()) });
  return saved;
}

/** @param {WorkerEvent} event */
async function copiesFor(event) {
  const edition = await editionOf(event.clientId);
  if (edition && event.resultingClientId) opening(event, edition); // the page starts a worker
  return edition ? copiesWith(edition) : [];
}

/** @param {WorkerEvent} event */
async function fetchFile(event) {
  const copies = await copiesFor(event).catch(() => []);
  if (!copies.length) return fetch(event.request);
  for (const copy of copies) {
    const saved = await fileIn(copy, fileAt(event.request.url));
    if (saved) return saved;
  }
  return (await fromNetwork(event.request, "extra"))?.response ?? Response.error();
}

/** @param {Request} request */
async function retry(request) {
  const response = await fetch(request);
  retried = fileAt(request.url);
  return response;
}

/**
 * @param {string} name
 * @param {(event: WorkerEvent) => void} listener
 */
const on = (name, listener) => addEventListener(name, /** @type {() => void} */ (listener));

on("install", () => Reflect.get(globalThis, "skipWaiting")());
on("activate", (event) => event.waitUntil(tabs.claim()));
on("message", (event) => event.waitUntil(tidy()));
on("fetch", (event) => {
  const { method, mode, cache, url } = event.request;
  if (method === "HEAD" && cache === "reload") return event.respondWith(retry(event.request));
  if (method !== "GET" || !url.startsWith(site)) return;
  if (mode === "navigate") event.respondWith(openPage(event));
  // A page that is saving asks with "no-store", and must never be handed the old copy.
  else if (cache !== "no-store") event.respondWith(fetchFile(event));
});
