// Finding and checking the controls that every page has.
import { expectAccessible } from "./test.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Opens the dialog of each named button, checks it, and closes it with Escape. */
export async function expectAccessibleDialogs(page, ...names) {
  for (const name of names) {
    await button(page, name).last().waitFor();
    const opened = page.locator("dialog").nth(await page.locator("dialog").count());
    await button(page, name).last().click();
    await opened.waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await opened.waitFor({ state: "detached" });
  }
}

/** Without a clipboard, as on plain HTTP, sharing shows its text in a dialog. */
export const withoutClipboard = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
