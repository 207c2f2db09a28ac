// What a first visit to each page downloads, gzipped, beside the budget.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/static-server.js";
import { BUDGET, codeLoadedBy, weigh } from "../support/weight.js";

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
const kb = (files) => Math.round(weigh(site, files) / 1000);
const rows = {};
for (const route of ["#/", "#/wordle", "#/words", "#/patio", "#/tricks", "#/whist"]) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const files = await codeLoadedBy(await context.newPage(), site, route);
  const shared = files.filter((file) => /(index\.html|app\.css|boot\.js)$/.test(file));
  const page = [...shared, ...files.filter((file) => file.includes("_page"))];
  rows[route] = { "HTML, CSS and boot.js": kb(shared), "with its binary": kb(page), "with its workers": kb(files) };
  await context.close();
}
console.log(`KB gzipped. The budget for the home page is ${BUDGET / 1000}.`);
console.table(rows);
const all = readdirSync(site.dir, { recursive: true }).filter((file) =>
  statSync(path.join(site.dir, file)).isFile(),
);
console.log(`The whole site, which is kept for offline use: ${kb(all)} KB.`);
await Promise.all([browser.close(), site.stop()]);
