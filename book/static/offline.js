// "Save for offline" for this game and language. The service worker serves what is stored here.

const site = new URL("..", import.meta.url);
const listAddress = new URL("offline.json", location.href).href;
const panel = document.querySelector(".offline");
const part = (name) => panel?.querySelector(`[data-offline=${name}]`);
const tell = (trouble) => (part("status").textContent = trouble ? panel.dataset[trouble] : "");
const fresh = async (address) => {
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
};

// The engine is as large as all the rest, so it is an extra unless the game's referee needs it.
const chosen = ({ book, practice, referee }, extra) =>
  extra || referee ? { extra: true, bytes: book.bytes + practice.bytes, files: { ...book.files, ...practice.files } } : { extra, ...book };
const megabytes = (bytes) => new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 }).format(bytes / 1e6);

// The list is stored last, so a cache that has it is whole.
async function savedCopy() {
  for (const name of await caches.keys()) {
    const list = name.startsWith(listAddress) && (await caches.match(listAddress, { cacheName: name }));
    if (list) return { name, list: await list.json() };
  }
}

// A new copy is made beside the old one, which stays in use until the new one is whole.
async function save(list, old, progress) {
  const name = `${listAddress}#${Date.now()}`;
  const cache = await caches.open(name);
  const waiting = Object.keys(list.files);
  const total = waiting.length;
  async function fetchSome() {
    for (let file; (file = waiting.pop());) {
      const address = new URL(file, site).href;
      const kept = old?.list.files[file] === list.files[file] && (await caches.match(address, { cacheName: old.name }));
      const response = kept || (await fresh(address));
      // Anew, because a host may have redirected, and a page cannot be served from such a response.
      await cache.put(address, new Response(await response.blob()));
      if (progress) progress.value = 1 - waiting.length / total;
    }
  }
  try {
    await Promise.all([1, 2, 3, 4].map(fetchSome));
    await navigator.serviceWorker.register(new URL("service-worker.js", site));
    await navigator.serviceWorker.ready;
    await cache.put(listAddress, new Response(JSON.stringify(list)));
  } catch (error) {
    waiting.length = 0;
    await caches.delete(name);
    throw error;
  }
  await forget(name);
}

async function forget(except) {
  for (const name of await caches.keys()) if (name.startsWith(listAddress) && name !== except) await caches.delete(name);
}

const alone = (work) => navigator.locks.request(listAddress, work); // two tabs must not save at once

function show(saved, list) {
  part("save").hidden = saved;
  part("saved").hidden = part("remove").hidden = !saved;
  for (const each of panel.querySelectorAll("[data-size]")) each.textContent = list ? `(${megabytes(list.bytes)})` : "";
}

async function saveNow() {
  const progress = panel.querySelector("progress");
  Object.assign(progress, { hidden: false, value: 0 });
  part("save").disabled = true;
  tell(null);
  try {
    const list = chosen(await (await fresh(listAddress)).json(), part("extra").checked);
    await alone(async () => save(list, await savedCopy(), progress));
    navigator.storage?.persist?.();
    show(true, list);
  } catch (error) {
    tell({ QuotaExceededError: "full", SecurityError: "blocked" }[error.name] ?? "failed");
  }
  progress.hidden = true;
  part("save").disabled = false;
}

async function start() {
  const old = await savedCopy();
  let lists = null; // until the server answers
  const offer = () => show(false, lists ? chosen(lists, part("extra").checked) : old?.list);
  if (panel) {
    part("remove").onclick = () => alone(forget).then(offer);
    show(Boolean(old), old?.list);
    part("extra").checked = Boolean(old?.list.extra);
  }
  if (!old && !panel) return;
  lists = await fresh(listAddress).then((response) => response.json()).catch(() => null);
  if (panel) {
    if (part("saved").hidden) offer();
    part("extra").onchange = () => (part("saved").hidden ? offer() : saveNow());
    part("extra").parentElement.hidden = !lists?.practice.bytes || lists.referee;
    part("extra").nextElementSibling.textContent = lists ? `(+${megabytes(lists.practice.bytes)})` : "";
  }
  // After a new build the saved copy follows. If that fails, the old one stays.
  const outdated = (copy) => copy && lists && JSON.stringify(copy.list) !== JSON.stringify(chosen(lists, copy.list.extra));
  await alone(() => savedCopy().then((copy) => outdated(copy) && save(chosen(lists, copy.list.extra), copy))).catch(() => {});
}

if (panel) {
  panel.hidden = false;
  part("save").onclick = saveNow;
}
if (!isSecureContext || !navigator.serviceWorker) panel && tell(isSecureContext ? "blocked" : "insecure");
else start().catch(() => panel && tell("blocked"));
