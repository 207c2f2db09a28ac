// The `test` of what crosses a network. It skips where the lab cannot be built, fails on any error
// in a page, and takes every lab down afterwards.
//
//   test("…", async ({ meet }) => {
//     const { visitors: [inviter, guest], lab } = await meet("nats", ["chromium", "firefox"]);
//     await inviter.open("#/wordle");
//     await guest.tab.freeze();
//   });
import { test as base, expect } from "@playwright/test";
import { whyNoBrowser, whyNoLab } from "./available.js";
import { startLab } from "./lab.js";

export { STUN, TURN } from "./internet.js";
export { expect };

/**
 * Builds a lab, and starts a browser on each of its hosts.
 * @callback Meet
 * @param {Parameters<typeof startLab>[0]} network "lan", "nats" or "symmetric"
 * @param {import("./browsers.js").Name[]} browsers "chromium" or "firefox", for each host
 * @param {import("./lab.js").Options} [options]
 * @returns {Promise<{ visitors: import("./host.js").Host["visitors"], lab: import("./lab.js").Lab }>}
 */

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  meet: async ({}, use, info) => {
    const skipIf = (reason) => {
      if (reason) console.warn(`skipped: ${reason}`);
      info.skip(Boolean(reason), reason);
    };
    skipIf(whyNoLab());
    const labs = [];
    /** @type {Meet} */
    const meet = async (network, browsers, options) => {
      browsers.map(whyNoBrowser).forEach(skipIf);
      const lab = await startLab(network, options);
      labs.push(lab);
      const visitors = await Promise.all(browsers.map((name, index) => lab.hosts[index].visit(name)));
      for (const { tab } of visitors) info.annotations.push({ type: "browser", description: tab.version });
      return { visitors, lab };
    };
    try {
      await use(meet);
      const visitors = labs.flatMap((lab) => lab.hosts).flatMap((host) => host.visitors);
      for (const { tab } of visitors) expect(await tab.takeFaults()).toEqual([]);
    } finally {
      await Promise.all(labs.map((lab) => lab.stop()));
    }
  },
});
