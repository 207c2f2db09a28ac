// The page of the best opener.
import path from "node:path";
import { expect } from "@playwright/test";

/**
 * Loads two files under Options, and chooses them.
 * @param {import("@playwright/test").Page} page
 * @param {string} answers
 * @param {string} guesses
 */
export async function chooseLists(page, answers, guesses) {
  await page.getByText("Options").click();
  for (const file of [guesses, answers]) {
    await page.getByLabel("Word list file").setInputFiles(file);
    await expect(page.getByLabel("List name")).toHaveValue(path.parse(file).name);
  }
  await page.getByLabel("Guesses besides the answers").selectOption(path.parse(guesses).name);
}

/**
 * The table, a line for each opener, as `veranda solve` prints it but for the padding.
 * @param {import("@playwright/test").Page} page
 */
export async function topTen(page) {
  const rows = await page.locator(".openers-table tbody tr").allInnerTexts();
  return rows.map((row) => row.replaceAll(",", "").trim().split(/\s+/).join(" ").replace(" ", ". "));
}

/** @param {string} printed by `veranda solve` */
export const printedTopTen = (printed) => printed.trim().split("\n").slice(2).map((line) => line.trim());
