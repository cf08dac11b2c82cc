// Hands a link to the device's share sheet, or copies it, and says which.

/**
 * @param {string} address
 * @param {HTMLElement} status It holds the words in `data-` attributes.
 */
export async function shareLink(address, status) {
  const { shared = "", copied = "", copy = "" } = status.dataset;
  try {
    const sheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if (sheet) await navigator.share({ title: document.title, url: address });
    else await navigator.clipboard.writeText(address);
    status.textContent = sheet ? shared : copied;
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    status.textContent = declined ? "" : `${copy} ${address}`;
  }
}
