// Two real builds meet here. `.tools/build-next-site.sh` says how the second differs.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { button } from "../support/controls.js";
import { DIST, NEXT_DIST } from "../support/paths.js";
import { serveSite } from "../support/static-server.js";
import { test as base, expect, expectAccessible } from "../support/test.js";
import { play, rows, type } from "../support/wordle.js";

const AS_ON_PAGES = { headers: { "cache-control": "max-age=600" } };
const OLD = { folder: DIST, page: false, worker: false, list: false };
const NEW = { folder: NEXT_DIST, page: true, worker: true, list: true };

const test = base.extend({
  /** Where the HTTP cache could stand in for the service worker, a test leaves it off. */
  host: [{}, { option: true }],
  site: async ({ host }, use) => {
    expect(existsSync(NEXT_DIST), `./dev test has built ${NEXT_DIST}`).toBe(true);
    const site = await serveSite(host);
    await use(site);
    await site.stop();
  },
});

test.use({ serviceWorkers: "allow" });

const assetsOf = (dir) => readdirSync(dir).find((name) => name.startsWith("app-"));
const expectStatus = (page, status) => expect(page.locator("html")).toHaveAttribute("data-offline", status);
const goTo = (page, route) => page.evaluate((hash) => (location.hash = hash), route);
const comeBackToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function openReady(page, route = "") {
  await page.goto(route);
  await expectStatus(page, "ready");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function accept(page) {
  await Promise.all([page.waitForEvent("load"), button(page, "Update now").last().click()]);
  await expectStatus(page, "ready");
}

/** Asks for an update, and gives the state in which its download ends. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state;
  });

/** Uses a page, a worker and a word list without reloading, and says which build each came from. */
async function inUse(page) {
  const marked = () => globalThis.nextRelease === true;
  await goTo(page, "#/tricks");
  await expect(page.getByRole("textbox", { name: "Trump suit" })).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await goTo(page, "#/wordle");
  await expect(page.getByText(/^Your record:/)).toBeVisible();
  await type(page, "qqqqq");
  const accepted = page.getByRole("img", { name: /^Row \d: Q / });
  await expect(accepted.or(page.getByText("Not in the word list."))).toBeVisible();
  const assets = await page.evaluate(() => globalThis.veranda.assets.split("/").at(-2));
  return {
    folder: [DIST, NEXT_DIST].find((dir) => assetsOf(dir) === assets),
    page: await page.evaluate(marked),
    worker: await page.workers()[0].evaluate(marked),
    list: await accepted.isVisible(),
  };
}

test("the app is installable", async ({ page, context }) => {
  await openReady(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
});

test("every file is stored by the time that offline use is announced", async ({ page, site }) => {
  await page.goto("");
  await expect(page.getByText("Ready for offline use")).toBeVisible();
  const stored = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
  });
  const built = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "service-worker.js" && !entry.parentPath.endsWith("showcase"))
    .map((entry) => site.url + path.relative(DIST, path.join(entry.parentPath, entry.name)));
  expect(stored.sort()).toEqual(built.sort());
});

test("a tab on the old build keeps to it after another has updated", async ({ page, context, site }) => {
  await openReady(page);
  await page.evaluate(() => caches.open("another project"));
  const other = await context.newPage();
  await openReady(other);

  site.dir = NEXT_DIST;
  await comeBackToTab(page);
  await accept(page);
  await expect(other.getByText("A new version is ready")).toBeVisible();
  // It has loaded nothing but the home page, and the server no longer has its files.
  expect(await inUse(other)).toEqual(OLD);
  await other.close();
  expect(await inUse(page)).toEqual(NEW);

  await expect(async () => {
    await page.reload();
    await expectStatus(page, "ready");
    const ours = `veranda ${site.url} ${assetsOf(NEXT_DIST)}`;
    expect(await page.evaluate(() => caches.keys())).toEqual(["another project", ours]);
  }).toPass();
});

test("a download that breaks off leaves the old version, and is tried again", async ({ page, site }) => {
  await openReady(page);
  site.dir = NEXT_DIST;
  site.refuse = (file) => file.endsWith("guesses-5.txt");
  expect(await fetchUpdate(page)).toBe("redundant");
  site.refuse = () => false;
  site.cut = (file) => file.endsWith("referee_bg.wasm");
  expect(await fetchUpdate(page)).toBe("redundant");

  site.refuse = () => true;
  await page.reload();
  await expectStatus(page, "ready");
  expect(await inUse(page)).toEqual(OLD);

  site.refuse = site.cut = () => false;
  await goTo(page, "#/");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await accept(page);
  site.refuse = () => true;
  expect(await inUse(page)).toEqual(NEW);
});

test("a crash takes the waiting update, since no game is left to interrupt", async ({ page, site }) => {
  await openReady(page, "#/patio");
  site.dir = NEXT_DIST;
  await comeBackToTab(page);
  await expectStatus(page, "update");
  const crash = () => void setTimeout(() => globalThis.veranda.panicked());
  await Promise.all([page.waitForEvent("load"), page.evaluate(crash)]);
  expect(await inUse(page)).toEqual(NEW);
});

test("a first download that breaks off is tried again", async ({ page, site }) => {
  site.cut = (file) => file.endsWith("dictionary.txt");
  await page.goto("");
  await expect(page.getByText("The download for offline use was interrupted.")).toBeVisible();
  await expectAccessible(page);
  site.cut = () => false;
  await expect(page.getByText("Ready for offline use")).toBeVisible({ timeout: 60_000 });
});

test("a cache that was cleared is not called ready, and is filled again", async ({ page, site }) => {
  await openReady(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  // Only a press may try again.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  site.refuse = (file) => file.endsWith("dictionary.txt");
  await comeBackToTab(page);
  await expectStatus(page, "interrupted");

  site.refuse = () => false;
  await button(page, "Download again").click();
  await expect(page.getByText("Ready for offline use")).toBeVisible();
  await page.clock.resume();
  await site.stop();
  await page.reload();
  expect(await inUse(page)).toEqual(OLD);
});

test("another site that takes the address is shown, and the cache is given up", async ({ page, site }, info) => {
  await openReady(page, "#/tricks");
  site.dir = info.outputPath();
  writeFileSync(info.outputPath("index.html"), "<!doctype html><h1>Another project</h1>");
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Another project" })).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test.describe("on a host that lets files be cached for ten minutes", () => {
  test.use({ host: AS_ON_PAGES });

  test("an update waits for the player, who keeps the game", async ({ page, site }) => {
    await openReady(page, "#/wordle");
    await expect(page.getByText(/^Your record:/)).toBeVisible();
    await play(page, "tarse");
    await page.keyboard.type("aah");

    site.dir = NEXT_DIST;
    await comeBackToTab(page);
    await expectStatus(page, "update");
    // A reload, a dialog or a moved focus would lose these letters.
    await play(page, "ed");
    await page.reload();
    expect(await inUse(page)).toEqual(OLD);

    await button(page, "Settings").click();
    await accept(page);
    await expect(rows(page)).toHaveCount(2);
    await expect(rows(page).last()).toHaveAccessibleName(/^Row 2: A \w+, A \w+, H \w+, E \w+, D/);
    expect(await inUse(page)).toEqual(NEW);
  });

  test("an update that nobody accepts is used once every tab has closed", async ({ page, context, site }) => {
    await openReady(page);
    site.dir = NEXT_DIST;
    await page.reload();
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await expect(async () => {
      await context.pages()[0].close();
      await (await context.newPage()).goto(site.url);
      const assets = await context.pages()[0].evaluate(() => globalThis.veranda.assets);
      expect(assets).toContain(assetsOf(NEXT_DIST));
    }).toPass();
    expect(await inUse(context.pages()[0])).toEqual(NEW);
  });

  test("a deployment that is half uploaded is not taken", async ({ page, site }) => {
    await openReady(page);
    site.dir = NEXT_DIST;
    site.halve = (file) => file.endsWith("referee_bg.wasm");
    expect(await fetchUpdate(page)).toBe("redundant");

    site.halve = () => false;
    await comeBackToTab(page);
    await accept(page);
    expect(await inUse(page)).toEqual(NEW);
  });

  test("on plain HTTP, a page that a deployment took away offers a reload", async ({ page, site }) => {
    await page.goto(`${site.url.replace("127.0.0.1", "veranda.test")}#/wordle`);
    await expect(page.getByText(/^Your record:/)).toBeVisible();
    await expectStatus(page, "unavailable");
    site.dir = NEXT_DIST;
    await play(page, "tarse");

    await goTo(page, "#/tricks");
    await page.getByRole("alert").getByRole("button", { name: /reload/i }).click();
    await expect(page.getByRole("textbox", { name: "Trump suit" })).toBeVisible();
    expect(await inUse(page)).toEqual(NEW);
    await expect(rows(page).first()).toHaveAccessibleName(/^Row 1: T /);
  });
});
