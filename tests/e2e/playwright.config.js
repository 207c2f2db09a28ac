import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because they only bound a failure: no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "chromium", testDir: "specs" },
    // Playwright drives only its own patched builds of these, so `smoke` brings drivers of its own.
    { name: "firefox", testDir: "smoke", fullyParallel: false },
    { name: "webkit", testDir: "smoke", fullyParallel: false },
    // It needs a build of version 1, which takes too long for every run. `./dev upgrade` makes one.
    ...(process.env.FIRST_RELEASE_DIST ? [{ name: "upgrade", testDir: "upgrade" }] : []),
    { name: "network", testDir: "network", testIgnore: process.env.EVERY_PAIRING ? [] : "lab.spec.js" },
  ],
  use: {
    launchOptions: { ...launchOptions, executablePath: process.env.CHROMIUM_SHELL || launchOptions.executablePath },
    actionTimeout: 20_000,
    // Tests of offline use turn the service worker back on; the others need not wait for it.
    serviceWorkers: "block",
  },
});
