import { projectFile, referenceData } from "../support/paths.js";
import { downloadPdf } from "../support/pdf.js";
import { expect, test } from "../support/test.js";
import { configure, marks, open, play, result } from "../support/wordle.js";
import { make, type as typeWords } from "../support/words.js";

test.use({ serviceWorkers: "allow" });

const WORDS =
  "NOODLE VEGETABLE SHEEP STAY ATOM PRIDE APART HEAP TARGET PART CLOUD TABLE GEEK LET TRYTRUOAAP";

test("after one visit to the home page, every puzzle plays and resumes offline", async ({ page, site }) => {
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  const stillShows = async (text) => {
    await expect(page.getByText(text).first()).toBeVisible();
    await page.reload();
    await expect(page.getByText(text).first()).toBeVisible();
  };
  await page.goto("");
  await expect(page.getByText("Ready for offline use")).toBeVisible();
  await site.stop();
  await page.reload();

  await page.goto("#/words");
  const matrix = referenceData("words/matrix1.txt") ?? projectFile("tests/cases/words/sunday.txt");
  await page.getByLabel("Matrix file").setInputFiles(matrix);
  await page.getByRole("heading", { name: /\.txt/ }).waitFor();
  await typeWords(page, ...WORDS.split(" "));
  await stillShows("Total score: 53");

  await make(page, "otter\nheron");
  expect((await downloadPdf(page)).pages[0].text).toContain("otter");

  await page.goto("#/patio");
  await field("Width").fill("3.5");
  await field("Length").fill("5.5");
  await stillShows("$226.72");

  await page.goto("#/tricks");
  await field("Trump suit").fill("H");
  await field("Trump suit").press("Enter");
  for (const card of ["JC", "6S", "9D", "5H"]) {
    await field("Card").fill(card);
    await field("Card").press("Enter");
  }
  await stillShows("Player 4 wins");

  await open(page);
  await configure(page, { host: "Cheating", list: "HELLO WORLD QUITE FANCY FRESH PANIC CRAZY BUGGY SCARE" });
  await play(page, "BUGGY", "SCARE");
  await stillShows(/^Your record/);
  await play(page, "WORLD");
  expect(await marks(page)).toEqual(["_____", "___?_", "OOOOO"]);
  await expect(result(page)).toContainText("You win in 3.");

  await page.getByRole("link", { name: "Veranda home" }).click();
  await expect(page.getByRole("link", { name: "Lost for Words" })).toContainText("score 53");
  await expect(page.getByRole("link", { name: "Trick judge" })).toContainText("hearts are trumps");
});
