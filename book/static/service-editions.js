// Remembers which edition of its page each tab shows, so that all that the tab fetches comes from
// a copy with that very page. It is stored, since a browser stops an idle service worker.

import { checksumOf, copiesIn, fileIn } from "./copies.js";

/**
 * @typedef {import("./copies.js").Copy} Copy
 * @typedef {{page: string, checksum?: string}} Edition With no checksum if it came before any copy.
 * @typedef {{id: string, url: string, type: string}} Client
 * @typedef {object} Clients
 * @property {(id: string) => Promise<Client | undefined>} get
 * @property {() => Promise<void>} claim
 */

export const site = new URL(".", location.href).href;
/** @type {Clients} */
export const tabs = Reflect.get(globalThis, "clients");
const STORE = `${site}open-pages`;
/** @type {Map<string, Edition>} By client. */
const editions = new Map();
/** @type {Map<string, Promise<string | undefined>>} By copy and page. */
const checksums = new Map();
/** @type {Edition | undefined} */
let latest;

/**
 * The file that an address means, also on a host that strips ".html".
 * @param {string} address
 */
export function fileAt(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "/index").replace(/\/[^/.]+$/, "$&.html");
}

/**
 * @param {string} client
 * @param {Edition} edition
 */
export async function remember(client, edition) {
  editions.set(client, latest = edition);
  const store = await caches.open(STORE);
  await store.put(`${STORE}/${client}`, new Response(JSON.stringify(edition)));
}

/**
 * @param {string} client
 * @returns {Promise<Edition | undefined>}
 */
export async function editionOf(client) {
  let edition = editions.get(client);
  edition ??= await (await fileIn({ name: STORE }, `${STORE}/${client}`))?.json();
  if (!edition) {
    const found = await tabs.get(client);
    // Not every browser says which page has started a worker.
    if (found?.type !== "window") return latest;
    edition = { page: fileAt(found.url) };
  }
  editions.set(client, edition);
  return latest = edition;
}

/**
 * @param {Copy} copy
 * @param {Edition} edition
 */
async function holds(copy, { page, checksum }) {
  if (!copy.whole || !page.startsWith(copy.folder)) return false;
  const key = `${copy.name} ${page}`;
  if (!checksums.has(key)) {
    checksums.set(key, fileIn(copy, page).then((file) => file && checksumOf(file)));
  }
  const saved = await checksums.get(key);
  return Boolean(saved) && saved === (checksum ?? saved);
}

/**
 * The copies that a tab may be served from, the newest first.
 * @param {Edition} edition
 */
export async function copiesWith(edition) {
  const found = [];
  for (const copy of await copiesIn(site)) if (await holds(copy, edition)) found.push(copy);
  return found;
}

/** Forgets the tabs that have closed, and each replaced copy that no open tab still needs. */
export async function tidy() {
  const store = await caches.open(STORE);
  /** @type {Edition[]} */
  const shown = [];
  for (const request of await store.keys()) {
    // This waits for a tab that is still opening.
    const open = await tabs.get(request.url.slice(STORE.length + 1));
    if (open) shown.push(await (await store.match(request))?.json());
    else await store.delete(request);
  }
  const whole = (await copiesIn(site)).filter((copy) => copy.whole);
  for (const copy of whole) {
    const newest = whole.find(({ folder }) => folder === copy.folder) ?? copy;
    let needed = copy === newest;
    for (const each of shown) needed ||= await holds(copy, each) && !await holds(newest, each);
    if (!needed) await caches.delete(copy.name);
  }
}
