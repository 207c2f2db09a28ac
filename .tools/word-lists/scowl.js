// Reads the SCOWL word lists, as Debian's `scowl` package installs them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const FOLDER = process.env.SCOWL ?? "/usr/share/dict/scowl";
export const NOTICE = process.env.SCOWL_NOTICE ?? "/usr/share/doc/scowl/copyright";

/**
 * Each entry of some of the files, with accents folded, and the smallest size that has it.
 *
 * @param {(spelling: string, kind: string, size: number) => boolean} isWanted
 * @returns {Map<string, number>}
 */
function read(isWanted) {
  const sizes = new Map();
  for (const file of readdirSync(FOLDER)) {
    const [, spelling = "", kind = "", size] = /^([^-]+)-(.+)\.(\d+)$/.exec(file) ?? [];
    if (!size || !isWanted(spelling, kind, Number(size))) continue;
    const folded = readFileSync(join(FOLDER, file), "utf8").normalize("NFD").replace(/\p{M}/gu, "");
    for (const word of folded.split("\n")) sizes.set(word, Math.min(Number(size), sizes.get(word) ?? Infinity));
  }
  return sizes;
}

/**
 * The ordinary words up to a size, each with its own size. Names, abbreviations and words with an
 * apostrophe are left out.
 *
 * @param {number} largest SCOWL's scale: 35 is a small dictionary, 60 a spell checker's, 80 a huge one.
 * @param {string[]} [spellings] Such as `american`; every spelling when left out.
 */
export function sizes(largest, spellings) {
  const entries = read(
    (spelling, kind, size) =>
      kind === "words" && size <= largest && (!spellings || ["english", ...spellings].includes(spelling)),
  );
  return new Map([...entries].filter(([word]) => /^[a-z]+$/.test(word)));
}

/**
 * The words of {@link sizes}.
 *
 * @param {number} largest
 * @param {string[]} [spellings]
 */
export const scowl = (largest, spellings) => new Set(sizes(largest, spellings).keys());

/**
 * The names and abbreviations up to a size, in lower case.
 *
 * @param {number} largest
 */
export function names(largest) {
  const entries = read((_, kind, size) => /upper|names|abbreviations/.test(kind) && size <= largest);
  return new Set([...entries.keys()].map((name) => name.toLowerCase()));
}
