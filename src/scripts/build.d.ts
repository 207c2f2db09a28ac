// What the build gives these scripts. `.tools/site/assemble.js` has the values.

/** Each page but the home page, such as `wordle_friends`, with the name of its binary less `_page`. */
declare const PAGES: [page: string, binary: string][];

/** The names of each puzzle's style sheets, in their order. */
declare const STYLES: Record<string, string[]>;

/** Whether this build has a service worker. */
declare const WORKS_OFFLINE: boolean;

/** The name of the build's own folder. */
declare const ASSETS: string;

/** Every file of the site, with its checksum as `fetch` takes it. */
declare const FILES: [file: string, integrity: string][];

/** Defined by the script that wasm-bindgen writes for each worker. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

declare module "*.txt" {
  const text: string;
  export default text;
}
