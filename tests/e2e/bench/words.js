// Lost for Words at its limits: how long the page is ever blocked, its frame rate and its memory.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/static-server.js";
import { largeMatrix, type } from "../support/words.js";

const FRAMES = 120;
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const folder = mkdtempSync(path.join(tmpdir(), "veranda-bench-"));
const row = (name, ...cells) => console.log(name.padEnd(34), ...cells.map((c) => c.padStart(14)));
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/**
 * A file on disk, as a user's is. Playwright would decode a buffer on the page's own thread.
 * @param {string} name
 * @param {string} text
 */
function saved(name, text) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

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
  return time;
}

/**
 * Looks at each frame, where a locator would look ever less often.
 * @param {import("@playwright/test").Page} page
 * @param {string} text
 */
const shown = (page, text) => page.waitForFunction((it) => document.body.textContent.includes(it), text);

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

/** @param {string} route */
async function visit(route) {
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ viewport, serviceWorkers: "block" });
  await context.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
  });
  const page = await context.newPage();
  await page.goto(site.url + route);
  return page;
}

/**
 * The most memory, in MB, that any page's process has resident while `work` runs, workers included.
 * @param {() => Promise<unknown>} work
 */
async function peakMemory(work) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  let peak = 0;
  const sample = () => {
    const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
    peak = Math.max(peak, ...sizes.trim().split(/\s+/).map((kb) => (Number(kb) * 1024) / 1e6));
  };
  const timer = setInterval(sample, 50);
  await work();
  clearInterval(timer);
  sample();
  return peak;
}

/** The solver on its example, and then with a list of 100,000 different words. */
async function longList() {
  const page = await visit("#/words/solve");
  const before = await peakMemory(async () => {
    await page.getByRole("button", { name: "Try an example" }).click();
    await page.getByText("9 of 9 words found").waitFor();
  });
  const spell = (_, n) => [...(n * 7919 + 26 ** 7).toString(26)].map((c) => (parseInt(c, 26) + 10).toString(36)).join("");
  const list = saved("list.txt", Array.from({ length: 100_000 }, spell).join("\n"));
  const peak = await peakMemory(() =>
    timed(page, "Solver: 100,000 words", async () => {
      await page.getByLabel("Word list file").setInputFiles(list);
      await shown(page, "of 100,000 words found");
    }),
  );
  row("  peak memory; with 9 words", `${peak.toFixed(0)} MB`, `${before.toFixed(0)} MB`);
  await page.context().close();
}

async function open(width, height) {
  const page = await visit("#/words");
  await page.getByText("Total score: 0").waitFor();
  const [matrix, size] = [saved("matrix.txt", largeMatrix(width, height)), `${width} × ${height}`];
  const loading = await timed(page, `${size}: load`, async () => {
    await page.getByLabel("Matrix file").setInputFiles(matrix);
    await shown(page, "matrix.txt");
  });
  const hint = await timed(page, `${size}: a hint`, async () => {
    await page.getByRole("button", { name: "Hint" }).click();
    await shown(page, "letters starts at");
  });
  row("  hint ÷ load, at most 1", (hint / loading).toFixed(2));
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
await longList();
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
rmSync(folder, { recursive: true });
