// The one global, `veranda`, and its one event, "change". Binaries share no memory, so this is all
// that passes between the pages of a tab. `src/browser/bridge.rs` is the Rust end.
import { onShow, showCrash } from "./crash.js";
import { assets, html } from "./document.js";
import { download, markRunning, update } from "./offline.js";
import { arriveSoon, rootOf, shownHash, startAtTop } from "./pages.js";

export class Bridge extends EventTarget {
  /** The address of the build's own folder. */
  assets = assets;

  /** @type {Map<string, string>} What storage refused, by its key. */
  unsaved = new Map();

  /** The keys of the games on show, each with the start of a key to set it aside under. */
  open = onShow;

  /** How often a backup has been imported or all data deleted. */
  edition = 0;

  /** The name of the page on show. The home page's is empty. */
  get page() {
    return html.dataset.page;
  }

  /** The route on show, as the hash of its address. */
  get hash() {
    return shownHash;
  }

  /** A `Status` of offline.js. */
  get offline() {
    return html.dataset.offline;
  }

  /**
   * Gives a page that is starting the element to draw in.
   * @param {string} page
   */
  mount(page) {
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
