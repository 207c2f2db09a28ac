// Looks after the service worker. No binary does, so an update can arrive for a build that cannot start.
import { assets, html } from "./document.js";

/** @typedef {"unavailable" | "downloading" | "interrupted" | "ready" | "update"} Status */

const FIRST_RETRY_MS = 5000;
const SLOWEST_RETRY_MS = 300_000;

const workers = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Status} What is known of this build's download. */
let downloaded = workers && WORKS_OFFLINE ? "downloading" : "unavailable";
let running = false;
let crashed = false;
let isGone = false;
// Another tab may have switched versions, which leaves this one on the old files.
let superseded = false;
let changed = () => {};
let retryMs = FIRST_RETRY_MS;
/** @type {number | undefined} */
let retry;

/**
 * @param {Promise<boolean>} firstPage which has the network to itself until it runs, or has failed to
 * @param {() => void} onChange hears of each new `data-offline` on `<html>`
 */
export async function startOffline(firstPage, onChange) {
  changed = onChange;
  report();
  workers?.addEventListener("message", ({ data }) => hear(data));
  if (await firstPage) markRunning();
  if (downloaded === "unavailable") return;
  workers.addEventListener("controllerchange", greet);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || download());
  addEventListener("online", download);
  await download();
}

/** There may now be a game that an update would interrupt. */
export function markRunning() {
  running = true;
}

export function markCrashed() {
  crashed = true;
  report();
}

/** Fetches whatever of this build is not stored, and looks for a newer one. */
export async function download() {
  if (isGone) return;
  if (downloaded === "interrupted") downloaded = "downloading";
  report();
  try {
    // Every time, since a first download that fails takes its registration with it.
    registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    // Anything but a failure of the network means that this browser allows no service worker here.
    if (!workers.controller) downloaded = error instanceof TypeError ? "interrupted" : "unavailable";
    greet();
    return report();
  }
  if (!registration) {
    // Some blockers make `register` do nothing.
    downloaded = "unavailable";
    return report();
  }
  registration.addEventListener("updatefound", follow);
  follow();
  // Offline, this just fails.
  if (registration.active) await registration.update().catch(() => {});
}

export function update() {
  if (!registration?.waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage({ takeOver: true });
}

/** Keeps up with the workers of the registration, as they install and take over. */
function follow() {
  const { installing, waiting, active } = registration ?? {};
  const live = [installing, waiting, active].filter((worker) => worker && worker.state !== "redundant");
  for (const worker of live) worker?.addEventListener("statechange", follow);
  if (live.length === 0) downloaded = "interrupted";
  greet();
  report();
}

/** Asks the worker in charge which build it has, and whether it has all of it. */
function greet() {
  (workers.controller ?? registration?.active)?.postMessage({ assets });
}

/** @param {{ gone: string[] } | { assets: string, status: Status }} news */
function hear(news) {
  if ("gone" in news) return stepDown(news.gone);
  superseded = running && Boolean(workers.controller) && news.assets !== assets;
  downloaded = news.status;
  report();
}

/**
 * Another site has this address now.
 * @param {string[]} ownCaches
 */
async function stepDown(ownCaches) {
  isGone = true;
  // Registering, as this page may just have done, brings back a worker that has unregistered.
  await (await workers.getRegistration())?.unregister();
  await Promise.all(ownCaches.map((name) => caches.delete(name)));
  location.reload();
}

function report() {
  const newer = superseded || (registration?.waiting && registration.active);
  // With no game to interrupt, a new version is the best hope of starting.
  if (newer && (crashed || !running)) return update();
  const status = newer ? "update" : downloaded;
  if (status === html.dataset.offline) return;
  clearTimeout(retry);
  if (status === "interrupted") {
    retry = setTimeout(download, retryMs);
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }
  html.dataset.offline = status;
  changed();
}
