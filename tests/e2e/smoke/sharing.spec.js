// What passes in and out of the page, in the browsers other than Chromium: backups, links and a room.
import { readFileSync, writeFileSync } from "node:fs";
import { projectFile } from "../support/paths.js";
import { enterAs, FRIENDS, press, send, setUp } from "../support/rooms.js";
import { startServer } from "../support/wordle.js";
import { expect, test } from "./test.js";

const fixture = (name) => readFileSync(projectFile(`tests/cases/${name}`), "utf8").trim();

test("a backup is downloaded, and brings a game back", async ({ visitor }, info) => {
  await visitor.open("#/tricks");
  await visitor.fill("Trump suit", "H\n");
  await visitor.fill("Card", "JC\n6S\n9D\n5H\n");
  await visitor.sees("Player 4 wins");
  await visitor.press("Settings");
  const backup = info.outputPath("backup.json");
  writeFileSync(backup, await visitor.download("Export a backup"));
  await visitor.tab.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
  await visitor.reload();
  await visitor.sees("Choose trumps");
  await visitor.press("Settings");
  await visitor.load(backup);
  await visitor.sees("Import this backup?");
  await visitor.press("Import");
  await visitor.sees("Imported the backup");
  await visitor.sees("Player 4 wins");
});

test("a Spanish daily is shared by a link, and other links open", async ({ visitor }) => {
  await visitor.open("#/wordle/daily?date=2026-03-08&language=es");
  await visitor.sees("Your record:");
  await visitor.type("ceder\n");
  await visitor.sees("You win in 1.");
  await visitor.tab.evaluate(() => delete Navigator.prototype.clipboard);
  await visitor.press("Share");
  await visitor.fill("Your name", "Ann");
  await visitor.press("Share");
  await visitor.sees("Copy this");
  const [own] = (await visitor.tab.evaluate(() => document.querySelector("textarea").value)).match(/#\S+/);
  await visitor.open(fixture("circle/formats/circle.link"));
  await visitor.sees("Added 4 results from Zoë <b>.");
  await visitor.open(own);
  await visitor.sees(/Ann \(you\) 1\/6 · 7 points .* Skill \d+/);
  await visitor.open(`#/words/open?p=${fixture("words/formats/link.txt")}`);
  await visitor.sees(/0 of \d+ found/);
});

test("a room on the server is shared with Chromium", async ({ visitor, page }) => {
  const server = await startServer();
  try {
    await page.goto(server.url + FRIENDS);
    await enterAs(page, "Ann", "With a room code");
    await visitor.tab.goto(`${server.url}${FRIENDS}?room=${await page.locator(".rooms-code strong").innerText()}`);
    await visitor.fill("Your name", "Bob");
    await visitor.press("Join");
    await visitor.sees("Lobby");
    await setUp(page, { mode: "Race", list: ["porch"] });
    await press(page, "Start the game");
    await visitor.sees("Your guess: empty");
    await visitor.type("torch\n");
    await expect(page.getByRole("img", { name: "Guess 1: miss, hit, hit, hit, hit" })).toBeVisible();
    await send(page, "porch");
    await visitor.reload();
    await visitor.sees("Row 1: T miss");
    await visitor.type("porch\n");
    await visitor.sees("Ann wins in 1 guess");
  } finally {
    await server.stop();
  }
});
