// Starts a browser with WebRTC as its users have it: local addresses hidden behind mDNS names, no
// camera, and no link over loopback. A host reaches nothing, so no service needs switching off.
import puppeteer from "puppeteer-core";
import { DESKTOP } from "../smoke/visitor.js";

/** @typedef {keyof typeof BROWSERS} Name */

/** ./dev sets each variable when it finds that program. */
export const BROWSERS = {
  chromium: {
    variable: "CHROMIUM",
    options: {
      browser: "chrome",
      // Only root can build the lab, and Chromium has no sandbox for root.
      args: ["--no-sandbox", "--disable-gpu"],
      // A hidden page is to be slowed down as it is for a user.
      ignoreDefaultArgs: [
        "--disable-background-timer-throttling",
        "--disable-backgrounding-occluded-windows",
        "--disable-renderer-backgrounding",
      ],
    },
  },
  firefox: { variable: "FIREFOX", options: { browser: "firefox" } },
};

/** @param {Name} name */
export function launch(name) {
  const { variable, options } = BROWSERS[name];
  const executablePath = process.env[variable];
  return puppeteer.launch({ ...options, executablePath, defaultViewport: DESKTOP, timeout: 120_000 });
}
