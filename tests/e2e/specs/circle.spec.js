// The circle: results pass between clean profiles by links alone.
import { readFileSync } from "node:fs";
import { button, expectAccessibleDialogs, withoutClipboard } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { fillStorage } from "../support/saving.js";
import { expect, expectAccessible, test, watch } from "../support/test.js";
import { playOut, sitDown } from "../support/whist.js";
import { giveUp, open, play, rows } from "../support/wordle.js";

/** The words from Monday 2 to Sunday 8 March 2026. */
const WORDS = ["stomp", "abide", "weird", "pupil", "smoky", "donor", "while"];
const WRONG = ["crane", "moist", "fudgy", "blimp", "vouch", "tarse"];
const SUNDAY = new Date("2026-03-08T12:00:00Z");
const FIXTURE = readFileSync(projectFile("tests/cases/circle/formats/circle.link"), "utf8").trim();
const FAMILY = readFileSync(projectFile("tests/cases/circle/family.link"), "utf8").trim();

test.use({ timezoneId: "UTC" });

async function prepare(page) {
  await page.clock.setFixedTime(SUNDAY);
  await withoutClipboard(page);
  return page;
}

/** Presses Share, gives a `name` if one is asked for, and returns the text. */
async function share(page, name) {
  await button(page, "Share").click();
  if (name) {
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    await button(page.getByRole("dialog"), "Share").click();
  }
  const text = await page.getByRole("textbox", { name: "Copy this" }).inputValue();
  while (await page.locator("dialog").count()) await page.keyboard.press("Escape");
  expect(text.length).toBeLessThanOrEqual(300);
  return text;
}

const linkIn = (text) => text.match(/http\S+/)[0];

async function paste(page, text) {
  await page.goto("#/circle");
  await page.getByLabel("Chat file").waitFor({ state: "attached" });
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** The rows of the week's table, once the coach has reviewed every game. */
async function week(page) {
  await page.getByRole("radio", { name: "Week" }).check();
  const table = page.getByRole("table", { name: "Standings" });
  await table.waitFor();
  await expect(page.getByText("still to review")).toHaveCount(0, { timeout: 120_000 });
  return (await table.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));
}

test("three profiles pass a week by links, out of order and with repeats, and show one table", async ({ browser, site, faults }) => {
  test.slow();
  // The guesses of each day, with 7 for a loss and 0 for a day missed.
  const family = { Ann: [2, 1, 2, 7, 2, 1, 2], "Bob <b>": [1, 2, 0, 2, 3, 1, 0], Zoë: [0, 0, 2, 1, 0, 3, 2] };
  const [pages, texts] = [[], []];
  for (const [name, days] of Object.entries(family)) {
    const context = await browser.newContext({ baseURL: site.url, timezoneId: "UTC", reducedMotion: "reduce" });
    watch(context, faults);
    const page = await prepare(await context.newPage());
    for (const [day, guesses] of days.entries()) {
      if (!guesses) continue;
      await open(page, `#/wordle/daily?date=2026-03-0${day + 2}`);
      await expect(rows(page)).toHaveCount(0);
      await play(page, ...[...WRONG.slice(0, guesses - 1), WORDS[day]].slice(0, 6));
      texts.push(await share(page, pages.includes(page) ? "" : name));
      expect(texts.at(-1).toLowerCase()).not.toContain(WORDS[day]);
      if (!pages.includes(page)) pages.push(page);
    }
  }
  const [ann, bob, zoe] = pages;
  for (const text of [...texts.slice(7).reverse(), texts[9], texts[0]]) {
    await ann.goto(linkIn(text));
    await expect(ann).toHaveURL(/#\/circle$/);
  }
  await expect(ann.getByText("Your circle already has those results.")).toBeVisible();
  await paste(bob, [...texts.slice(5), "Good morning!", ...texts.slice(0, 9)].map((text) => `[9:41] ${text}`).join("\n"));
  await expect(bob.getByText("Added 11 results from Ann and Zoë.")).toBeVisible();
  await button(ann, "Share the circle").click();
  await zoe.goto(await ann.getByRole("textbox", { name: "Copy this" }).inputValue());
  await expect(zoe.getByText("Added 12 results from Ann and Bob <b>.")).toBeVisible();
  await ann.reload();

  const tables = await Promise.all(pages.map(week));
  expect(tables[0].map((row) => row.replace(/( \d+){2}$/, ""))).toEqual([
    "Ann 39 6/7 2.4 3",
    "Bob <b> 1 missed 31 5/5 1.8 3",
    "Zoë 1 missed 24 4/4 2.0 2",
  ]);
  expect(tables).toEqual([tables[0], tables[0], tables[0]]);
  await expect(ann.getByRole("table", { name: "Head to head" })).toContainText(/Bob <b>\s*2\s*1\s*2/);
  await expectAccessible(ann);
  await Promise.all(pages.map((page) => page.context().close()));
});

test("a friend's letters stay hidden until the word is finished", async ({ page }) => {
  await prepare(page);
  await page.goto(FIXTURE);
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption({ label: "Daily word" });
  const friend = page.getByRole("listitem").filter({ hasText: "3/6" });
  await expect(friend.getByRole("img", { name: /^Guess \d/ })).toHaveCount(3);
  expect(await page.evaluate(() => document.body.innerHTML + JSON.stringify(localStorage))).not.toMatch(/WHILE|data-letter/);
  await expectAccessible(page);
  await expectAccessibleDialogs(page, "Edit Zoë <b>", "Help");

  await page.getByRole("link", { name: "Play today’s word", exact: true }).click();
  await page.getByRole("button", { name: "Hint" }).waitFor();
  await play(page, "crane");
  await giveUp(page);
  await page.getByRole("link", { name: "Your circle" }).click();
  await expect(page).toHaveTitle("Your circle · Veranda");
  await expect(friend.getByRole("img").last()).toHaveAccessibleName("Row 3: W hit, H hit, I hit, L hit, E hit");
  await expect(page.getByRole("listitem").filter({ hasText: /^You.*point/ })).toContainText("X/6 · 1 point");
});

test("results that full storage refuses are said not to be saved", async ({ page }) => {
  await prepare(page);
  await page.goto("#/circle");
  await page.getByText("Add results").waitFor();
  await fillStorage(page);
  await page.goto(FIXTURE);
  await expect(page.getByRole("region", { name: "Not saved" })).toBeVisible();
});

test("a damaged link changes nothing, and one whose lists do not come can be tried again", async ({ page, site }) => {
  await prepare(page);
  await page.goto(FIXTURE.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("incomplete or was changed");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("circle");
  await expectAccessible(page);

  site.refuse = (file) => file.includes("daily-5");
  await page.goto(FIXTURE);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.refuse = () => false;
  await button(page, "Try again").click();
  await expect(page.getByText("Added 4 results from Zoë <b>.")).toBeVisible();
});

test("boards and reviews wait for the word lists, even if those come after the day was turned", async ({ page, site }) => {
  await prepare(page);
  await page.route("**/wordle_coach_engine*", (route) => route.abort());
  await page.goto(FAMILY);
  await expect(page.getByText(/^Added \d+ results/)).toBeVisible();
  await page.unrouteAll();

  site.refuse = (file) => file.includes("daily-5");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.refuse = () => false;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*daily-5*", async (route) => {
    await held;
    await route.continue();
  });
  await button(page, "Try again").click();
  await button(page, "Earlier").click();
  const boards = page.getByRole("list", { name: "Results" });
  const empty = await boards.boundingBox();
  release();
  await expect(boards.getByRole("img").first()).toBeVisible();
  await expect(page.getByText("still to review")).toHaveCount(0, { timeout: 100_000 });
  await expect(boards).toContainText(/Skill \d+/);
  expect(await boards.boundingBox()).toEqual(empty);
});

test("the daily word search and deal go into the same circle", async ({ page }) => {
  await prepare(page);
  await page.goto(FIXTURE);
  await expect(page.getByText(/^Added 4 results/)).toBeVisible();
  await page.goto("#/words/today");
  await page.getByText(/^0 of \d+ found/).waitFor();
  for (const word of await page.locator(".words-list li").allInnerTexts()) {
    await page.getByRole("textbox", { name: "Word" }).fill(word);
    await page.keyboard.press("Enter");
  }
  expect(await share(page, "Ann")).toMatch(/^Lost for Words, 8 March 2026: \d+:\d\d, with hints\nhttp/);

  await sitDown(page);
  await page.goto("#/circle");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption({ label: "Daily deal" });
  await page.getByRole("link", { name: "Play it and compare" }).click();
  await expect(page.getByText(/Zoë <b> took \d+ tricks/)).toBeVisible();
  await playOut(page);
  await expect(page.getByRole("link", { name: "Today’s word", exact: true })).toBeVisible();
  await page.goto(linkIn(await share(page)));
  await expect(page.getByText("Your circle already has those results.")).toBeVisible();
  const results = page.getByRole("list", { name: "Results" }).getByRole("listitem");
  await expect(results).toHaveText([/^Ann \(you\).* par/, /^Zoë <b>.* par/]);
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption({ label: "Daily word search" });
  await expect(results).toHaveText([/^Ann \(you\).*with hints · 1 point/, /^Zoë <b>4:05 · 5 points/]);
});
