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
  await expect(page.getByRole("definition")).toHaveText(["0", "1", "0", "1"]);
  await expectAccessible(page);

  await enter(page, "Card", ".");
  await expect(page.getByText("Players 2 and 4 tie, after 2 rounds.")).toBeVisible();
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByText("Player 2 wins")).toBeVisible();
});

test("trumps and cards can be picked, by pointer or by keyboard", async ({ page }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("diamonds").press("Enter");
  await expect(button("2 of spades")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.getByText("The ace of spades is the card to beat.")).toBeVisible();
  await button("diamonds").click();
  for (const name of ["9 of diamonds", "10 of diamonds", "2 of diamonds"]) await button(name).click();
  await expect(page.getByText("Player 3 wins")).toBeVisible();

  await button("Undo").click();
  await expect(page.getByText("Player 4 to play")).toBeVisible();
  await button("New game").click();
  await page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await expect(page.getByRole("textbox", { name: "Trump suit" })).toBeVisible();
});
