import { button, expectAccessibleDialogs } from "../support/controls.js";
import { activate, expectFocusShown, tabTo } from "../support/keyboard.js";
import { expect, expectAccessible, test } from "../support/test.js";

async function enter(page, name, ...entries) {
  const field = page.getByRole("textbox", { name, exact: true });
  for (const entry of entries) {
    await field.fill(entry);
    await field.press("Enter");
  }
}

test.beforeEach(({ page }) => page.goto("#/tricks"));

test("typed cards are judged, explained, tallied and resumed", async ({ page }) => {
  await enter(page, "Trump suit", "h");
  await expect(page.getByRole("alert")).toHaveText("h: suits are upper case, did you mean H?");
  await expectAccessible(page);
  await enter(page, "Trump suit", "H");
  await enter(page, "Card", "JC", "6S", "9d");
  await expect(page.getByRole("alert")).toHaveText("9d: suits are upper case, did you mean 9D?");
  await enter(page, "Card", "9D", "5H");
  await expect(page.getByText("Player 4 wins")).toBeVisible();
  await expect(page.getByText("The 5 of hearts is the only trump played")).toBeVisible();

  await page.reload();
  await expect(page.getByText("Player 4 wins")).toBeVisible();
  await enter(page, "Card", "2C", "KC", "KC", "3C");
  await expect(page.getByText("Player 2 wins")).toBeVisible();
  await expect(page.getByText("Players 2 and 3 both gave KC.")).toBeVisible();
  await expect(page.getByRole("group", { name: "Table" })).toContainText("given twice");
  await expect(page.getByRole("definition")).toHaveText(["0", "1", "0", "1"]);
  await expectAccessible(page);

  await enter(page, "Card", ".");
  await expect(page.getByText("Players 2 and 4 tie, after 2 rounds.")).toBeVisible();
  await expectAccessible(page);
  await expectAccessibleDialogs(page, "New game", "Help", "Settings");
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByText("Player 2 wins")).toBeVisible();
});

test("trumps and cards can be picked by pointer", async ({ page }) => {
  await button(page, "diamonds").click();
  await button(page, "ace of spades").click();
  await expect(page.getByText("The ace of spades is the card to beat.")).toBeVisible();
  await button(page, "diamonds").click();
  for (const rank of ["9", "10", "2"]) await button(page, `${rank} of diamonds`).click();
  await expect(page.getByText("Player 3 wins")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("Player 4 to play")).toBeVisible();
});

test("a game is picked, typed, ended and cleared by keyboard alone", async ({ page }) => {
  await activate(page, button(page, "diamonds"));
  await expect(button(page, "2 of spades")).toBeFocused();
  await activate(page, button(page, "ace of spades"), "ArrowLeft");
  await activate(page, button(page, "3 of spades"), "ArrowRight");
  await tabTo(page, page.getByRole("textbox", { name: "Card" }), "Shift+Tab");
  await page.keyboard.type("2D\nKS\n");
  await expect(page.getByText("Player 3 wins")).toBeVisible();
  await page.keyboard.type(".\n");
  await expect(page.getByText("Player 3 comes first")).toBeVisible();
  await expect(button(page, "Resume")).toBeFocused();

  await activate(page, button(page, "New game"));
  await activate(page, button(page.getByRole("dialog"), "New game"));
  await expect(page.getByRole("textbox", { name: "Trump suit" })).toBeVisible();
  await expectFocusShown(page);
});
