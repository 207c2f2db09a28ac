import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { button } from "../support/controls.js";
import { activate, expectFocusShown } from "../support/keyboard.js";
import { chooseLists, printedTopTen, topTen } from "../support/openers.js";
import { projectFile, VERANDA_BIN } from "../support/paths.js";
import { downloaded } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { crashOn } from "../support/workers.js";

/** Writes every `step`th word of a built-in list to a file. */
function sample(name, step) {
  const words = readFileSync(projectFile(`public/words/${name}-5.txt`), "utf8").split("\n");
  const file = test.info().outputPath(`${name}.txt`);
  writeFileSync(file, words.filter((_, index) => index % step === 0).join("\n"));
  return file;
}

// These lists are large enough for surveys, whose vector code the compiler must get right.
test("the best opener survives a lost worker, agrees with the native tool, and is kept", async ({ page }) => {
  const [answers, guesses, tree] = [sample("answers", 10), sample("guesses", 10), test.info().outputPath("tree.txt")];
  const args = ["solve", "--words", answers, "--guesses", guesses, "--tree", tree];
  const ranking = printedTopTen(execFileSync(VERANDA_BIN, args, { encoding: "utf8", stdio: "pipe" }));
  const best = ranking[0].split(" ")[1];

  await page.goto("#/wordle/solver");
  await page.getByRole("link", { name: "What is the best first word?" }).click();
  await page.getByRole("heading", { name: "The top ten" }).waitFor();
  await chooseLists(page, answers, guesses);
  await crashOn(page, '"number":5,');
  await button(page, "Find the best opener").dblclick();
  await expect(button(page, "Try again")).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^[1-9]\d?% is done/)).toBeVisible();
  await button(page, "Carry on").click();
  await expect(page.getByRole("heading", { name: `Best opener: ${best}` })).toBeVisible();
  await page.reload();
  await expect.poll(() => topTen(page)).toEqual(ranking);
  await expectAccessible(page);

  await page.getByRole("link", { name: best }).click();
  const lines = readFileSync(tree, "utf8");
  expect(await downloaded(page, "Download strategy")).toBe(lines);
  await page.getByText("Every reply").click();
  await expectAccessible(page);
  await activate(page, page.getByRole("link", { name: /^Then / }), "Shift+Tab");
  await page.getByRole("heading", { name: /^Guess 2: / }).waitFor();
  await expectFocusShown(page);
  await page.reload();
  const second = (await page.getByRole("heading", { name: /^Guess 2: / }).innerText()).slice(-5);
  expect(lines).toContain(`${best} ${second}`);
});

test("a search can be cancelled, and ends its workers", async ({ page }) => {
  await page.goto("#/wordle/openers?list=of-1");
  await expect(page.getByText("That list of answers is not in this browser")).toBeVisible();
  await activate(page, button(page, "Find the best opener"));
  await expect(button(page, "Cancel")).toBeFocused();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});
