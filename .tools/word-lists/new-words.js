// The words that are in use today, and that SCOWL lacks.

import { readFileSync } from "node:fs";

import wordListFile from "word-list";

import { names, scowl } from "./scowl.js";
import { frequencies } from "./wordfreq.js";

export const WORD_LIST_NOTICE = new URL("node_modules/word-list/license", import.meta.url);

/**
 * The least Zipf frequency of a new word. The coach must know every five-letter word that another
 * game may choose, so for those any use will do.
 *
 * @param {string} word
 */
const leastUse = (word) => (word.length === 5 ? 1 : 2.5);

/** Below this Zipf frequency, a word that no list has is more often a slip than a coinage. */
const LEAST_USE_OF_COINAGE = 1.5;

/**
 * The regular adjective in -y: FUDGE gives FUDGY, LAG gives LAGGY and GLOW gives GLOWY.
 *
 * @param {string} stem
 */
function adjective(stem) {
  if (/[^aeiou]e$/.test(stem)) return `${stem.slice(0, -1)}y`;
  if (/^[^aeiou]+[aeiou][^aeiouwxy]$/.test(stem)) return `${stem}${stem.at(-1)}y`;
  return /[aeiouy]$/.test(stem) ? "" : `${stem}y`;
}

/**
 * Whether one more letter makes an everyday word of it, as REALY does REALLY.
 *
 * @param {string} word
 * @param {Set<string>} everyday
 */
function lacksALetter(word, everyday) {
  const longer = (/** @type {number} */ place) =>
    [..."aeiloruv", word[place]].map((letter) => word.slice(0, place) + letter + word.slice(place));
  return [...word].some((_, place) => place > 1 && longer(place).some((it) => everyday.has(it)));
}

/**
 * The words of four to eight letters that people write, and that either are in `word-list` or are
 * the regular adjective of an everyday verb. Names are left out.
 *
 * @param {Map<string, number>} zipf The frequencies of English.
 * @param {(word: string) => boolean} isObscene
 */
export function newWords(zipf, isObscene) {
  const [everyday, knownNames] = [scowl(35), names(95)];
  const abroad = ["de", "es", "fr"].map(frequencies);
  const use = (/** @type {string} */ word) => zipf.get(word) ?? 0;
  /**
   * wordfreq has no capitals. But a name owns things, and is written in other languages too.
   *
   * @param {string} word
   */
  const isName = (word) =>
    knownNames.has(word) || zipf.has(`${word}'s`) || abroad.every((it) => (it.get(word) ?? 0) > use(word) - 0.5);

  const listed = readFileSync(wordListFile, "utf8").split("\n");
  const isVerb = (/** @type {string} */ stem) => everyday.has(adjective(stem).replace(/y$/, "ing"));
  const coined = [...everyday]
    .filter((stem) => isVerb(stem) && !isObscene(stem))
    .map(adjective)
    .filter((word) => use(word) >= LEAST_USE_OF_COINAGE && !lacksALetter(word, everyday));
  return [...listed, ...coined].filter(
    (word) => /^[a-z]{4,8}$/.test(word) && use(word) >= leastUse(word) && !isName(word),
  );
}
