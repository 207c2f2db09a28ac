import { readFile } from "node:fs/promises";
import { button } from "../support/controls.js";
import { projectFile } from "../support/paths.js";
import { drag, field, openSection, plan, size, total } from "../support/patio.js";
import { readPdf } from "../support/pdf.js";
import { expect, expectAccessible, test } from "../support/test.js";

const FIXTURE = projectFile("tests/cases/patio/formats/project-1.json");

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const text = await readFile(await download.path(), "utf8");
  return { name: download.suggestedFilename(), text };
}

test.beforeEach(async ({ page }) => {
  await page.goto("#/patio");
  await expect(total(page)).toHaveText("$1318.80");
});

test("two fields give the total as you type, and it survives a reload", async ({ page }) => {
  await expect(page.getByRole("textbox")).toHaveCount(2);
  await field(page, "Width").fill("3,5");
  await field(page, "Length").clear();
  await field(page, "Length").pressSequentially("5’ 6”");
  await expect(page.getByText("$226.72")).toBeVisible();
  await expect(field(page, "Length")).toHaveValue("5’ 6”");
  await expect(plan(page).locator(".number")).toHaveCount(16);
  await expectAccessible(page);
  await page.reload();
  await expect(total(page)).toHaveText("$226.72");
  await page.getByRole("radio", { name: "Metric" }).check();
  await expect(field(page, "Width")).toHaveValue("1.0668 m");
  await expect(plan(page)).toContainText("1.676 m");
  await expect(total(page)).toHaveText("$226.72");
});

test("a bad length gets a message at its field, and the plan stays", async ({ page }) => {
  for (const [text, message] of [
    ["wide", /Enter a length/],
    ["-4", /negative/],
    ["301", /at most 300 ft/],
    ["1.5", /not big enough/],
    ["1,234", /Write 1234 or 1.234/],
  ]) {
    await field(page, "Width").fill(text);
    await expect(field(page, "Width")).toHaveAccessibleDescription(message);
  }
  await expect(page.getByText("Showing the last good design")).toBeVisible();
  await expect(total(page)).toHaveText("$1318.80");
});

test("typing faster than the page renders loses nothing", async ({ page }) => {
  await field(page, "Width").evaluate((input) => {
    for (const text of ["3", "3 1", "3' 5", "3' 5 1/"]) {
      input.value = text;
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
  });
  await expect(plan(page)).toHaveAccessibleName(/3 ft 5 in × 12 ft/);
  await expect(field(page, "Width")).toHaveValue("3' 5 1/");
});

test("the largest patio is laid, and shows its pavers once zoomed", async ({ page }) => {
  await size(page, "300", "300");
  await expect(total(page)).toHaveText("$952234.00");
  await expect(page.getByText("Zoom in to see each paver.")).toBeVisible();
  await page.locator(".patio-plan").focus();
  for (let step = 0; step < 6; step += 1) await page.keyboard.press("+");
  await expect(page.getByText("Zoom in to see each paver.")).toBeHidden();
  await openSection(page, "Stones");
  await field(page, "Paver long side").fill("4");
  await expect(page.getByRole("alert")).toContainText("the limit is 250,000");
  await expect(total(page)).toHaveText("$952234.00");
});

test("a polygon is edited by pointer, keyboard and numbers, and undone", async ({ page }) => {
  await openSection(page, "Shape");
  await page.getByRole("radio", { name: "Polygon" }).check();
  await drag(page, "Move corner C", -90, 0);
  await expect(field(page, "C across")).not.toHaveValue("12 ft");
  await button(page, "Undo").click();
  await expect(field(page, "C across")).toHaveValue("12 ft");
  await button(page, "Move corner A").press("ArrowLeft");
  await expect(field(page, "A across")).toHaveValue("-3 in");
  await expect(plan(page)).toHaveAccessibleName(/Polygon, 10 ft × 12 ft 3 in/);
  await page.locator(".patio-split").first().click();
  await button(page, "Add a tree").click();
  await expect(plan(page)).toContainText("Tree");
  await expectAccessible(page);

  const good = await total(page).textContent();
  await field(page, "B down").fill("11");
  await expect(page.getByRole("alert")).toContainText("itself: edge A–B meets edge D–E");
  await expectAccessible(page);
  await field(page, "B down").fill("0");
  await expect(page.getByRole("alert")).toBeHidden();
  await field(page, "Centre across").fill("40");
  await expect(page.getByRole("alert")).toContainText("Cut-out 1 is outside");
  await expect(total(page)).toHaveText(good);
  await page.reload();
  await expect(total(page)).toHaveText(good);
});

test("a pattern says why it does not suit a paver", async ({ page }) => {
  await openSection(page, "Stones");
  await page.getByLabel("Pattern").selectOption("Herringbone 45°");
  await expect(page.getByRole("alert")).toContainText("Herringbone needs a paver");
  await button(page, "Use bricks").click();
  await expect(field(page, "Paver price")).toBeFocused();
  await expect(plan(page)).toHaveAccessibleName(/Herringbone 45°/);
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByText("Total so far")).toBeVisible();
  await button(page, "Enter prices").click();
  await expect(field(page, "Paver price")).toBeFocused();
  await expect(field(page, "Paver price")).toHaveAttribute("inputmode", "decimal");
});

test("Improve layout removes slivers, shows before and after, and is undone", async ({ page }) => {
  await size(page, "2", "2");
  await expect(page.getByText("4 slivers")).toBeVisible();
  await button(page, "Avoid slivers").click();
  await expect(button(page, "Improve layout")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name: "Slivers 4 0" })).toBeVisible({ timeout: 20_000 });
  await expect(button(page, "Avoid slivers")).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press("Control+z");
  await expect(page.getByText("4 slivers")).toBeVisible();
});

test("a search can be cancelled", async ({ page }) => {
  // The search's worker is never answered, so it is sure to be under way.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await openSection(page, "Layout");
  await button(page, "Improve layout").click();
  await page.getByRole("progressbar").waitFor();
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(1);
});

test("prices and tax reach the total and the shopping list", async ({ page }) => {
  await openSection(page, "Tax");
  await page.getByLabel("Sales tax").selectOption("Quebec: GST 5% + QST 9.975%");
  await expect(total(page)).toHaveText("$1341.85");
  await page.getByLabel("Sales tax").selectOption("Another rate");
  await field(page, "Tax rate").fill("10");
  await openSection(page, "Base");
  await field(page, "Bedding sand per").fill("27");
  await expect(total(page)).toHaveText("$1295.07");
  await button(page, "Shopping list").click();
  await expect(page.getByRole("row", { name: /Gravel.* 2.04 yd³/ })).toBeVisible();
  await expectAccessible(page);
  expect((await saved(page, "Shopping list as CSV")).text).toContain("Patio,Total,,,1295.07");
});

test("the browser's own Print gets the guide of a patio that has been worked on", async ({ page }) => {
  const printed = async () => readPdf(await page.pdf({ preferCSSPageSize: true })).pages.map(({ text }) => text).join();
  expect(await printed()).toMatch(/\$1318.80.*use the page’s own Print button/);
  await size(page, "3.5", "5.5");
  await expect.poll(printed).toMatch(/Setting out.*Steps.*\$226.72.*Cut list/);
  await expect(page.locator(".printout")).toBeEmpty();
});

test("Print waits for the guide of an untouched patio", async ({ page }) => {
  await page.evaluate(() => (window.print = () => (window.printed = document.querySelector(".printout").textContent)));
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate(() => window.printed)).toContain("$1318.80");
});

test("a name stays text in the files, the print and the link", async ({ page, browser }) => {
  const name = "=<b>Yard</b>";
  await size(page, "3.5", "5.5");
  await button(page, "Projects").click();
  await field(page, "Project name").fill(name);
  await button(page, "Close").click();
  await expect(page.locator(".patio-board")).toHaveAttribute("aria-busy", "false");
  const svg = await saved(page, "Plan as SVG");
  expect(svg.name).toBe("b-Yard-b.svg");
  const title = (text) => new DOMParser().parseFromString(text, "image/svg+xml").title;
  expect(await page.evaluate(title, svg.text)).toBe(name);
  await button(page, "Cut list").click();
  await expect(page.getByText("Pavers 1 to 4, each")).toBeVisible();
  expect((await saved(page, "Cut list as CSV")).text).toContain(`'${name},Paver,1,4,1,1`);
  await button(page, "Close").click();

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout text").first()).toHaveText(name);
  await expect(page.getByText("have buried services located")).toBeVisible();
  await page.emulateMedia({ media: "screen" });

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share link").click();
  const friend = await browser.newPage();
  await friend.goto(await field(page, "Copy this").inputValue());
  await expect(total(friend)).toHaveText("$226.72");
  await button(friend, "Projects").click();
  await expect(field(friend, "Project name")).toHaveValue(name);
  await friend.close();
});

test("opening a project keeps the one it replaces; a bad one changes nothing", async ({ page }) => {
  await size(page, "3.5", "5.5");
  await expect(total(page)).toHaveText("$226.72");
  await page.goto("#/patio?plan=broken");
  await expect(page.getByRole("alert")).toContainText("link is incomplete");
  await button(page, "Projects").click();
  const bad = { name: "bad.json", mimeType: "application/json", buffer: Buffer.from("{}") };
  await page.getByLabel("Project file").setInputFiles(bad);
  await expect(page.getByText("not a patio project")).toBeVisible();
  await page.getByLabel("Project file").setInputFiles(FIXTURE);
  await expect(plan(page)).toHaveAccessibleName(/Polygon.*Herringbone 45°/);

  await button(page, "Projects").click();
  const file = await saved(page, "Download project");
  expect(JSON.parse(file.text)).toEqual(JSON.parse(await readFile(FIXTURE, "utf8")));
  await button(page, "Save").click();
  await expect(page.locator(".saved-open b")).toHaveText(["Back garden", "Patio"]);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Patio/ }).click();
  await expect(total(page)).toHaveText("$226.72");
});
