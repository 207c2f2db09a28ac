// Whist's engine in Chromium: the solved deals, the samples that Expert's default budget reaches,
// and the worker's memory. `node whist.js [solver] [expert]` runs the named parts, or both.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { projectFile, referenceData } from "../support/paths.js";
import { serveSite } from "../support/static-server.js";

const MEMORY_TARGET_MIB = 160;
const HANDS = 4;
const SEATS = ["North", "East", "South", "West"];
const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function check(line, passed) {
  console.log(`${line}${passed ? "" : "  MISSED"}`);
  if (!passed) process.exitCode = 1;
}

/** Keeps hold of the page's worker, and notes how each of Expert's decisions went. */
function watchWorkers() {
  globalThis.decisions = new Set();
  globalThis.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      globalThis.engine = this;
      this.addEventListener("message", ({ data }) => {
        const { choice, settled } = JSON.parse(data).Choice ?? {};
        const { decision } = this;
        if (!choice) return;
        const inTime = Date.now() <= decision.deadline;
        if (inTime) decision.samples = choice.samples;
        // With nothing to choose between, the engine settles at once and without a sample.
        if (inTime && settled && choice.samples === 0) globalThis.decisions.delete(decision);
      });
    }

    postMessage(text) {
      const { view, deadline } = JSON.parse(text).Choose ?? {};
      this.decision = view && { trick: view.table.cards.length >> 2, deadline, samples: 0 };
      if (view) globalThis.decisions.add(this.decision);
      super.postMessage(text);
    }
  };
}

function solvedPositions(file) {
  const rows = readFileSync(file, "utf8").trim().split("\n").filter((row) => !row.startsWith("#"));
  return rows.slice(1).flatMap((row) => {
    const [deal, ...results] = row.split("\t");
    const [first, listed] = ["NESW".indexOf(deal[0]), deal.slice(2).split(" ")];
    const hands = SEATS.map((_, seat) => listed[(seat + 4 - first) % 4]);
    return results.slice(0, 16).map((dealersTricks, column) => ({
      position: { hands, trump: "SHDC"[column >> 2], leader: SEATS[(column + 1) % 4], trick: [] },
      tricks: 13 - Number(dealersTricks),
    }));
  });
}

async function solver(page) {
  const file = referenceData("cards/deals100.tsv");
  if (!file) return console.log("skipped: no reference data for the solver (set VERANDA_DATA)");
  const results = await page.evaluate(async (cases) => {
    const results = [];
    for (const { position, tricks } of cases) {
      const start = performance.now();
      const { data } = await new Promise((resolve) => {
        globalThis.engine.onmessage = (event) => event.data.includes("Solved") && resolve(event);
        globalThis.engine.postMessage(JSON.stringify({ Solve: position }));
      });
      results.push({ agrees: JSON.parse(data).Solved === tricks, ms: performance.now() - start });
    }
    return results;
  }, solvedPositions(file));
  const agreed = results.filter(({ agrees }) => agrees).length;
  const times = results.map(({ ms }) => ms);
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  check(
    `Double dummy, Chromium: ${agreed} of ${times.length} results agree with DDS 2.9`,
    agreed === times.length,
  );
  console.log(
    `  ms a solve: mean ${mean.toFixed(1)}, median ${median(times).toFixed(1)},`,
    `slowest ${Math.max(...times).toFixed(0)}`,
  );
}

/** Four Experts play fresh deals at the real table. */
async function expert(page) {
  for (const seat of SEATS) await page.getByLabel(seat, { exact: true }).selectOption("Expert");
  for (let hand = 1; hand <= HANDS; hand++) {
    const next = page.getByRole("button", { name: /Next hand|Next game|Play again/ });
    await (hand < HANDS ? next.click({ timeout: 90_000 }) : next.waitFor({ timeout: 90_000 }));
  }
  const decisions = await page.evaluate(() => [...globalThis.decisions.values()]);
  const inMatch = JSON.parse(readFileSync(projectFile("tests/cases/whist/expert-samples.json")));
  console.log(`Expert's samples a card in its default 1 s, over ${HANDS} hands:`);
  const row = (cells) => cells.map((cell) => String(cell).padStart(11)).join("");
  console.log(row(["trick", "decisions", "fewest", "median", "in match"]));
  inMatch.forEach((needed, trick) => {
    const counts = decisions.filter((d) => d.trick === trick).map(({ samples }) => samples);
    if (counts.length === 0) return;
    const cells = [trick + 1, counts.length, Math.min(...counts), median(counts), needed];
    check(row(cells), median(counts) >= needed);
  });
  const reached = decisions.filter(({ trick, samples }) => samples >= inMatch[trick]).length;
  console.log(`  ${reached} of ${decisions.length} decisions reached the match's count`);
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(watchWorkers);
  await page.goto(`${site.url}#/whist`);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Instant").check();
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  // Seating one Expert loads the worker, and the table then waits for South's lead.
  await page.getByText("Players", { exact: true }).click();
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    page.getByLabel("North", { exact: true }).selectOption("Expert"),
  ]);
  if (wanted("solver")) await solver(page);
  if (wanted("expert")) await expert(page);
  // Wasm memory never shrinks, so its size now is its peak. A second start gives the same instance.
  const bytes = await worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  const mib = Math.ceil(bytes / 2 ** 20);
  check(`Worker memory: ${mib} MiB, target under ${MEMORY_TARGET_MIB}`, mib < MEMORY_TARGET_MIB);
} finally {
  await browser.close();
  await site.stop();
}
