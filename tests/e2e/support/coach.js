// Talks to the coach's worker directly, as the page does.
import { readFileSync } from "node:fs";
import { referenceData } from "./paths.js";

/** The public benchmark lists as the fields of a request, or null when they are not at hand. */
export function referenceLists() {
  const folder = referenceData("wordle");
  if (!folder) return null;
  const read = (name) => readFileSync(`${folder}/${name}`, "utf8").trim().split(/\s+/);
  return { words: { answers: read("answers-2315.txt") }, dictionary: read("guesses-12972.txt") };
}

/**
 * Sends one request to a new worker, once that has loaded. Gives the last finding, the
 * milliseconds from request to end, the worker's memory, and the longest that the page was blocked.
 */
export async function askCoach(page, fields) {
  const started = page.waitForEvent("worker");
  const result = await page.evaluate(async (request) => {
    const worker = new Worker(`${globalThis.veranda.assets}worker.js`, { name: "wordle_coach_engine" });
    globalThis.coachWorker = worker;
    const ask = (text) =>
      new Promise((resolve, reject) => {
        let finding;
        worker.onerror = (event) => reject(new Error(event.message));
        worker.onmessage = ({ data }) => {
          const update = JSON.parse(data);
          if (update === "done" || update.failed) resolve(update.failed ? update : finding);
          else if (!update.progress) finding = update;
        };
        worker.postMessage(text);
      });
    // This is declined before any of the engine runs, so it leaves the engine cold.
    await ask(JSON.stringify({ ...request, words: { length: 4, answers: [] }, dictionary: [] }));

    const text = JSON.stringify(request);
    const start = performance.now();
    let [tick, blockedMs] = [start, 0];
    const timer = setInterval(() => {
      blockedMs = Math.max(blockedMs, performance.now() - tick);
      tick = performance.now();
    }, 4);
    const finding = await ask(text);
    clearInterval(timer);
    return { finding, ms: performance.now() - start, blockedMs };
  }, { rules: {}, rows: [], ...fields });
  // A wasm memory never shrinks, so its size at the end is its peak.
  const worker = await started;
  const bytes = await worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
  await page.evaluate(() => globalThis.coachWorker.terminate());
  return { ...result, megabytes: bytes / 1e6 };
}

/** The guesses over all answers that the first suggestion of a finding stands for. */
export function total({ advice }) {
  return Math.round((advice.suggestions[0].figure.expected * advice.remaining.count) / 1e6);
}
