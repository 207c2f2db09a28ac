import { button } from "../support/controls.js";
import { expect, test } from "../support/test.js";
import { make } from "../support/words.js";

test("one press plays a word search's list as Five Letters, each word at its own length", async ({ page }) => {
  await make(page, "Title: Pets\npony\nsea lion\ncat");
  await button(page, "Play as Five Letters").click();
  await expect(page.getByText("4 to 8 letters (1): cat.")).toBeVisible();
  const left = new Map([[4, "pony"], [7, "sealion"]]);
  for (const [place, next] of [["1 of 2", "Next word"], ["2 of 2", "See your result"]]) {
    await page.getByText(`Pets · ${place}`).waitFor();
    await page.reload();
    const row = page.locator(".wordle-play:not([aria-busy]) .wordle-row").first();
    await row.waitFor();
    const length = await row.locator(".wordle-tile").count();
    await page.keyboard.type(`${left.get(length)}\n`);
    left.delete(length);
    await page.getByText("You win in 1.").first().waitFor();
    await page.getByRole("link", { name: next }).click();
  }
  await expect(page.getByText("You guessed 2 of 2 words.")).toBeVisible();
});
