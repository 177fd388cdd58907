// Lets a hosted copy of the page play offline. The browser runs this between the page and the network.
//
// The host is always asked first, so a new version is used from the first visit after it is published. The copy that was
// kept at the last visit is used only if the host fails, or is slow to answer.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

/** Other sites may share this origin, as they do on GitHub Pages, so the cache's name has the page's address. */
const CACHE = `shortarc ${home}`;
const FILES = ["", "manifest.webmanifest", "icon-192.png", "icon-512.png"].map((name) => home + name);
const MILLISECONDS_TO_WAIT = 4000;

/** Fetches a file from the host, and keeps it. A file that does not arrive whole replaces nothing. @param {string} address */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || response.redirected) throw new Error(`The host did not give ${address}.`);
  await (await caches.open(CACHE)).put(address, response);
}

/** @param {FetchEvent} event @param {string} address */
async function answer(event, address) {
  const refreshed = refresh(address).catch(() => {});
  event.waitUntil(refreshed);
  const kept = () => caches.match(address, { cacheName: CACHE });
  await Promise.race([refreshed, new Promise((done) => setTimeout(done, MILLISECONDS_TO_WAIT))]);
  return (await kept()) ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting())));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (FILES.includes(address)) event.respondWith(answer(event, address));
});
