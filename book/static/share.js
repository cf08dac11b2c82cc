// QR codes and the share buttons. Only the browser knows the address that the site is served at.

import { one, words } from "./dom.js";
import { forGuests, originForGuests, shareLink } from "./sharing.js";

const QR_CODES = "./qrcode-generator/qrcode.js";
const figure = one("[data-qr]");

function address() {
  const found = new URL(words(figure, "qr"), location.href);
  const menus = document.querySelector(".settings")?.querySelectorAll("select") ?? [];
  const layout = [...menus].map((menu) => menu.value).join("/");
  if (layout) found.searchParams.set("layout", layout);
  return found.href;
}

async function draw() {
  // The library is missing from a site that was built offline; the link still works.
  const library = await originForGuests() && await import(QR_CODES).catch(() => null);
  figure.hidden = !library;
  if (!library) return;
  const code = library.default(0, "M");
  code.addData(await forGuests(address()));
  code.make();
  figure.querySelector("svg")?.remove();
  figure.insertAdjacentHTML("afterbegin", code.createSvgTag({ scalable: true, margin: 8 }));
  one("svg", figure).setAttribute("aria-hidden", "true");
}

/**
 * Hands the file to the share sheet. Where there is none, or it fails, the link downloads it.
 * @param {HTMLAnchorElement} link
 */
function offerFile(link) {
  /** @param {BlobPart} content */
  const shared = (content) => ({
    files: [new File([content], link.download, { type: "text/html" })],
  });
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.(shared(""))) return;
  link.onclick = async (event) => {
    event.preventDefault();
    try {
      const response = await fetch(link.href);
      if (!response.ok) throw new Error(response.statusText);
      await navigator.share(shared(await response.blob()));
    } catch (error) {
      // Declined, or the sheet is open already.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
      link.onclick = null;
      link.click();
    }
  };
}

// A guest who scans a printed sheet gets it in the first of their languages that we have.
const query = new URLSearchParams(location.search);
if (query.get("lang") === "auto") {
  query.delete("lang");
  /** @type {HTMLAnchorElement[]} */
  const links = navigator.languages.map((tag) => {
    return one(`.languages [lang="${CSS.escape(tag.split("-")[0])}"]`);
  });
  const page = links.find(Boolean)?.pathname ?? location.pathname;
  location.replace(`${page}?${query}${location.hash}`);
}

const button = one("[data-share]");
const status = one(".start [data-copied]");
if (button) {
  Object.assign(button, { hidden: false, onclick: () => shareLink(address(), status) });
  offerFile(one("[data-pocket]"));
}
document.addEventListener("table", draw);
originForGuests().then((origin) => {
  if (button && !origin) status.textContent = words(status, "local");
  draw();
});
