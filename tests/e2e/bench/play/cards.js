import { button } from "../../support/controls.js";
import { playable } from "../../support/whist.js";

/** @type {import("../smooth.js").Scenario[]} */
export default [
  {
    name: "tricks",
    route: "#/tricks",
    ready: (page) => page.getByText("Rounds won"),
    async play(user, page) {
      await user.step("choose trumps");
      await user.click(button(page, "hearts"));
      await user.step("pick cards");
      for (const rank of ["9", "king", "2"]) await user.click(button(page, `${rank} of spades`));
      await user.step("show another suit");
      await user.click(button(page, "hearts"));
      await user.click(button(page, "5 of hearts"));
      await user.see(page.getByText("Player 4 wins"));
      await user.step("type rounds");
      await user.fill(page.getByRole("textbox", { name: "Card" }), "JC\n6S\n9d\n9D\nQC\nAD\nKD\n2H\n3D\n");
      await user.step("undo");
      await user.click(button(page, "Undo"));
      await user.lookAt(["Help", "Settings"], "Close");
    },
  },
  {
    name: "whist",
    route: "#/whist",
    ready: (page) => page.getByText("Score sheet"),
    async play(user, page) {
      await user.step("open Settings");
      await user.click(button(page, "Settings"));
      await user.click(page.getByRole("radio", { name: "Fast" }));
      await user.choose(page.getByRole("dialog").getByLabel("West", { exact: true }), "Expert");
      await user.click(button(page, "Close"));
      for (let trick = 1; trick <= 13; trick += 1) {
        await user.step("play the hand");
        await user.see(playable(page).first());
        if (trick === 3) {
          await user.step("take a hint");
          await user.click(button(page, "Hint"));
          await user.lookAt(["Last trick"], "Close");
          await user.step("play the hand");
        }
        await user.click(playable(page).first());
      }
      const review = page.getByRole("link", { name: "Review the hand" });
      await user.see(review);
      await user.step("open the review");
      await user.click(review);
      await user.see(page.getByText("perfect play all round"));
      await page.getByRole("progressbar").waitFor({ state: "detached" });
      await user.step("step through the review");
      for (let card = 0; card < 6; card += 1) await user.click(button(page, "Next card"));
      await user.step("leave the review");
      await user.click(page.getByRole("link", { name: "Done" }));
      await user.step("deal the next hand");
      await user.click(page.getByRole("button", { name: /Next hand|Next game/ }));
      await user.see(playable(page).first());
      await user.lookAt(["Statistics", "Help"], "Close");
    },
  },
  {
    name: "whist-lessons",
    route: "#/whist/lessons",
    ready: (page) => page.getByRole("link", { name: /Last hand wins cheaply|All lessons/ }),
    async play(user, page) {
      await user.step("open a lesson");
      await user.click(page.getByRole("link", { name: "Last hand wins cheaply" }));
      await user.step("answer");
      for (const card of ["ace of hearts", "queen of hearts"]) await user.click(button(page, card));
      await user.step("go on");
      await user.click(button(page, "Next ending"));
    },
  },
  {
    name: "whist-room",
    route: "#/whist/friends",
    ready: (page) => page.getByRole("button", { name: /^Together here|^End the match/ }),
    async play(user, page) {
      await user.step("name the players");
      await user.click(page.getByRole("button", { name: "Together here" }));
      await user.fill(page.getByRole("textbox", { name: "Player 1" }), "Ann");
      await user.fill(page.getByRole("textbox", { name: "Player 2" }), "Bob");
      await user.step("open the room");
      await user.click(button(page, "Continue"));
      await user.step("deal");
      await user.click(button(page, "Deal"));
      for (let turn = 0; turn < 4; turn += 1) {
        const show = page.getByRole("button", { name: /^Show .* cards$/ });
        await user.see(show.or(playable(page)).first());
        await user.step("show a hand");
        if (await show.isVisible()) await user.click(show);
        await user.step("play a card");
        await user.click(playable(page).first());
      }
    },
  },
];
