// Steps that the Whist specs and benchmarks share.
import { button } from "./controls.js";
import { expectFocusShown, tabTo } from "./keyboard.js";
import { expect } from "./test.js";

export const hand = (page) => page.getByRole("toolbar").getByRole("button");
export const playable = (page) => page.locator(".fan button:not([aria-disabled])");

/** Opens the table at full speed, with `seats` changed from one person and three Club players. */
export async function sitDown(page, seats = {}, site = "") {
  await page.goto(`${site}#/whist`);
  await button(page, "Settings").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Instant").check();
  for (const [seat, label] of Object.entries(seats)) {
    await dialog.getByLabel(seat, { exact: true }).selectOption({ label });
  }
  await button(page, "Close").click();
}

/** Plays South's remaining cards with Enter alone: focus returns to a legal card each turn. */
export async function playOut(page) {
  await tabTo(page, playable(page).and(page.locator("[tabindex='0']")));
  for (let left = await hand(page).count(); left > 0; left--) {
    await expect(hand(page)).toHaveCount(left);
    await playable(page).and(page.locator(":focus")).waitFor();
    await expectFocusShown(page);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("link", { name: "Review the hand" })).toBeVisible();
}
