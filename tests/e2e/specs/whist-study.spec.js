// The coach, the lessons, shared results and deal files.
import { readFileSync } from "node:fs";
import { button, withoutClipboard } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { downloaded } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { hand, playable, sitDown } from "../support/whist.js";

const fixture = (name) => readFileSync(projectFile(`tests/cases/whist/${name}`), "utf8").trim();
const DEAL = `#/whist?deal=${fixture("formats/whist-deal-1.link")}`;
const link = (page, name) => page.getByRole("link", { name });

/** Plays the hint's card at every turn that is left. */
async function followHints(page) {
  await playable(page).first().waitFor();
  for (let left = await hand(page).count(); left > 0; left--) {
    await expect(hand(page)).toHaveCount(left);
    await button(page, "Hint").click();
    await button(page, /suggested$/).press("Enter");
  }
}

test("the coach finds a mistake, which can be replayed, and counts accuracy once", async ({ page }) => {
  await sitDown(page);
  await page.goto(DEAL);
  await button(page, "3 of spades").click();
  await button(page, "7 of spades").click();
  await followHints(page);
  await link(page, "Review the hand").click();
  await expect(page.getByText(/^1 mistake in \d+ choices/)).toBeVisible({ timeout: 60_000 });
  await button(page, "Next mistake").click();
  const comment = page.locator(".whist-prompt");
  await expect(comment).toContainText(/Mistake\s*The ace of spades takes \d\.\d tricks more on average, and here is why\. Win the trick/);
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText(/^1 mistake in/)).toBeVisible({ timeout: 60_000 });
  await button(page, "Statistics").click();
  await expect(page.getByRole("dialog")).toContainText(/Hands reviewed\s*1\s*Accuracy\s*\d+%\s*Mistakes\s*1/);
  await expectAccessible(page);
  await button(page, "Close").click();
  await button(page, /^Trick 2/).click();
  await button(page, "Replay from this card").click();
  await expect(page.getByText("Your turn: follow spades.")).toBeVisible();
  await expect(hand(page)).toHaveCount(12);
});

test("a shared result is played against par, and compared card by card", async ({ page }) => {
  await withoutClipboard(page);
  await sitDown(page);
  await page.goto(`#/whist?result=${fixture("formats/whist-result-1.link")}`);
  await expect(page.getByText("Par 8")).toBeVisible();
  await page.reload();
  await expect(page.getByText(/Ann took \d+ tricks/)).toBeVisible();
  await followHints(page);
  await expect(page.getByRole("list", { name: "Results" })).toContainText("You: 8 tricks, level with par");
  await button(page, "Share result").click();
  const text = await page.getByRole("textbox", { name: "Copy this" }).inputValue();
  expect(text).toMatch(/^Whist: 8 tricks, level with par\nhttp\S+\?result=[\w-]+$/);
  expect(text.length).toBeLessThan(300);
  await page.goto(text.split("\n")[1]);
  await page.reload();
  await expect(page.getByRole("list", { name: "Results" }).getByRole("listitem")).toHaveText([/^You/, /^Ann/]);
  await link(page, "Compare card by card").click();
  await expect(page.getByText("The first difference is in trick 1, where South played")).toBeVisible();
  await expect(page.getByRole("row")).toHaveCount(15);
  await expectAccessible(page);
});

test("a lesson's answers are checked, and its progress is kept", async ({ page }) => {
  await page.goto("#/whist");
  await link(page, "Lessons").click();
  await expectAccessible(page);
  await link(page, "Last hand wins cheaply").click();
  await button(page, "ace of hearts").click();
  await expect(page.getByText("takes 1 trick, but your side can take 2")).toBeVisible();
  await button(page, "queen of hearts").click();
  await expect(page.getByText("Right. The queen of hearts takes 2 tricks")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next ending").click();
  await page.reload();
  await expect(page.getByText("Ending 2 of 3")).toBeVisible();
  await link(page, "All lessons").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Last hand" })).toContainText("1 of 3 solved");
});

test("a deal file opens with a choice of board and trumps, and a claimed hand exports", async ({ page }) => {
  const load = (name, text) =>
    page.getByLabel("Deal file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await sitDown(page, { South: "Club", West: "Person" });
  await load("bad.pbn", fixture("deals/club-night.pbn").split("[Contract")[0].replace("962", "96A"));
  await expect(page.getByRole("alert")).toContainText("bad.pbn: Board 1 holds the ace of spades twice.");
  await load("night.lin", fixture("deals/club-night.lin"));
  await expect(button(page, "king of spades")).toBeVisible();
  await page.getByRole("combobox", { name: "Board" }).selectOption("Board 2");
  await page.getByRole("combobox", { name: "Trumps" }).selectOption("diamonds");
  await expect(page.getByRole("group", { name: "Table" })).toContainText(/Trumps\s*diamonds/);
  await expectAccessible(page);
  await page.getByRole("combobox", { name: "Trumps" }).selectOption("hearts");
  await expect(button(page, "Claim the rest")).toHaveCount(0);
  await playable(page).first().click();
  await button(page, "Claim the rest").click();
  await expect(page.getByText("You claimed the last 12. Your side took 13 tricks")).toBeVisible();
  await link(page, "Review the hand").click();
  expect(await downloaded(page, "Download as PBN")).toContain('[Contract "1H"]\r\n[Result "13"]');
});
