// Lost for Words on a million cells: how long the page is ever blocked, and its frame rate.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/static-server.js";
import { largeMatrix, type, upload } from "../support/words.js";

const FRAMES = 120;
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const row = (name, ...cells) => console.log(name.padEnd(34), ...cells.map((c) => c.padStart(14)));
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** Runs `work`, and prints its time and the longest task on the page's thread (50 ms at least). */
async function timed(page, name, work) {
  await page.evaluate(() => (window.longest = 0));
  const start = performance.now();
  await work();
  const time = performance.now() - start;
  const longest = await page.evaluate(
    () => new Promise((done) => setTimeout(() => done(window.longest), 100)),
  );
  row(name, ms(time), longest ? ms(longest) : "under 50 ms");
}

/** The gaps between frames, sorted, while the board is moved once a frame. */
function frameGaps(page, move) {
  return page.evaluate(
    async ([move, frames]) => {
      const board = document.querySelector(".words-scroller");
      const gaps = [];
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        if (move === "scroll") board.scrollBy(20, 20);
        if (move === "zoom") {
          const pinch = { ctrlKey: true, deltaY: frame % 40 < 20 ? -4 : 4 };
          board.dispatchEvent(new WheelEvent("wheel", { ...pinch, clientX: 400, clientY: 400 }));
        }
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return gaps.sort((a, b) => a - b);
    },
    [move, FRAMES],
  );
}

async function open(width, height) {
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ viewport, serviceWorkers: "block" });
  await context.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  const page = await context.newPage();
  await page.goto(`${site.url}#/words`);
  await page.getByText("Total score: 0").waitFor();
  const [matrix, size] = [largeMatrix(width, height), `${width} × ${height}`];
  await timed(page, `${size}: load`, async () => {
    await upload(page, matrix);
    await page.getByRole("heading", { name: "matrix.txt" }).waitFor();
  });
  await timed(page, `${size}: a word not there`, async () => {
    await type(page, "ABCDEFGHIJKLM");
    await page.getByText("Total score: -5").waitFor();
  });
  await timed(page, `${size}: reload`, async () => {
    await page.reload();
    await page.getByText("Total score: -5").waitFor();
  });
  return page;
}

row("Lost for Words in Chromium", "time", "longest task");
await (await open(1, 1_000_000)).close();
const page = await open(1000, 1000);

row("\n1000 × 1000, between frames", "median", "95th centile");
for (const move of ["still", "scroll", "zoom"]) {
  const gaps = await frameGaps(page, move);
  row(move === "still" ? "still (baseline)" : move, ms(gaps[FRAMES / 2]), ms(gaps[FRAMES * 0.95]));
}

console.log();
await timed(page, "1000 × 1000: every word", async () => {
  await page.getByRole("button", { name: "End game" }).click();
  await page.getByRole("button", { name: "Show every word" }).click();
  await page.getByText("Best possible").waitFor({ timeout: 120_000 });
});

await browser.close();
await site.stop();
