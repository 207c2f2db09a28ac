// Reads the word frequencies of Python's `wordfreq` package, as `pip install --target` lays it out.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import { decode } from "@msgpack/msgpack";

const CACHE = process.env.VERANDA_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "veranda");

export const WORDFREQ = process.env.WORDFREQ ?? join(CACHE, "wordfreq-3.1.1");

/**
 * Each lower-case word of a language with its Zipf frequency: 3 is once in a million words, and 4
 * is ten times as often. The lists end at 1.
 *
 * @param {string} language Such as `en`.
 * @returns {Map<string, number>}
 */
export function frequencies(language) {
  const file = join(WORDFREQ, "wordfreq", "data", `large_${language}.msgpack.gz`);
  // After a header, each list of words is a hundredth of a Zipf step rarer than the one before.
  const [, ...bands] = /** @type {string[][]} */ (decode(gunzipSync(readFileSync(file))));
  const zipf = new Map();
  bands.forEach((words, band) => words.forEach((word) => zipf.set(word, (900 - band) / 100)));
  return zipf;
}
