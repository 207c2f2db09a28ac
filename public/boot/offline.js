// Looks after the service worker. No binary does, so an update can arrive for a build that cannot start.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL(".", script.src).href;
  const workers = navigator.serviceWorker;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let running = false;
  let crashed = false;
  // Another tab may have switched versions, which leaves this one on the old files.
  let superseded = false;

  /** @param {"unavailable" | "downloading" | "ready" | "update"} status */
  function publish(status) {
    document.documentElement.dataset.offline = status;
    dispatchEvent(new Event("veranda:offline"));
  }

  function update() {
    if (!registration?.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage({ takeOver: true });
  }

  function report() {
    const { installing, waiting, active } = registration ?? {};
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", report);
    const newer = superseded || (waiting && active);
    // With no game to interrupt, a new version is the best hope of starting.
    if (newer && (crashed || !running)) update();
    else if (newer) publish("update");
    else if (workers.controller || active?.state === "activated") publish("ready");
    else publish((installing ?? waiting ?? active) ? "downloading" : "unavailable");
  }

  /** Registers every time, since a first download that fails takes its registration with it. */
  async function check() {
    try {
      registration = await workers.register("service-worker.js", { updateViaCache: "none" });
      registration.addEventListener("updatefound", report);
      report();
      if (registration.active) await registration.update();
    } catch {
      // Offline, the check just fails.
      report();
    }
  }

  async function keepOffline() {
    addEventListener("veranda:update", update);
    workers.addEventListener("message", ({ data }) => {
      superseded = running && data.assets !== assets;
      report();
    });
    const greet = () => workers.controller?.postMessage({ assets });
    workers.addEventListener("controllerchange", greet);
    // An installed app can stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || check());
    addEventListener("online", check);
    await check();
    greet();
  }

  if (!workers || script.hasAttribute("data-no-offline")) return publish("unavailable");
  publish("downloading");
  for (const kind of ["veranda:running", "veranda:shown"]) addEventListener(kind, () => (running = true));
  addEventListener("veranda:crashed", () => {
    crashed = true;
    if (registration) report();
  });
  // The first page has the network to itself until it has loaded, or has failed to.
  addEventListener("veranda:running", keepOffline);
  addEventListener("veranda:failed", keepOffline);
})();
