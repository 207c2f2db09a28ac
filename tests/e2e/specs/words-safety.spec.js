// Lost for Words in two tabs, and with a worker that dies.
import { button, withoutClipboard } from "../support/controls.js";
import { stored } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";
import * as words from "../support/words.js";
import { crash, crashOn } from "../support/workers.js";

const text = (page, shown) => expect(page.getByText(shown)).toBeVisible();

async function twoTabs(context, route) {
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(route);
    await words.board(tab).waitFor();
  }
  return tabs;
}

/** Waits until `tab` has heard of all that `other` has saved. */
async function heard(tab, other) {
  const saved = async (page) => JSON.stringify(Object.entries(await stored(page)).sort());
  await expect.poll(async () => (await saved(tab)) === (await saved(other))).toBe(true);
}

test("two tabs keep each other's best scores", async ({ context }) => {
  const [one, two] = await twoTabs(context, "#/words");
  await words.upload(two, "CAT\nDOG", { name: "pets.txt" });
  await two.getByRole("heading", { name: "pets.txt" }).waitFor();
  await words.type(one, "NOODLE", "A");
  await text(two, "Total score: 0");
  await text(one, "Best: 14");
  await words.type(two, "DOG", "A");
  await text(two, "Best: 3");
  await button(one, "Best scores").click();
  await expect(one.getByRole("dialog").getByRole("row")).toHaveText(["pets.txt3", "Sunday14"]);
  await expectAccessible(one);
});

test("two tabs each solve a day's puzzle, and both days count", async ({ context }) => {
  const tabs = [];
  for (const day of [4, 5]) {
    await context.clock.setFixedTime(new Date(2027, 0, day, 12));
    tabs.push(await context.newPage());
    await tabs.at(-1).goto("#/words/list");
    await text(tabs.at(-1), `${day} January 2027`);
  }
  for (const tab of tabs) {
    await words.type(tab, ...(await tab.getByRole("listitem").allTextContents()));
    await text(tab, "Solved: you found");
  }
  await button(tabs[0], "Best scores").click();
  await expect(tabs[0].getByRole("dialog")).toContainText("Lists solved2Daily streak2");
});

test("a reload finds the last move, when two tabs play large grids", async ({ context }) => {
  const [one, two] = await twoTabs(context, "#/words");
  for (const [tab, side, name] of [[one, 110, "one.txt"], [two, 120, "two.txt"]]) {
    await words.upload(tab, words.largeMatrix(side, side), { name });
    await tab.getByRole("heading", { name }).waitFor();
  }
  await heard(one, two);
  await words.type(one, "ZYXWV");
  await text(one, "Total score: 5");
  await one.reload();
  await expect(one.getByRole("heading", { name: "one.txt" })).toBeVisible();
  await text(one, "Total score: 5");
});

test("an idle tab's timer does not save over another tab's moves", async ({ context }) => {
  await context.clock.install();
  const [idle, busy] = [await context.newPage(), await context.newPage()];
  await idle.goto("#/words");
  await words.type(idle, "NOODLE");
  await text(idle, "Total score: 14");
  await busy.goto("#/words");
  await words.type(busy, "SHEEP");
  await text(busy, "Total score: 19");
  await heard(idle, busy);
  await busy.close();
  await idle.clock.runFor(3000);
  await idle.reload();
  await text(idle, "Total score: 19");
});

test("a link returns to its puzzle as it was left, and today's is today's", async ({ page, browser }) => {
  await withoutClipboard(page);
  await page.goto("#/words/list");
  await button(page, "Print or share").click();
  await button(page, "Share link").click();
  const link = await page.getByLabel("Copy this").inputValue();

  const pupil = await browser.newPage();
  await pupil.goto(link);
  const list = pupil.getByRole("list", { name: "To find" }).getByRole("listitem");
  await list.first().waitFor();
  const [first, ...rest] = await list.allTextContents();
  await words.type(pupil, first);
  await button(pupil, "Hint").click();
  for (const [left, more] of [["A word of", rest], ["Solved: you found", []]]) {
    await button(pupil, "New game").click();
    await button(pupil, "Start").click();
    await text(pupil, /^0 of \d+ found/);
    await pupil.goto(link);
    await text(pupil, left);
    await words.type(pupil, ...more);
  }
  await expect(pupil.locator(".words-ending")).toContainText("Daily streak1");
  await pupil.close();
});

test("what is dropped or pasted goes where it was put", async ({ page }) => {
  await page.goto("#/words");
  await page.getByRole("textbox", { name: "Word" }).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "SHEEP\nTABLE\nQQQQQ\n");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.getByRole("textbox", { name: "Word" }).press("Enter");
  await expect(page.locator(".words-log li")).toHaveCount(3);

  await page.getByRole("link", { name: "Solve" }).click();
  await button(page, "Try an example").click();
  await text(page, "9 of 9 words found");
  await page.getByRole("textbox", { name: "Words to find" }).evaluate((field) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["zzz\nqqq"], "list.txt"));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await text(page, "0 of 2 words found");
  await button(page, "Undo").click();
  await text(page, "9 of 9 words found");
});

test("while the dictionary is stalled, a selection plays on and a word that needs it waits", async ({ page }) => {
  await page.route("**/dictionary.txt", () => {});
  await page.goto("#/words");
  await words.dragMouse(page, [6, 9], [6, 5]);
  await text(page, "SHEEP is found");
  await button(page, "New game").click();
  await page.getByRole("switch", { name: "Dictionary words only" }).check();
  await button(page, "Restart this grid").click();
  await words.type(page, "TABLE");
  await text(page, "Waiting for the dictionary");
});

test("a worker that cannot start is tried again", async ({ page, site, faults }) => {
  site.refuse = (file) => file.includes("words_engine");
  await page.goto("#/words");
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("could not start");
  await expectAccessible(page);
  site.refuse = () => false;
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await text(page, /starts/);
  faults.length = 0;
});

test("each job whose worker dies is tried again, and the game stays", async ({ page, faults }) => {
  const survives = async (request, start, outcome) => {
    await crashOn(page, request);
    await start();
    await expect(page.getByRole("alert")).toContainText("stopped");
    await button(page, "Try again").click();
    await text(page, outcome);
    await expect(page.getByRole("alert")).toBeHidden();
  };
  await page.goto("#/words");
  await words.type(page, "SHEEP");
  await survives("Hint", () => button(page, "Hint").click(), "A word of 7 letters");
  await text(page, "Total score: 5");
  await survives("Matrix", () => words.upload(page, "CAT\nDOG"), "matrix.txt");
  await page.getByRole("link", { name: "Solve" }).click();
  await survives("Solve", () => button(page, "Try an example").click(), "9 of 9 words found");
  await page.getByRole("link", { name: "Make" }).click();
  await survives("Make", () => button(page, "Try an example").click(), "· 12 words");

  await crash(page, "words_engine", faults);
  await page.getByRole("textbox", { name: "Words" }).fill("one two\nthree");
  await text(page, "· 2 words");
  await button(page, "Download").click();
  const saving = page.waitForEvent("download");
  await survives("Export", () => button(page, "CSV").click(), "can be loaded again");
  expect((await saving).suggestedFilename()).toMatch(/\.csv$/);
});

test("without the dictionary, a hint says why and a selection still plays", async ({ page, site }) => {
  site.refuse = (file) => file.endsWith("dictionary.txt");
  await page.goto("#/words");
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("dictionary.txt could not be loaded");
  await words.dragMouse(page, [6, 9], [6, 5]);
  await text(page, "SHEEP is found");
  site.refuse = () => false;
  await button(page, "Hint").click();
  await text(page, "A word of 7 letters");
});
