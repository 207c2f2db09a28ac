// The list of what is saved, and data from version 1.
import { readFileSync } from "node:fs";
import { button } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { fillStorage, savedItems, stored } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";

const { items } = JSON.parse(readFileSync(projectFile("tests/cases/saves/formats/shell.backup.v1.json"), "utf8")).data;

/** Saves as version 1 did. The numbers that stand for grids are too long for JavaScript's JSON. */
async function saveAsVersion1(page) {
  const file = readFileSync(projectFile("tests/cases/saves/formats/shell.backup.v1.json"), "utf8");
  const texts = file.slice(file.indexOf('"items":[') + 9, file.indexOf('],"unreadable"')).split(/,(?=\{"format":)/);
  await page.goto("");
  await button(page, "Settings").waitFor();
  const entries = texts.map((text, index) => [`veranda:${items[index].format}`, text]);
  await page.evaluate((all) => all.forEach((entry) => localStorage.setItem(...entry)), entries);
  return Object.fromEntries(entries);
}

test("items are renamed, duplicated and deleted, and a name stays text", async ({ page }) => {
  await page.goto("#/tricks");
  await button(page, "Saved games").click();
  await expect(page.getByRole("dialog")).toContainText("Nothing is here yet");
  await page.keyboard.press("Escape");
  await button(page, "hearts").click();
  await button(page, "Saved games").click();
  await button(page, "Rename Trumps: hearts").click();
  await expectAccessible(page);
  await page.keyboard.type("<b>Friday</b>\n");
  await button(page, "Duplicate <b>Friday</b>").dblclick();
  await expect(savedItems(page).locator("b")).toHaveText(["<b>Friday</b> 2", "<b>Friday</b>"]);

  await button(page, "Delete <b>Friday</b>").click();
  await button(page, "Cancel").click();
  await expect(savedItems(page)).toHaveCount(2);
  await button(page, "Delete <b>Friday</b>").click();
  await button(page, "Delete").click();
  await page.reload();
  await button(page, "Saved games").click();
  await expect(savedItems(page)).toHaveText(["<b>Friday</b> 2 Round 1 · today"]);
});

test("what another tab deletes gives way to a blank, and not to another item", async ({ page, context }) => {
  const list = page.getByRole("textbox", { name: "Words" });
  await page.goto("#/words/make");
  await list.fill("cat\ndog");
  await button(page, "New puzzle").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Colours");
  await list.fill("red\nblue");
  await page.getByText("· 2 words").waitFor();
  const other = await context.newPage();
  await other.goto("#/words/make");
  await button(other, "Saved puzzles").click();
  await button(other, "Delete Colours").dblclick();
  await button(other, "Delete").click();
  await expect(page.getByRole("alert")).toContainText("deleted in another tab");
  await expect(list).toHaveValue("");
});

test("a list that was cleared in the maker can be had back after a reload", async ({ page }) => {
  const list = page.getByRole("textbox", { name: "Words" });
  await page.goto("#/words/make");
  await list.fill("cat\ndog");
  await page.getByText("· 2 words").waitFor();
  await list.clear();
  await page.reload();
  await button(page, "Bring back the last list").click();
  await expect(list).toHaveValue("cat\ndog");
});

test("what found no room is marked, on the home page too, and is saved once there is some", async ({ page }) => {
  await page.goto("#/tricks");
  await fillStorage(page);
  await button(page, "hearts").click();
  await button(page, "Saved games").click();
  await expect(savedItems(page)).toContainText("not saved");
  await page.goto("#/");
  const warning = page.getByRole("region", { name: "Not saved" });
  await warning.waitFor();
  await expectAccessible(page);
  await page.evaluate(() => localStorage.removeItem("0"));
  await expect(warning).toBeHidden();
  await page.reload();
  await expect(page.getByRole("link", { name: "Trick judge" })).toContainText("hearts are trumps");
});

for (const isFull of [false, true]) {
  test(`all that version 1 saved opens${isFull ? ", with no room to copy it" : ""}`, async ({ page }) => {
    const old = await saveAsVersion1(page);
    if (isFull) await fillStorage(page);
    for (const [route, shown] of [
      ["#/tricks", "Player 2 to play"],
      ["#/whist", "One hand, the same for everybody"],
      ["#/patio", "Cut-out 2"],
      ["#/words", "Total score: 15"],
      ["#/words/list", "1 of 3 found"],
      ["#/words/make", "· 3 words"],
      ["#/words/solve", "2 of 2 words found"],
      ["#/wordle/unlimited", "Cheating host · own list"],
      ["#/wordle/daily?date=2026-03-08", "You win in 2."],
      ["#/wordle/friends?seat=1", /^I am /],
    ]) {
      await page.goto(route);
      await expect(page.getByText(shown).first()).toBeVisible();
    }
    // A tab that still runs version 1 finds its data as it was.
    expect(await stored(page)).toMatchObject(old);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap on a dialog's backdrop closes it, and presses nothing beneath", async ({ page }) => {
    await page.goto("#/tricks");
    const { x, y } = await page.getByRole("link", { name: "Veranda home" }).boundingBox();
    await button(page, "Saved games").tap();
    await page.getByRole("dialog").waitFor();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await button(page, "hearts").tap();
    await expect(page).toHaveURL(/#\/tricks/);
  });
});
