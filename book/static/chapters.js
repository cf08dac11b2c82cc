// The menu, which on a phone is a drawer. Not a popover: Safari 16 has none.

import { one, pressed } from "./dom.js";

const drawer = one("#chapters");
const opener = one(".menu-button");

/** @param {boolean} open */
function show(open) {
  if (open === drawer.classList.contains("open")) return;
  drawer.classList.toggle("open", open);
  opener.setAttribute("aria-expanded", `${open}`);
  one(".backdrop").hidden = !open;
  (open ? one(".close", drawer) : opener).focus({ preventScroll: true });
}

opener.addEventListener("click", () => show(!drawer.classList.contains("open")));
one(".backdrop").addEventListener("click", () => show(false));
// A link may lead to this very page, or the reader may come Back to it.
drawer.addEventListener("click", (event) => pressed(event, ".close, a") && show(false));
addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
document.querySelector("[data-to-search]")?.addEventListener("click", (event) => {
  event.preventDefault();
  if (opener.offsetParent) show(true); // a wide screen has no drawer
  one("[data-search=input]").focus();
});
