// A browser's only tab, with the two ways in which its user can turn to a chat.
import { asTab } from "../smoke/puppeteer.js";

/**
 * @typedef {object} Absences
 * @property {() => Promise<unknown>} hide puts another tab in front, as on a desktop: the page is
 *   hidden and its timers slow down, but the network goes on
 * @property {() => Promise<unknown>} freeze hides the page and stops the whole browser, as a phone
 *   does: it runs nothing and sends nothing. Ask nothing of the tab until `wake`
 * @property {() => Promise<unknown>} wake undoes either
 */

/** @typedef {import("../smoke/visitor.js").Tab & Absences} LabTab */

/**
 * @param {import("puppeteer-core").Browser} browser
 * @returns {Promise<LabTab>}
 */
export async function openTab(browser) {
  const page = await browser.newPage();
  // Puppeteer gives the browser a process group of its own.
  const signal = (name) => process.kill(-browser.process().pid, name);
  let cover;
  const hide = async () => {
    cover ??= await browser.newPage();
    await cover.bringToFront();
  };
  return {
    ...(await asTab(page)),
    hide,
    async freeze() {
      await hide();
      signal("SIGSTOP");
    },
    async wake() {
      signal("SIGCONT");
      await page.bringToFront();
    },
  };
}
