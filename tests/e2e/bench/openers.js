// The proof of the best opener, natively and on its page. P is the peer's time to prove SALET alone.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { button } from "../support/controls.js";
import { chooseLists, printedTopTen, topTen } from "../support/openers.js";
import { VERANDA_BIN } from "../support/paths.js";
import { ANSWERS, GUESSES, ms, peerMs, row, RUNS, timeProcess, times, verdict } from "../support/proof-times.js";
import { serveSite } from "../support/static-server.js";

/**
 * @param {string} flags
 * @param {string} expected the start of what it must print
 */
function solve(flags, expected, runs = 1) {
  const run = timeProcess(VERANDA_BIN, ["solve", "--words", ANSWERS, "--guesses", GUESSES, ...flags.split(" ")], runs);
  assert.ok(run.printed.startsWith(expected), run.printed);
  return run;
}

/** From the press of the button until the result is on show. */
async function onThePage() {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}#/wordle/openers`);
    await chooseLists(page, ANSWERS, GUESSES);
    // A wasm memory never shrinks, so a worker that is left running still shows its peak.
    await page.evaluate(() => (Worker.prototype.terminate = () => {}));
    const start = performance.now();
    await button(page, "Find the best opener").click();
    await page.evaluate(async () => {
      while (!document.querySelector(".openers-table a")) await new Promise((wake) => setTimeout(wake, 100));
    });
    const time = performance.now() - start;
    const memory = "wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength / 1e6)";
    const megabytes = await Promise.all(page.workers().map((worker) => worker.evaluate(memory)));
    return { ms: time, megabytes, ranking: await topTen(page) };
  } finally {
    await browser.close();
    await site.stop();
  }
}

async function measure() {
  const [p, cores, salet] = [peerMs(false), availableParallelism(), "Best opener: SALET\nTotal guesses: "];
  /** @type {(name: string, time: number, most?: number) => void} */
  const rowInP = (name, time, most) => {
    if (!p) return row(name, ms(time), "none", "", "no baseline: VERANDA_WORDLE_PEER is not set");
    const target = most ? verdict(`within ${most} P`, time <= most * p) : "";
    row(name, ms(time), ms(p), `${(time / p).toFixed(1)} P`, target);
  };
  row("The best opener", "Ours", "Baseline", "Ratio", "Target");
  rowInP("Prove QAJAQ = 9496", solve("--opener qajaq", "Total guesses: 9496\n", RUNS).ms, 3);

  const [one, two] = [1, 2].map((threads) => solve(`--threads ${threads}`, `${salet}7920\n`));
  assert.equal(two.printed, one.printed);
  rowInP("Top ten of 12,972, one thread", one.ms, 30);
  const gain = one.ms / two.ms;
  row("  on two threads", ms(two.ms), ms(one.ms), times(gain), verdict("1.7× as fast as on one", gain >= 1.7));

  const native = cores === 2 ? two : solve(`--threads ${cores}`, one.printed);
  const web = await onThePage();
  assert.deepEqual(web.ranking, printedTopTen(one.printed));
  const [ratio, most] = [web.ms / native.ms, Math.max(...web.megabytes)];
  const name = `  in Chromium, on ${web.megabytes.length} workers`;
  row(name, ms(web.ms), ms(native.ms), times(ratio), verdict("within 3× the native time", ratio <= 3));
  row("  the largest worker's wasm memory", `${most.toFixed(0)} MB`, "", "", verdict("under 256 MB", most < 256));

  rowInP(`Top ten in hard mode, ${cores} threads`, solve("--hard", `${salet}8122\n`).ms);
}

if (ANSWERS) await measure();
else console.log("skipped: no reference data for wordle (set VERANDA_DATA)");
