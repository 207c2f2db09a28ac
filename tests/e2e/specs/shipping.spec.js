// What leaves the repository: the archive of `./dev package`, and the tool of `cargo install`.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, projectFile } from "../support/paths.js";
import { serveSite } from "../support/static-server.js";
import { test as base, expect } from "../support/test.js";
import { play } from "../support/wordle.js";

const pack = (folder) =>
  execFileSync(projectFile(".tools/package-site.sh"), [DIST, folder], { encoding: "utf8" }).trim();

const test = base.extend({
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern
  outside: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "veranda "));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  unpacked: async ({ outside }, use) => {
    const archive = pack(outside);
    execFileSync("tar", ["-xzf", archive, "-C", outside]);
    await use(archive.replace(/\.tar\.gz$/, ""));
  },
});

test.use({ serviceWorkers: "allow" });

const HOSTS = {
  "at the root of a host": { base: "/", entry: "" },
  "as index.html, under a path with spaces": { base: "/my games/véranda 1/", entry: "index.html" },
  "from a host that sends wasm as plain bytes": {
    entry: "",
    types: { ".wasm": "application/octet-stream", ".webmanifest": "application/octet-stream" },
    headers: { "x-content-type-options": "nosniff" },
  },
};

for (const [where, { entry, ...host }] of Object.entries(HOSTS)) {
  test(`the archive plays ${where}, and then offline`, async ({ page, unpacked }) => {
    const site = await serveSite({ dir: unpacked, ...host });
    await page.goto(`${site.url}${entry}#/wordle`);
    await expect(page.getByText(/^Your record:/)).toBeVisible();
    await play(page, "tarse");
    await page.getByRole("link", { name: "Veranda home" }).click();
    await expect(page.getByText("Ready for offline use")).toBeVisible();
    await site.stop();

    // By the address that was not used before.
    await page.goto(`${site.url}${entry ? "" : "index.html"}#/patio`);
    await expect(page.getByText("$1318.80")).toBeVisible();
  });
}

test("the archive holds the licences that its README names", ({ unpacked }) => {
  const read = (file) => readFileSync(path.join(unpacked, file), "utf8");
  const named = read("README.txt").match(/\S*(LICENSE|NOTICE)\.txt/g);
  expect(named.map(read)).toEqual([
    expect.stringContaining("MIT License"),
    expect.stringContaining("Apache License"),
    expect.stringContaining("Kevin Atkinson"),
    expect.stringContaining("Open Font License"),
  ]);
});

test("packing one commit twice gives the same bytes", async ({ outside }) => {
  const status = spawnSync("git", ["status", "--porcelain"], { cwd: projectFile("") });
  test.skip(status.status !== 0 || status.stdout.length > 0, "not everything is committed");
  const first = readFileSync(pack(outside));
  // An archive's clock counts whole seconds.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  expect(readFileSync(pack(outside)).equals(first)).toBe(true);
});

test("GitHub Pages serves every file of the site", () => {
  // Its upload leaves out names that begin with a dot, and Jekyll those with an underscore too.
  const files = readdirSync(DIST, { recursive: true });
  expect(files).toContain("index.html");
  expect(files.filter((file) => /(^|\/)[._]/.test(file))).toEqual([]);
});

test("`cargo install --git` needs no package name", ({ outside }) => {
  // A repository of the files as they are now: the checkout may be shallow, or not yet committed.
  const repository = path.join(outside, "repository");
  const git = (...words) => execFileSync("git", ["-C", repository, ...words], { stdio: "pipe" });
  mkdirSync(repository);
  git("init");
  git("--work-tree", projectFile(""), "add", "--all");
  git("-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--no-verify", "-m", "All");

  // Cargo chooses among the repository's packages, then finds the tool's place taken, and so stops
  // short of compiling what `./dev build` has just compiled.
  mkdirSync(path.join(outside, "bin"));
  writeFileSync(path.join(outside, "bin", "veranda"), "");
  const url = pathToFileURL(repository).href;
  const { stderr } = spawnSync("cargo", ["install", "--git", url, "--root", outside], {
    env: { ...process.env, CARGO_HOME: path.join(outside, "home") },
    encoding: "utf8",
  });
  expect(stderr).toContain("binary `veranda` already exists in destination");
});
