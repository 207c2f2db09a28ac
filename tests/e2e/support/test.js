// The `test` that every spec uses. `page.goto("#/words")` opens the built site under a sub-path, and
// a test fails on any page error, panic, policy violation or request that leaves loopback.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./static-server.js";

export { expect };

const LOOPBACK = ["127.0.0.1", "localhost", "veranda.test"];

/** Adds to `faults` whatever goes wrong in a browser context. */
export function watch(context, faults) {
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    const away = protocol.startsWith("http") && !LOOPBACK.includes(hostname);
    if (away) faults.push(`request to ${request.url()}`);
  });
}

export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),

  /** A test that causes faults on purpose empties this list before it ends. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

const INNER_DIALOG = "dialog:modal dialog:modal";

/** What is on show meets WCAG 2.2 AA in both themes, and fits a 320 px screen. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  for (const [colorScheme, width] of [["light", 1280], ["dark", 320]]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 720 });
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
      }
    });
    // The page has no frames, and the legacy mode spares opening a second tab for them.
    const axe = new AxeBuilder({ page }).setLegacyMode().withTags(tags);
    // With two dialogs open, axe would judge the covered one's text against the colours that cover it.
    if (await page.locator(INNER_DIALOG).count()) axe.include(INNER_DIALOG);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `${colorScheme} theme at ${width} px`).toEqual([]);
    const overflow = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".dialog-body")]
        .map((element) => element.scrollWidth - element.clientWidth)
        .filter((pixels) => pixels > 0),
    );
    expect(overflow, `pixels of sideways scroll at ${width} px`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
  await page.setViewportSize(size);
}
