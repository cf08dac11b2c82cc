// QR codes and the share button. Only the browser knows the address that the site is served at.

import { shareLink } from "./sharing.js";

const addressOf = (figure) => {
  const address = new URL(figure.dataset.qr, location.href);
  const layout = [...document.querySelectorAll(".settings select")].map((menu) => menu.value).join("/");
  if (layout) address.searchParams.set("layout", layout);
  return address.href;
};

async function draw(figure) {
  // The library is missing from a site that was built offline; the link still works.
  const library = await import("./qrcode-generator/qrcode.js").catch(() => null);
  if (!library) return;
  const code = library.default(0, "M");
  code.addData(addressOf(figure));
  code.make();
  figure.querySelector("svg")?.remove();
  figure.insertAdjacentHTML("afterbegin", code.createSvgTag({ scalable: true, margin: 8 }));
  figure.querySelector("svg").ariaHidden = true;
  figure.hidden = false;
}

// A guest who scans a printed sheet gets it in the first of their languages that we have.
const query = new URLSearchParams(location.search);
if (query.get("lang") === "auto") {
  query.delete("lang");
  const links = navigator.languages.map((lang) => document.querySelector(`.languages [lang="${CSS.escape(lang.split("-")[0])}"]`));
  location.replace(`${links.find(Boolean)?.pathname ?? location.pathname}?${query}${location.hash}`);
}

const figure = document.querySelector("[data-qr]");
draw(figure);
document.addEventListener("table", () => draw(figure));
const button = document.querySelector("[data-share]");
if (button) {
  const status = document.querySelector(".start [data-copied]");
  Object.assign(button, { hidden: false, onclick: () => shareLink(addressOf(figure), status) });
  if (/^(localhost|127\.|\[::1)/.test(location.hostname)) status.textContent = status.dataset.local;
}
