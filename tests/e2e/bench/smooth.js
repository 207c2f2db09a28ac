// Is every page smooth on a slow device? Loads and plays each scenario in play/ with the CPU
// throttled, and prints the layout shift on load, and how long interactions take to their next paint.
//
//   node tests/e2e/bench/smooth.js [--screen phone|desktop] [--throttle N] [--steps] [SCENARIO...]
//
// A name picks every scenario that starts with it. --steps prints each step's slowest interaction.
import { readdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/static-server.js";
import { User } from "../support/user.js";

/**
 * Each file of play/ exports a list of these.
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string} route Where a first visit goes.
 * @property {(page: Page) => Locator} ready Shows once the page has loaded, before and after play.
 * @property {(user: User, page: Page) => Promise<void>} play Acts through `user` alone.
 *
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("@playwright/test").Locator} Locator
 * @typedef {{ step: string, event: string, ms: number, handlers: number }} Interaction
 */

const TARGET_MS = 200;
/** A slow answer lets each stage of a load be painted, so that a shift between two shows. */
const LATENCY_MS = 100;
const SETTLE_MS = 1000;
const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: false },
};

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    screen: { type: "string" },
    throttle: { type: "string", default: "4" },
    steps: { type: "boolean" },
  },
});

/** Runs in the page. Sums every layout shift, and notes the elements that moved. */
function watchShifts() {
  const shifts = (window.shifts = { sum: 0, moved: [] });
  new PerformanceObserver((list) => {
    for (const { value, sources } of list.getEntries()) {
      shifts.sum += value;
      for (const { node } of sources) {
        const element = node instanceof Element ? node : node?.parentElement;
        shifts.moved.push(element ? [element.localName, ...element.classList].join(".") : "?");
      }
    }
  }).observe({ type: "layout-shift", buffered: true });
}

/** Runs in the page. Event Timing reports each event of an interaction that takes 16 ms or more. */
function watchInteractions() {
  window.interactions = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, name, startTime, duration, processingStart, processingEnd } of list.getEntries()) {
      if (!interactionId || window.interactions.get(interactionId)?.ms >= duration) continue;
      const step = performance.getEntriesByType("mark").findLast((mark) => mark.startTime <= startTime)?.name;
      const handlers = processingEnd - processingStart;
      window.interactions.set(interactionId, { step: step ?? "", event: name, ms: duration, handlers });
    }
  }).observe({ type: "event", durationThreshold: 16 });
}

/**
 * A first visit, the play, and a reload with what the play saved, in a new profile.
 * @param {Scenario} scenario
 * @param {keyof typeof SCREENS} screen
 */
async function measure({ route, ready, play }, screen) {
  const context = await browser.newContext({ ...SCREENS[screen], baseURL: site.url });
  await context.addInitScript(watchShifts);
  await context.addInitScript(watchInteractions);
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: Number(options.throttle) });
  await device.send("Network.enable");
  const network = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await device.send("Network.emulateNetworkConditions", { ...network, latency: LATENCY_MS });
  const load = async (navigate) => {
    await navigate();
    await ready(page).waitFor();
    await sleep(SETTLE_MS);
    return page.evaluate(() => window.shifts);
  };
  const first = await load(() => page.goto(route));
  await play(new User(page, device, SCREENS[screen].hasTouch), page);
  await sleep(SETTLE_MS);
  /** @type {Interaction[]} The slowest first. */
  const timed = await page.evaluate(() => [...window.interactions.values()].sort((a, b) => b.ms - a.ms));
  const count = await page.evaluate(() => performance.interactionCount);
  const reload = await load(() => page.reload());
  await context.close();
  return { first, timed, count, reload };
}

/** @type {(name: string, cells: string[], note?: string) => void} */
const row = (name, cells, note = "") =>
  console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(13)).join(""), "", note);

/**
 * @param {string} name
 * @param {Awaited<ReturnType<typeof measure>>} result
 */
function report(name, { first, timed, count, reload }) {
  const shifts = [first, reload].map(({ sum }) => (sum ? sum.toPrecision(2) : "0"));
  const slow = timed.filter(({ ms }) => ms > TARGET_MS);
  row(name, [...shifts, count, timed[0]?.ms ?? "under 16", slow.length].map(String), timed[0]?.step);
  for (const [when, { moved }] of [["first visit", first], ["reload", reload]]) {
    if (moved.length) console.log(`    moved on ${when}: ${[...new Set(moved)].join(", ")}`);
  }
  for (const step of new Set((options.steps ? timed : slow).map(({ step }) => step))) {
    const { ms, event, handlers } = timed.find((interaction) => interaction.step === step);
    console.log(`    ${String(ms).padStart(5)} ms  ${step}: ${event}, ${handlers.toFixed(0)} ms in its handlers`);
  }
}

const FAULTY_PAGE = `<!doctype html><button onclick="spin(250)">Busy</button><script>
  function spin(ms) { for (const end = performance.now() + ms; performance.now() < end; ); }
  requestAnimationFrame(() => setTimeout(() => (document.body.style.paddingTop = "99px"), 500));
</script>`;

/**
 * Faults of a known size, which the harness must see: a click that takes 250 ms and a page that
 * jumps as it loads.
 * @type {Scenario}
 */
const BASELINE = {
  name: "baseline",
  route: `data:text/html,${encodeURIComponent(FAULTY_PAGE)}`,
  ready: (page) => page.getByRole("button", { name: "Busy" }),
  async play(user, page) {
    await user.step("a 250 ms click");
    await user.click(page.getByRole("button", { name: "Busy" }));
  },
};

const PLAIN_PAGE = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
  <button command="show-modal" commandfor="help">Help</button>
  <dialog id="help"><button command="close" commandfor="help">Close</button></dialog>
  ${"<div>A line</div>".repeat(150)}`;

/**
 * What this machine takes for the least that a page can do: a dialog over as many elements as a
 * game has, with no script and no style sheet.
 * @type {Scenario}
 */
const CONTROL = {
  name: "control",
  route: `data:text/html,${encodeURIComponent(PLAIN_PAGE)}`,
  ready: (page) => page.getByRole("button", { name: "Help" }),
  play: (user) => user.lookAt(Array(10).fill("Help"), "Close"),
};

/** @param {Awaited<ReturnType<typeof measure>>} baseline */
function check({ first, timed, reload }) {
  if (!(timed[0]?.ms > TARGET_MS) || !first.sum || !reload.sum) {
    throw new Error("The harness misjudged its baseline, so its figures cannot be trusted.");
  }
}

/** How much longer a fixed loop really takes under the throttle, at the best of a few runs. */
async function slowdown() {
  const page = await browser.newPage();
  const device = await page.context().newCDPSession(page);
  const loop = () => {
    const start = performance.now();
    for (let turn = 0; turn < 2e6; turn += 1) window.sum = (window.sum + turn) | 0;
    return performance.now() - start;
  };
  const time = async (rate) => {
    await device.send("Emulation.setCPUThrottlingRate", { rate });
    let best = Infinity;
    for (let run = 0; run < 9; run += 1) best = Math.min(best, await page.evaluate(loop));
    return best;
  };
  const [throttled, plain] = [await time(Number(options.throttle)), await time(1)];
  await page.close();
  return throttled / plain;
}

const folder = new URL("play/", import.meta.url);
const files = await Promise.all((await readdir(folder)).map((file) => import(folder + file)));
const scenarios = files
  .flatMap((file) => file.default)
  .filter(({ name }) => !names.length || names.some((start) => name.startsWith(start)));
const screens = Object.keys(SCREENS).filter((screen) => screen === (options.screen ?? screen));
if (!scenarios.length || !screens.length) throw new Error("No scenario or screen has that name.");

const site = await serveSite();
// A scroll bar that comes or goes shifts a page too.
const browser = await chromium.launch({ ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] });
try {
  const rates = `${options.throttle}× (measured: ${(await slowdown()).toFixed(1)}×)`;
  console.log(`Smoothness, with the CPU throttled ${rates}. Times are in ms, from input to paint.`);
  row("", ["first shift", "reload shift", "interactions", "slowest", `over ${TARGET_MS}`]);
  row("target", ["0", "0", "", String(TARGET_MS), "0"]);
  const baseline = await measure(BASELINE, "desktop");
  report("baseline (must miss)", baseline);
  check(baseline);
  for (const scenario of [CONTROL, ...scenarios]) {
    for (const screen of screens) {
      report(`${scenario.name}, ${screen}`, await measure(scenario, screen));
    }
  }
} finally {
  await browser.close();
  await site.stop();
}
