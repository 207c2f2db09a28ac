// The one global, `veranda`, and its one event, "change". Binaries share no memory, so this is all
// that passes between the pages of a tab. `src/browser/bridge.rs` is the Rust end.
import { offerToSetAside, showCrash } from "./crash.js";
import { assets, html } from "./document.js";
import { download, markRunning, update } from "./offline.js";
import { arriveSoon, rootOf, startAtTop } from "./pages.js";

export class Bridge extends EventTarget {
  /** The address of the build's own folder. */
  assets = assets;

  /** @type {Map<string, string>} What storage refused, by its key. */
  unsaved = new Map();

  /** How often all saved data has been imported or deleted, in this tab or another. */
  edition = 0;

  /** The name of the page on show. The home page's is empty. */
  get page() {
    return html.dataset.puzzle;
  }

  /** A `Status` of offline.js. */
  get offline() {
    return html.dataset.offline;
  }

  /**
   * Gives a page that is starting the element to draw in.
   * @param {string} page
   * @param {import("./crash.js").Move[]} setAside what the user can move away if it crashes
   */
  mount(page, setAside) {
    offerToSetAside(page, setAside);
    return rootOf(page);
  }

  /** The page on show has been drawn. */
  shown() {
    markRunning();
    arriveSoon();
  }

  /** A binary has stopped for good. */
  panicked() {
    showCrash();
  }

  /** Raises the edition, at which every page starts again from what is saved. */
  replaced() {
    this.edition += 1;
    startAtTop();
    this.changed();
  }

  /** Tries the download for offline use again. */
  download() {
    download();
  }

  /** Reloads this tab into the version that is waiting. */
  update() {
    update();
  }

  /** Tells every page that `edition` or `offline` has changed. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
