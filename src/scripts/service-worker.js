// Keeps one whole build for offline use. A new build is used only once all of it has arrived, and
// only when the user asks for it or has closed every tab.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of Veranda, may share this origin and its caches.
const PREFIX = `veranda ${SCOPE} `;
const CACHE = PREFIX + ASSETS;

/**
 * A host may answer with half a file, or with its home page, and call that a success.
 * @param {string} file
 * @param {string} integrity its checksum
 */
async function fetchWhole(file, integrity) {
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
    FILES.map(async ([file, integrity]) => ({
      file,
      response: await (file.startsWith(ASSETS) ? fetchWhole(file, integrity) : fetchFresh(file)),
    })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(arrived.map(({ file, response }) => cache.put(file, response)));
}

/** @type {Promise<void> | undefined} */
let downloading;

/**
 * Downloads the build again if any of it is missing: a user, or the browser, can clear the cache.
 * @param {(status: "downloading" | "interrupted" | "ready") => void} tell
 */
async function restore(tell) {
  try {
    const stored = await (await caches.open(CACHE)).keys();
    if (stored.length < FILES.length) {
      tell("downloading");
      await (downloading ??= download().finally(() => (downloading = undefined)));
    }
    tell("ready");
  } catch {
    tell("interrupted");
  }
}

let isGone = false;

/**
 * Another site may take this address, as when a port is used for one project and then the next.
 * A host that cannot be reached is no sign of that, but one that says this script is gone is.
 * @param {string} visitor the id of the page that is being opened
 */
async function stepDownIfGone(visitor) {
  const answer = await fetch(worker.location.href, { cache: "no-store" }).catch(() => null);
  if (answer?.status !== 404 && answer?.status !== 410) return;
  isGone = true;
  const page = await worker.clients.get(visitor);
  await worker.registration.unregister();
  // The page deletes the caches and reloads. It may still need them to load the script that does so.
  page?.postMessage({ gone: await ownCaches() });
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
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
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  event.respondWith(respond(request));
  if (request.mode === "navigate") event.waitUntil(stepDownIfGone(event.resultingClientId));
});

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) return event.waitUntil(worker.skipWaiting());
  if (isGone) return;
  const assets = `${SCOPE}${ASSETS}/`;
  event.waitUntil(restore((status) => event.source?.postMessage({ assets, status })));
  if (event.data.assets === assets) event.waitUntil(prune());
});
