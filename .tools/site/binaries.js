// Builds pages and workers. Trunk wants a link for each, so this writes it a page of those links.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { output, source } from "./project.js";

/** @typedef {"release" | "quick"} Mode */

const WASM = "wasm32-unknown-unknown";

/**
 * For wasm-opt, as in index.html. The copies of a generic function stay whole and lie side by side, where
 * gzip finds what they share. The lowest addresses are the far end of Rust's stack, and so unused.
 */
const GZIP_FRIENDLY =
  "--reorder-functions-by-name --one-caller-inline-max-function-size=40 --low-memory-unused --zero-filled-memory --strip-producers";

/**
 * How a binary is built. A release's engines are built for speed, and the rest for size.
 * @param {string} binary
 * @param {Mode} mode
 */
function recipe(binary, mode) {
  if (mode === "quick") return { profile: "quick", feature: "app", wasmOpt: "0" };
  if (binary.endsWith("_engine")) return { profile: "release", feature: "browser", wasmOpt: "2" };
  return { profile: "small", feature: "app", wasmOpt: "z" };
}

/**
 * The script and the wasm that a binary was built into.
 * @param {string} binary
 * @param {Mode} mode
 */
export const filesOf = (binary, mode) =>
  [`${binary}.js`, `${binary}_bg.wasm`].map((file) => output("site", mode, "binaries", file));

/**
 * Trunk asks Cargo for one binary at a time, which would leave cores idle, so this goes first.
 * @param {string[]} binaries
 * @param {Mode} mode
 */
export async function compile(binaries, mode) {
  const profiles = new Map(binaries.map((binary) => recipe(binary, mode)).map((how) => [how.profile, how.feature]));
  await Promise.all(
    [...profiles].map(([profile, feature]) => {
      const wanted = binaries.filter((binary) => recipe(binary, mode).profile === profile);
      const flags = ["--locked", "--target", WASM, "--profile", profile, "--no-default-features"];
      const bins = wanted.map((binary) => `--bin=${binary}`);
      return run("cargo", ["build", ...flags, "--features", feature, ...bins], source());
    }),
  );
}

/**
 * Has Trunk run wasm-bindgen and wasm-opt on those compiled binaries that have changed.
 * @param {string[]} binaries
 * @param {Mode} mode
 */
export async function bind(binaries, mode) {
  const stale = binaries.filter((binary) => isStale(binary, mode));
  if (stale.length === 0) return;
  const folder = output("site", mode, "trunk");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const links = stale.map((binary) => link(binary, mode, folder)).join("\n");
  writeFileSync(path.join(folder, "index.html"), `<html><head>${links}</head><body></body></html>`);
  writeFileSync(path.join(folder, "Trunk.toml"), "[build]\nrelease = true\nlocked = true\nfilehash = false\n");
  await run("trunk", ["--log", "error", "build"], folder, { CARGO_TERM_QUIET: "true" });
  for (const file of stale.flatMap((binary) => filesOf(binary, mode))) {
    cpSync(path.join(folder, "dist", path.basename(file)), file);
  }
}

/**
 * @param {string} binary
 * @param {Mode} mode
 */
function isStale(binary, mode) {
  const changed = (/** @type {string} */ file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [output(WASM, recipe(binary, mode).profile, `${binary}.wasm`), fileURLToPath(import.meta.url)];
  return Math.min(...filesOf(binary, mode).map(changed)) <= Math.max(...inputs.map(changed));
}

/**
 * Trunk takes only one binary for a page, so to Trunk these are all workers. A page's script is a
 * module, for boot.js to import, and a real worker's is one for `importScripts`.
 * @param {string} binary
 * @param {Mode} mode
 * @param {string} folder
 */
function link(binary, mode, folder) {
  const { profile, feature, wasmOpt } = recipe(binary, mode);
  // A second round for size finds another 0.1 to 0.3%.
  const params = wasmOpt === "z" ? `-Oz ${GZIP_FRIENDLY}` : GZIP_FRIENDLY;
  return `<link data-trunk rel="rust" href="${path.relative(folder, source("Cargo.toml"))}"
    data-bin="${binary}" data-type="worker" data-bindgen-target="${binary.endsWith("_page") ? "web" : "no-modules"}"
    data-cargo-profile="${profile}" data-cargo-no-default-features data-cargo-features="${feature}"
    data-wasm-opt="${wasmOpt}" data-wasm-opt-params="${params}">`;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} cwd
 * @param {Record<string, string>} variables
 */
async function run(program, args, cwd, variables = {}) {
  const env = { ...process.env, ...variables };
  const [code] = await once(spawn(program, args, { cwd, env, stdio: "inherit" }), "exit");
  if (code !== 0) throw new Error(`${program} failed`);
}
