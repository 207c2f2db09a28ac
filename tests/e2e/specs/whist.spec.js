import { readFileSync } from "node:fs";
import { projectFile } from "../support/paths.js";
import { expect, expectAccessible, test } from "../support/test.js";

// South deals and turns the 9 of hearts. West, as Club, leads the king of spades.
const TOKEN = readFileSync(projectFile("tests/cases/cards/formats/whist-deal-1.link"), "utf8").trim();
const DEAL = `#/whist?deal=${TOKEN}`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const hand = (page) => page.getByRole("toolbar").getByRole("button");
const playable = (page) => page.locator(".fan button:not([aria-disabled])");

/** Opens the table at full speed, with `seats` changed from one person and three Club players. */
async function sitDown(page, seats = {}) {
  await page.goto("#/whist");
  await button(page, "Settings").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Instant").check();
  for (const [seat, label] of Object.entries(seats)) {
    await dialog.getByLabel(seat, { exact: true }).selectOption({ label });
  }
  await page.keyboard.press("Escape");
}

/** Plays South's remaining cards with Enter alone: focus returns to a legal card each turn. */
async function playOut(page) {
  await playable(page).first().focus();
  for (let left = await hand(page).count(); left > 0; left--) {
    await expect(hand(page)).toHaveCount(left);
    await page.locator(".fan button:not([aria-disabled]):focus").waitFor();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("link", { name: "Review the hand" })).toBeVisible();
}

test("a linked deal has legal cards, hint, last trick, undo and resume", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await sitDown(page);
  await page.goto(DEAL);
  await expect(page.getByText("Your turn: follow spades.")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("West leads the king of spades.");
  await expect(playable(page)).toHaveCount(3);
  for (const card of await hand(page).all()) {
    const { width, height, y } = await card.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(y + height).toBeLessThan(640);
  }
  await button(page, "ace of hearts").click({ force: true });
  await expect(page.getByText("You have a spade, so you must play one.")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText("Win the trick with the lowest card")).toBeVisible();
  await expectAccessible(page);

  await button(page, "ace of spades, suggested").click();
  await page.reload();
  await expect(page.getByText("Your lead.")).toBeVisible();
  await button(page, "Last trick").click();
  await expect(page.getByRole("dialog").getByLabel("ace of spades, wins the trick")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await expect(hand(page)).toHaveCount(13);
  await expect(page.getByText("Your turn: follow spades.")).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test("a hand played by keyboard is scored, counted and followed by the next", async ({ page }) => {
  await sitDown(page);
  await playOut(page);
  const sheet = page.getByRole("region", { name: "Score and options" }).getByRole("cell");
  const [tricks, us, them] = await sheet.allTextContents();
  const ours = parseInt(tricks);
  expect([Number(us), Number(them)]).toEqual([Math.max(ours - 6, 0), Math.max(7 - ours, 0)]);
  await expect(page.getByRole("button", { name: /Next hand|Play again/ })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(hand(page)).toHaveCount(13);
  await button(page, "Statistics").click();
  await expect(page.getByRole("row", { name: /^Club/ })).toContainText(`of 1${ours}.0`);
});

test("the guided hand leads to a review, whose worker is then freed", async ({ page }) => {
  await sitDown(page);
  await page.getByRole("link", { name: "New to Whist?" }).click();
  for (const words of ["You and North are partners", "That makes hearts trumps"]) {
    await expect(page.getByText(words)).toBeVisible();
    await button(page, "Continue").click();
  }
  for (const words of ["you must follow suit", "so you lead", "Only a trump"]) {
    await expect(page.getByText(words)).toBeVisible();
    await page.getByRole("button", { name: "suggested" }).press("Enter");
    await button(page, "Next trick").click();
  }
  await playOut(page);
  await expect(page.getByText("Your side took 8 tricks, for 2 points.")).toBeVisible();

  await page.getByRole("link", { name: "Review the hand" }).click();
  await expect(page.getByText("This assumes open hands")).toBeVisible();
  await expect(button(page, "8 of hearts, cost 1 trick")).toBeVisible({ timeout: 20_000 });
  await button(page, "Next slip").click();
  await expect(page.getByText("That cost 1 trick. Your side could take 9.")).toBeVisible();
  await expect(button(page, "king of hearts, 9 tricks")).toBeVisible();
  await expect(button(page, "8 of hearts, 8 tricks, played")).toBeVisible();
  await expectAccessible(page);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("people who share a device never see each other's cards", async ({ page }) => {
  await sitDown(page, { West: "Person" });
  await page.goto(DEAL);
  await expect(page.getByText("Pass the device to West.")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  await button(page, "Show West’s cards").click();
  await button(page, "5 of spades").click();
  await expect(page.getByText("Pass the device to South.")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  await button(page, "Show South’s cards").click();
  await expect(button(page, "ace of spades")).toBeEnabled();
});

test("Expert plays from a worker that ends on leaving the table", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.samples = 0;
    globalThis.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", ({ data }) => {
          globalThis.samples += JSON.parse(data).Choice?.choice.samples ?? 0;
        });
      }
    };
  });
  await sitDown(page, { West: "Expert", East: "Expert" });
  await page.goto(DEAL);
  await expect(playable(page).first()).toBeVisible();
  await expect.poll(() => page.evaluate(() => globalThis.samples)).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("link", { name: "Veranda home" }).click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test("Expert plays as Club when its engine cannot load", async ({ page, site, faults }) => {
  site.refuse = (file) => file.includes("whist_engine");
  await sitDown(page, { West: "Expert" });
  await page.goto(DEAL);
  await expect(page.getByText("so it is playing as Club")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("West leads the king of spades.");
  await page.close();
  faults.length = 0;
});

test("the daily deal follows the date, and no link costs the game", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 59));
  await sitDown(page);
  await playable(page).first().click();
  await page.getByRole("link", { name: "Daily deal" }).click();
  await expect(page.getByText("1 January 2027")).toBeVisible();
  await expect(button(page, "king of diamonds")).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 0, 2, 0, 1));
  await playOut(page);
  await button(page, "Statistics").click();
  await expect(page.getByRole("dialog").getByRole("definition")).toHaveText(["1", "1", "1", "–"]);
  await page.keyboard.press("Escape");

  await page.goto(DEAL.slice(0, -9));
  await expect(page.getByText("This link is incomplete")).toBeVisible();
  await button(page, "Back to the game").first().click();
  await expect(hand(page)).toHaveCount(12);
});
