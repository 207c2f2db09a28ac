// Steps that the Five Letters specs share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { DIST, VERANDA_BIN } from "./paths.js";
import { test as base, expect } from "./test.js";

export const rows = (page) => page.getByRole("main").getByRole("img", { name: /^Row \d+:/ });

/** The marks of each played row, as the console writes them. */
export async function marks(page) {
  const names = await rows(page).evaluateAll((all) => all.map((row) => row.ariaLabel));
  const symbols = { hit: "O", present: "?", miss: "_" };
  return names.map((name) => name.match(/hit|present|miss/g).map((m) => symbols[m]).join(""));
}

export const result = (page) => page.getByRole("region", { name: "Result" });

/** Opens a route and waits until its game has a referee. */
export async function open(page, route = "#/wordle") {
  await page.goto(route);
  await expect(page.getByText(/^Your record:/)).toBeVisible();
}

/** Types guesses as fast as the browser takes them. */
export const type = (page, ...words) => page.keyboard.type(words.map((w) => `${w}\n`).join(""));

/** Plays guesses that will all be accepted, and waits for their rows. */
export async function play(page, ...words) {
  const before = await rows(page).count();
  await type(page, ...words);
  await expect(rows(page)).toHaveCount(before + words.length);
}

/** Changes settings as a player would. `list` is the text of a word list file. */
export async function configure(page, { host, difficulty, list, menus = {} }) {
  await page.getByRole("button", { name: "Settings" }).click();
  const dialog = page.getByRole("dialog");
  for (const name of [host, difficulty].filter(Boolean)) {
    await dialog.getByRole("radio", { name }).check();
  }
  for (const [name, label] of Object.entries(menus)) {
    await dialog.getByRole("combobox", { name }).selectOption({ label });
  }
  if (list) {
    const file = { name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(list) };
    await dialog.getByLabel("Word list file").setInputFiles(file);
    await expect(dialog.getByText(/^Loaded/)).toBeVisible();
  }
  await dialog.getByRole("button", { name: "Close" }).click();
  await dialog.waitFor({ state: "detached" });
}

export async function giveUp(page) {
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Show the word" }).click();
}

/** A figure of the record beside the board. */
export const figure = (page, name) =>
  page.getByRole("complementary").getByText(name, { exact: true }).locator("+ dd");

/** Runs the real `veranda serve` on loopback. */
export async function startServer({ port = 0, options = [] } = {}) {
  const process = spawn(VERANDA_BIN, ["serve", "--port", `${port}`, "--dir", DIST, ...options]);
  const exited = once(process, "exit");
  const failed = exited.then(() => Promise.reject(new Error("veranda serve ended at once")));
  const [line] = await Promise.race([once(process.stdout, "data"), failed]);
  const url = new URL(String(line).match(/http\S+/)[0]);
  const stop = async () => {
    process.kill();
    await exited;
  };
  return { url: url.href, host: url.host, port: url.port, stop };
}

export const test = base.extend({
  /** Starts servers, and stops them after the test. */
  // eslint-disable-next-line no-empty-pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
});
