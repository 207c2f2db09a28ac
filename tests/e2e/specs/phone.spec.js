// On a phone, what a press brings about must be in sight, and a double tap must count once.
import { readFileSync } from "node:fs";
import { button } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { enterAs, FRIENDS, test } from "../support/rooms.js";
import { expect } from "../support/test.js";
import { hand, playable, playOut, sitDown } from "../support/whist.js";
import { make, SEA } from "../support/words.js";

test.use({ viewport: { width: 360, height: 740 } });

const WHOLE = { ratio: 0.99 };

test("the circle shows what a pasted chat added", async ({ page }) => {
  const link = (file) => readFileSync(projectFile(`tests/cases/circle/${file}`), "utf8").trim();
  await page.goto(link("family.link"));
  await page.getByText(/^Added 30 results/).waitFor();
  await button(page, "Paste").click();
  await page.getByRole("dialog").getByRole("textbox").fill(link("formats/circle.link"));
  await button(page, "Load").click();
  await expect(page.getByText(/^Added 4 results/)).toBeInViewport(WHOLE);
});

test("See the puzzle shows the top of its page", async ({ page }) => {
  await make(page, SEA.LIST);
  await page.getByRole("radio", { name: "Pages" }).check();
  await button(page, "See the puzzle").click();
  await expect(page.locator(".words-stage .words-heading")).toBeInViewport(WHOLE);
});

test("a server that Whist connects to is offered for a room of Five Letters", async ({ page, site, serve }) => {
  const server = await serve({ options: ["--allow-origin", site.url] });
  await page.goto("#/whist");
  await button(page, "Settings").click();
  const address = page.getByLabel("Server address");
  await address.evaluate((field) => field.scrollIntoView(false));
  await address.fill(server.host);
  await address.press("Enter");
  await expect(page.getByText("Connected.")).toBeInViewport(WHOLE);

  await page.goto(FRIENDS);
  await enterAs(page, "Ann", "With a room code");
  await expect(address).toHaveValue(server.url);
  await button(page, "Connect").click();
  await expect(page.locator(".rooms-code strong")).toBeInViewport();
});

test("the second tap on a way out of a finished hand does not reach what comes next", async ({ page }) => {
  const secondTap = (name) => button(page, name).dispatchEvent("click", { detail: 2 });
  await sitDown(page);
  await page.goto("#/whist/daily");
  await playOut(page);
  await page.getByRole("link", { name: "Review the hand" }).click();
  await secondTap("Next card");
  await expect(button(page, "Previous card")).toBeDisabled();

  await page.goBack();
  await page.getByRole("button", { name: /^(Play a game|Back to the game)$/ }).click();
  await playable(page).first().waitFor();
  await secondTap("Hint");
  await expect(button(page, "Hint")).toBeEnabled();
  await button(page, "Hint").click();
  await expect(button(page, "Hint")).toBeDisabled();
  await expect(hand(page)).toHaveCount(13);
});
