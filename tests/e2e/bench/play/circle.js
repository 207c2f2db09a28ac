import { readFileSync } from "node:fs";
import { button } from "../../support/controls.js";
import { projectFile } from "../../support/paths.js";

/** @type {import("../smooth.js").Scenario[]} */
export default [
  {
    name: "circle",
    route: readFileSync(projectFile("tests/cases/circle/family.link"), "utf8").trim(),
    ready: (page) => button(page, "Earlier"),
    async play(user, page) {
      await user.step("turn the days");
      for (const name of ["Earlier", "Earlier", "Later"]) await user.click(button(page, name));
      await user.step("change the period");
      for (const name of ["Week", "Month", "Day"]) await user.click(page.getByRole("radio", { name }));
      await user.step("rename a player");
      await user.click(page.getByRole("button", { name: /^Edit/ }).first());
      await user.fill(page.getByRole("textbox", { name: "New name" }), "Gran\n");
      await user.lookAt(["Help"], "Close");
    },
  },
];
