// Does typing wait for the layout? Times a keystroke to the next frame, and to the new total, on a
// small patio and on the largest ones.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { serveSite } from "../support/static-server.js";

const KEYSTROKES = 15;
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page. Resolves once the next input has reached the screen and the total. */
function watchNextInput() {
  const summary = document.querySelector(".patio-summary");
  const afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.timing = new Promise((resolve) => {
    const onInput = ({ timeStamp }) => {
      const since = () => performance.now() - timeStamp;
      const total = new Promise((done) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          done(since());
        });
        observer.observe(summary, { characterData: true, childList: true, subtree: true });
      });
      resolve(Promise.all([afterPaint().then(since), total]));
    };
    document.addEventListener("input", onInput, { capture: true, once: true });
  });
}

/** Types the last digit of a size again and again, without waiting for the plan to be drawn. */
async function measure(page, name, stem) {
  const field = page.getByRole("textbox", { name });
  await field.fill(`${stem}5`);
  await page.locator('.patio-board[aria-busy="false"]').waitFor();
  const times = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke += 1) {
    await field.evaluate((input) => input.setSelectionRange(input.value.length - 1, 99));
    await page.evaluate(watchNextInput);
    await page.keyboard.type(stroke % 2 ? "9" : "0");
    times.push(await page.evaluate(() => window.timing));
  }
  return [0, 1].map((column) => median(times.map((time) => time[column])));
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}#/patio`);
await page.getByText("$1318.80").waitFor();

const rows = [["Rectangle, about 10 × 12 ft", await measure(page, "Length", "1")]];
await page.getByRole("textbox", { name: "Width" }).fill("300");
rows.push(["Rectangle, about 300 × 300 ft", await measure(page, "Length", "29")]);
await page.getByRole("button", { name: "Design options" }).click();
await page.getByRole("radio", { name: "Circle" }).check();
await page.getByRole("textbox", { name: "Diameter" }).fill("240");
await page.getByRole("radio", { name: "Stones" }).check();
await page.getByLabel("Paver size").selectOption("Brick, 8 × 4 in");
await page.getByLabel("Pattern").selectOption("Herringbone 45°");
await page.getByRole("radio", { name: "Layout" }).check();
await page.getByRole("switch", { name: "Reuse offcuts" }).check();
await page.getByRole("button", { name: "Design options" }).click();
rows.push(["250 ft circle, herringbone, reuse", await measure(page, "Diameter", "24")]);
await browser.close();
await site.stop();

console.log("Patio: median ms from a keystroke (target: typing never waits for the layout)");
console.log(`${"".padEnd(36)}  to next frame  × small patio   to new total`);
const [, [baseline]] = rows[0];
for (const [name, [frame, total]] of rows) {
  const cells = [frame, frame / baseline, total].map((value) => value.toFixed(1).padStart(15));
  console.log(name.padEnd(36) + cells.join(""));
}
