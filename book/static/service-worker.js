// The network comes first, so that a reload shows a new build. A saved copy stands in when it fails.

const PATIENCE = 3000; // milliseconds, for a poor signal

async function answer(request) {
  const address = new URL(request.url);
  const saved = await caches.match(address.origin + address.pathname.replace(/\/$/, "/index.html"));
  if (!saved) return fetch(request);
  const network = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 500 ? response : saved), () => saved);
  return Promise.race([network, new Promise((done) => setTimeout(done, PATIENCE, saved))]);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  // A page that is saving asks with "no-store", and must never be handed the old copy.
  if (event.request.method === "GET" && event.request.cache !== "no-store") event.respondWith(answer(event.request));
});
