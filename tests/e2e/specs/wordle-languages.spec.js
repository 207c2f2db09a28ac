// Spanish and French, and lists in other alphabets.
import { readFileSync } from "node:fs";
import { button, expectAccessibleDialogs } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { configure, figure, marks, open, play, result, rows } from "../support/wordle.js";

const key = (page, name) => page.getByRole("group", { name: "Keyboard" }).getByRole("button", { name: new RegExp(`^${name}(,|$)`) });

/** Presses physical keys that Playwright's US keyboard lacks. Each is what it types, then its place. */
async function press(page, ...keys) {
  const device = await page.context().newCDPSession(page);
  for (const [key, code] of keys.map((it) => it.split(" "))) {
    for (const type of ["keyDown", "keyUp"]) await device.send("Input.dispatchKeyEvent", { type, key, code });
  }
}

async function startRoom(page) {
  await page.getByRole("button", { name: /^Together here/ }).click();
  await page.getByLabel("Player 1").fill("Ann");
  await page.getByLabel("Player 2").fill("Bob");
  await button(page, "Continue").click();
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX", timezoneId: "UTC", hasTouch: true, viewport: { width: 360, height: 740 } });

  async function chooseSpanish(page) {
    // That day's word is CAÑÓN.
    await page.clock.setFixedTime(new Date("2026-07-09T12:00:00Z"));
    await open(page);
    await button(page, "Jugar en español").tap();
    await expect(page.getByRole("button", { name: "Archive: 9 July 2026 · Español" })).toBeVisible();
    await expect(page.getByText("Adivina la palabra oculta.")).toBeVisible();
  }

  test("the daily is played by touch, and has a record of its own", async ({ page }) => {
    await chooseSpanish(page);
    await expectAccessible(page);
    for (const name of [..."CANON", "Enter", ..."CAÑON", "Enter"]) await key(page, name).tap();
    await expect(result(page)).toContainText("You win in 2.");
    expect(await marks(page)).toEqual(["OO_OO", "OOOOO"]);
    await expect(rows(page).last()).toHaveText("CAÑÓN");
    await expect(figure(page, "Streak")).toHaveText("1");
    await expectAccessibleDialogs(page, "Help");
    await page.goto("#/");
    await expect(page.getByText("Español · Won in 2")).toBeVisible();

    await page.goto("#/wordle/friends");
    await startRoom(page);
    await expect(page.getByText(/^Race · Español/)).toBeVisible();

    await open(page);
    await configure(page, { menus: { Language: "English" } });
    await expect(rows(page)).toHaveCount(0);
    await expect(figure(page, "Played")).toHaveText("0");
  });

  test("a link to a Spanish daily makes Spanish the language", async ({ page }) => {
    await open(page, "#/wordle/daily?date=2026-03-08&language=es");
    await page.getByRole("link", { name: "Unlimited" }).click();
    await expect(key(page, "Ñ")).toBeVisible();
  });

  test("the daily is played by keyboard, dead keys included, and through a reload", async ({ page }) => {
    await chooseSpanish(page);
    await press(page, "Dead Quote", "á KeyA", "r KeyR", "b KeyB", "o KeyO", "l KeyL", "Enter Enter");
    await expect(rows(page)).toHaveText(["ARBOL"]);
    await page.reload();
    await expect(rows(page)).toHaveCount(1);
    await press(page, "n KeyN", "i KeyI", "Dead KeyN", "n KeyN", "a KeyA", "s KeyS", "Enter Enter");
    await expect(rows(page).last()).toHaveText("NIÑAS");
    await press(page, "c KeyC", "a KeyA", "ñ Semicolon", "Dead Quote", "ó KeyO", "n KeyN", "Enter Enter");
    await expect(result(page)).toContainText("You win in 3.");
    await button(page, "Review").click();
    await expect(page.getByText("Average skill")).toBeVisible();
  });
});

test("a link to a French daily opens in French, and the solver knows French", async ({ page }) => {
  await open(page, "#/wordle/daily?date=2026-03-06&language=fr");
  await play(page, "etait", "unite");
  await expect(rows(page).last()).toHaveText("UNITÉ");
  await configure(page, { menus: { Language: "Français" } });
  await expect(page.getByRole("group", { name: "Keyboard" })).toContainText("AZERTYUIOP");
  await page.goto("#/wordle/solver");
  await page.getByRole("textbox", { name: "Guess" }).fill("école");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("group", { name: "Row 1, ECOLE" })).toBeVisible();
  await expect(page.getByRole("list", { name: /^Words that fit/ })).toContainText("ADMIS");
});

test("a Russian list has its keyboard, a cheating host, hints, a challenge and a room", async ({ page }) => {
  await open(page, "#/wordle/unlimited");
  await configure(page, { host: "Cheating", list: readFileSync(projectFile("tests/cases/wordle/russian.txt"), "utf8") });
  await expect(key(page, "Ё")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Accents make different letters" }).uncheck();
  await button(page, "Close").click();
  await expect(key(page, "Ё")).toHaveCount(0);
  // These keys of a US keyboard are where ВЕСНА is on a Russian one.
  await play(page, "dtcyf");
  await expect(rows(page)).toHaveText(["ВЕСНА"]);
  await button(page, "Hint").click();
  await button(page, "How many words remain?").click();
  await button(page, "Which letter would help?").click();
  await expect(page.getByRole("dialog")).toContainText(/Try [А-Я]\./);

  await page.goto("#/wordle/challenge");
  await page.getByRole("textbox", { name: "Your word" }).fill("Алёна");
  await page.keyboard.press("Enter");
  await open(page, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await press(page, "а KeyF", "л KeyK", "е KeyT", "н KeyY", "а KeyF", "Enter Enter");
  await expect(rows(page)).toHaveText(["АЛЁНА"]);

  await page.goto("#/wordle/friends");
  await startRoom(page);
  await page.getByRole("radio", { name: "Together" }).check();
  await page.getByText("More options").click();
  await page.getByRole("combobox", { name: "Word list" }).selectOption({ label: "mine (9 words)" });
  await expect(page.getByText(/a list of 9 words/)).toBeVisible();
  await button(page, "Start the game").click();
  for (const name of [..."ШКОЛЫ", "Enter"]) await key(page, name).click();
  await expect(rows(page)).toHaveText(["ШКОЛЫ"]);
});
