// What a first visit downloads.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** In gzipped bytes: the code of a first visit to the home page or to any other, and the whole site. */
export const BUDGET = { home: 200_000, puzzle: 650_000, offline: 6_000_000 };

/** Where a first visit can go. The solver starts the coach's worker. */
export const ROUTES = ["#/wordle", "#/wordle/solver", "#/wordle/friends", "#/words", "#/words/list", "#/words/make", "#/patio", "#/tricks", "#/whist", "#/whist/friends", "#/circle"];

/** Every file of a site, but the pictures of it that only link previews and installing fetch. */
export const filesOf = (site) =>
  readdirSync(site.dir, { recursive: true }).filter((file) => !file.startsWith("showcase") && statSync(path.join(site.dir, file)).isFile());

/** The gzipped size of some files of a site, at zlib's default level as on most hosts. */
export const weigh = (site, files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(site.dir, file))).length, 0);

/** Opens a route in a page with nothing cached, and lists the code that the server was asked for. */
export async function codeLoadedBy(page, site, route) {
  const files = new Set();
  site.refuse = (file) => void files.add(file);
  await page.goto(site.url + route);
  await page.getByRole("button", { name: "Settings" }).waitFor();
  await page.waitForLoadState("networkidle");
  return [...files].filter((file) => /\.(html|css|js|wasm|ttf|woff2)$/.test(file));
}
