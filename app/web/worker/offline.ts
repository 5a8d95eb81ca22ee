// The service worker, which keeps the site so that it opens with no network.

declare const self: ServiceWorkerGlobalScope;
declare const SITE_VERSION: string;
declare const SITE_FILES: string[];

const FAMILY = `plumbline ${self.registration.scope} `;
const CACHE = FAMILY + SITE_VERSION;
const PAGE = new URL("index.html", self.registration.scope).href;
/** How long a bad connection may hold the page up. */
const TIMEOUT_MS = 3000;

/** The page comes from the site if it can, so that it is the latest. Its other files have their version in their names. */
async function page(request: Request): Promise<Response> {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (kept === undefined) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(() => resolve(kept), TIMEOUT_MS));
  return Promise.race([
    fetch(request).then(
      (fresh) => (fresh.status < 500 ? fresh : kept),
      () => kept,
    ),
    late,
  ]);
}

async function keepSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE_FILES);
  // Some hosts redirect index.html to its folder, and a browser will not show a kept redirection.
  const fresh = await fetch(PAGE, { cache: "no-cache" });
  if (!fresh.ok) throw new Error(`${PAGE}: ${String(fresh.status)}`);
  await cache.put(PAGE, new Response(await fresh.blob(), { headers: { "content-type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

async function dropOlderSites(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderSites()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/#.*/, "");
  if (request.mode === "navigate" && [PAGE, self.registration.scope].includes(address.replace(/\?.*/, "")))
    event.respondWith(page(request));
  else if (SITE_FILES.some((file) => new URL(file, self.registration.scope).href === address))
    event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
});

export {};
