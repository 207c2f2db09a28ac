// boot.js, which runs before the first paint. It chooses the page on show, and outlives any binary.
import format from "../../games/saves/appearance-format.txt";
import prefix from "../../games/common/storage/prefix.txt";
import { Bridge } from "./bridge.js";
import { watchForTraps } from "./crash.js";
import { keepDate } from "./date.js";
import { keepFocus } from "./focus.js";
import { startOffline } from "./offline.js";
import { ignoreSecondClicks } from "./once.js";
import { startRouting } from "./pages.js";

function applyTheme() {
  try {
    const saved = JSON.parse(localStorage.getItem(prefix.trim() + format.trim()) ?? "null");
    document.documentElement.dataset.theme = saved?.data?.theme ?? "device";
  } catch {
    // The page reports blocked or damaged storage once it runs.
  }
}

/** A file dropped where nothing takes it would replace the page. */
function ignoreStrayDrops() {
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
}

const bridge = new Bridge();
Object.assign(globalThis, { veranda: bridge });
applyTheme();
watchForTraps();
keepFocus();
keepDate();
ignoreSecondClicks();
ignoreStrayDrops();
startOffline(startRouting(), () => bridge.changed());
