import { button } from "../../support/controls.js";
import { projectFile } from "../../support/paths.js";
import { answers, cell } from "../../support/words.js";

/**
 * @param {import("../../support/user.js").User} user
 * @param {number[][]} ends The row and column of each.
 */
async function dragAcross(user, ends) {
  await user.find(user.page.getByRole("grid"));
  const [from, to] = ends.map((end) => cell(user.page, end));
  await user.drag(await user.find(from), await user.find(to));
}

/** @type {import("../smooth.js").Scenario[]} */
export default [
  {
    name: "words-hunt",
    route: "#/words",
    ready: (page) => page.getByText("Total score"),
    async play(user, page) {
      await user.step("type words");
      await user.fill(page.getByRole("textbox", { name: "Word" }), "noodle\ngeek\ncloud\n");
      await user.step("drag a word");
      await dragAcross(user, [[6, 5], [6, 9]]);
      await user.see(page.getByText("SHEEP is found"));
      await user.step("take a hint");
      await user.click(button(page, "Hint"));
      await user.see(page.getByText("letters starts at"));
      await user.step("end the game");
      await user.click(button(page, "End game"));
      await user.step("show every word");
      await user.click(button(page, "Show every word"));
      await user.see(page.getByText("Best possible"));
      await user.click(page.locator(".words-chips button").first());
      await user.step("show the joker's words");
      await user.click(page.getByText("With the joker:"));
      await user.lookAt(["Best scores", "Help", "Print or share"], "Escape");
      await user.step("open New game");
      await user.click(button(page, "New game"));
      await user.choose(page.getByLabel("Theme"), "Night sky");
      await user.click(page.getByRole("radio", { name: "Expert" }));
      await user.step("start a new game");
      await user.click(button(page, "Start"));
      await user.see(page.getByRole("heading", { name: "Night sky" }));
      await user.step("load a file");
      await page.getByLabel("Matrix file").setInputFiles(projectFile("public/samples/picnic.txt"));
      await user.see(button(page, "Play the file’s list instead"));
      await user.fill(page.getByRole("textbox", { name: "Word" }), "basket\n");
    },
  },
  {
    name: "words-list",
    route: "#/words/list",
    ready: (page) => page.getByRole("grid"),
    async play(user, page) {
      await user.step("take a hint");
      await user.click(button(page, "Hint"));
      await user.step("solve the daily puzzle");
      for (const ends of await answers(page)) await dragAcross(user, ends);
      await user.see(page.getByText("Solved: you found"));
      await user.step("open New game");
      await user.click(button(page, "New game"));
      await user.click(page.getByRole("radio", { name: "Expert" }));
      await user.step("start an Expert game");
      await user.click(button(page, "Start"));
      await user.see(page.getByText("0 of 22 found"));
      await user.step("tap a word's ends");
      for (const end of (await answers(page))[0]) await user.click(cell(page, end));
      await user.see(page.getByText("1 of 22 found"));
    },
  },
  {
    name: "words-make",
    route: "#/words/make",
    ready: (page) => page.getByRole("textbox", { name: "Title" }),
    async play(user, page) {
      const made = page.locator(".words-stage[aria-busy=false]");
      await user.step("try the example");
      await user.click(button(page, "Try an example"));
      await user.see(made);
      await user.step("type more words");
      await user.click(page.getByRole("textbox", { name: "Words" }));
      await user.press("ControlOrMeta+End");
      for (const word of ["lighthouse", "starfish", "deckchair"]) await user.type(`\n${word}`);
      await user.see(made);
      await user.step("open the options");
      await user.click(page.getByText("Size, shape and more"));
      await user.step("make it 20 × 20");
      await user.click(page.getByRole("switch", { name: "Automatic size" }));
      for (const side of ["Columns", "Rows"]) await user.choose(page.getByLabel(side), "20");
      await user.see(made);
      await user.step("change the shape");
      await user.choose(page.getByLabel("Shape"), "Heart");
      await user.see(made);
      await user.step("shuffle");
      await user.click(button(page, "Shuffle"));
      await user.click(page.getByRole("switch", { name: "Answers" }));
      await user.lookAt([/^Download$/, "Pupils’ link"], "Escape");
      await user.step("show the pages, with clues");
      await user.click(page.getByRole("switch", { name: "Show clues instead of words" }));
      await user.see(page.locator(".paper-preview[aria-busy=false]"));
      await user.step("make three levels");
      await user.click(page.getByText("Class set and levels"));
      await user.click(page.getByRole("switch", { name: "Three levels" }));
      await user.click(button(page, "Next page"));
      await user.step("play it");
      await user.click(button(page, "Play"));
      await user.see(page.getByText("0 of 15 found"));
      await user.step("go back to Make");
      await user.click(page.getByRole("link", { name: "Make" }));
    },
  },
  {
    name: "words-projector",
    route: "#/words/make",
    ready: (page) => page.getByRole("button", { name: /^Try an example|^Reveal all/ }),
    async play(user, page) {
      await user.step("open the projector");
      await user.click(button(page, "Try an example"));
      await user.see(page.locator(".words-stage[aria-busy=false]"));
      await user.click(button(page, "Projector"));
      await user.step("choose teams");
      await user.choose(page.getByLabel("Teams"), "3");
      await user.step("reveal words");
      for (const word of [/^bucket$/i, /^towel$/i]) await user.click(page.getByRole("button", { name: word }));
      await user.lookAt(["Pupils’ link"], "Escape");
    },
  },
  {
    name: "words-solve",
    route: "#/words/solve",
    ready: (page) => page.getByRole("textbox", { name: "Words to find" }),
    async play(user, page) {
      await user.step("try the example");
      await user.click(button(page, "Try an example"));
      await user.see(page.getByText("words found"));
      await user.step("type another word");
      await user.click(page.getByRole("textbox", { name: "Words to find" }));
      await user.press("ControlOrMeta+End");
      await user.type("\nask");
      await user.step("show a word's place");
      await user.click(page.getByRole("button", { name: "× ask" }));
    },
  },
];
