import { readFileSync } from "node:fs";
import { button } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { chooseBackup, importBackup, savedItems, stored } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";

const BACKUP = readFileSync(projectFile("tests/cases/saves/formats/shell.backup.v1.json"), "utf8");

async function openSettings(page, route = "") {
  await page.goto(route);
  await button(page, "Settings").click();
}

async function exported(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export a backup").click();
  expect((await download).suggestedFilename()).toMatch(/^veranda-backup-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await (await download).path(), "utf8");
}

async function nameTrumps(page, suit) {
  await page.goto("#/tricks");
  await page.getByRole("textbox", { name: "Trump suit" }).fill(suit);
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Card" }).waitFor();
}

test("everything goes out as one file, and comes back into an empty browser", async ({ page }) => {
  await openSettings(page);
  await chooseBackup(page, BACKUP);
  await expect(page.getByRole("dialog", { name: "Import this backup?" })).toContainText("25 December 2026");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await stored(page)).toEqual({});

  await importBackup(page, BACKUP);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("link", { name: "Patio planner" })).toContainText("Back garden");
  await expectAccessible(page);
  await page.evaluate(() => localStorage.setItem("another-project", "stays"));
  await button(page, "Settings").click();
  const file = await exported(page);
  expect(file).not.toContain("another-project");
  const before = await stored(page);
  expect(Object.keys(before).filter((key) => key.includes(":shelf/"))).toHaveLength(19);

  await button(page, "Delete all data").click();
  await expectAccessible(page);
  await button(page, "Delete all data").last().click();
  await expect(page.getByRole("link", { name: "Patio planner" })).not.toContainText("Back garden");
  expect(await stored(page)).toEqual({ "another-project": "stays" });

  await button(page, "Settings").click();
  await importBackup(page, Buffer.from(`\ufeff${file}`), "Replace everything");
  expect(await stored(page)).toEqual(before);
});

test("an import reaches the page on show, and one that was left", async ({ page }) => {
  await nameTrumps(page, "S");
  await openSettings(page, "#/wordle/solver");
  await importBackup(page, BACKUP);
  await expect(page.getByRole("main")).toContainText(/C\s*R\s*A\s*N\s*E/);
  await page.goto("#/tricks");
  await button(page, "Saved games").click();
  await expect(savedItems(page).locator("b")).toHaveText(["Trumps: spades", "Trumps: hearts"]);
});

test("another tab follows when everything is replaced, and does not write its own game back", async ({ page, context }) => {
  const other = await context.newPage();
  await nameTrumps(other, "S");
  await openSettings(page);
  await importBackup(page, BACKUP, "Replace everything");
  await expect(other.getByRole("main")).toContainText("Trumps hearts");
  expect(JSON.stringify(await stored(page))).not.toContain('\\"trump\\":\\"S');
});

test("a backup that is asked for just before all is replaced still arrives, with the old data", async ({ page }) => {
  await nameTrumps(page, "S");
  await button(page, "Settings").click();
  await chooseBackup(page, BACKUP);
  await button(page, "Import").waitFor();
  const imported = page.getByText("Imported the backup of").waitFor();
  await page.context().route("**/saves_bg.wasm", (route) => imported.then(() => route.continue()));
  const download = page.waitForEvent("download");
  await button(page, "Export a backup").last().click();
  await button(page, "Replace everything").click();
  await button(page, "Replace everything").last().click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain('"trump":"S"');
});

test("a bad or newer file changes nothing, and says why", async ({ page }) => {
  await nameTrumps(page, "S");
  await button(page, "Settings").click();
  const before = await stored(page);
  for (const [file, why] of [
    [BACKUP.slice(0, 4000), "It is damaged"],
    [BACKUP.replace('"version":1', '"version":2'), "newer version"],
    [BACKUP.replace('"words.records","version":1', '"words.records","version":9'), "newer version"],
    [BACKUP.replace('"trump":"H"', '"trump":7'), "Its part for Trick judge is damaged"],
    [readFileSync(projectFile("public/icon-192.png")), "It is not a backup"],
    [Buffer.alloc(32_000_001, " "), "the limit is 32 MB"],
  ]) {
    await chooseBackup(page, file);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(page.getByRole("alert")).toContainText("nothing has changed");
    await expect(page.getByRole("alert")).not.toContainText(/EOF|column|expected/);
    expect(await stored(page)).toEqual(before);
  }
  await importBackup(page, BACKUP);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a backup that does not fit changes nothing", async ({ page }) => {
  await nameTrumps(page, "S");
  await button(page, "Settings").click();
  const before = await stored(page);
  await chooseBackup(page, BACKUP.replace("{oops", "x".repeat(6_000_000)));
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("no room");
  expect(await stored(page)).toEqual(before);
});

test("a backup holds what storage refused", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await nameTrumps(page, "S");
  await openSettings(page, "#/");
  expect(await exported(page)).toContain('"trump":"S"');
});

test("a backup can be tried again after its worker has failed", async ({ page, site, faults }) => {
  site.refuse = (file) => file.includes("saves");
  await openSettings(page);
  await button(page, "Export a backup").click();
  await expect(page.getByRole("alert")).toContainText("could not start");
  site.refuse = () => false;
  expect(await exported(page)).toContain("shell.backup");
  faults.length = 0;
});

test("persistent storage is asked for once, after the first move", async ({ page }) => {
  let asked = 0;
  await page.exposeFunction("ask", () => Boolean(++asked));
  await page.addInitScript(() => {
    let granted = false;
    navigator.storage.persist = async () => (granted = await globalThis.ask());
    navigator.storage.persisted = async () => granted;
  });
  await page.goto("");
  await page.getByRole("link", { name: "Whist" }).click();
  await page.getByText("Your lead.").waitFor();
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("It may delete them");
  await page.keyboard.press("Escape");
  expect(asked).toBe(0);

  await nameTrumps(page, "S");
  await page.getByRole("textbox", { name: "Card" }).fill("AS");
  await page.keyboard.press("Enter");
  await expect.poll(() => asked).toBe(1);
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("It has agreed to keep them");
  expect(asked).toBe(1);
});

test("in Safari, a backup is suggested once there is something to lose", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  const suggestion = page.getByRole("complementary", { name: "Backup" });
  await openSettings(page);
  await expect(page.getByRole("dialog")).toContainText("after a week without a visit");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(suggestion).toHaveCount(0);

  await nameTrumps(page, "S");
  await expect(button(page, "Settings")).toHaveAccessibleDescription("A backup is due");
  await page.getByRole("link", { name: "Veranda home" }).click();
  await expect(suggestion).toBeVisible();
  await expectAccessible(page);
  expect(await exported(page)).toContain('"trump":"S"');
  await expect(suggestion).toHaveCount(0);
});
