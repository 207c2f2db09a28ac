import { button } from "../../support/controls.js";
import { result, rows } from "../../support/wordle.js";

/** @typedef {import("../../support/user.js").User} User */

/**
 * Taps the keys on a phone, and types on a desktop.
 * @param {User} user
 * @param {string} word
 */
async function send(user, word) {
  if (!user.hasTouch) return user.type(`${word}\n`);
  const keyboard = user.page.getByRole("group", { name: "Keyboard" });
  for (const key of [...word, "Enter"]) await user.click(keyboard.getByText(key, { exact: true }));
}

/** @type {import("../smooth.js").Scenario[]} */
export default [
  {
    name: "wordle-daily",
    route: "#/wordle/daily?date=2026-03-08",
    ready: (page) => page.getByText("Your record:"),
    async play(user, page) {
      await user.step("send guesses");
      for (const word of ["CRANE", "SLOTH"]) await send(user, word);
      await user.see(rows(page).nth(1));
      await user.step("take hints");
      await user.click(button(page, "Hint"));
      for (const name of ["How many", "Which letter", "best guess"]) {
        await user.click(page.getByRole("button", { name }));
      }
      await user.click(button(page, "Close"));
      await user.step("win");
      await send(user, "WHILE");
      await user.see(result(page));
      await user.step("read the review");
      await user.click(button(page, "Review"));
      await user.see(page.getByText("Average skill"));
      await page.getByRole("progressbar").waitFor({ state: "detached" });
      await user.click(page.getByText("The words that remained").first());
      await user.click(button(page, "Close"));
      await user.lookAt(["Statistics", "Archive", "Help", "Settings"], "Close");
    },
  },
  {
    name: "wordle-unlimited",
    route: "#/wordle/unlimited",
    ready: (page) => page.getByText("Your record:"),
    async play(user, page) {
      await user.step("choose a cheating host");
      await user.click(page.getByRole("button", { name: "Game options" }));
      await user.click(page.getByRole("radio", { name: "Cheating" }));
      await user.click(button(page, "Close"));
      await user.step("send guesses");
      for (const word of ["CRANE", "SLOTH"]) await send(user, word);
      await user.step("undo");
      await user.click(button(page, "Undo"));
      await user.step("have a word refused");
      await send(user, "QQQQQ");
      await user.step("give up");
      await user.click(button(page, "Give up"));
      await user.click(button(page, "Show the word"));
      await user.step("start a new game");
      await user.click(button(page, "New game"));
      await send(user, "ADIEU");
      await user.see(rows(page));
    },
  },
  {
    name: "wordle-solver",
    route: "#/wordle/solver",
    ready: (page) => page.getByText("Best guesses"),
    async play(user, page) {
      await user.step("type a guess");
      await user.fill(page.getByRole("textbox", { name: "Guess" }), "crane\n");
      await user.step("copy its marks");
      for (const name of ["Letter 3", "Letter 5", "Letter 5"]) {
        await user.click(page.getByRole("button", { name }));
      }
      await user.see(page.getByText("The order is estimated."));
      await user.step("show the words");
      await user.click(page.getByText("Show the words"));
      await user.step("pick a guess");
      await user.click(page.getByRole("button", { name: "Play" }).first());
      await user.click(button(page, "Remove row 2"));
      await user.step("open the options");
      await user.click(page.getByText("Options"));
    },
  },
  {
    name: "wordle-room",
    route: "#/wordle/friends",
    ready: (page) => page.getByRole("heading", { name: /^Play with friends|^Score after/ }),
    async play(user, page) {
      await user.step("name the players");
      await user.click(page.getByRole("button", { name: "Together here" }));
      await user.fill(page.getByRole("textbox", { name: "Player 1" }), "Ann");
      await user.fill(page.getByRole("textbox", { name: "Player 2" }), "Bob");
      await user.step("open the room");
      await user.click(button(page, "Continue"));
      await user.click(page.getByRole("radio", { name: "Duel" }));
      await user.click(page.getByText("More options"));
      await user.step("start the game");
      await user.click(button(page, "Start the game"));
      await user.click(button(page, "I am Ann"));
      const passTo = async (name) => {
        await user.click(button(page, `Hide this and pass to ${name}`));
        await user.click(button(page, `I am ${name}`));
      };
      await user.step("set the words");
      await send(user, "APPLE");
      await passTo("Bob");
      await send(user, "BERRY");
      await user.step("play a board");
      for (const word of ["CRANE", "APPLE"]) await send(user, word);
      await passTo("Ann");
      await user.step("finish the game");
      await send(user, "BERRY");
      await user.see(button(page, "Rematch"));
    },
  },
];
