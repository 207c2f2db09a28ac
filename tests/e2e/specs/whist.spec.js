import { readFileSync } from "node:fs";
import { button, expectAccessibleDialogs, withoutClipboard } from "../support/controls.js";
import { activate, expectFocusShown, tabTo } from "../support/keyboard.js";
import { projectFile } from "../support/paths.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { hand, playable, playOut, sitDown } from "../support/whist.js";
import { crashOn } from "../support/workers.js";

// South deals and turns the 9 of hearts. West, as Club, leads the king of spades.
const TOKEN = readFileSync(projectFile("tests/cases/whist/formats/whist-deal-1.link"), "utf8").trim();
const DEAL = `#/whist?deal=${TOKEN}`;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a linked deal has legal cards, hint, last trick, undo and resume", async ({ page }) => {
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
    await expect(hand(page)).toHaveCount(12);
    await page.reload();
    await expect(page.getByText("Your lead.")).toBeVisible();
    await button(page, "Last trick").click();
    await expect(page.getByRole("dialog").getByLabel("ace of spades, wins the trick")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "Undo").click();
    await expect(hand(page)).toHaveCount(13);
    await expect(page.getByText("Your turn: follow spades.")).toBeVisible();
    expect(page.workers()).toEqual([]);
  });
});

test("the table and each of its dialogs are accessible", async ({ page }) => {
  await withoutClipboard(page);
  await page.goto("#/whist");
  await page.getByText("Players", { exact: true }).click();
  await expectAccessible(page);
  await expectAccessibleDialogs(page, "Statistics", "Help", "Settings", "New game", "Share deal");
});

test("a game is played to its end by keyboard alone, and is scored and counted", async ({ page }) => {
  await page.goto("#/whist");
  await activate(page, button(page, "Settings"));
  await tabTo(page, page.getByRole("radio", { name: "Normal" }));
  await tabTo(page, page.getByRole("radio", { name: "Instant" }), "ArrowRight");
  await tabTo(page, page.getByRole("radio", { name: "A rubber of three" }));
  await tabTo(page, page.getByRole("radio", { name: "One game" }), "ArrowRight");
  await page.keyboard.press("Escape");
  await activate(page, button(page, "Hint"));
  await expect(button(page, /suggested$/)).toBeFocused();
  await playOut(page);
  const sheet = page.getByRole("region", { name: "Score and options" }).getByRole("cell");
  await expect(page.getByRole("link", { name: "Review 1" })).toBeVisible();
  const [tricks, us, them] = await sheet.allTextContents();
  const ours = parseInt(tricks);
  expect([Number(us), Number(them)]).toEqual([Math.max(ours - 6, 0), Math.max(7 - ours, 0)]);

  await activate(page, page.getByRole("link", { name: "Review the hand" }));
  await activate(page, button(page, "Next card"));
  await activate(page, button(page, "Previous card"), "Shift+Tab");
  await expect(button(page, "Next card")).toBeFocused();
  await activate(page, page.getByRole("link", { name: "Done" }));

  let hands = 1;
  for (const next = button(page, /Next hand|Play again/); ; hands++) {
    await expect(next).toBeFocused();
    await expectFocusShown(page);
    if ((await next.innerText()) === "Play again") break;
    await page.keyboard.press("Enter");
    await playOut(page);
  }
  await activate(page, button(page, "Statistics"), "Shift+Tab");
  const record = page.getByRole("row", { name: /^Club/ }).getByRole("cell");
  await expect(record).toHaveText(["0 of 0", /^[01] of 1$/, new RegExp(` of ${hands}$`), /^\d+\.\d$/]);
});

test("a hand that two tabs show counts once, and each hand after it counts too", async ({ page, context }) => {
  const handsCounted = async (tab, count) => {
    await button(tab, "Statistics").click();
    await expect(tab.getByRole("row", { name: /^Club/ }).getByRole("cell").nth(2)).toContainText(`of ${count}`);
    await button(tab, "Close").click();
  };
  await sitDown(page);
  const other = await context.newPage();
  await other.goto("#/whist");
  await expect(hand(other)).toHaveCount(13);
  await playOut(page);
  await handsCounted(other, 1);
  await expect(other.getByRole("link", { name: "Review the hand" })).toBeVisible();
  await handsCounted(other, 1);
  const headline = await page.locator(".whist-prompt h2").textContent();
  await sitDown(page, { South: "Club", West: "Person" });
  await expect(page.locator(".whist-prompt h2")).toHaveText(headline);
  await sitDown(page, { South: "Person", West: "Club" });
  await page.goto("#/whist/daily");
  await expect(hand(page)).toHaveCount(13);
  await playOut(page);
  await handsCounted(other, 2);
});

test("the guided hand leads to a review, whose worker is then freed", async ({ page }) => {
  await sitDown(page);
  await page.getByRole("link", { name: "Show me how" }).click();
  for (const words of ["You and North are partners", "That makes hearts trumps"]) {
    await expect(page.getByText(words)).toBeVisible();
    await button(page, "Continue").click();
  }
  for (const words of ["you must follow suit", "so you lead", "Only a trump"]) {
    await expect(page.getByText(words)).toBeVisible();
    await page.getByRole("button", { name: "suggested" }).press("Enter");
    await button(page, "Next trick").waitFor();
    if (words === "so you lead") await expectAccessible(page);
    await button(page, "Next trick").click();
  }
  await playOut(page);
  await expect(page.getByText("Your side took 8 tricks, for 2 points.")).toBeVisible();

  await crashOn(page, '"Review"');
  await page.getByRole("link", { name: "Review the hand" }).click();
  await expect(page.getByRole("alert")).toContainText("or stopped");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(page.getByText(/^(No mistakes|\d+ mistakes?) in/)).toBeVisible({ timeout: 60_000 });
  await button(page, "8 of hearts, cost 1 trick in hindsight").click();
  await expect(page.locator(".whist-prompt")).toContainText("In hindsight that cost 1 trick. Your side could take 9.");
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
  await expectAccessible(page);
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

test("Expert plays on when its engine dies in a search, and then starts another", async ({ page }) => {
  await sitDown(page, { West: "Expert", East: "Expert" });
  await crashOn(page, '"Choose"');
  await page.goto(DEAL);
  await expect(page.getByText("so it is playing as Club")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("West leads the king of spades.");
  await expect(page.getByText("Your turn: follow spades.")).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(1);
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
  await expectAccessible(page);
  await button(page, "Statistics").click();
  await expect(page.getByRole("dialog").getByRole("definition")).toHaveText(["1", "1", "1", "–"]);
  await page.keyboard.press("Escape");

  await page.goto(DEAL.slice(0, -9));
  await expect(page.getByText("This link is incomplete")).toBeVisible();
  await button(page, "Back to the game").first().click();
  await expect(hand(page)).toHaveCount(12);
});
