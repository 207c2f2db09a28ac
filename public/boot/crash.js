// The way back from a binary that has stopped.
"use strict";

(() => {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

  function showCrash() {
    const app = find("#app");
    if (!app) return;
    const formats = find(`[data-root="${document.documentElement.dataset.puzzle}"]`)?.dataset.underWay;
    app.replaceWith(/** @type {HTMLTemplateElement} */ (find("#crash")).content);
    addEventListener("hashchange", () => location.reload());
    if (formats) find("[data-afresh] button")?.addEventListener("click", () => setAside(formats));
    else find("[data-afresh]")?.remove();
    find("h1")?.focus();
    dispatchEvent(new Event("veranda:crashed"));
  }

  /**
   * For a page that its own saved game brings down.
   * @param {string} formats with spaces between them
   */
  function setAside(formats) {
    try {
      for (const format of formats.split(" ")) {
        const text = localStorage.getItem(`veranda:${format}`);
        if (text === null) continue;
        localStorage.setItem(`veranda-unreadable:${format}:${Date.now()}`, text);
        localStorage.removeItem(`veranda:${format}`);
      }
      location.reload();
    } catch {
      find("[data-afresh]")?.replaceChildren(
        "There is no room to set it aside. Settings on the home page can export your data, then delete it.",
      );
    }
  }

  /**
   * Running out of memory or of stack ends a binary as a panic does, but without a word.
   * @param {unknown} error
   */
  function noticeTrap(error) {
    const traps = ["RuntimeError", "RangeError", "InternalError"];
    if (error instanceof Error && traps.includes(error.name)) showCrash();
  }

  addEventListener("veranda:panic", showCrash);
  addEventListener("error", (event) => noticeTrap(event.error));
  addEventListener("unhandledrejection", (event) => noticeTrap(event.reason));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-reload]")) location.reload();
  });
})();
