// Hands a link to the device's share sheet, or copies it, and says which.

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** @type {Promise<Response | void> | undefined} */
let serversWord;

/** Where other devices find the site. Empty if they cannot. */
export async function originForGuests() {
  if (!LOOPBACK.test(location.hostname)) return location.origin;
  // `serve --share` says so.
  serversWord ??= fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
  return (await serversWord)?.headers.get("Guests-Address") ?? "";
}

/** @param {string} link To a page of this site. */
export async function forGuests(link) {
  const { pathname, search, hash } = new URL(link, location.href);
  return new URL(pathname + search + hash, await originForGuests() || location.origin).href;
}

/** What must be said of a link that no other device can open. Empty if they can. */
export async function linkWarning() {
  return await originForGuests() ? "" : document.body.dataset.localLink ?? "";
}

/**
 * @param {string} link
 * @param {HTMLElement} status It holds the words in `data-` attributes.
 */
export async function shareLink(link, status) {
  const address = await forGuests(link);
  const { shared = "", copied = "", copy = "", local } = status.dataset;
  const warning = await linkWarning();
  /** @param {string} words */
  const tell = (words) => status.textContent = `${warning && (local ?? warning)} ${words}`.trim();
  try {
    const sheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if (sheet) await navigator.share({ title: document.title, url: address });
    else await navigator.clipboard.writeText(address);
    tell(sheet ? shared : copied);
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    tell(declined ? "" : `${copy} ${address}`);
  }
}
