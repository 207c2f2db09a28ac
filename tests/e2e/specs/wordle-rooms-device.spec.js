import { button, expectAccessibleDialogs } from "../support/controls.js";
import { activate, expectFocusShown, tabTo } from "../support/keyboard.js";
import { allSee, FRIENDS, player, press, send, setUp, test } from "../support/rooms.js";
import { expect, expectAccessible } from "../support/test.js";
import { crash, crashOn } from "../support/workers.js";

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one device hides each board, survives a reload, and works offline", async ({ page, site }) => {
    await page.goto(FRIENDS);
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    await site.stop();
    await expectAccessible(page);
    await press(page, "Together here");
    await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
    await page.getByRole("textbox", { name: "Player 2" }).fill("<b>Bob</b>");
    await expectAccessible(page);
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
    await button(page, "I am Ann").waitFor();
    await expectAccessible(page);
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
    await expectAccessible(page);
    await expectAccessibleDialogs(page, "Give up", "End the match");

    const saved = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
    await page.reload();
    await button(page, "I am <b>Bob</b>").waitFor();
    expect(await page.content()).not.toMatch(/berry|crane|C miss/i);
    expect(await saved()).not.toMatch(/apple|berry/i);
    await press(page, "I am <b>Bob</b>");
    await expect(page.getByRole("img", { name: /^Row 1: C miss/ })).toBeVisible();
    await send(page, "apple");
    await passTo("Ann");
    await send(page, "berry");
    await page.locator(".confetti i").first().waitFor({ state: "attached" });
    await allSee([page], "Ann wins in 1 guess");
    await expect(player(page, "Ann")).toContainText("2 points");

    const copy = await page.context().newPage();
    await copy.goto(page.url());
    await expect(copy.getByRole("alert")).toContainText("open in another tab");
    await copy.close();

    await setUp(page, { mode: "Together", list: ["porch"] });
    await button(page, "Rematch").dblclick();
    await allSee([page], "Your turn, <b>Bob</b>");
    await expect(page.getByRole("region", { name: "Notices" })).not.toContainText("Finish this game");
    await send(page, "torch");
    await allSee([page], "Your turn, Ann");
    await send(page, "porch");
    await allSee([page], "Solved together in 2 guesses");
    await expect(player(page, "Ann")).toContainText("4 points");
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.getByRole("list", { name: "Score" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});

test("a match is set up, played and ended by keyboard alone", async ({ page }) => {
  const proceed = async (name) => {
    await expect(button(page, name)).toBeFocused();
    await expectFocusShown(page);
    await page.keyboard.press("Enter");
  };
  await page.goto(FRIENDS);
  await activate(page, button(page, /^Together here/));
  await activate(page, button(page, "Add a player"));
  await expect(page.getByRole("textbox", { name: "Player 3" })).toBeFocused();
  await activate(page, button(page, "Remove player 3"));
  await expect(page.getByRole("textbox", { name: "Player 1" })).toBeFocused();
  await page.keyboard.type("Ann");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Bob\n");

  await expect(button(page, "Start the game")).toBeFocused();
  await tabTo(page, page.getByRole("radio", { name: "Race" }), "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await activate(page, button(page, "Start the game"));
  await proceed("I am Ann");
  await send(page, "apple");
  await proceed("Hide this and pass to Bob");
  await proceed("I am Bob");
  await send(page, "berry");
  await allSee([page], "Find the word, Bob");
  await expectFocusShown(page);
  await activate(page, button(page, "Give up"));
  await activate(page, button(page.getByRole("dialog"), "Give up"));
  await proceed("Hide this and pass to Ann");
  await proceed("I am Ann");
  await send(page, "berry");
  await allSee([page], "Ann wins in 1 guess");
  await expectFocusShown(page);

  await activate(page, button(page, "End the match"));
  await activate(page, button(page.getByRole("dialog"), "End the match"));
  await expect(button(page, /^Together here/)).toBeFocused();
  await page.reload();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await expectAccessibleDialogs(page, /^Far apart/, /^With a room code/);
  await expect(page.getByRole("link", { name: "Resume the match" })).toHaveCount(0);
});

test("a room's referee may fail to load, or die at any time", async ({ page, site, faults }) => {
  const tryAgain = async () => {
    await expect(page.getByRole("alert")).toContainText("could not start, or stopped");
    site.refuse = () => false;
    await press(page, "Try again");
  };
  site.refuse = (file) => file.endsWith("room_referee_bg.wasm");
  await page.goto(FRIENDS);
  await press(page, "Together here");
  await press(page, "Continue");
  await tryAgain();
  faults.length = 0;
  await setUp(page, { mode: "Together", list: ["porch"] });
  await press(page, "Start the game");
  await send(page, "crane");
  await allSee([page], "Your turn, Player 2");

  await crashOn(page, "TORCH");
  await send(page, "torch");
  await tryAgain();
  await expect(page.getByRole("img", { name: /^Row 2: T miss/ })).toBeVisible();

  await crash(page, "room_referee/wordle", faults);
  await expectAccessible(page);
  await press(page, "Back to the start");
  await expectAccessible(page);
  await expectAccessibleDialogs(page, "Forget this match");
  await page.getByRole("link", { name: "Resume the match" }).click();
  await send(page, "porch");
  await allSee([page], "Solved together in 3 guesses");
});

test("a room that changes just as its player leaves does not hold them back", async ({ page }) => {
  await page.goto(FRIENDS);
  await press(page, "Together here");
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
  await page.getByRole("textbox", { name: "Player 2" }).fill("Bob");
  await press(page, "Continue");
  // The room is drawn again after the address has changed, and before the page hears of that.
  await page.getByRole("radio", { name: "Duel" }).evaluate((radio) => {
    location.hash = "#/wordle";
    radio.click();
  });
  await expect(page.getByText(/^Your record:/)).toBeVisible();
});
