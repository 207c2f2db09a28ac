// Starts the app, explains why when it cannot start, and looks after the service worker.
// It runs before the first paint, as a classic script.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL(".", script.src).href;
  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  function applyTheme() {
    try {
      const saved = JSON.parse(localStorage.getItem("veranda:shell.appearance") ?? "null");
      root.dataset.theme = saved?.data?.theme ?? "device";
    } catch {
      // The app reports blocked or damaged storage once it runs.
    }
  }

  /** @param {"no-wasm" | "no-start"} reason */
  async function explain(reason) {
    await parsed;
    root.dataset.boot = "failed";
    document.querySelector(`[data-failure="${reason}"]`)?.removeAttribute("hidden");
  }

  function showCrash() {
    const crash = /** @type {HTMLTemplateElement} */ (document.getElementById("crash"));
    document.getElementById("app")?.replaceWith(crash.content);
    document.querySelector("[data-reload]")?.addEventListener("click", () => location.reload());
    document.querySelector("h1")?.focus();
  }

  /** @returns {Promise<boolean>} whether the app is running */
  async function startApp() {
    if (typeof WebAssembly !== "object") {
      await explain("no-wasm");
      return false;
    }
    try {
      const app = await import(`${assets}app.js`);
      await parsed;
      await app.default();
      return true;
    } catch (error) {
      console.error(error);
      await explain("no-start");
      return false;
    }
  }

  /** @param {"unavailable" | "downloading" | "ready" | "update"} status */
  function publish(status) {
    root.dataset.offline = status;
    dispatchEvent(new Event("veranda:offline"));
  }

  /** @param {boolean} running */
  async function keepOffline(running) {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    // Another tab may have switched versions, which leaves this one on the old files.
    let superseded = false;

    function update() {
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage({ takeOver: true });
    }

    function report() {
      registration.installing?.addEventListener("statechange", report);
      const newer = superseded || (registration.waiting && registration.active);
      // With no game to interrupt, a new version is the best hope of starting.
      if (newer && !running) update();
      else if (newer) publish("update");
      else if (workers.controller || registration.active?.state === "activated") publish("ready");
      else if (registration.installing ?? registration.waiting ?? registration.active) {
        publish("downloading");
      } else publish("unavailable");
    }

    workers.addEventListener("message", (event) => {
      superseded = running && event.data.assets !== assets;
      report();
    });
    const greet = () => workers.controller?.postMessage({ assets });
    workers.addEventListener("controllerchange", greet);
    registration.addEventListener("updatefound", report);
    addEventListener("veranda:update", update);
    // An installed app can stay open for weeks. Offline, the check just fails.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    greet();
    report();
  }

  const offline = "serviceWorker" in navigator && !script.hasAttribute("data-no-offline");
  Object.assign(globalThis, { verandaAssets: assets });
  root.dataset.boot = location.hash.length > "#/".length ? "puzzle" : "home";
  root.dataset.offline = offline ? "downloading" : "unavailable";
  applyTheme();
  addEventListener("veranda:panic", showCrash);
  // A file dropped where nothing takes it would replace the page.
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  startApp()
    .then((running) => (offline ? keepOffline(running) : undefined))
    .catch(() => publish("unavailable"));
})();
