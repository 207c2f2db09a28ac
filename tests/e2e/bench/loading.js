// What a first visit to each page downloads, gzipped, beside the budget.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/static-server.js";
import { BUDGET, codeLoadedBy, filesOf, ROUTES, weigh } from "../support/weight.js";

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
const kb = (files) => Math.round(weigh(site, files) / 1000);
const rows = {};
for (const route of ["#/", ...ROUTES]) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const files = await codeLoadedBy(await context.newPage(), site, route);
  const shared = files.filter((file) => /(index\.html|app\.css|boot\.js)$/.test(file));
  const page = [...shared, ...files.filter((file) => file.includes("_page"))];
  rows[route] = { "HTML, CSS and boot.js": kb(shared), "with its binary": kb(page), "with its workers": kb(files) };
  await context.close();
}
console.log(`KB gzipped. The budget is ${BUDGET.home / 1000} for the home page, and ${BUDGET.puzzle / 1000} for another.`);
console.table(rows);
console.log(`The download for offline use: ${kb(filesOf(site))} KB of ${BUDGET.offline / 1000}.`);
await Promise.all([browser.close(), site.stop()]);
