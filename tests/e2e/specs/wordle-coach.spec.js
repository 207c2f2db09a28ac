import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { askCoach, referenceLists, total } from "../support/coach.js";
import { button } from "../support/controls.js";
import { activate, expectFocusShown } from "../support/keyboard.js";
import { DIST, VERANDA_BIN } from "../support/paths.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { configure, open, play, result } from "../support/wordle.js";
import { crash, crashOn } from "../support/workers.js";

const TRAP = "batch catch hatch latch match patch";

const suggestions = (page) => page.getByRole("region", { name: "Suggestions" });
const settled = (page) => expect(page.getByRole("progressbar")).toHaveCount(0);

/** Adds a row to the solver, and taps its tiles until they show `marks`. */
async function enter(page, word, marks) {
  await page.getByRole("textbox", { name: "Guess" }).fill(word);
  await page.keyboard.press("Enter");
  const row = page.getByRole("group", { name: `, ${word.toUpperCase()}` }).last();
  for (const [place, symbol] of [...marks].entries()) {
    const tile = row.getByRole("button").nth(place);
    const now = (await tile.getAttribute("aria-label")).split(": ")[1];
    const taps = ("_?O".indexOf(symbol) + 3 - ["miss", "present", "hit"].indexOf(now)) % 3;
    for (let tap = 0; tap < taps; tap++) await tile.click();
  }
}

/** Has the solver prove for the built-in list, where it would weigh any word. */
async function useBuiltInList(page) {
  await page.getByText("Options").click();
  await page.getByRole("combobox", { name: "Word list" }).selectOption("Built-in");
  await page.getByText("Options").click();
}

async function home(page) {
  await page.goto("#/");
  await page.getByRole("link", { name: "Five Letters" }).waitFor();
}

test.describe("the engine in wasm", () => {
  test("proves the published totals in under 128 MB", async ({ page }) => {
    const lists = referenceLists();
    test.skip(!lists, "no reference data for wordle (set VERANDA_DATA)");
    await home(page);
    for (const [prove, strictness, published] of [
      ["salet", "normal", 7920],
      ["reast", "normal", 7923],
      ["crate", "normal", 7926],
      ["salet", "hard", 8122],
    ]) {
      const answer = await askCoach(page, { ...lists, rules: { strictness }, task: { prove } });
      expect(total(answer.finding), `${prove}, ${strictness}`).toBe(published);
      expect(answer.megabytes).toBeLessThan(128);
    }
  });

  // A compiler's fault in vector code gives totals that are a little too high, and nothing else.
  test("agrees with the native tool", async ({ page }) => {
    await home(page);
    for (const line of ["crate", "trace", "reast", "adieu", "crane --hard", "roate --hard"]) {
      const [prove, hard] = line.split(" ");
      const printed = execFileSync(VERANDA_BIN, ["solve", "--opener", ...line.split(" ")], {
        stdio: "pipe",
      });
      const rules = { strictness: hard ? "hard" : "normal" };
      const { finding } = await askCoach(page, { words: {}, rules, task: { prove } });
      expect(`Total guesses: ${total(finding)}\n`, line).toBe(String(printed));
    }
  });

  test("is all that has SIMD in it", () => {
    test.skip(Boolean(spawnSync("wasm-opt", ["--version"]).error), "wasm-opt is not on PATH");
    const bare = test.info().outputPath("bare.wasm");
    // A binary's list of features would switch SIMD back on, so it is taken off first.
    const hasSimd = (file) => {
      const strip = [path.join(DIST, file), "--all-features", "--strip-target-features", "-o", bare];
      execFileSync("wasm-opt", strip, { stdio: "ignore" });
      const validate = [bare, "--all-features", "--disable-simd", "--disable-relaxed-simd"];
      return spawnSync("wasm-opt", validate, { stdio: "ignore" }).status !== 0;
    };
    const binaries = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(".wasm"));
    const names = (files) => files.map((file) => path.basename(file, "_bg.wasm"));
    expect(names(binaries)).toEqual(expect.arrayContaining(["wordle_page", "wordle_referee"]));
    expect(names(binaries.filter(hasSimd)).sort()).toEqual(["wordle_coach_engine"]);
  });
});

test("the solver ranks guesses, points out a contradiction, and resumes", async ({ page }) => {
  await page.goto("#/wordle/solver");
  await expect(suggestions(page)).toContainText("The order is estimated.");
  await expectAccessible(page);
  await useBuiltInList(page);
  await enter(page, "crane", "__?__");
  await expect(suggestions(page)).toContainText("The order is proved for the built-in list.");
  await expect(suggestions(page).getByRole("row").filter({ hasText: "estimated" })).toHaveCount(0);
  await expectAccessible(page);

  await enter(page, "cloth", "?____");
  await expect(page.getByRole("alert")).toContainText(
    "Row 2 says that the word has C, and row 1 that it has none.",
  );
  await expectAccessible(page);
  await activate(page, button(page, "Remove row 2"));
  await expect(page.getByRole("textbox", { name: "Guess" })).toBeFocused();
  await page.reload();
  await expect(button(page, "Letter 3, A: present")).toBeVisible();
  await expect(suggestions(page)).toContainText("The order is proved for the built-in list.");
  await suggestions(page).getByRole("button", { name: /^Play/ }).first().click();
  await expect(page.getByRole("group", { name: /^Row 2/ }).getByRole("button").first()).toBeFocused();

  await page.keyboard.type("cat\n");
  await expect(page.getByText("A guess has 5 letters.")).toBeVisible();
});

test("the solver weighs any word, explains a probe, and takes a double click as one", async ({ page }) => {
  const rows = page.getByRole("group", { name: /^Row \d/ });
  await page.goto("#/wordle/solver");
  await enter(page, "stare", "_??__");
  await enter(page, "cloud", "?____");
  const fits = page.getByRole("list", { name: "Words that fit" }).getByRole("button");
  await expect(fits.first()).toHaveText(/^BATCH \d+%$/);
  await expect(suggestions(page).getByRole("row").nth(1)).toContainText("Cannot win, but tests");
  await expect(suggestions(page)).not.toContainText("proved");
  await expectAccessible(page);

  await suggestions(page).getByRole("button", { name: /^Play/ }).first().dblclick();
  await expect(rows).toHaveCount(3);
  await button(page, "Remove row 1").dblclick();
  await expect(rows).toHaveCount(2);

  await page.getByText("Options").click();
  await page.getByRole("switch", { name: "Call the marks green, yellow and grey" }).check();
  await page.reload();
  await button(page, "Letter 1, C: yellow").dblclick();
  await expect(button(page, "Letter 1, C: grey")).toBeVisible();
});

test("a game in the solver is reviewed and recorded, and its mistake is practised", async ({ page }) => {
  await page.goto("#/wordle/solver");
  await enter(page, "crane", "___?_");
  await enter(page, "carry", "_____");
  await enter(page, "donut", "OOOOO");
  await button(page, "Review").click();
  const dialog = page.getByRole("dialog").last();
  await expect(dialog).toContainText("Your weakest guess was CARRY, in row 2. You tried C again");
  await expect(dialog).not.toContainText("proved");
  const card = await dialog.getByRole("listitem").nth(1).textContent();
  await button(page, "Close").click();

  await button(page, "Statistics").click();
  await expect(dialog.getByRole("row", { name: /^CRANE 1 \d+ \d+$/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Practise").click();
  await page.getByLabel("Your guess").fill(card.match(/The best was ([A-Z]{5})/)[1]);
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("That puts it right");
  await expectAccessible(page);
  await page.reload();
  await button(page, "Statistics").click();
  await expect(dialog).toContainText("There is nothing to practise.");
});

test("a challenge's hints and review know its word", async ({ page }) => {
  await page.goto("#/wordle/challenge?word=sushi");
  await button(page, "Make the link").click();
  await open(page, await page.getByLabel("Link", { exact: true }).inputValue());
  await play(page, "adieu", "story");
  await button(page, "Hint").click();
  for (const name of [/How many/, /Which letter/, /best guess/]) {
    await page.getByRole("button", { name }).click();
  }
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/\d dictionary words remain.*of them ha.*[A-Z]{5} estimated/);
  await button(page, "Close").click();
  await play(page, "sushi");
  await button(page, "Review").click();
  await expect(dialog.getByRole("listitem").last()).toContainText(/Skill(9\d|100) estimated/);
});

test("the solver takes an own list, hard mode and a cheating host", async ({ page }) => {
  await page.goto("#/wordle/solver");
  await page.getByText("Options").click();
  const file = { name: "trap.csv", mimeType: "text/csv", buffer: Buffer.from(`${TRAP} cat`) };
  await page.getByLabel("Word list file").setInputFiles(file);
  await expect(page.getByText("Loaded 6 words of 5 letters.")).toBeVisible();
  await expect(page.getByText(/^Skipped 1 entry/)).toBeVisible();
  await enter(page, "batch", "_OOOO");
  await expect(suggestions(page)).toContainText("5 words remain");
  await expect(suggestions(page).getByRole("row").nth(1)).toContainText("3.00 proved");

  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(suggestions(page).getByRole("row").nth(1)).toContainText("4.00 proved");
  await page.getByRole("radio", { name: "Absurdle" }).check();
  await expect(suggestions(page)).toContainText("Absurdle host ends at guess 6 proved for your list");
  await expectAccessible(page);
});

test("a long proof can be cancelled or die, and its estimates stay", async ({ page, faults }) => {
  await page.goto("#/wordle/solver");
  await useBuiltInList(page);
  await enter(page, "qajaq", "_____");
  await expect(suggestions(page)).toContainText(/1,\d+ words remain/);
  // The worker that advised before the list was chosen may still be there, idle.
  const prover = page.workers().at(-1);
  await activate(page, button(page, "Cancel"), "Shift+Tab");
  await expect(suggestions(page)).toContainText("Stopped before every proof was done.");
  await expect(suggestions(page).getByRole("row").last()).toContainText("estimated");
  await expect.poll(() => page.workers().includes(prover)).toBe(false);
  await expect(button(page, "Prove again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expectFocusShown(page);

  await crash(page, "wordle_coach_engine", faults);
  await expect(page.getByRole("alert")).toContainText("or stopped");
  await button(page, "Try again").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
});

test("hints come in steps and mark the game, and the review judges each guess", async ({ page }) => {
  await open(page, "#/wordle/unlimited");
  await configure(page, { list: TRAP, host: "Absurdle" });
  await play(page, "fuzzy");
  await crashOn(page, '"advise"');
  await button(page, "Hint").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("or stopped");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(dialog).not.toContainText("6 words");
  await button(page, "How many words remain?").click();
  await expect(dialog).toContainText("6 words remain.");
  await button(page, "Which letter would help?").click();
  await expect(dialog).toContainText(/Try [BLMP]\. One of them has it\./);
  await button(page, "What is the best guess?").click();
  await expect(dialog).toContainText(/Play [A-Z]{5}\. .* ends at guess 4 proved/);
  await expectAccessible(page);
  await button(page, "Close").click();

  await play(page, "blimp", "catch", "hatch");
  await expect(result(page)).toContainText(/hint/i);
  await crashOn(page, '"review"');
  await button(page, "Review").click();
  await button(dialog, "Try again").click();
  const cards = dialog.getByRole("listitem");
  await expect(cards).toHaveCount(4);
  await settled(page);
  await expect(dialog).toContainText("Absurdle host ends at guess 3 proved");
  await expect(cards.nth(0)).toContainText("6 words before, 6 words left");
  await expect(cards.nth(0)).toContainText("Skill0 proved");
  await expect(cards.nth(1)).toContainText("Luck17 proved");
  await expect(cards.nth(1).getByRole("img", { name: "5 groups, the largest of 2 words" })).toBeVisible();
  await expectAccessible(page);
});

test("the coach is never sent the answer", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    globalThis.sent = [];
    Worker.prototype.postMessage = function (text) {
      globalThis.sent.push(text);
      post.call(this, text);
    };
  });
  await open(page);
  await play(page, "tarse");
  await button(page, "Hint").click();
  for (const name of [/How many/, /Which letter/, /best guess/]) {
    await page.getByRole("button", { name }).click();
  }
  await expect(page.getByRole("dialog")).toContainText(/The best guess is [A-Z]{5} proved for the built-in list/);
  const requests = (await page.evaluate("sent")).filter((text) => text.includes('"task"'));
  expect(requests.join().match(/"[A-Z]{5}"/g).filter((word) => word !== '"OOOOO"')).toEqual(['"TARSE"']);
});

test("a browser without SIMD is told so, and still plays", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("#/wordle/solver");
  await expect(suggestions(page)).toContainText("Best guesses");
  await useBuiltInList(page);
  await expect(suggestions(page)).toContainText("The coach cannot run in this browser");
  await open(page);
  await play(page, "tarse");
  await button(page, "Hint").click();
  await expect(page.getByRole("dialog")).toContainText("The coach cannot run in this browser");
});

test("a worker that fails to load can be tried again", async ({ page, site, faults }) => {
  site.refuse = (file) => file.endsWith("advice_engine_bg.wasm");
  await page.goto("#/wordle/solver");
  await expect(page.getByRole("alert")).toContainText("could not start");
  site.refuse = () => false;
  await button(page, "Try again").click();
  await expect(suggestions(page)).toContainText("words remain");
  faults.length = 0;
});
