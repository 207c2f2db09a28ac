// Lays out a site. Everything but the entry points goes in one folder that is named after its content,
// so a page can never meet a worker or a word list of another build, whatever is cached on the way.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync, transformSync } from "esbuild";
import { PAGES, PUZZLES, source, STYLES } from "./project.js";

/** @typedef {Map<string, string | Buffer>} Files Their contents, by their paths. */

/** The files of public/ whose addresses must be the same in every build. */
const isEntryPoint = (/** @type {string} */ file) => file === "manifest.webmanifest" || file.startsWith("icon-") || isShowcase(file);

/** Pictures of the site, for link previews and for installing it. They are of no use offline. */
const isShowcase = (/** @type {string} */ file) => file.startsWith("showcase/");

const isLongList = (/** @type {string} */ file) => /^words\/(\w+\/)?(dictionary|guesses-\d|answers-\d)\.txt$/.test(file);

/**
 * A sorted list in the form that `expand_list` reads.
 * @param {string} list a word to a line
 */
function frontCoded(list) {
  const words = list.trim().split("\n").map((word) => [...word]);
  const coded = words.map((word, at) => {
    let shared = 0;
    while (shared < Math.min(9, word.length) && word[shared] === words[at - 1]?.[shared]) shared++;
    return shared + word.slice(shared).join("");
  });
  return `#front-coded\n${coded.join("")}`;
}

/**
 * @param {object} site
 * @param {string} site.page the text of index.html
 * @param {string[]} site.binaries the paths of their scripts and wasm
 * @param {boolean} site.reloads whether it reloads as you edit, which a service worker would hide
 * @returns {Files}
 */
export function assemble({ page, binaries, reloads }) {
  /** @type {Files} */
  const own = new Map([
    ...styleSheets(),
    ["boot.js", script("boot/main.js", { PAGES, STYLES, WORKS_OFFLINE: !reloads })],
    ["worker.js", script("worker.js", {})],
  ]);
  /** @type {Files} */
  const site = new Map();
  for (const wasm of binaries.filter((file) => file.endsWith(".wasm")).toSorted()) {
    const [loader, shorten] = [wasm.replace("_bg.wasm", ".js"), importShortener()];
    own.set(path.basename(wasm), Buffer.from(shorten(readFileSync(wasm, "latin1")), "latin1"));
    own.set(path.basename(loader), shorten(glue(loader)));
  }
  for (const file of filesIn(source("public"))) {
    const content = readFileSync(source("public", file));
    (isEntryPoint(file) ? site : own).set(file, isLongList(file) ? frontCoded(String(content)) : content);
  }

  const hash = createHash("sha256").update(homePage(page, "", reloads));
  for (const [file, content] of [...site, ...own]) hash.update(file).update(content);
  const assets = `app-${hash.digest("hex").slice(0, 12)}`;
  for (const [file, content] of own) site.set(`${assets}/${file}`, content);
  site.set("index.html", homePage(page, assets, reloads));

  if (!reloads) {
    const checksums = [...site].filter(([file]) => !isShowcase(file)).map(([file, content]) => [file, integrity(content)]);
    site.set("service-worker.js", script("service-worker.js", { ASSETS: assets, FILES: checksums }));
  }
  return site;
}

/**
 * Replaces whatever is in `folder`.
 * @param {Files} site
 * @param {string} folder
 */
export function write(site, folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const [file, content] of site) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
}

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * GitHub Pages serves no dot-files, and one missing file stops the offline download, so they are
 * left out.
 * @param {string} folder
 */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => !path.basename(file).startsWith(".") && statSync(path.join(folder, file)).isFile())
    .sort();

/**
 * app.css is for every page. Each other folder makes a sheet that comes with the binaries that need it.
 * A puzzle's own is the last, and ends with the rules for printing.
 * @returns {[string, string][]}
 */
function styleSheets() {
  const all = filesIn(source("styles")).filter((file) => file.endsWith(".css") && file !== "print.css");
  const folders = [...new Set(Object.values(STYLES).flat())];
  // The home page shows each puzzle's colours.
  const ownerOf = (/** @type {string} */ file) =>
    folders.find((folder) => file.startsWith(`${folder}/`) && file !== `${folder}/accent.css`) ?? "app";
  const ordered = new Set(["tokens.css", "base.css", ...all.filter((file) => file.startsWith("shared/")), ...all]);
  return ["app", ...folders].map((owner) => {
    const sheets = [...[...ordered].filter((file) => ownerOf(file) === owner), ...(PUZZLES.includes(owner) ? ["print.css"] : [])];
    const contents = sheets.map((file) => `@import ${JSON.stringify(`./${file}`)};`).join("");
    const stdin = { contents, loader: /** @type {const} */ ("css"), resolveDir: source("styles") };
    return [`${owner}.css`, bundle({ stdin, external: ["*.ttf", "*.woff2"] })];
  });
}

/**
 * @param {string} entry in src/scripts
 * @param {Record<string, unknown>} constants which src/scripts/build.d.ts describes
 */
function script(entry, constants) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]));
  return bundle({ entryPoints: [source("src/scripts", entry)], format: "iife", target: "es2022", define });
}

/**
 * wasm-bindgen ends each import's name with a hash, which gzip cannot shrink: 6 KB for a page. This
 * gives a function that puts a counter of the same length in its place, in a binary and its script.
 */
function importShortener() {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  return (/** @type {string} */ text) =>
    text.replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, (name, start) => {
      if (!numbers.has(name)) numbers.set(name, [...numbers.keys()].filter((it) => it.startsWith(start)).length);
      return start + String(numbers.get(name)).padStart(16, "0");
    });
}

/** @param {string} file a binary's script, which wasm-bindgen wrote */
const glue = (file) => transformSync(readFileSync(file), { minify: true }).code;

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) => buildSync({ ...options, bundle: true, minify: true, write: false }).outputFiles[0].text;

/** @param {string} name of a file that a puzzle's folder in src/ui may have, for the home page */
const cards = (name) =>
  PUZZLES.map((puzzle) => source("src/ui", puzzle, name))
    .filter(existsSync)
    .map((file) => readFileSync(file, "utf8"))
    .join("");

/** Link previews want the picture's whole address, which only the deployment knows. */
const ADDRESS = process.env.VERANDA_URL?.replace(/\/?$/, "/") ?? "";

/**
 * @param {string} page
 * @param {string} assets
 * @param {boolean} reloads by an inline script, which the Content-Security-Policy would forbid
 */
function homePage(page, assets, reloads) {
  const filled = page
    .replace(/<!-- each (\w+\.html) -->/g, (_, name) => cards(name))
    .replaceAll("ASSETS/", `${assets}/`)
    .replaceAll("ADDRESS/", ADDRESS);
  return reloads ? filled.replace('http-equiv="Content-Security-Policy"', 'name="unused-policy"') : filled;
}
