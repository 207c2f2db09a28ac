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
  let failures = 0;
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
      // A browser remembers that a module failed, unless its address changes.
      const glue = import(`${binary}.js${failures ? `?${failures}` : ""}`);
      const [{ default: run }, wasm] = await Promise.all([glue, fetch(`${binary}_bg.wasm`), parsed]);
      if (!find(`[data-root="${puzzle}"]`)) {
        find("#app")?.insertAdjacentHTML("afterbegin", `<div data-root="${puzzle}"></div>`);
      }
      await run({ module_or_path: wasm });
      return true;
    } catch (error) {
      console.error(error);
      failures += 1;
      started.delete(puzzle);
      return false;
    }
  }

  /** @param {string} puzzle */
  function switchTo(puzzle) {
    moved = root.dataset.puzzle !== undefined;
    root.dataset.puzzle = puzzle;
    if (puzzle) root.dataset.boot = "puzzle";
    document.title = "Veranda";
    // The new page may be drawn before the old one has gone, and must not take its dialog for its own.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (home) find('[data-root=""]')?.before(home);
    find("[data-failure]:not([hidden])")?.setAttribute("hidden", "");
    // The home page needs no binary.
    if (!puzzle) arriveSoon();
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

  /** Waits for the last page to have gone. */
  function arriveSoon() {
    const { puzzle } = root.dataset;
    setTimeout(() => puzzle === root.dataset.puzzle && arrive(puzzle));
  }

  /** @param {string | undefined} puzzle */
  function arrive(puzzle) {
    if (puzzle) home?.remove();
    const heading = find(puzzle ? `[data-root="${puzzle}"] h1` : ".home h1");
    if (puzzle && heading) document.title = `${heading.textContent} · Veranda`;
    if (!moved) return;
    moved = false;
    scrollTo(0, 0);
    if (!find("main :focus, dialog[open]")) heading?.focus();
  }

  Object.assign(globalThis, { verandaAssets: assets, verandaUnsaved: new Map() });
  applyTheme();
  addEventListener("hashchange", route);
  addEventListener("veranda:shown", arriveSoon);
  addEventListener("veranda:replaced", () => (moved = true));
  // Another tab has imported a backup, or deleted everything. This one must not write its games back.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === "veranda-replaced" && newValue) dispatchEvent(new Event("veranda:replaced"));
  });
  // A file dropped where nothing takes it would replace the page.
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  route().then((running) => dispatchEvent(new Event(running ? "veranda:running" : "veranda:failed")));
})();
