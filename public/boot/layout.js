// Lays out a changed page in a task of its own. Left to the next frame, its style, layout and
// paint would be one task, and input would wait for all three.
"use strict";

(() => {
  // Only an urgent task is run before a frame that is already due.
  if (!("scheduler" in globalThis)) return;
  let waiting = false;

  function layOut() {
    waiting = false;
    document.documentElement.getBoundingClientRect();
  }

  function changed() {
    if (waiting || document.hidden) return;
    waiting = true;
    scheduler.postTask(layOut, { priority: "user-blocking" });
  }

  const changes = { subtree: true, childList: true, attributeFilter: ["data-theme"] };
  addEventListener("DOMContentLoaded", () => new MutationObserver(changed).observe(document, changes));
})();
