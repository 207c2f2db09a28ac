// The `test` of the smoke scenarios. It gives each a `visitor` in the project's browser, and fails
// it on any error in the page.
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../support/static-server.js";
import * as firefox from "./firefox.js";
import { Visitor } from "./visitor.js";
import * as webkit from "./webkit.js";

export { expect };

/** ./dev sets each variable when it finds that program. */
const DRIVERS = {
  firefox: { variable: "FIREFOX", launch: firefox.launch },
  webkit: { variable: "WEBKIT_DRIVER", launch: webkit.launch },
};

export const test = base.extend({
  program: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => {
      const { variable, launch } = DRIVERS[project.name];
      const program = process.env[variable] ? await launch(process.env[variable]) : null;
      await use(program);
      await program?.quit();
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },

  visitor: async ({ program, site }, use, info) => {
    info.skip(!program, `${DRIVERS[info.project.name].variable} is not set`);
    const tab = await program.newTab();
    info.annotations.push({ type: "browser", description: tab.version });
    try {
      await use(new Visitor(tab, site.url));
      await writeFile(info.outputPath("end.png"), await tab.screenshot());
      expect(await tab.takeFaults()).toEqual([]);
    } finally {
      await tab.close();
    }
  },
});
