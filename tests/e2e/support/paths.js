import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** A file of this repository. */
export const projectFile = (name) =>
  path.join(fileURLToPath(new URL("../../..", import.meta.url)), name);

/** The built site. */
export const DIST = process.env.VERANDA_DIST ?? projectFile("dist");

/** A later release of the site, from `.tools/build-next-site.sh`. */
export const NEXT_DIST = process.env.VERANDA_NEXT_DIST ?? projectFile("target/next-dist");

/** The built native tool. */
export const VERANDA_BIN = process.env.VERANDA_BIN ?? projectFile("target/release/veranda");

/** A file of the public reference data, or null when that data is not at hand. */
export function referenceData(name) {
  const folder = process.env.VERANDA_DATA ?? projectFile("../shared/data");
  return existsSync(folder) ? path.join(folder, name) : null;
}
