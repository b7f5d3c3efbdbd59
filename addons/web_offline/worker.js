// Keeps one whole build in the cache. The network comes first, so a new build shows at once.
"use strict";

const BUILD = $BUILD;
const PATIENCE_MS = 4000;
// Several games can share an origin, and with it the names of caches.
const CACHE_PREFIX = `${registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;

async function cacheBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX) && key !== CACHE);
  await Promise.all(older.map((key) => caches.delete(key)));
  await clients.claim();
}

async function respond(request, file) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 400) return response;
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(cacheBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(registration.scope)) return;
  const file = decodeURIComponent(address.slice(registration.scope.length)) || BUILD.page;
  if (BUILD.files.includes(file)) event.respondWith(respond(event.request, file));
});
