// How likely each word is as the answer of a game whose list we do not know. `Weights`, in
// src/games/wordle/word_list/weights.rs, reads the file.
//
// The numbers here are judgement about how people choose words. None is fitted to a game's answers.

import { singulars, stems } from "./inflections.js";
import { names, scowl, sizes } from "./scowl.js";

/** The weight of each level. A word that everybody knows has the last. */
const LEVELS = [1, 3, 10, 30, 80, 200, 400, 600, 800, 1000];

/** For each of SCOWL's sizes, the Zipf frequency at which half of its words are well enough known. */
const HALF_KNOWN = new Map([
  [10, 1.2], [20, 1.2], [35, 1.4], [40, 1.7], [50, 2.1], [55, 2.4], [60, 2.6], [70, 3.3], [80, 3.9],
]);

/** The sizes that a word of our supplement, and any other new word, count as. */
const [SUPPLEMENT_SIZE, NEW_SIZE] = [55, 70];

/** How much the logarithm of a word's odds grows with each Zipf step. */
const STEEPNESS = 2.2;

/** The most that a rare word is taken to be used, when a name shares its count: PERRY, TEXAS. */
const USE_BESIDE_A_NAME = 2.3;

/** A second American spelling that is used this much, as DONUT is, counts as a first. */
const USUAL_SPELLING = 3;

/** What is left of the weight of a word that those who choose answers avoid. */
const SHARES = { plural: 1 / 300, pastTense: 1 / 30, obscene: 1 / 30, poor: 1 / 3, otherSpelling: 1 / 4 };

const DIGITS_A_LINE = 100;

/**
 * @typedef {object} Screens
 * @property {Set<string>} supplement
 * @property {Set<string>} lookAlikes
 * @property {(word: string) => boolean} isObscene
 * @property {(word: string) => boolean} isPoor
 */

/**
 * The lines of the file: the weight of each level, then a digit for each word, which is its level.
 *
 * @param {string[]} words
 * @param {Map<string, number>} zipf
 * @param {Screens} screens
 */
export function weights(words, zipf, { supplement, lookAlikes, isObscene, isPoor }) {
  const [anySize, knownNames] = [sizes(80), names(80)];
  const [american, abroad] = [scowl(70, ["american"]), scowl(60, ["british", "canadian", "australian"])];

  /** @param {string} word */
  const weigh = (word) => {
    const size = Math.min(anySize.get(word) ?? NEW_SIZE, supplement.has(word) ? SUPPLEMENT_SIZE : Infinity);
    const mostUse = size > 40 && knownNames.has(word) ? USE_BESIDE_A_NAME : Infinity;
    const use = Math.min(zipf.get(word) ?? 0.5, mostUse);
    const known = 1 / (1 + Math.exp(STEEPNESS * ((HALF_KNOWN.get(size) ?? Infinity) - use)));

    // A form is not much commoner than its stem, so the rare GENU does not make a plural of GENUS.
    const isFormOf = (/** @type {string[]} */ found) =>
      !lookAlikes.has(word) &&
      found.some((stem) => supplement.has(stem) || (anySize.get(stem) ?? Infinity) <= Math.max(size + 10, 60));
    const isAvoided = {
      // DREGS and MUMPS have no singular, and look like plurals all the same.
      plural: isFormOf(singulars(word)) || (/[^aiosu]s$/.test(word) && !lookAlikes.has(word)),
      pastTense: isFormOf(stems(word, "ed")),
      obscene: isObscene(word),
      poor: isPoor(word),
      otherSpelling:
        size <= 60 && !american.has(word) && !supplement.has(word) && (abroad.has(word) || use < USUAL_SPELLING),
    };
    const reasons = /** @type {(keyof typeof SHARES)[]} */ (Object.keys(SHARES)).filter((it) => isAvoided[it]);
    return reasons.reduce((weight, reason) => weight * SHARES[reason], known * Math.max(...LEVELS));
  };

  /** @param {number} weight */
  const nearestLevel = (weight) => {
    const distances = LEVELS.map((level) => Math.abs(Math.log(level / weight)));
    return distances.indexOf(Math.min(...distances));
  };
  const digits = words.map((word) => nearestLevel(weigh(word))).join("");
  return [LEVELS.join(" "), ...(digits.match(new RegExp(`.{1,${DIGITS_A_LINE}}`, "g")) ?? [])];
}
