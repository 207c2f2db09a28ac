// What a first visit downloads.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** The most that the home page may load, in gzipped bytes of HTML, CSS, JS and wasm. */
export const BUDGET = 350_000;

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
  return [...files].filter((file) => /\.(html|css|js|wasm)$/.test(file));
}
