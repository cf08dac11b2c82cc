// The saved copies on this device, for pages and the service worker. A copy is one game in one
// language from one build, in a cache of its own. The format is described in docs/formats.md.

/**
 * @typedef {{bytes: number, files: Record<string, string>}} List Checksums, by address in the site.
 * @typedef {{name: string, folder: string, begun: number, whole: boolean}} Copy
 */

export const LIST = "offline.json";

/**
 * @param {{name: string}} copy
 * @param {string} address
 */
export const fileIn = (copy, address) => caches.match(address, { cacheName: copy.name });

/**
 * The newest first. Its list is stored last, so a copy that has one is whole.
 * @param {string} within The address of the site, or of a game's folder.
 * @returns {Promise<Copy[]>}
 */
export async function copiesIn(within) {
  const names = (await caches.keys()).filter((name) => {
    return name.startsWith(within) && name.includes(`/${LIST}#`);
  });
  const copies = names.map(async (name) => {
    const folder = new URL(".", name).href;
    const whole = Boolean(await fileIn({ name }, folder + LIST));
    return { name, folder, begun: Number(name.split("#")[1]), whole };
  });
  return (await Promise.all(copies)).sort((a, b) => b.begun - a.begun);
}

/**
 * @param {Copy} copy A whole one.
 * @returns {Promise<List>}
 */
export async function listOf(copy) {
  return (await fileIn(copy, copy.folder + LIST))?.json();
}

/**
 * As the build writes it in a list.
 * @param {Blob | Response} file
 */
export async function checksumOf(file) {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return new DataView(digest).getUint32(0).toString(16).padStart(8, "0");
}
