// The daily schedule: one scrambled word a line, a line a day. `Schedule`, in
// src/games/word_list/schedule.rs, reads it with the same arithmetic.

import { createHash } from "node:crypto";

const A = "a".charCodeAt(0);
const WORDS = 26 ** 5;

/**
 * What is added to a day's word, read as a number in base 26. It hides the word from a glance,
 * and from nothing more.
 *
 * @param {number} day
 */
const shift = (day) => (Math.imul(day + 1, 0x9e3779b1) >>> 0) % WORDS;

/**
 * @param {string} word
 * @param {number} day
 */
function scramble(word, day) {
  const number = [...word].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - A, 0);
  return String((number + shift(day)) % WORDS);
}

/**
 * @param {string} line
 * @param {number} day
 */
function unscramble(line, day) {
  const number = (Number(line) + WORDS - shift(day)) % WORDS;
  const digits = [4, 3, 2, 1, 0].map((place) => Math.floor(number / 26 ** place) % 26);
  return String.fromCharCode(...digits.map((digit) => A + digit));
}

/**
 * The schedule with every answer that it lacks added at its end, in an order that looks random.
 * Its lines are never changed, so neither is any day's word.
 *
 * @param {string[]} lines
 * @param {string[]} answers
 */
export function extend(lines, answers) {
  const scheduled = new Set(lines.map(unscramble));
  const added = answers
    .filter((word) => !scheduled.has(word))
    .map((word) => `${createHash("sha256").update(word).digest("hex")} ${word}`)
    .sort()
    .map((entry, index) => scramble(entry.slice(-5), lines.length + index));
  return [...lines, ...added];
}
