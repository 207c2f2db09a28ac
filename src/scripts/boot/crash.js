// The way back from a binary that has stopped.
import { find, html } from "./document.js";
import { markCrashed } from "./offline.js";

/** @typedef {[from: string, to: string]} Move A storage key, and the start of another. */

/** @type {Map<string | undefined, Move[]>} By the name of their page. */
const moves = new Map();

/**
 * @param {string} page
 * @param {Move[]} underWay
 */
export function offerToSetAside(page, underWay) {
  moves.set(page, underWay);
}

export function showCrash() {
  const app = find("#app");
  if (!app) return;
  const underWay = moves.get(html.dataset.puzzle);
  app.replaceWith(/** @type {HTMLTemplateElement} */ (find("#crash")).content);
  addEventListener("hashchange", () => location.reload());
  if (underWay?.length) find("[data-afresh] button")?.addEventListener("click", () => setAside(underWay));
  else find("[data-afresh]")?.remove();
  find("h1")?.focus();
  markCrashed();
}

/**
 * For a page that its own saved game brings down.
 * @param {Move[]} underWay
 */
function setAside(underWay) {
  try {
    for (const [from, to] of underWay) {
      const text = localStorage.getItem(from);
      if (text === null) continue;
      localStorage.setItem(to + Date.now(), text);
      localStorage.removeItem(from);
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

export function watchForTraps() {
  addEventListener("error", (event) => noticeTrap(event.error));
  addEventListener("unhandledrejection", (event) => noticeTrap(event.reason));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-reload]")) location.reload();
  });
}
