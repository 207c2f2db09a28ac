import { readFileSync } from "node:fs";
import path from "node:path";
import { DIST } from "../support/paths.js";
import { serveSite } from "../support/static-server.js";
import { expect, expectAccessible, test } from "../support/test.js";

const PUZZLES = ["Five Letters", "Lost for Words", "Patio planner", "Trick judge", "Whist"];

const settings = (page) => page.getByRole("button", { name: "Settings", exact: true });
const background = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

for (const title of PUZZLES) {
  test(`the home page leads to ${title}, its help and its settings`, async ({ page }) => {
    await page.goto("");
    await expect(settings(page)).toBeVisible();
    await page.getByRole("link", { name: title }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page).toHaveTitle(`${title} · Veranda`);
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await page.getByRole("button", { name: "Help", exact: true }).click();
    await expect(page.getByRole("dialog").locator("p").first()).toBeVisible();
    await page.keyboard.press("Escape");
    await settings(page).click();
    await expect(page.getByRole("dialog").getByRole("group", { name: "Theme" })).toBeVisible();
    await page.getByRole("button", { name: "Close" }).click();

    await page.getByRole("link", { name: "Veranda home" }).click();
    await expect(page.getByRole("heading", { level: 1, name: "Veranda" })).toBeFocused();
  });
}

test("the home page and the settings are accessible", async ({ page }) => {
  await page.goto("#/no-such-page");
  await expect(page.getByText("There is no page at that address")).toBeVisible();
  await expectAccessible(page);
  await settings(page).focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(settings(page)).toBeFocused();
});

test("a dialog opens again after Escape, and after a press beside it", async ({ page }) => {
  await page.goto("");
  for (const close of [() => page.keyboard.press("Escape"), () => page.mouse.click(2, 2), () => {}]) {
    await expect(page.locator("dialog")).toHaveCount(0);
    await settings(page).click();
    await expect(page.getByRole("dialog").getByRole("region", { name: "Notices" })).toBeAttached();
    await close();
  }
});

test("a press takes effect at once, so a reload straight after it loses nothing", async ({ page }) => {
  await page.goto("#/tricks");
  await page.getByRole("button", { name: "hearts" }).click();
  const card = page.getByRole("toolbar").getByRole("button", { name: "9 of spades" });
  await expect(page.getByText("Player 1 to play")).toBeVisible();
  const verdict = await card.evaluate(async (button) => {
    button.click();
    await null;
    return document.querySelector(".tricks-verdict").textContent;
  });
  expect(verdict).toContain("Player 2 to play");
  await page.reload();
  await expect(page.getByText("Player 2 to play")).toBeVisible();
});

test("the same build runs at the root of a host", async ({ page }) => {
  const site = await serveSite({ base: "/" });
  await page.goto(site.url);
  await expect(settings(page)).toBeVisible();
  await site.stop();
});

test("the chosen theme is there before the wasm is", async ({ page, site }) => {
  await page.goto("");
  const light = await background(page);
  await settings(page).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect.poll(() => background(page)).not.toBe(light);
  const dark = await background(page);

  site.refuse = (file) => file.endsWith(".wasm");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Veranda could not be loaded");
  expect(await background(page)).toBe(dark);
});

test("the home page leads to a puzzle before its own binary has arrived", async ({ page }) => {
  await page.route("**/home_page_bg.wasm", () => {});
  await page.goto("");
  await page.getByRole("link", { name: "Trick judge" }).click();
  await expect(page.getByRole("heading", { level: 1, name: "Trick judge" })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1, name: "Veranda" })).toBeFocused();
  await expect(page).toHaveTitle("Veranda");
});

test("a page that cannot be fetched says so, and the others still work", async ({ page, site }) => {
  site.refuse = (file) => file.includes("patio_page");
  await page.goto("#/patio");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Trick judge" }).click();
  await expect(page.getByRole("textbox", { name: "Trump suit" })).toBeVisible();
  site.refuse = () => false;
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Width" })).toBeVisible();
});

test("the card of a page that could not be fetched tries it again", async ({ page, site }) => {
  site.refuse = (file) => file.includes("patio_page");
  await page.goto("");
  await page.getByRole("link", { name: "Patio planner" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.refuse = () => false;
  await page.getByRole("link", { name: "Patio planner" }).click();
  await expect(page.getByRole("textbox", { name: "Width" })).toBeVisible();
});

test("going back with a dialog open leaves a whole page", async ({ page }) => {
  await page.goto("");
  await expect(settings(page)).toBeVisible();
  await page.getByRole("link", { name: "Whist" }).click();
  await page.getByRole("button", { name: "Help", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1, name: "Veranda" })).toBeFocused();
  await expect(page.getByRole("region", { name: "Notices" })).toBeAttached();
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("#/patio");
  await expect(page.getByRole("alert")).toContainText("Veranda needs WebAssembly");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("needs JavaScript");
    await expect(page.getByText("Loading…")).toBeHidden();
  });
});

test("the policy stops an injected script", async ({ page, faults }) => {
  await page.goto("");
  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "globalThis.injected = true";
    document.body.append(script);
  });
  expect(await page.evaluate(() => globalThis.injected)).toBeUndefined();
  await expect.poll(() => faults.length).toBe(1);
  faults.length = 0;
  expect(readFileSync(path.join(DIST, "index.html"), "utf8")).toContain("default-src 'none'");
});

/** Makes the judge's page panic, as Yew does when it cannot make an element. */
async function breakTheJudge(page) {
  await page.goto("#/tricks");
  await page.getByRole("textbox", { name: "Trump suit" }).fill("H");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Card" }).waitFor();
  await page.evaluate(() => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("out of order");
    };
  });
  await settings(page).click();
  await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeFocused();
}

test("a panic gives a way back, and loses nothing", async ({ page, faults }) => {
  await breakTheJudge(page);
  expect(faults.join()).toContain("panicked");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page.getByRole("link", { name: "Trick judge" })).toContainText("hearts are trumps");
  faults.length = 0;
});

test("a game that keeps failing can be set aside", async ({ page, faults }) => {
  await breakTheJudge(page);
  await page.getByRole("button", { name: "start this page afresh" }).click();
  await expect(page.getByRole("textbox", { name: "Trump suit" })).toBeVisible();
  await settings(page).click();
  await expect(page.getByText("Kept but unreadable: 1 saved item")).toBeVisible();
  faults.length = 0;
});
