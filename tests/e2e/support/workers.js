// Making a worker die. One that never starts needs only `site.refuse`.
import { expect } from "./test.js";

/** Raises an uncaught error in a running worker, as a panic does, and excuses that one fault. */
export async function crash(page, name, faults) {
  const named = async () => {
    for (const worker of page.workers()) {
      if ((await worker.evaluate("self.name").catch(() => "")) === name) return worker;
    }
  };
  await expect.poll(named).toBeDefined();
  const worker = await named();
  const ended = new Promise((resolve) => worker.once("close", resolve));
  // The worker may be gone before it has answered.
  await worker.evaluate("void setTimeout(() => { throw new Error('crashed on purpose'); })").catch(() => {});
  await ended;
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("crashed on purpose")));
}

/** The next worker that is sent a request with `text` in it dies instead of answering. */
export const crashOn = (page, text) =>
  page.evaluate((fatal) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (!request.includes(fatal)) return postMessage.call(this, request);
      Worker.prototype.postMessage = postMessage;
      this.terminate();
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    };
  }, text);
