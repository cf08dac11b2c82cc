// "Show me" is a link to a page with the demonstration. This brings it under its question instead.

async function showMe(link, scroll = true) {
  const open = link.getAttribute("aria-expanded") !== "true";
  link.setAttribute("aria-expanded", open);
  if (!link.nextElementSibling) {
    const holder = document.createElement("div");
    link.after(holder);
    try {
      holder.append(await demonstration(link.href));
    } catch {
      location.assign(link.href); // the browser's own message says best what went wrong
    }
  }
  link.nextElementSibling.hidden = link.getAttribute("aria-expanded") !== "true";
  if (open && scroll) link.nextElementSibling.scrollIntoView({ block: "nearest" });
}

async function demonstration(address) {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  await loaded(new URL(page.getElementById("shared").getAttribute("src"), address).href);
  const found = page.querySelector("[data-demonstration]");
  found.querySelector("noscript").remove();
  found.querySelector("kraken-steps").dataset.lifted = "";
  return found;
}

// What the demonstrations share. Its address changes with it, so after a new build it loads anew.
let shared = {};

function loaded(src) {
  if (shared.src === src) return shared.done;
  const done = new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  shared = { src, done };
  return done;
}

function followLink() {
  for (const [index, place] of location.hash.slice(1).split(";").entries()) {
    const name = new URLSearchParams(place).get("example");
    const link = name && document.querySelector(`[data-show="${CSS.escape(name)}"]`);
    if (link && link.getAttribute("aria-expanded") !== "true") showMe(link, index === 0);
  }
}

for (const link of document.querySelectorAll("[data-show]")) {
  link.setAttribute("aria-expanded", false);
  link.onclick = (event) => {
    event.preventDefault();
    showMe(link);
  };
}
addEventListener("hashchange", followLink);
followLink();
