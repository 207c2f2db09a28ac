// Keeps one whole build for offline use. A new build is used only once all of it has arrived, and
// only when the user asks for it or has closed every tab.
"use strict";

// The build fills in these two lines.
const ASSETS = "";
/** @type {[file: string, sha256: string][]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of Veranda, may share this origin and its caches.
const PREFIX = `veranda ${SCOPE} `;
const CACHE = PREFIX + ASSETS;

/**
 * A host may answer with half a file, or with its home page, and call that a success.
 * @param {string} file
 * @param {string} sha256 in hexadecimal
 */
async function fetchWhole(file, sha256) {
  const bytes = sha256.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  const integrity = `sha256-${btoa(bytes)}`;
  // Files under ASSETS never change, so the HTTP cache may supply them, unless its copy is bad.
  return fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/**
 * An entry point has no checksum, because some hosts add to the pages that they serve.
 * @param {string} file
 */
async function fetchFresh(file) {
  const response = await fetch(file, { cache: "reload" });
  const body = await response.blob();
  if (!response.ok || (file === "index.html" && !(await body.text()).includes(ASSETS))) {
    throw new Error(`${file} is missing or from another build: a deployment is under way`);
  }
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return new Response(body, { headers: response.headers });
}

async function download() {
  const arrived = await Promise.all(
    FILES.map(async ([file, sha256]) => ({
      file,
      response: await (file.startsWith(ASSETS) ? fetchWhole(file, sha256) : fetchFresh(file)),
    })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(arrived.map(({ file, response }) => cache.put(file, response)));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === SCOPE ? "index.html" : address;
  // A tab that is still on an older build finds its files in that build's cache.
  const cached =
    (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ??
    (file.startsWith(`${SCOPE}app-`) ? await caches.match(file, { ignoreVary: true }) : undefined);
  return cached ?? fetch(request);
}

/** Deletes our other builds, unless a tab or an update may still need one. */
async function prune() {
  const { installing, waiting } = worker.registration;
  const tabs = await worker.clients.matchAll();
  if (installing || waiting || tabs.length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) {
    event.respondWith(respond(event.request));
  }
});

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) return event.waitUntil(worker.skipWaiting());
  const assets = `${SCOPE}${ASSETS}/`;
  event.source?.postMessage({ assets });
  if (event.data.assets === assets) event.waitUntil(prune());
});
