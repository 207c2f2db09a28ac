// Files as people bring them: what each page reads, says and asks.
import { button } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { answers, dragMouse, letters, upload } from "../support/words.js";

const load = (page, label, name) => page.getByLabel(label).setInputFiles(projectFile(`tests/cases/read/${name}`));
const text = (page, shown) => expect(page.getByText(shown)).toBeVisible();
const field = (page) => page.getByRole("textbox", { name: "Words" });

test("each grid is solved with no further press", async ({ page }) => {
  await page.goto("#/words/solve");
  for (const [name, title, found] of [
    ["title-over-rows.csv", "MY FRUIT", 3],
    ["shaped.json", "shaped.json", 2],
    ["words-first.txt", "words-first.txt", 3],
    ["size-then-words.txt", "size-then-words.txt", 3],
    ["list-beside.csv", "list-beside.csv", 3],
    ["labelled.csv", "labelled.csv", 3],
  ]) {
    await load(page, "Matrix file", `grids/${name}`);
    await expect(page.locator(".words-heading")).toHaveText(`${title}7 × 5`);
    await text(page, `${found} of ${found} words found`);
    await text(page, "Grid: 7 across and 5 down");
  }
  await text(page, "row 1, column 1, going right");
  await expectAccessible(page);
});

test("each list is made with no further press", async ({ page }) => {
  await page.goto("#/words/make");
  for (const [name, start, words, title = ""] of [
    ["lists/definitions.txt", "delta - land at", 3],
    ["lists/spaces.txt", "bread\ncream", 6],
    ["lists/colons.txt", "habitat - the place", 3],
    ["lists/word-first.txt", "word\nwork", 6],
    ["lists/terms.csv", "solid - keeps", 3],
    ["lists/numbered.txt", "accident\nbicycle", 4],
    ["lists/two-columns.txt", "chair\ntable", 6],
    ["lists/korean.txt", "바다", 5],
    ["lists/burmese.txt", "ကျောင်းသား", 3],
    ["lists/hebrew.txt", "מחברת", 4],
    ["lists/turkish-ansi.csv", "kuş\nyılan\ntavşan", 3],
    ["lists/two-letters.txt", "he\nwe", 5],
    ["workbooks/terms.xlsx", "solid - keeps", 3],
    ["lists/heading.txt", "because", 3, "Spelling words"],
    ["workbooks/terms.ods", "solid - keeps", 3],
    ["lists/hindi.txt", "पत्थर", 3],
  ]) {
    await load(page, "Word list file", name);
    await expect(field(page), name).toHaveValue(new RegExp(`^${start}`));
    await expect(page.locator(".words-stage"), name).toHaveAttribute("aria-busy", "false");
    await text(page, `· ${words} words`);
    await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue(title);
  }
  expect((await letters(page)).flat()).toEqual(expect.arrayContaining(["त्थ", "स्त", "म्म"]));
});

test("each Five Letters list gives its three words, and another length is one press away", async ({ page }) => {
  await page.goto("#/wordle");
  await button(page, "Settings").click();
  const lists = page.getByRole("combobox", { name: "Word list" });
  for (const name of ["frequency-map.json", "heading.md", "sentence.txt", "records.js", "mixed-lengths.json"]) {
    await load(page, "Word list file", `five-letters/${name}`);
    await text(page, "Loaded 3 words of 5 letters");
    await text(page, "Words: MAPLE, CEDAR, BIRCH");
    await lists.selectOption({ label: "Built-in" });
    await expect(page.getByText("Loaded")).toBeHidden();
  }
  await upload(page, "crane\nslate\ngarden", { name: "mine.txt", label: "Word list file" });
  await text(page, "Loaded 2 words of 5 letters");
  await expectAccessible(page);
  await button(page, "Take the 1 word of 6 letters").click();
  await text(page, "Loaded 1 word of 6 letters");
  await expect(lists.getByRole("option")).toHaveText(["Built-in", /\(3 words\)/, "mine (1 word)"]);
});

test("an ambiguous file asks, and changes nothing until it is answered", async ({ page }) => {
  await page.goto("#/words/make");
  await field(page).fill("oak\nash\nelm");
  await text(page, "· 3 words");
  await upload(page, "English,Spanish\ncat,gato\ndog,perro", { name: "pets.csv", label: "Word list file" });
  await text(page, "pets.csv: It has two columns of words");
  await expect(field(page)).toHaveValue("oak\nash\nelm");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Column 2" }).dblclick();
  await expect(field(page)).toHaveValue("gato - cat\nperro - dog");
  await text(page, "Read 2 words and 2 clues: gato, perro");
  await button(page, "Undo").click();
  await text(page, "Read 3 words: oak, ash, elm");
});

test("a typed list is corrected in place, and stays so after a reload", async ({ page }) => {
  await page.goto("#/words/make");
  await field(page).fill("Pets\ncat\ndog");
  await button(page, "“Pets” is a heading").click();
  await text(page, "· 2 words");
  await page.reload();
  await text(page, "was read as the title");
  await expect(field(page)).toHaveValue("Pets\ncat\ndog");
  await field(page).fill("New York City\nSan Francisco Bay\nLas Vegas Strip");
  await text(page, "looks like a sentence or a name");
  await text(page, "· 2 words");
  await button(page, "Keep phrases whole").click();
  await text(page, "· 3 words");
});

test("a refused matrix is mended with one press", async ({ page }) => {
  await page.goto("#/words");
  await upload(page, "ANIMALS\nCAT\nOXE\nDOG");
  await expect(page.getByRole("alert")).toContainText("line 1 has 7 letters, but line 2 has 3");
  await button(page, "The grid starts at line 2").click();
  await expect(page.getByRole("heading", { name: "ANIMALS" })).toBeVisible();
});

test("words of two letters can be dragged", async ({ page }) => {
  await page.goto("#/words/make");
  await field(page).fill("ox\nwe\ncat");
  await text(page, "· 3 words");
  await button(page, "Play").click();
  await text(page, "0 of 3 found");
  for (const [from, to] of await answers(page)) await dragMouse(page, from, to);
  await text(page, "Solved: you found");
});

test("a very long list is named and not laid out, and can still be cleared", async ({ page }) => {
  await page.goto("#/words/solve");
  await button(page, "Try an example").click();
  await text(page, "9 of 9 words found");
  await page.getByLabel("Word list file").setInputFiles(projectFile("public/words/dictionary.txt"));
  await text(page, /A long list of [\d,]+ lines/);
  await text(page, /\d+ of 7\d,\d+ words found/);
  await button(page, "Clear the list").click();
  await expect(field(page)).toHaveValue("");
});
