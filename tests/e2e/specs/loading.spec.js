import { expect, test } from "../support/test.js";
import { BUDGET, codeLoadedBy, weigh } from "../support/weight.js";

const binaries = (files) => files.flatMap((file) => file.match(/(\w+)_bg\.wasm$/)?.[1] ?? []);

test("the home page loads at most 350 KB gzipped, and no puzzle", async ({ page, site }) => {
  const files = await codeLoadedBy(page, site, "");
  expect(binaries(files)).toEqual(["home_page"]);
  expect(weigh(site, files)).toBeLessThanOrEqual(BUDGET);
});

test("a link to a puzzle loads no other page", async ({ page, site }) => {
  expect(binaries(await codeLoadedBy(page, site, "#/tricks"))).toEqual(["tricks_page"]);
});
