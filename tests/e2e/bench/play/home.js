/** @type {import("../smooth.js").Scenario[]} */
export default [
  {
    name: "home",
    route: "#/",
    ready: (page) => page.getByRole("button", { name: "Settings" }),
    async play(user, page) {
      await user.step("open Settings");
      await user.click(page.getByRole("button", { name: "Settings" }));
      await user.step("change the theme");
      await user.click(page.getByRole("radio", { name: "Dark" }));
      await user.step("close Settings");
      await user.press("Escape");
    },
  },
];
