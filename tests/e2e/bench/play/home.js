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
      await user.step("export a backup");
      await user.click(page.getByRole("button", { name: "Export a backup" }));
      await user.see(page.getByText("The backup is in your downloads."));
      await user.step("close Settings");
      await user.press("Escape");
    },
  },
];
