import { readFileSync } from "node:fs";
import { button } from "../support/controls.js";
import { projectFile, referenceData } from "../support/paths.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { board, cell, dragMouse, largeMatrix, letters, type, upload } from "../support/words.js";

const WORKED =
  "NOODLE VEGETABLE SHEEP STAY ATOM PRIDE APART HEAP TARGET PART CLOUD TABLE GEEK LET TRYTRUOAAP";
const file = (name) => projectFile(`tests/cases/words/${name}`);
const score = (page, total) =>
  expect(page.getByText(`Total score: ${total}`, { exact: true })).toBeVisible();

test.beforeEach(({ page }) => page.goto("#/words"));

test("a file scores as worked, and the game outlives a reload and a slip", async ({ page }) => {
  await score(page, 0);
  const matrix = referenceData("words/matrix1.txt") ?? file("same-as-sunday/utf16.txt");
  await page.getByLabel("Matrix file").setInputFiles(matrix);
  await page.getByRole("heading", { name: /\.txt/ }).waitFor();
  await type(page, ...WORKED.split(" "), "sheep");
  await score(page, 53);
  await expect(page.getByText("SHEEP was already played")).toBeVisible();
  await expect(page.getByText("GEEK is found in the diagonal level. One letter")).toBeAttached();
  await expect(page.locator(".words-window [class^=words-colour]")).toHaveCount(11);
  await expect(page.locator(".words-joker")).toHaveCount(2);
  await expectAccessible(page);

  await page.reload();
  await type(page, "A");
  await expect(page.getByText("Game has ended.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
  await page.keyboard.press("Enter");
  await type(page, "QQQ");
  await score(page, 48);
  await page.getByRole("button", { name: "Best scores" }).click();
  await expect(page.getByRole("row", { name: /\.txt 53/ })).toBeVisible();
});

test("a bad file is explained, and the game stays", async ({ page }) => {
  await type(page, "NOODLE");
  await page.getByLabel("Matrix file").setInputFiles(file("refused/short-row.txt"));
  await expect(page.getByRole("alert")).toContainText("line 5 has 10 letters, but line 1 has 11");
  await upload(page, "A".repeat(8_000_001));
  await expect(page.getByRole("alert")).toContainText("8 MB");
  await score(page, 14);
});

test("a drop or a paste loads a matrix, and the old game can be had back", async ({ page }) => {
  await type(page, "NOODLE");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["кот\nдом"], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.getByRole("heading", { name: "dropped.txt" }).waitFor();
  expect(await letters(page)).toEqual([[..."КОТ"], [..."ДОМ"]]);
  await page.getByRole("button", { name: "Back to your unfinished game" }).click();
  await score(page, 14);

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, readFileSync(file("same-as-sunday/title-and-word-list.txt"), "utf8"));
  await expect(page.getByText("was read as the title")).toBeVisible();
  await page.getByRole("button", { name: "Play the file’s list instead" }).click();
  await expect(page.getByText("0 of 3 found")).toBeVisible();
});

test("a replaced game is deleted with all other data", async ({ page }) => {
  await type(page, "NOODLE");
  await upload(page, "CAT\nDOG");
  await button(page, "Back to your unfinished game").waitFor();
  await button(page, "Settings").click();
  await button(page, "Delete all data").click();
  await button(page.getByRole("dialog", { name: "Are you sure?" }), "Delete all data").click();
  await expect(page.getByRole("heading", { name: "Sunday" })).toBeVisible();
  await expect(button(page, "Back to your unfinished game")).toBeHidden();
});

test("selecting, options, hints and the words that were missed", async ({ page }) => {
  await dragMouse(page, [6, 5], [6, 9]);
  await expect(page.getByText("SHEEP is found in the row level")).toBeVisible();
  await cell(page, [2, 0]).click();
  await cell(page, [0, 2]).click();
  await expect(page.getByText("That diagonal does not count")).toBeVisible();

  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("switch", { name: "Joker" }).uncheck();
  await page.getByRole("switch", { name: "Dictionary words only" }).check();
  await page.getByRole("button", { name: "Restart this grid" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await type(page, "GEEK", "TABLE", "TRYTRUOAAP");
  await expect(page.getByText("TRYTRUOAAP is not in the dictionary")).toBeVisible();
  await expect(page.getByText("GEEK is not found")).toBeVisible();
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByText("A word of 7 letters starts at")).toBeVisible();

  await page.getByRole("button", { name: "End game" }).click();
  await page.getByRole("button", { name: "Show every word" }).click();
  await expect(page.getByRole("button", { name: "NOODLE 14" })).toBeVisible();
  const count = Number((await page.getByText("Exact:").textContent()).match(/\d+/));
  await expect(page.locator(".words-chips small")).toHaveCount(count);
  const points = await page.locator(".words-chips small").allTextContents();
  const best = points.reduce((sum, text) => sum + Number(text), 0);
  await expect(page.getByText(`Best possible: ${best}`)).toBeVisible();
  await expectAccessible(page);
});

for (const [width, height] of [[1000, 1000], [1, 1_000_000], [1_000_000, 1]]) {
  test(`${width} × ${height} cells load, play and resume`, async ({ page }) => {
    await upload(page, largeMatrix(width, height));
    await page.getByRole("heading", { name: "matrix.txt" }).waitFor({ timeout: 20_000 });
    await type(page, "ZYXWV");
    await score(page, 5);
    await expect(page.locator(".words-spotlight")).toBeInViewport();
    await page.reload();
    await score(page, 5);

    await page.locator("canvas").first().waitFor();
    await board(page).press("Control+End");
    await expect(page.getByText(`V, row ${height}, column ${width}`)).toBeAttached();
    const back = width > 1 ? "ArrowLeft" : "ArrowUp";
    for (const key of ["Enter", back, back]) await page.keyboard.press(key);
    await expect(page.locator(".words-selection")).toBeInViewport();
    await page.keyboard.press("Enter");
    await score(page, 8);
    expect(await page.locator("canvas").count()).toBeLessThan(30);
  });
}
