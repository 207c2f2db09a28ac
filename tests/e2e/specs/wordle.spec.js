import { button, expectAccessibleDialogs, withoutClipboard } from "../support/controls.js";
import { activate, expectFocusShown, tabTo } from "../support/keyboard.js";
import { expect, expectAccessible, test } from "../support/test.js";
import {
  configure, figure, giveUp, marks, open, play, result, rows, type,
} from "../support/wordle.js";
import { crash, crashOn } from "../support/workers.js";

const EIGHT = "HELLO WORLD QUITE FANCY FRESH PANIC CRAZY BUGGY".replaceAll(" ", "\n");
const draft = (page) => page.getByRole("img", { name: /^Your guess/ });

test("both cheating-host examples play out", async ({ page }) => {
  await open(page);
  await configure(page, { host: "Cheating", list: EIGHT });
  await play(page, "hello", "world", "fresh", "crazy", "quite", "fancy");
  expect(await marks(page)).toEqual(["_____", "_____", "_____", "?_?__", "__?__", "_OO?_"]);
  await expect(result(page)).toContainText("You lose. The word was PANIC.");

  await configure(page, { list: `${EIGHT}\nSCARE` });
  await expect(rows(page)).toHaveCount(0);
  await play(page, "BUGGY", "CRAZY");
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(1);
  await play(page, "SCARE", "WORLD");
  expect(await marks(page)).toEqual(["_____", "___?_", "OOOOO"]);
  await expect(result(page)).toContainText("You win in 3.");
  await expect(figure(page, "Played")).toHaveText("2");
  await expectAccessible(page);
  await expectAccessibleDialogs(page, "Statistics");
});

test("rows, key marks and hard mode survive a reload", async ({ page }) => {
  await open(page);
  await configure(page, { difficulty: "Hard", list: "cynic" });
  await play(page, "CYCLE");
  const name = "Row 1: C hit, Y hit, C present, L miss, E miss";
  await expect(page.getByRole("region", { name: "Notices" })).toContainText(name);

  await page.reload();
  await expect(page.getByRole("img", { name })).toBeVisible();
  await expect(button(page, "C, hit")).toBeVisible();
  await type(page, "CYSTS");
  await expect(page.getByText("The guess needs two Cs.")).toBeVisible();
  await expectAccessible(page);
  await expectAccessibleDialogs(page, /^Game options/, "Give up");

  await configure(page, { difficulty: "Normal" });
  await play(page, "");
  await configure(page, { difficulty: "Strict" });
  await play(page, "ELBOW");
});

test("only keys that are meant for the board reach it", async ({ page }) => {
  await open(page);
  await page.keyboard.press("Control+b");
  await page.keyboard.press("Meta+l");
  await button(page, "Help").click();
  await page.keyboard.type("abc");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(draft(page)).toHaveAccessibleName("Your guess: empty");

  for (const key of [..."TARSX", "Backspace", "E"]) await button(page, key).click();
  await play(page, "");
  await expect(draft(page)).toHaveAccessibleName("Your guess: empty");
  await type(page, "zzzzz");
  await expect(page.getByText("Not in the word list.")).toBeVisible();
  await expect(rows(page)).toHaveCount(1);
});

test("a day of the archive is won by keyboard alone, and the focus always shows", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 3, 2, 12));
  await open(page);
  await expectAccessible(page);
  await activate(page, button(page, /^Archive/));
  await activate(page, button(page, "Previous month"));
  await activate(page, button(page, "Next month"));
  await expect(button(page, "Previous month")).toBeFocused();
  await page.keyboard.press("Enter");
  await activate(page, page.getByRole("link", { name: /^8 March/ }));
  await expect(button(page, /^Archive: 8 March/)).toBeVisible();
  await expectFocusShown(page);
  await play(page, "CRANE");
  await activate(page, button(page, "Hint"), "Shift+Tab");
  await activate(page, button(page, "How many words remain?"));
  await page.keyboard.press("Escape");
  await expect(button(page, "Hint")).toBeFocused();
  await play(page, "WHILE");
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
  await activate(page, button(page, "Review"));
  await expect(page.getByText("Average skill")).toBeVisible();
  await page.keyboard.press("Escape");

  await activate(page, page.getByRole("link", { name: "Unlimited" }), "Shift+Tab");
  await expect(button(page, /^Game options: Honest/)).toBeVisible();
  await tabTo(page, button(page, "W"));
  await page.keyboard.press("Space");
  await play(page, "HATS");
  await activate(page, button(page, "Give up"), "Shift+Tab");
  await activate(page, button(page, "Show the word"));
  await expect(result(page)).toContainText("You lose.");
  await expectFocusShown(page);
  await button(page, "New game").waitFor();
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveCount(0);
});

test("a press that was meant for the last move leaves the result on show", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await configure(page, { host: "Mystery", list: "CYNIC" });
  await play(page, "CANDY");
  await page.clock.pauseAt(Date.now() + 600_000);
  await type(page, "CYNIC");
  await expect(result(page)).toContainText("You win in 2.");
  await expect(button(page, "It cheated")).toBeHidden();
  await page.clock.runFor(2000);
  await button(page, "It cheated").dblclick();
  await expect(result(page)).toContainText(/Right|Wrong/);
  await page.keyboard.press("Enter");
  await expect(button(page, "New game")).toBeHidden();
  await page.clock.runFor(2000);
  await button(page, "New game").waitFor();
  await expect(rows(page)).toHaveCount(2);
});

test("rounds, word length, layout and any letters are options", async ({ page }) => {
  const lists = new Set();
  page.context().on("request", (request) => lists.add(request.url().match(/guesses-\d|$/)[0]));
  await open(page, "#/wordle/unlimited");
  await configure(page, { menus: { Rounds: "1", "Word length": "8", Keyboard: "AZERTY" } });
  await expect(page.getByRole("group", { name: "Keyboard" })).toContainText(/^AZERTYUIOP/);
  await play(page, "VERANDAS");
  await expect(result(page)).toContainText(/The word was [A-Z]{8}\./);
  expect([...lists].filter(Boolean)).toEqual(["guesses-5", "guesses-8"]);

  await configure(page, { host: "Absurdle", menus: { Rounds: "No limit", "Word length": "4" } });
  await page.getByRole("button", { name: /^Game options/ }).click();
  await page.getByRole("switch", { name: "Accept any letters" }).check();
  await page.keyboard.press("Escape");
  await play(page, ...Array(12).fill("qqqq"));
  await expect(draft(page)).toBeInViewport({ ratio: 0.9 });
});

test("own lists are named, kept, and refused with a reason", async ({ page }) => {
  await open(page);
  await configure(page, { list: "word\r\nCynic\r\ncynic\r\ncat\r\n" });
  await button(page, "Settings").click();
  await page.getByLabel("List name").fill("<b>Class 4</b>");
  await button(page, "Paste").click();
  await page.getByLabel("Paste or type here").fill("1, 2, 3");
  await button(page, "Load").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await button(page, "Settings").click();
  const chosen = page.getByRole("combobox", { name: "Word list" });
  await expect(chosen).toHaveValue("<b>Class 4</b> (1 word)");
  await chosen.press("ArrowUp");
  await expect(page.getByLabel("List name")).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await expect(chosen).toBeFocused();
  await expectAccessibleDialogs(page, "Paste", "Delete");
  await button(page, "Delete").click();
  await button(page.getByRole("dialog", { name: "Are you sure?" }), "Delete").click();
  await expect(chosen).toHaveValue("Built-in");
});

test("Mystery asks for a call, and two tabs both count", async ({ page, context }) => {
  await open(page);
  await configure(page, { host: "Mystery", list: "CYNIC" });
  const other = await context.newPage();
  await open(other, "#/wordle/unlimited");
  await play(page, "CYNIC");
  await page.reload();
  await button(page, "It cheated").waitFor();
  await expectAccessible(page);
  await button(page, "It cheated").click();
  await expect(result(page)).toContainText(/Right: the host cheated|Wrong: the host was honest/);

  await button(other, "New game").click();
  await expect(rows(other)).toHaveCount(0);
  await play(other, "CANDY");
  await giveUp(other);
  await expect(figure(page, "Played")).toHaveText("2");
  await expect(figure(page, "Win rate")).toHaveText("50%");
  await expect(page.getByText(/Right calls on the host: [01] of 1/)).toBeVisible();
});

test("two tabs keep each other's games, results and lists", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "#/wordle/daily?date=2026-03-07");
  await open(other, "#/wordle/daily?date=2026-03-08");
  await play(page, "CRANE");
  await play(other, "WHILE");
  await expect(figure(page, "Played")).toHaveText("1");
  await play(page, "DONOR");
  await expect(figure(other, "Won")).toHaveText("2");
  await other.reload();
  await expect(result(other)).toContainText("You win in 1.");

  await configure(page, { list: "CYNIC" });
  await configure(other, { list: "PORCH TORCH" });
  await page.reload();
  await button(page, "Settings").click();
  const lists = page.getByRole("combobox", { name: "Word list" }).getByRole("option");
  await expect(lists).toHaveText(["Built-in", "mine (1 word)", "mine 2 (2 words)"]);
});

test("a challenge link hides its word, and the result shares no letters", async ({ page }) => {
  await withoutClipboard(page);
  await page.goto("#/wordle/challenge");
  await page.getByLabel("Your word").fill("Zoe");
  await button(page, "Make the link").click();
  await expect(page.getByRole("alert")).toHaveText("A word has 4 to 8 letters, not 3.");
  await expectAccessible(page);
  await page.getByLabel("Your word").fill("Zainab");
  await button(page, "Make the link").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).not.toMatch(/zainab/i);
  await expectAccessible(page);

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("This link is incomplete");
  await expectAccessible(page);
  await open(page, link);
  await play(page, "BANANA", "ZAINAB");
  await button(page, "Share").click();
  const shared = `Five Letters challenge 2/6\n🟠🟪🟠🟠▫️▫️\n🟪🟪🟪🟪🟪🟪\n${link}`;
  await expect(page.getByLabel("Copy this")).toHaveValue(shared);
  await expectAccessible(page);
});

test("a referee that cannot load says so, and can be tried again", async ({ page, site }) => {
  site.refuse = (file) => file.includes("guesses-5");
  await page.goto("#/wordle");
  await expect(page.getByRole("alert")).toContainText("The word list could not be loaded.");
  site.refuse = () => false;
  await button(page, "Try again").click();
  await play(page, "TARSE");
});

test("a referee that dies costs neither the game nor the guess", async ({ page, site, faults }) => {
  site.refuse = (file) => file.endsWith("wordle_referee_bg.wasm");
  await page.goto("#/wordle/daily?date=2026-03-08");
  await expect(page.getByRole("alert")).toContainText("could not start");
  faults.length = 0;
  site.refuse = () => false;
  await button(page, "Try again").click();
  await play(page, "CRANE");

  // Between moves, another takes its place unasked.
  await crash(page, "wordle_referee", faults);
  await play(page, "SLOTH");

  await crashOn(page, "WHILE");
  await type(page, "WHILE");
  await expect(page.getByRole("alert")).toContainText("Nothing is lost");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(draft(page)).toHaveAccessibleName("Your guess: W H I L E");
  await play(page, "");
  await expect(result(page)).toContainText("You win in 3.");
});
