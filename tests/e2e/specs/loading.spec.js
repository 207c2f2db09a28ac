import { expect, test } from "../support/test.js";
import { BUDGET, codeLoadedBy, filesOf, ROUTES, weigh } from "../support/weight.js";

const binaries = (files) => files.flatMap((file) => file.match(/(\w+)_bg\.wasm$/)?.[1] ?? []);

test("the home page loads at most 200 KB gzipped, and no puzzle", async ({ page, site }) => {
  const files = await codeLoadedBy(page, site, "");
  expect(binaries(files)).toEqual(["home_page"]);
  expect(weigh(site, files)).toBeLessThanOrEqual(BUDGET.home);
});

for (const route of ROUTES) {
  test(`a first visit to ${route} loads at most 650 KB gzipped, with its workers`, async ({ page, site }) => {
    expect(weigh(site, await codeLoadedBy(page, site, route))).toBeLessThanOrEqual(BUDGET.puzzle);
  });
}

test("the download for offline use is at most 6 MB gzipped", ({ site }) => {
  expect(weigh(site, filesOf(site))).toBeLessThanOrEqual(BUDGET.offline);
});

test("a link to a puzzle loads no other page", async ({ page, site }) => {
  expect(binaries(await codeLoadedBy(page, site, "#/tricks"))).toEqual(["tricks_page"]);
});
