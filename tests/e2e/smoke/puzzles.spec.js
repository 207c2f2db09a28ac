// One short game of everything, with each worker at work, in the browsers other than Chromium.
import { readFileSync, writeFileSync } from "node:fs";
import { projectFile } from "../support/paths.js";
import { readPdf } from "../support/pdf.js";
import { places } from "../support/words.js";
import { expect, test } from "./test.js";

test("Five Letters has a referee and a coach", async ({ visitor }, info) => {
  const list = info.outputPath("trap.txt");
  writeFileSync(list, "batch catch hatch latch match patch");
  await visitor.open("#/wordle/unlimited");
  await visitor.sees("Your record:");
  await visitor.press("Settings");
  await visitor.press("Absurdle");
  await visitor.load(list);
  await visitor.sees("Loaded");
  await visitor.press("Close");
  await visitor.type("fuzzy\n");
  await visitor.sees("Row 1: F miss, U miss, Z miss, Z miss, Y miss");

  await visitor.press("Hint");
  await visitor.press("How many words remain?");
  await visitor.sees("6 words remain.");
  await visitor.press("Which letter would help?");
  await visitor.press("What is the best guess?");
  await visitor.sees(/Play [A-Z]{5}\. .* ends at guess 4 proved/);
  await visitor.press("Close");
  await visitor.type("blimp\ncatch\nhatch\n");
  await visitor.sees("You win in 4.");
});

test("two friends duel on one device", async ({ visitor }) => {
  const send = async (word) => {
    await visitor.sees("Your guess: empty");
    await visitor.type(`${word}\n`);
  };
  const passTo = async (name) => {
    await visitor.press(`Hide this and pass to ${name}`);
    await visitor.press(`I am ${name}`);
  };
  await visitor.open("#/wordle/friends");
  await visitor.press("Together here");
  await visitor.fill("Player 1", "Ann");
  await visitor.fill("Player 2", "Bob");
  await visitor.press("Continue");
  await visitor.press("Duel");
  await visitor.sees("sets a word for the next");
  await visitor.press("Start the game");
  await visitor.press("I am Ann");
  await send("apple");
  await passTo("Bob");
  await send("berry");
  await visitor.sees("Find the word, Bob");
  await send("crane");
  await visitor.sees("Row 1: C miss, R miss, A present");
  await send("apple");
  await passTo("Ann");
  await send("berry");
  await visitor.sees("Ann wins in 1 guess");
});

test("Lost for Words scores a loaded file", async ({ visitor }) => {
  const words = "noodle vegetable sheep stay atom pride apart heap target part cloud table geek let";
  await visitor.open("#/words");
  await visitor.sees("Total score: 0");
  await visitor.load(projectFile("tests/cases/words/same-as-sunday/utf16.txt"));
  await visitor.sees("utf16.txt");
  await visitor.fill("Word", `${words} trytruoaap `.replaceAll(" ", "\n"));
  await visitor.sees("Total score: 53");
});

test("a worksheet with Hebrew on it is written as a PDF, and prints on other paper", async ({ visitor }) => {
  await visitor.open("#/words/make");
  await visitor.fill("Words", "Title: parrot\nתוכי\nארנב\nחתול");
  await visitor.sees("· 3 words");
  for (const choice of ["A4", "Both"]) await visitor.press(choice);
  await visitor.sees("Page 1 of 2");
  const pdf = readPdf(await visitor.download("Download PDF"));
  expect(["תוכי", "חתול"].map((word) => places(pdf.pages[0].grid, word).length)).toEqual([1, 1]);
  expect(pdf.pictures()).toBeGreaterThan(0);

  if (!visitor.tab.print) return;
  const printed = readPdf(await visitor.tab.print("Letter")).pages;
  expect(printed.map(({ text }) => text.includes("parrot"))).toEqual([true, true]);
});

test("a word search is made, and a word is found in it", async ({ visitor }) => {
  await visitor.open("#/words/make");
  await visitor.fill("Words", "parrot\nrabbit\ngecko");
  const idle = () => Boolean(document.querySelector(".words-stage[aria-busy=false]"));
  await expect.poll(() => visitor.tab.evaluate(idle)).toBe(true);
  await visitor.press("Play");
  await visitor.sees("0 of 3 found");
  // A board has no letters until it has measured its room.
  await expect.poll(() => visitor.tab.evaluate(() => Boolean(document.querySelector("[role=row]")))).toBe(true);

  const cells = await visitor.tab.evaluate(() =>
    [...document.querySelectorAll("[role=row]")].map((row) =>
      [...row.children].map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return { letter: cell.textContent, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }),
    ),
  );
  const [ends] = places(cells.map((row) => row.map(({ letter }) => letter)), "gecko");
  for (const [row, column] of ends) await visitor.tab.click(cells[row][column]);
  await visitor.sees("1 of 3 found");
});

test("a patio is priced as it is typed, and has its guide", async ({ visitor }) => {
  await visitor.open("#/patio");
  await visitor.sees("$1318.80");
  await visitor.fill("Width", "3.5");
  await visitor.fill("Length", "5.5");
  await visitor.sees("$226.72");
  // WebKit reports a worker's download as a fault if a reload cuts it off.
  await visitor.press("See the guide");
  await visitor.sees(/Page 1 of \d/);
  await visitor.reload();
  await visitor.sees("$226.72");
});

test("a trick is judged", async ({ visitor }) => {
  await visitor.open("#/tricks");
  await visitor.fill("Trump suit", "H\n");
  await visitor.fill("Card", "JC\n6S\n9D\n5H\n");
  await visitor.sees("Player 4 wins");
});

test("Whist's bots play a trick, the Expert from its worker", async ({ visitor }) => {
  const deal = readFileSync(projectFile("tests/cases/whist/formats/whist-deal-1.link"), "utf8");
  await visitor.open("#/whist");
  await visitor.press("Settings");
  await visitor.press("Instant");
  await visitor.choose("East", "Expert");
  await visitor.press("Close");
  await visitor.open(`#/whist?deal=${deal.trim()}`);
  await visitor.sees("West leads the king of spades.");
  await visitor.sees("Your turn: follow spades.");
  await visitor.press("ace of spades");
  await visitor.sees("Your lead.");
  expect(await visitor.text()).not.toContain("playing as Club");
});

test("Settings changes the theme for good", async ({ visitor }) => {
  const ink = () => visitor.tab.evaluate(() => getComputedStyle(document.body).color);
  await visitor.open("");
  await visitor.press("Settings");
  await visitor.press("Light");
  const light = await ink();
  await visitor.press("Dark");
  await expect.poll(ink).not.toBe(light);
  const dark = await ink();
  await visitor.reload();
  expect(await ink()).toBe(dark);
});

test("after one visit, a page, its worker and its word list load offline", async ({ visitor, site }) => {
  await visitor.open("");
  await visitor.sees("Ready for offline use");
  await site.stop();
  await visitor.reload();
  await visitor.press("Five Letters");
  await visitor.sees("Your record:");
  await visitor.type("tarse\n");
  await visitor.sees(/Row 1: T \w+, A \w+, R \w+, S \w+, E \w+/);
});

test("an error in the page is noticed", async ({ visitor }) => {
  await visitor.open("");
  await visitor.tab.evaluate(() => void setTimeout(() => document.missing.property));
  await expect.poll(visitor.tab.takeFaults).toEqual([expect.stringContaining("TypeError")]);
});
