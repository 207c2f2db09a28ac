// Each kind of interruption, once in each kind of game.
import { button } from "../support/controls.js";
import { field, plan } from "../support/patio.js";
import { allSee, confirm, FRIENDS, press, send, setUp } from "../support/rooms.js";
import { deleteAllData, downloaded, fillStorage, importBackup, savedItems, stored } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { hand, playable, sitDown } from "../support/whist.js";
import * as wordle from "../support/wordle.js";
import * as words from "../support/words.js";

const text = (page, shown) => expect(page.getByText(shown).first()).toBeVisible();
/** In feet. The second move has more digits, or it would fit in storage that is full. */
const WIDTHS = [10, 11, 40, 41];
const GUESSES = ["TARSE", "SOARE", "AAHED"];

/**
 * `move` makes a game's first, second or third move, and `shows` waits until so many are on show.
 * `another` leaves it for an untouched game. `shelf` is the button that lists what is saved.
 */
const GAMES = {
  "Five Letters": {
    route: "#/wordle",
    move: (page, number) => wordle.type(page, GUESSES[number - 1]),
    async shows(page, moves) {
      await text(page, /^Your record:/);
      await expect(wordle.rows(page)).toHaveCount(moves);
    },
    another: (page) => page.getByRole("link", { name: "Unlimited" }).click(),
  },
  "a hunt": {
    route: "#/words",
    shelf: "Saved puzzles",
    move: (page, number) => words.type(page, ["NOODLE", "SHEEP", "ATOM"][number - 1]),
    shows: (page, moves) => text(page, `Total score: ${[0, 14, 19, 23][moves]}`),
    another: (page) => words.upload(page, "CAT\nDOG"),
  },
  "a word list": {
    route: "#/words/list",
    shelf: "Saved puzzles",
    async move(page, number) {
      const list = page.getByRole("list", { name: "To find" }).getByRole("listitem");
      await words.type(page, await list.nth(number).textContent());
    },
    shows: (page, moves) => text(page, new RegExp(`^${moves} of \\d+ found`)),
    async another(page) {
      await button(page, "New game").click();
      await button(page, "Start").click();
    },
  },
  "a patio": {
    route: "#/patio",
    shelf: "Projects",
    move: (page, number) => field(page, "Width").fill(`${WIDTHS[number]}`),
    shows: (page, moves) => expect(plan(page)).toHaveAccessibleName(new RegExp(`${WIDTHS[moves]} ft × 12 ft`)),
    async another(page) {
      await button(page, "Projects").click();
      await button(page, "New patio").click();
    },
  },
  "the trick judge": {
    route: "#/tricks",
    move: (page, number) => button(page, ["hearts", "ace of spades", "2 of spades"][number - 1]).click(),
    shows: (page, moves) => text(page, moves === 0 ? "Choose trumps" : `Player ${moves} to play`),
    another: (page) => confirm(page, "New game"),
  },
  Whist: {
    route: "#/whist",
    start: sitDown,
    move: (page) => playable(page).first().click(),
    async shows(page, moves) {
      await expect(hand(page)).toHaveCount(13 - moves);
      await playable(page).first().waitFor();
    },
    another: (page) => confirm(page, "New game"),
  },
  "a match on one device": {
    route: FRIENDS,
    /** Only one tab at a time can referee it. */
    isInOneTab: true,
    async start(page) {
      await page.goto(FRIENDS);
      await press(page, "Together here");
      await press(page, "Continue");
      await setUp(page, { mode: "Together" });
      await press(page, "Start the game");
    },
    resume: (page) => page.getByRole("link", { name: "Resume the match" }).click(),
    move: (page, number) => send(page, GUESSES[number - 1]),
    async shows(page, moves) {
      await allSee([page], `Your turn, Player ${(moves % 2) + 1}`);
      await expect(wordle.rows(page)).toHaveCount(moves);
    },
  },
};

for (const [name, game] of Object.entries(GAMES)) {
  const { route, shelf = "Saved games", shows, start = (page) => page.goto(route), resume } = game;

  async function play(page, number) {
    await game.move(page, number);
    await shows(page, number);
  }

  /** Comes to the game in a tab that knows nothing of it. */
  async function arrive(page) {
    await page.goto(route);
    await resume?.(page);
    return page;
  }

  test.describe(name, () => {
    test.beforeEach(async ({ page, context }) => {
      await context.clock.setFixedTime(new Date(2027, 0, 4, 23, 50));
      await start(page);
      await shows(page, 0);
      await play(page, 1);
    });

    test("outlasts a reload, midnight, and another game", async ({ page, context }) => {
      await page.reload();
      await shows(page, 1);
      await context.clock.setFixedTime(new Date(2027, 0, 5, 0, 10));
      await play(page, 2);
      if (!game.another) return;

      await game.another(page);
      await shows(page, 0);
      await page.reload();
      await shows(page, 0);
      await button(page, shelf).click();
      await expectAccessible(page);
      await savedItems(page).first().click();
      await shows(page, 2);
    });

    test("is followed by an older tab, which then plays on from there", async ({ page, context }) => {
      const newer = await arrive(await context.newPage());
      if (game.isInOneTab) {
        // The older of the two is now the one that waits.
        await expect(newer.getByRole("alert")).toContainText("open in another tab");
        await play(page, 2);
        await page.goto("about:blank");
        await button(newer, "Try again").click();
        await shows(newer, 2);
        return play(newer, 3);
      }
      await shows(newer, 1);
      await play(newer, 2);
      await shows(page, 2);
      await play(page, 3);
      await shows(newer, 3);
    });

    test("says when storage is full, and its file brings the moves back", async ({ page }) => {
      await fillStorage(page);
      await play(page, 2);
      await expect(page.getByRole("region", { name: "Not saved" })).toContainText("storage is full");
      const file = await downloaded(page, "Download");
      await page.reload();
      await shows(page, 1);

      await page.evaluate(() => localStorage.removeItem("0"));
      await button(page, "Settings").click();
      await importBackup(page, file);
      if (game.isInOneTab) return expect(page.getByRole("main")).toContainText("Your turn");
      await shows(page, 2);
    });

    test("is not set back by an older backup, and leaves nothing when all is deleted", async ({ page }) => {
      await button(page, "Settings").click();
      const older = await downloaded(page, "Export a backup");
      await page.keyboard.press("Escape");
      await play(page, 2);
      await button(page, "Settings").click();
      await importBackup(page, older);
      await shows(page, 2);

      await deleteAllData(page);
      await (game.isInOneTab ? text(page, "Play with friends") : shows(page, 0));
      expect(await stored(page)).toEqual({});
    });
  });
}
