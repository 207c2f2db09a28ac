// Shows the page that the address names, starting its binary if need be, or says why it cannot.
// The scripts of this folder are joined into boot.js, which runs before the first paint.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL(".", script.src).href;
  const puzzles = script.dataset.puzzles?.split(" ") ?? [];
  const root = document.documentElement;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  /** @type {HTMLElement | null} The home page. It leaves the document while a puzzle is on show. */
  let home = null;
  const parsed = new Promise((resolve) =>
    addEventListener("DOMContentLoaded", () => resolve((home = find(".home")))),
  );
  /** @type {Map<string, Promise<boolean>>} Whether each binary started, by its route. */
  const started = new Map();
  /** After a move, the new page starts at its top, and a screen reader at its heading. */
  let moved = false;

  function applyTheme() {
    try {
      const saved = JSON.parse(localStorage.getItem("veranda:shell.appearance") ?? "null");
      root.dataset.theme = saved?.data?.theme ?? "device";
    } catch {
      // The page reports blocked or damaged storage once it runs.
    }
  }

  /** @param {string} puzzle empty for the home page */
  async function start(puzzle) {
    const binary = `${assets}${puzzle || "home"}_page`;
    try {
      const downloads = /** @type {const} */ ([import(`${binary}.js`), fetch(`${binary}_bg.wasm`)]);
      const [glue, wasm] = await Promise.all([...downloads, parsed]);
      if (puzzle) {
        const pageRoot = document.createElement("div");
        pageRoot.dataset.root = puzzle;
        find("#app")?.prepend(pageRoot);
      }
      await glue.default({ module_or_path: wasm });
      return true;
    } catch (error) {
      console.error(error);
      return false;
    }
  }

  /** @param {string} puzzle */
  function switchTo(puzzle) {
    moved = root.dataset.puzzle !== undefined;
    root.dataset.puzzle = puzzle;
    if (home) find('[data-root=""]')?.before(home);
    find("[data-failure]:not([hidden])")?.setAttribute("hidden", "");
    if (puzzle) root.dataset.boot = "puzzle";
    // The home page needs no binary, only for the last page to have gone.
    else setTimeout(() => root.dataset.puzzle || arrive());
  }

  /** @returns {Promise<boolean>} whether the page is running */
  async function route() {
    const named = location.hash.replace(/^[#/]+/, "").split(/[/?]/)[0] ?? "";
    const puzzle = puzzles.includes(named) ? named : "";
    if (!puzzle) root.dataset.boot = named ? "lost" : "home";
    if (puzzle !== root.dataset.puzzle) switchTo(puzzle);
    if (!started.has(puzzle)) started.set(puzzle, start(puzzle));
    if (await started.get(puzzle)) return true;
    await parsed;
    if (puzzle === root.dataset.puzzle) {
      root.dataset.boot = "failed";
      const reason = typeof WebAssembly === "object" ? "no-start" : "no-wasm";
      find(`[data-failure="${reason}"]`)?.removeAttribute("hidden");
    }
    return false;
  }

  function arrive() {
    const { puzzle } = root.dataset;
    if (puzzle) home?.remove();
    const heading = find(puzzle ? `[data-root="${puzzle}"] h1` : ".home h1");
    document.title = puzzle && heading ? `${heading.textContent} · Veranda` : "Veranda";
    if (!moved) return;
    moved = false;
    scrollTo(0, 0);
    if (!find("main :focus, dialog[open]")) heading?.focus();
  }

  Object.assign(globalThis, { verandaAssets: assets, verandaUnsaved: new Map() });
  applyTheme();
  addEventListener("hashchange", route);
  addEventListener("veranda:shown", arrive);
  addEventListener("veranda:replaced", () => (moved = true));
  // A file dropped where nothing takes it would replace the page.
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  route().then((running) => dispatchEvent(new Event(running ? "veranda:running" : "veranda:failed")));
})();
