// The way back from a binary that has stopped.
import { find } from "./document.js";
import { markCrashed } from "./offline.js";

/** @type {Map<string, string>} A binary that has stopped can run no code, so it fills this beforehand. */
export const onShow = new Map();

export function showCrash() {
  const app = find("#app");
  if (!app) return;
  app.replaceWith(/** @type {HTMLTemplateElement} */ (find("#crash")).content);
  addEventListener("hashchange", () => location.reload());
  if (onShow.size > 0) find("[data-afresh] button")?.addEventListener("click", setAside);
  else find("[data-afresh]")?.remove();
  find("h1")?.focus();
  markCrashed();
}

/** For a page that its own saved game brings down. */
function setAside() {
  try {
    for (const [from, to] of onShow) {
      sessionStorage.removeItem(from);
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
