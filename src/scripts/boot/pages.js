// Shows the page that the address names, starting its binary if need be, or says why it cannot.
import { showDate } from "./date.js";
import { assets, find, html } from "./document.js";

/** @type {HTMLElement | null} The home page. It leaves the document while a puzzle is on show. */
let home = null;
const parsed = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", () => resolve((home = find(".home")))),
);
/** @type {Map<string, Promise<boolean>>} Whether each binary started, by its name. */
const started = new Map();
const binaries = new Map([["", "home"], ...PAGES]);
let failures = 0;
/** After a move, the new page starts at its top, and a screen reader at its heading. */
let moved = false;
/** The hash that the page on show is for. The address changes a moment before its event comes. */
export let shownHash = "";

/** @returns {Promise<boolean>} whether the first page is running */
export function startRouting() {
  addEventListener("hashchange", route);
  // A page that could not be loaded keeps its address, so pressing its card again changes no hash.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) retry();
  });
  addEventListener("online", retry);
  return route();
}

function retry() {
  if (html.dataset.boot === "failed") route();
}

/** @param {string} page empty for the home page */
export function rootOf(page) {
  const selector = `[data-root="${page}"]`;
  if (!find(selector)) find("#app")?.insertAdjacentHTML("afterbegin", `<div data-root="${page}"></div>`);
  return find(selector);
}

/** Makes the next page that is drawn start at its top. */
export function startAtTop() {
  moved = true;
}

/** @type {Set<string>} A second copy of a shared sheet would override the puzzles that build on it. */
const styled = new Set();

/** @param {string} sheet */
async function addStyles(sheet) {
  // It must come after app.css, which is later in the document than this script.
  await parsed;
  if (styled.has(sheet)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${assets}${sheet}.css` });
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  styled.add(sheet);
}

/** @param {string} name of a binary */
async function start(name) {
  const binary = `${assets}${name}_page`;
  try {
    // A browser remembers that a module failed, unless its address changes.
    const glue = import(`${binary}.js${failures ? `?${failures}` : ""}`);
    const styles = Promise.all(STYLES[name.split("_")[0] ?? ""]?.map(addStyles) ?? []);
    const [{ default: run }, wasm] = await Promise.all([glue, fetch(`${binary}_bg.wasm`), styles, parsed]);
    await run({ module_or_path: wasm });
    return true;
  } catch (error) {
    console.error(error);
    failures += 1;
    started.delete(name);
    return false;
  }
}

/** @param {string} page */
function switchTo(page) {
  moved = html.dataset.page !== undefined;
  html.dataset.page = page;
  html.dataset.puzzle = page.split("_")[0];
  if (page) html.dataset.boot = "puzzle";
  document.title = "Veranda";
  // The new page may be drawn before the old one has gone, and must not take its dialog for its own.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (home) find('[data-root=""]')?.before(home);
  showDate();
  find("[data-failure]:not([hidden])")?.setAttribute("hidden", "");
  // The home page needs no binary.
  if (!page) arriveSoon();
}

/** @returns {Promise<boolean>} whether the page is running */
async function route() {
  shownHash = location.hash;
  const [named = "", view] = shownHash.replace(/^[#/]+/, "").split("?")[0]?.split("/") ?? [];
  // A view may have a binary of its own.
  const page = [`${named}_${view}`, named].find((name) => !named.includes("_") && binaries.has(name)) ?? "";
  if (page !== html.dataset.page || html.dataset.boot === "failed") switchTo(page);
  if (!page) html.dataset.boot = named ? "lost" : "home";
  const binary = binaries.get(page) ?? "";
  if (!started.has(binary)) started.set(binary, start(binary));
  if (await started.get(binary)) return true;
  await parsed;
  if (page === html.dataset.page) {
    html.dataset.boot = "failed";
    const reason = typeof WebAssembly === "object" ? "no-start" : "no-wasm";
    find(`[data-failure="${reason}"]`)?.removeAttribute("hidden");
  }
  return false;
}

/** Waits for the last page to have gone. */
export function arriveSoon() {
  const { page } = html.dataset;
  setTimeout(() => page === html.dataset.page && arrive(page));
}

/** @param {string | undefined} page */
function arrive(page) {
  if (page) home?.remove();
  const heading = find(page ? `[data-root="${page}"] h1` : ".home h1");
  if (page && heading) document.title = `${heading.textContent} · Veranda`;
  if (!moved) return;
  moved = false;
  scrollTo(0, 0);
  if (!find("main :focus, dialog[open]")) heading?.focus();
}
