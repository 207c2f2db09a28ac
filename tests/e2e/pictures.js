// Takes the pictures of the manual, of the manifest and of link previews from a built site.
//
//   ./dev build && CHROMIUM=$(command -v chromium) node tests/e2e/pictures.js
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { projectFile } from "./support/paths.js";
import { serveSite } from "./support/static-server.js";

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block", reducedMotion: "reduce", timezoneId: "UTC" });
const device = await page.context().newCDPSession(page);
await page.clock.setFixedTime(new Date("2026-03-08T12:00:00Z"));

/**
 * @param {string} file whose ending names its format
 * @param {number} width
 * @param {number} height
 * @param {number} quality from 0 to 100
 */
async function take(file, width = 1000, height = 700, quality = 80) {
  await page.setViewportSize({ width, height });
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur() ?? scrollTo(0, 0));
  await page.waitForTimeout(1500);
  const { data } = await device.send("Page.captureScreenshot", { format: path.extname(file).slice(1), quality });
  mkdirSync(path.dirname(projectFile(file)), { recursive: true });
  writeFileSync(projectFile(file), data, "base64");
}

await page.goto("");
await take("public/showcase/phone.webp", 360, 740, 60);
await take("public/showcase/desktop.webp", 1000, 625, 60);
await page.locator("#today").evaluate((date) => date.replaceWith(Object.assign(date.cloneNode(), { id: "", textContent: "Three puzzles a day" })));
await page.locator("section:has(#more)").evaluate((more) => (more.style.visibility = "hidden"));
await take("public/showcase/preview.jpeg", 1000, 525, 70);

await page.goto("#/wordle");
await page.getByText(/^Your record/).waitFor();
await page.keyboard.type("crane\nsloth\nwhile\n");
await take("docs/pictures/five-letters.webp", 1100, 760);
await page.goto(readFileSync(projectFile("tests/cases/circle/family.link"), "utf8").trim());
await page.getByText("still to review").waitFor();
await page.getByText("still to review").waitFor({ state: "detached" });
await take("docs/pictures/circle.webp", 1200, 800);

await page.goto("#/words/today");
await page.getByText(/^0 of/).waitFor();
for (const word of (await page.locator(".words-list li").allInnerTexts()).slice(0, 6)) {
  await page.getByRole("textbox", { name: "Word" }).fill(word);
  await page.keyboard.press("Enter");
}
await take("docs/pictures/word-search.webp");
await page.goto("#/patio");
await take("docs/pictures/patio.webp", 1200, 760);
await page.goto("#/whist/daily");
await page.locator(".fan button:not([aria-disabled])").first().waitFor();
await take("docs/pictures/whist.webp", 1100, 700);
await page.goto("#/");
await page.reload();
await take("docs/pictures/today.webp", 1000, 560);

await browser.close();
await site.stop();
