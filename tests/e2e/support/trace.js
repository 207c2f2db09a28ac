// The tasks of a page's main thread, from a Chromium trace.

const CATEGORIES = [
  "disabled-by-default-devtools.timeline",
  "devtools.timeline",
  "devtools",
  "blink.user_timing",
];
const STEP = "step: ";
const END = "end of the trace";
/** What the page would have done anyway, had a command from outside not made it do so. */
const PAGE_WORK = ["UpdateLayoutTree", "Layout", "EventDispatch"];

/**
 * @typedef {{ name: string, ts: number, dur?: number, tdur?: number }} TraceEvent In microseconds.
 * @typedef {{ step: string, wall: number, cpu: number, parts: string }} Task In milliseconds.
 */

/**
 * Names the tasks that start from now on.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export const markStep = (page, name) =>
  page.evaluate((mark) => void performance.mark(mark), STEP + name);

/**
 * The page's own tasks during `work`. Playwright's code runs on the same thread, in tasks that
 * carry out a DevTools command. Of those, only the page's work that they set off is counted.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Task[]>}
 */
export async function traceTasks(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  await page.evaluate((mark) => void performance.mark(mark), END);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === END);
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.ts)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));

  let step = "";
  const tasks = [];
  for (const [task, ...inner] of nest(events)) {
    if (task.name !== "RunTask") continue;
    if (inner.some(({ name }) => name === END)) break;
    step = inner.findLast(({ name }) => name.startsWith(STEP))?.name.slice(STEP.length) ?? step;
    const isCommand = inner.some(({ name }) => name.includes("DispatchProtocolCommand"));
    const parts = outermost(inner.filter(({ name }) => !isCommand || PAGE_WORK.includes(name)));
    const own = isCommand ? parts : [task];
    tasks.push({ step, wall: total(own, "dur"), cpu: total(own, "tdur"), parts: describe(parts) });
  }
  return tasks;
}

/**
 * Each event that lies in no other, followed by those that lie in it.
 * @param {TraceEvent[]} events In order of their start.
 */
function nest(events) {
  const groups = [];
  for (const event of events) {
    const [outer] = groups.at(-1) ?? [];
    if (outer && event.ts < outer.ts + (outer.dur ?? 0)) groups.at(-1).push(event);
    else groups.push([event]);
  }
  return groups;
}

/** @param {TraceEvent[]} events */
const outermost = (events) => nest(events).map(([outer]) => outer);

/**
 * @param {TraceEvent[]} events
 * @param {"dur" | "tdur"} clock
 */
const total = (events, clock) => events.reduce((sum, event) => sum + (event[clock] ?? 0), 0) / 1000;

/**
 * Where most of a task's CPU time went, such as `Layout 31, Paint 9`.
 * @param {TraceEvent[]} parts
 */
function describe(parts) {
  return [...new Set(parts.map(({ name }) => name))]
    .map((name) => [name, total(parts.filter((part) => part.name === name), "tdur")])
    .sort((a, b) => b[1] - a[1])
    .filter(([, time], rank) => rank < 3 && time >= 1)
    .map(([name, time]) => `${name} ${time.toFixed(0)}`)
    .join(", ");
}
