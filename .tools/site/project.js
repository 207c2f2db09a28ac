// What Cargo.toml says the site is made of.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @type {{ target_directory: string, workspace_root: string, packages: Package[] }} */
const metadata = JSON.parse(
  execFileSync("cargo", ["metadata", "--no-deps", "--format-version", "1"], {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    encoding: "utf8",
  }),
);

/**
 * @typedef {{ name: string, kind: string[], "required-features"?: string[] }} Target
 * @typedef {{ targets: Target[], metadata: { site: { puzzles: string[], guests: Record<string, string>, styles: Record<string, string[]> } } }} Package
 */

const [{ targets, metadata: own }] = metadata.packages;

/** @param {string[]} parts of a path in the checkout */
export const source = (...parts) => path.join(metadata.workspace_root, ...parts);

/** @param {string[]} parts of a path in Cargo's target folder */
export const output = (...parts) => path.join(metadata.target_directory, ...parts);

export const PUZZLES = own.site.puzzles;

/** The pages and their workers. */
export const BINARIES = targets
  .filter((target) => target.kind.includes("bin") && !target["required-features"]?.includes("native"))
  .map((target) => target.name);

/**
 * The puzzle that a binary belongs to. The home page and the workers that all pages use have none.
 * @param {string} binary
 */
export const puzzleOf = (binary) => PUZZLES.find((puzzle) => binary.startsWith(`${puzzle}_`));

/** @type {Record<string, string[]>} The style sheets of each puzzle, the shared ones first. */
export const STYLES = Object.fromEntries(PUZZLES.map((puzzle) => [puzzle, [...(own.site.styles[puzzle] ?? []), puzzle]]));

const ownPages = BINARIES.filter(puzzleOf).flatMap((binary) => binary.match(/^(.+)_page$/)?.[1] ?? []);

/** The name of each page, with that of the binary that draws it: `wordle` for `wordle_page`. */
export const PAGES = [...ownPages.map((page) => [page, page]), ...Object.entries(own.site.guests)];
