import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DIST, projectFile } from "../support/paths.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const assetsOf = (dir) => readdirSync(dir).find((name) => name.startsWith("app-"));
const running = (page) => page.evaluate(() => globalThis.verandaAssets.split("/").at(-2));
const offlineStatus = (page) => page.locator("html").getAttribute("data-offline");

/** Assembles a second site from the same binaries and a changed page, as the build would. */
function nextBuild(dir) {
  const assets = assetsOf(DIST);
  mkdirSync(dir, { recursive: true });
  cpSync(path.join(DIST, assets), dir, { recursive: true });
  const html = readFileSync(path.join(DIST, "index.html"), "utf8").replaceAll(assets, "ASSETS");
  writeFileSync(path.join(dir, "index.html"), `${html}<!-- next -->`);
  const env = { TRUNK_SOURCE_DIR: projectFile(""), TRUNK_STAGING_DIR: dir, TRUNK_PROFILE: "release" };
  execFileSync("sh", [projectFile(".tools/assemble-site.sh")], { env: { ...process.env, ...env } });
  return dir;
}

async function openReady(page) {
  await page.goto("");
  await expect(page.getByText("Ready for offline use")).toBeVisible();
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
    return worker?.state ?? "redundant";
  });

test("the app is installable", async ({ page, context }) => {
  await openReady(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
});

test("an update is offered, and leaves other tabs and caches alone", async ({ page, context, site }, info) => {
  await openReady(page);
  await page.evaluate(() => caches.open("another project"));
  const other = await context.newPage();
  await openReady(other);

  site.dir = nextBuild(info.outputPath("next"));
  expect(await fetchUpdate(page)).toBe("installed");
  await page.reload();
  expect(await running(page)).toBe(assetsOf(DIST));

  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Update now" }).click(),
  ]);
  await expect(page.getByText("Ready for offline use")).toBeVisible();
  expect(await running(page)).toBe(assetsOf(site.dir));

  // The server no longer has the old build, but the tab that runs it still gets its files.
  await expect(other.getByText("A new version is ready")).toBeVisible();
  expect(await running(other)).toBe(assetsOf(DIST));
  const status = () => fetch(`${globalThis.verandaAssets}worker.js`).then((reply) => reply.status);
  expect(await other.evaluate(status)).toBe(200);

  await other.close();
  await expect(async () => {
    await page.reload();
    await expect(page.getByText("Ready for offline use")).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).toEqual([
      "another project",
      `veranda ${site.url} ${assetsOf(site.dir)}`,
    ]);
  }).toPass();
});

test("an update that is cut short leaves the old version working", async ({ page, site }, info) => {
  await openReady(page);
  site.dir = nextBuild(info.outputPath("next"));
  site.refuse = (file) => file.endsWith("guesses-5.txt");
  expect(await fetchUpdate(page)).toBe("redundant");

  await site.stop();
  await page.reload();
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
  expect(await running(page)).toBe(assetsOf(DIST));
  await expect.poll(() => offlineStatus(page)).toBe("ready");
});
