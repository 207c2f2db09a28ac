import { readFileSync } from "node:fs";
import { fillStorage, stored } from "../support/saving.js";
import { expect, test } from "../support/test.js";

const KEY = "veranda:shell.appearance";
const saved = (version, data) => JSON.stringify({ format: "shell.appearance", version, data });

async function openWith(page, text) {
  await page.goto("");
  // An app that is still starting would read the value before the reload does.
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await page.reload();
}

async function chooseDark(page) {
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
}

test("version 1 of the appearance opens", async ({ page }) => {
  await openWith(page, saved(1, { theme: "dark", reduced_motion: true }));
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("corrupt data is set aside, and can be downloaded", async ({ page }) => {
  await openWith(page, "{oops");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await chooseDark(page);
  expect(Object.values(await stored(page))).toContain("{oops");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download unreadable data" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("{oops");
});

test("corrupt data stays where it is when there is no room to move it", async ({ page }) => {
  const corrupt = "{oops".repeat(100);
  await page.goto("");
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, corrupt]);
  await fillStorage(page);
  await page.reload();
  await chooseDark(page);
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(corrupt);
});

test("data from a newer version is left untouched", async ({ page }) => {
  const newer = saved(99, { palette: "sunset" });
  await openWith(page, newer);
  await expect(page.getByRole("alert")).toContainText("newer version");
  await chooseDark(page);
  expect((await stored(page))[KEY]).toBe(newer);
});

test("full storage gives a notice and a working app", async ({ page }) => {
  await page.goto("");
  await fillStorage(page);
  await chooseDark(page);
  await expect(page.getByRole("alert")).toContainText("storage is full");

  await page.evaluate(() => localStorage.removeItem("0"));
  await page.goto("#/whist");
  await expect.poll(async () => (await stored(page))[KEY]).toContain("dark");
});

test("blocked storage gives a notice and a working app", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await chooseDark(page);

  await page.goto("#/tricks");
  await page.getByRole("textbox", { name: "Trump suit" }).fill("H");
  await page.keyboard.press("Enter");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("link", { name: "Veranda home" }).click();
  await expect(page.getByRole("link", { name: "Trick judge" })).toContainText("hearts are trumps");
});

test("two tabs build on each other's changes", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(""), other.goto("")]);
  await other.getByRole("button", { name: "Settings" }).click();
  await chooseDark(page);
  await expect(other.getByRole("radio", { name: "Dark" })).toBeChecked();
  await other.getByRole("switch", { name: "Less motion" }).check();
  await expect(other.locator("html")).toHaveAttribute("data-motion", "reduced");
  expect((await stored(other))[KEY]).toBe(saved(1, { theme: "dark", reduced_motion: true }));
});
