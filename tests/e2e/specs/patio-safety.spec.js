// The patio planner in two tabs, with full storage, with a design that is refused, and with a worker that dies.
import { button } from "../support/controls.js";
import { field, laid, openSection, plan, size, total } from "../support/patio.js";
import { downloaded, fillStorage } from "../support/saving.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { crashOn } from "../support/workers.js";

test("two tabs keep each other's projects, and each its own design", async ({ context }) => {
  const [one, two] = [await context.newPage(), await context.newPage()];
  const designs = [[one, "Path", "3.5", "5.5", "$226.72"], [two, "Court", "300", "300", "$952234.00"]];
  for (const [tab, name, width, length, cost] of designs) {
    await tab.goto("#/patio");
    await button(tab, "Projects").click();
    await button(tab, "New patio").click();
    await size(tab, width, length);
    await expect(total(tab)).toHaveText(cost);
    await button(tab, "Projects").click();
    await field(tab, "Project name").fill(name);
  }
  await button(one, "Save").click();
  await expect(two.locator(".saved-open b")).toHaveText(["Path", "Court"]);
  await button(two, "Save").click();
  await expect(one.locator(".saved-open b")).toHaveText(["Court", "Path"]);
  await expect(total(one)).toHaveText("$226.72");
  await two.getByRole("button", { name: /^Path/ }).click();
  await expect(total(two)).toHaveText("$226.72");
});

test("Save says that storage is full, and the file has the plan", async ({ page }) => {
  await page.goto("#/patio");
  await fillStorage(page);
  await size(page, "3.5", "5.5");
  await button(page, "Projects").click();
  await field(page, "Project name").fill("Yard");
  await button(page, "Save").click();
  await expect(page.getByText("“Yard” was not saved")).toBeVisible();
  await expect(page.getByText("Saved “Yard”")).toHaveCount(0);
  expect(await downloaded(page, "Download project")).toContain('"name":"Yard"');
});

test("edits that cannot be laid are saved, and the guide says that it lacks them", async ({ page }) => {
  await page.goto("#/patio");
  await plan(page).waitFor();
  await openSection(page, "Stones");
  await page.getByLabel("Pattern").selectOption("Herringbone 45°");
  await expect(page.getByRole("alert")).toContainText("Herringbone needs a paver");
  await field(page, "Width").fill("7");
  await page.reload();
  await expect(field(page, "Width")).toHaveValue("7 ft");
  await expect(total(page)).toHaveText("$1318.80");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".printout")).toContainText("does not have your latest edits");
  for (const list of ["Shopping list", "Cut list"]) {
    await button(page, list).click();
    await expect(page.getByRole("dialog")).toContainText("does not have your latest edits");
    await page.keyboard.press("Escape");
  }
});

test("a number that is refused leaves none of its first digits in the design", async ({ page }) => {
  await page.goto("#/patio");
  await field(page, "Width").fill("20");
  await field(page, "Width").selectText();
  await page.keyboard.type("350");
  await expect(field(page, "Width")).toHaveAccessibleDescription(/at most 300 ft/);
  await page.reload();
  await expect(field(page, "Width")).toHaveValue("20 ft");
});

test("a worker that cannot load says so, and is tried again", async ({ page, site, faults }) => {
  site.refuse = (file) => file.includes("patio_planner");
  await page.goto("#/patio");
  await expect(page.getByRole("alert")).toContainText("could not start");
  await expectAccessible(page);
  site.refuse = () => false;
  await button(page, "Try again").click();
  await expect(total(page)).toHaveText("$1318.80");
  faults.length = 0;
});

test("each job whose worker dies can be done again, and the design stays", async ({ page }) => {
  const dies = async (task, start) => {
    await laid(page).waitFor();
    await crashOn(page, task);
    await start();
    await expect(page.getByRole("alert")).toContainText("stopped");
  };
  await page.goto("#/patio");
  await plan(page).waitFor();
  await dies("Report", () => field(page, "Width").fill("3.5"));
  await field(page, "Length").fill("5.5");
  await expect(total(page)).toHaveText("$226.72");

  await expect(plan(page)).toContainText("5 ft 6 in");
  const before = await plan(page).innerHTML();
  await dies("Draw", () => button(page, "Zoom in").click());
  await button(page, "Try again").click();
  await expect.poll(() => plan(page).innerHTML()).not.toBe(before);
  await expect(page.getByRole("alert")).toBeHidden();

  await openSection(page, "Layout");
  await dies("Improve", () => button(page, "Improve layout").click());
  await button(page, "Improve layout").click();
  await expect(page.getByRole("table", { name: "Before and after" })).toBeVisible();

  await dies("Export", () => button(page, "Plan as SVG").click());
  const saving = page.waitForEvent("download");
  await button(page, "Plan as SVG").click();
  expect((await saving).suggestedFilename()).toBe("Patio.svg");
});
