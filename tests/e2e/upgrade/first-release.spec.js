// The real site of version 1, with a game under way in every puzzle, is updated to this one.
import { button } from "../support/controls.js";
import { DIST } from "../support/paths.js";
import { expect, test } from "../support/test.js";
import { hand, playable } from "../support/whist.js";
import { configure, figure, play, rows } from "../support/wordle.js";

test.use({ serviceWorkers: "allow", timezoneId: "UTC" });

async function enter(page, name, ...texts) {
  for (const text of texts) {
    await page.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
}

const startWord = async (page, ...guesses) => {
  await page.getByText(/^Your record/).waitFor();
  await play(page, ...guesses);
};

/** By its route: what to do in version 1, and what both versions then show. */
const GAMES = {
  "#/wordle/daily?date=2026-03-07": [(page) => startWord(page, "crane", "donor"), (page) => page.getByText("You win in 2.").first()],
  "#/wordle": [(page) => startWord(page, "sloth"), (page) => page.getByRole("img", { name: /^Row 1: S miss, L present/ })],
  "#/wordle/unlimited": [
    async (page) => {
      await configure(page, { host: "Cheating", list: "hello world quite fancy fresh panic" });
      await page.getByText("Cheating host · own list").waitFor();
      await startWord(page, "hello");
    },
    (page) => page.getByRole("img", { name: /^Row 1: H miss, E miss/ }),
  ],
  "#/wordle/solver": [(page) => enter(page, "Guess", "crane"), (page) => page.getByRole("group", { name: "Row 1, CRANE" })],
  "#/words": [(page) => enter(page, "Word", "noodle", "geek"), (page) => page.getByText("Total score: 20")],
  "#/words/list": [
    async (page) => enter(page, "Word", await page.locator(".words-list li").first().innerText()),
    (page) => page.getByText(/^1 of \d+ found/),
  ],
  "#/words/make": [(page) => page.getByRole("textbox", { name: "Words" }).fill("parrot\nrabbit\ngecko"), (page) => page.getByText("· 3 words")],
  "#/patio": [
    async (page) => {
      await enter(page, "Width", "3.5");
      await enter(page, "Length", "5.5");
    },
    (page) => page.getByText("$226.72").first(),
  ],
  "#/tricks": [
    async (page) => {
      await enter(page, "Trump suit", "H");
      await enter(page, "Card", "JC", "6S", "9D", "5H");
    },
    (page) => page.getByRole("heading", { name: "Player 4 wins" }),
  ],
  "#/whist": [(page) => playable(page).first().press("Enter"), (page) => playable(page).first()],
};

test("version 1, with games under way, updates to this release and loses nothing", async ({ page, site }) => {
  await page.clock.setFixedTime(new Date("2026-03-08T12:00:00Z"));
  site.dir = process.env.FIRST_RELEASE_DIST;
  for (const [route, [start, shown]] of Object.entries(GAMES)) {
    await page.goto(route);
    await start(page);
    await expect(shown(page)).toBeVisible();
  }
  await expect(hand(page)).toHaveCount(12);
  await playable(page).first().waitFor();
  const cards = () => hand(page).evaluateAll((all) => all.map((card) => card.ariaLabel).sort());
  const held = await cards();
  await page.goto("#/");
  await expect(page.getByText("Ready for offline use")).toBeVisible();

  site.dir = DIST;
  await page.reload();
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  await expect(page.getByRole("link", { name: /^Today’s word On guess 2/ })).toBeVisible();
  await site.stop();
  for (const [route, [, shown]] of Object.entries(GAMES)) {
    await page.goto(route);
    await expect(shown(page)).toBeVisible();
  }
  expect(await cards()).toEqual(held);

  await page.goto("#/wordle/unlimited");
  await startWord(page, "fancy", "panic");
  await expect(rows(page)).toHaveCount(3);
  await page.goto("#/wordle");
  await page.getByRole("button", { name: /^Archive/ }).waitFor();
  await startWord(page, "while");
  await expect(figure(page, "Streak")).toHaveText("1");
  await expect(figure(page, "Won")).toHaveText("2");
});
