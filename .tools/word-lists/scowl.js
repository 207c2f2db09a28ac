// Reads the SCOWL word lists, as Debian's `scowl` package installs them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const FOLDER = process.env.SCOWL ?? "/usr/share/dict/scowl";
export const NOTICE = process.env.SCOWL_NOTICE ?? "/usr/share/doc/scowl/copyright";

/**
 * The ordinary words up to a size, with accents folded. Names, abbreviations and words with an
 * apostrophe are left out.
 *
 * @param {number} size SCOWL's scale: 35 is a small dictionary, 60 a spell checker's, 80 a huge one.
 * @param {string[]} [spellings] Such as `american`; every spelling when left out.
 * @returns {Set<string>}
 */
export function scowl(size, spellings) {
  const words = new Set();
  for (const file of readdirSync(FOLDER)) {
    const [, spelling = "", level] = /^(.+)-words\.(\d+)$/.exec(file) ?? [];
    const wanted = !spellings || spelling === "english" || spellings.includes(spelling);
    if (!level || Number(level) > size || !wanted) continue;
    const folded = readFileSync(join(FOLDER, file), "utf8").normalize("NFD").replace(/\p{M}/gu, "");
    for (const word of folded.split("\n")) if (/^[a-z]+$/.test(word)) words.add(word);
  }
  return words;
}
