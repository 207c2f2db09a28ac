// The patio planner in two tabs, and with a worker that dies.
import { button } from "../support/controls.js";
import { field, laid, openSection, plan, size, total } from "../support/patio.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { crashOn } from "../support/workers.js";

test("two tabs keep each other's projects, and each its own design", async ({ context }) => {
  const [one, two] = [await context.newPage(), await context.newPage()];
  const designs = [[one, "Path", "3.5", "5.5", "$226.72"], [two, "Court", "300", "300", "$952234.00"]];
  for (const [tab, name, width, length, cost] of designs) {
    await tab.goto("#/patio");
    await size(tab, width, length);
    await expect(total(tab)).toHaveText(cost);
    await button(tab, "Projects").click();
    await field(tab, "Project name").fill(name);
  }
  await button(one, "Save").click();
  await expect(two.locator(".patio-project b")).toHaveText(["Path"]);
  await button(two, "Save").click();
  await expect(one.locator(".patio-project b")).toHaveText(["Court", "Path"]);
  await expect(total(one)).toHaveText("$226.72");
  await two.getByRole("button", { name: /^Path/ }).click();
  await expect(total(two)).toHaveText("$226.72");
});

test("a worker that cannot load says so, and is tried again", async ({ page, site, faults }) => {
  site.refuse = (file) => file.includes("patio_engine");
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
