import { expect, expectAccessible, test } from "../support/test.js";
import { figure, open, play, result, rows } from "../support/wordle.js";

// Past daily words never change, so they can be written down here.
const WORDS = {
  "2026-03-07": "DONOR",
  "2026-03-08": "WHILE",
  "2026-03-09": "LINEN",
  "2026-03-10": "PILOT",
};

test.use({ timezoneId: "America/Toronto" });

const heading = (page) => page.getByRole("button", { name: /^Archive/ });
const at = (page, time) => page.clock.setFixedTime(new Date(time));

test("midnight keeps the game under way, and the streak follows the days", async ({ page }) => {
  // The clocks go forward on 8 March.
  await at(page, "2026-03-07T23:59:00-05:00");
  await open(page);
  await play(page, "TARSE");
  await at(page, "2026-03-08T00:01:00-05:00");
  await expect(page).toHaveURL(/date=2026-03-07/);
  await play(page, WORDS["2026-03-07"]);
  await page.getByRole("link", { name: "Today’s word", exact: true }).click();
  await expect(heading(page)).toContainText("8 March 2026");
  await play(page, WORDS["2026-03-08"]);
  await expect(result(page)).toContainText("Next word in 22 h 59 min");

  await at(page, "2026-03-09T00:00:30-04:00");
  await expect(heading(page)).toContainText("9 March 2026");
  await play(page, WORDS["2026-03-09"]);
  await expect(figure(page, "Streak")).toHaveText("3");

  await at(page, "2026-03-11T09:00:00-04:00");
  await expect(figure(page, "Streak")).toHaveText("0");
  await heading(page).click();
  await expect(page.getByRole("link", { name: /^7 March 2026, won in 2/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "10 March 2026, not played" }).click();
  await expect(heading(page)).toContainText("10 March 2026");
  await play(page, WORDS["2026-03-10"]);
  await expect(figure(page, "Played")).toHaveText("4");
  await expect(figure(page, "Longest streak")).toHaveText("3");

  await page.goto("#/wordle/daily?date=2026-03-12");
  await expect(page.getByText("That date has no word yet")).toBeVisible();
  await expectAccessible(page);
});

test("a word that was left before midnight is offered beside the new one", async ({ page }) => {
  await at(page, "2026-03-07T23:00:00-05:00");
  await open(page);
  await play(page, "TARSE");
  await page.goto("#/");
  await at(page, "2026-03-08T09:00:00-04:00");
  await page.getByRole("link", { name: /Daily of 7 March 2026: on guess 2/ }).click();
  await expect(heading(page)).toContainText("7 March 2026");
  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await expect(heading(page)).toContainText("8 March 2026");
  await page.getByRole("link", { name: "Finish the word of 7 March 2026" }).click();
  await expect(heading(page)).toContainText("7 March 2026");
  await expect(rows(page)).toHaveCount(1);
});

test.describe("on the other side of the world", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the same calendar date has the same word", async ({ page }) => {
    await at(page, "2026-03-08T00:30:00+13:00");
    await open(page);
    await play(page, WORDS["2026-03-08"]);
    await expect(result(page)).toContainText("You win in 1.");
  });
});
