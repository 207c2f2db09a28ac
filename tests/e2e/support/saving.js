// Steps for the shelf, for backups, and for storage that refuses.
import { readFileSync } from "node:fs";
import { button } from "./controls.js";
import { expect } from "./test.js";

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The rows of the shelf's list, while it is open. */
export const savedItems = (page) => page.locator(".saved-open");

/** Fills storage to the last character. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

/** Presses a button, and gives the text of the file that it saves. */
export async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await button(page, name).last().click();
  return readFileSync(await (await download).path(), "utf8");
}

/** Settings must be open. */
export const chooseBackup = (page, content) =>
  page
    .getByLabel("Import a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) });

/** Settings must be open. It is closed afterwards. */
export async function importBackup(page, content, how = "Import") {
  await chooseBackup(page, content);
  await button(page, how).click();
  if (how !== "Import") await button(page, how).last().click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByText("Imported the backup of")).toBeVisible();
}

export async function deleteAllData(page) {
  await button(page, "Settings").click();
  await button(page, "Delete all data").click();
  await button(page.getByRole("dialog", { name: "Are you sure?" }), "Delete all data").click();
}
