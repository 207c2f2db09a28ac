import { allSee, FRIENDS, player, press, send, setUp, test } from "../support/rooms.js";
import { expect, expectAccessible } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

test("one device hides each board, survives a reload, and works offline", async ({ page, site }) => {
  await page.goto(FRIENDS);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await site.stop();
  await expectAccessible(page);
  await press(page, "On this device");
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
  await page.getByRole("textbox", { name: "Player 2" }).fill("<b>Bob</b>");
  await press(page, "Continue");
  await setUp(page, { mode: "Duel" });
  await expect(page.getByRole("list", { name: "Rules" })).toContainText("sets a word for the next");
  await expectAccessible(page);
  await press(page, "Start the game");

  const passTo = async (name) => {
    await press(page, `Hide this and pass to ${name}`);
    await expect(page.getByRole("main").getByRole("img")).toHaveCount(0);
    await press(page, `I am ${name}`);
  };
  await press(page, "I am Ann");
  await send(page, "qqqqq");
  await expect(page.getByText("Not in the word list.")).toBeVisible();
  for (let letter = 0; letter < 5; letter++) await page.keyboard.press("Backspace");
  await send(page, "apple");
  await passTo("<b>Bob</b>");
  await send(page, "berry");
  await allSee([page], "Find the word, <b>Bob</b>");
  await send(page, "crane");
  await expect(page.getByRole("img", { name: /^Row 1: C miss, R miss, A present/ })).toBeVisible();

  const saved = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  await page.reload();
  await press(page, "I am Ann");
  expect(await page.content()).not.toMatch(/berry|crane|C miss/i);
  expect(await saved()).not.toMatch(/apple|berry/i);
  await send(page, "berry");
  await passTo("<b>Bob</b>");
  await expect(page.getByRole("img", { name: /^Row 1: C miss/ })).toBeVisible();
  await send(page, "apple");
  await allSee([page], "Ann wins in 1 guess");
  await expect(player(page, "Ann")).toContainText("2 points");

  const copy = await page.context().newPage();
  await copy.goto(page.url());
  await expect(copy.getByRole("alert")).toContainText("open in another tab");
  await copy.close();

  await setUp(page, { mode: "Together", list: ["porch"] });
  await press(page, "Rematch");
  await allSee([page], "Your turn, <b>Bob</b>");
  await send(page, "torch");
  await allSee([page], "Your turn, Ann");
  await send(page, "porch");
  await allSee([page], "Solved together in 2 guesses");
  await expect(player(page, "Ann")).toContainText("4 points");
});
