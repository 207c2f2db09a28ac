// The home page's dailies, and each page's first screen on a phone.
import { readFileSync } from "node:fs";
import path from "node:path";
import { button } from "../support/controls.js";
import { tabTo } from "../support/keyboard.js";
import { DIST, projectFile } from "../support/paths.js";
import { fillStorage } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { hand, playOut, sitDown } from "../support/whist.js";
import { open, play, rows } from "../support/wordle.js";

test.use({ timezoneId: "UTC", viewport: { width: 360, height: 740 } });

const daily = (page, name) => page.getByRole("link").filter({ has: page.getByRole("heading", { name, exact: true }) });
const at = (page, day) => page.clock.setFixedTime(new Date(`2026-03-0${day}T12:00:00Z`));

test("the date and the dailies are there before any wasm", async ({ page }) => {
  await at(page, 8);
  await page.route("**/*.wasm", () => {});
  await page.goto("");
  await expect(page.getByRole("heading", { name: /^Sunday,? 8 March$/ })).toBeVisible();
  for (const name of ["Today’s word", "Today’s word search", "Today’s deal"]) await expect(daily(page, name)).toBeInViewport({ ratio: 1 });
});

test("no daily's title or line is cut short, at any width", async ({ page }) => {
  await page.goto("");
  await page.evaluate(() => document.fonts.ready);
  for (const width of [320, 340, 360, 375, 390, 430, 704, 740, 768, 1024, 1280]) {
    await page.setViewportSize({ width, height: 740 });
    const cut = await page
      .locator(".dailies :is(h3, p)")
      .evaluateAll((lines) => lines.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
    expect(cut, `at ${width} px`).toEqual([]);
  }
});

test("each daily shows its state and streak, and finishing one offers the next, by keyboard", async ({ page }) => {
  await at(page, 7);
  await open(page);
  await play(page, "donor");
  await at(page, 8);
  await page.goto("#/");
  await expect(daily(page, "Today’s word")).toHaveText(/Six guesses.*Streak 1\s*Play/s, { useInnerText: true });
  await tabTo(page, daily(page, "Today’s word"));
  await page.keyboard.press("Enter");
  await page.getByText(/^Your record/).waitFor();
  await play(page, "crane", "while");
  await expect(page.locator(".confetti i").first()).toBeAttached();
  const next = page.getByRole("link", { name: "Today’s word search" });
  await next.waitFor();
  await tabTo(page, next);
  await page.keyboard.press("Enter");
  await button(page, "Hint").click();
  await page.goto(readFileSync(projectFile("tests/cases/circle/formats/circle.link"), "utf8").trim());
  await page.getByText(/^Added/).waitFor();

  await page.goto("#/");
  await page.addInitScript(() => {
    globalThis.shifts = [];
    const note = (list) => globalThis.shifts.push(...list.getEntries().map((it) => it.value));
    new PerformanceObserver(note).observe({ type: "layout-shift", buffered: true });
  });
  await page.reload();
  await expect(daily(page, "Today’s word")).toHaveText(/Won in 2\s*Streak 2\s*✓ Done/, { useInnerText: true });
  await expect(daily(page, "Today’s word search")).toHaveText(/0 of \d+ found\s*Carry on/, { useInnerText: true });
  await expect(daily(page, "Your circle")).toContainText("Today, in the word: You 2/6 and Zoë <b> 3/6.");
  expect(await page.evaluate(() => globalThis.shifts.reduce((sum, it) => sum + it, 0))).toBeLessThan(0.005);
  await expectAccessible(page);
  await daily(page, "Today’s word").click();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.locator(".confetti i")).toHaveCount(0);
});

test("a puzzle's card leads to a new game, and not back to a finished daily", async ({ page }) => {
  await at(page, 7);
  await open(page);
  await play(page, "donor");
  await page.goto("#/");
  await daily(page, "Five Letters").click();
  await expect(page).toHaveURL(/#\/wordle\/unlimited$/);

  await sitDown(page);
  await page.goto("#/whist/daily");
  await page.getByText(/^Par \d+/).waitFor();
  await playOut(page);
  await page.goto("#/");
  await daily(page, "Whist").click();
  await expect(hand(page)).toHaveCount(13);
});

test("each page says what it is on a phone's first screen, with no warning", async ({ page }) => {
  for (const [route, line] of Object.entries({
    wordle: "Guess the hidden word",
    "wordle/unlimited": "Guess the word that the host",
    "wordle/solver": "Playing somewhere else?",
    words: "A hunt with no list",
    "words/list": "each listed word",
    "words/make": "Type your words",
    tricks: "see who wins and why",
    whist: "Take most tricks",
    "whist/daily": "Take most tricks",
    circle: "After a daily puzzle",
    patio: "see every stone",
  })) {
    await page.goto(`#/${route}`);
    await expect(page.getByText(line)).toBeInViewport({ ratio: 1 });
  }
  await page.getByText("$1318.80").first().waitFor();
  await expect(page.locator(".message.warning:visible")).toHaveCount(0);
});

test("the host is chosen above the board, and a message there leaves the keyboard where it is", async ({ page, site }) => {
  await open(page, "#/wordle/unlimited");
  const top = async () => (await page.getByRole("group", { name: "Keyboard" }).boundingBox()).y;
  const before = await top();
  await button(page, "Cheating").click();
  await expect(page.getByRole("button", { name: "Game options: Cheating host" })).toBeVisible();
  await play(page, "crane");
  await button(page, "Honest").click();
  await expect(page.getByText("That host will take your next game.")).toBeVisible();
  await fillStorage(page);
  await play(page, "moist");
  await page.getByRole("region", { name: "Not saved" }).waitFor();
  await expect(page.getByRole("group", { name: "Keyboard" })).toBeInViewport({ ratio: 1 });

  const other = await page.context().newPage();
  await other.goto(`${site.url}#/wordle`);
  await other.getByText("Guess the hidden word").waitFor();
  expect((await other.getByRole("group", { name: "Keyboard" }).boundingBox()).y).toBe(before);
});

test("the smallest phone shows the whole keyboard, and wraps the widest names", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "#/wordle/unlimited");
  await expect(page.getByRole("group", { name: "Keyboard" })).toBeInViewport({ ratio: 1 });
  await page.goto("#/wordle/friends");
  await page.getByRole("button", { name: /^Together here/ }).click();
  for (const [index, letter] of ["W", "M"].entries()) await page.getByLabel(`Player ${index + 1}`).fill(letter.repeat(20));
  await button(page, "Continue").click();
  await button(page, "Start the game").click();
  await expect(page.getByText(/^Pass the device/)).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: /^I am W/ }).click();
  await expect(page.getByText(/^Find the word/)).toBeInViewport({ ratio: 1 });
});

test("a phone keeps each suit in one row, and on its side shows the whole hand", async ({ page }) => {
  await at(page, 8);
  await page.goto("#/whist/daily");
  await expect(hand(page)).toHaveCount(13);
  const places = await hand(page).evaluateAll((all) => all.map((card) => `${card.ariaLabel.match(/of (\w+)/)[1]} ${card.offsetTop}`));
  expect(new Set(places).size).toBe(new Set(places.map((it) => it.split(" ")[0])).size);
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.getByRole("toolbar")).toBeInViewport({ ratio: 1 });
  await page.goto("#/tricks");
  await expect(button(page, "Spades").or(button(page, "spades"))).toBeInViewport({ ratio: 1 });
});

test("the pictures of link previews and of the manifest are there", async ({ page, request, site }) => {
  await page.goto("");
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  const { screenshots } = JSON.parse(readFileSync(path.join(DIST, "manifest.webmanifest"), "utf8"));
  for (const address of [preview, ...screenshots.map((it) => it.src)]) {
    const response = await request.get(site.url + address.match(/showcase\/.+/)[0]);
    expect(response.headers()["content-type"]).toMatch(/^image\//);
  }
});
