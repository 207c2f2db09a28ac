// The daily schedule: one scrambled word a line, a line a day. `Schedule`, in
// src/games/wordle/word_list/schedule.rs, reads it with the same arithmetic.
import { createHash } from "node:crypto";

/**
 * The schedule with every answer that it lacks added at its end, in an order that looks random.
 * Its lines are never changed, so neither is any day's word.
 *
 * A line is its word as a number, with the letters as digits, plus an amount that depends on the
 * day. That hides the word from a glance, and from nothing more.
 *
 * @param {string[]} lines
 * @param {string[]} answers as they are typed
 * @param {string} alphabet in the order of Unicode
 */
export function extend(lines, answers, alphabet) {
  const words = alphabet.length ** 5;
  const shift = (/** @type {number} */ day) => (Math.imul(day + 1, 0x9e3779b1) >>> 0) % words;
  const number = (/** @type {string} */ word) =>
    [...word].reduce((sum, letter) => sum * alphabet.length + alphabet.indexOf(letter), 0);
  const scheduled = new Set(lines.map((line, day) => (Number(line) + words - shift(day)) % words));
  const added = answers
    .filter((word) => !scheduled.has(number(word)))
    .map((word) => `${createHash("sha256").update(word).digest("hex")} ${word}`)
    .sort()
    .map((entry, index) => String((number(entry.slice(-5)) + shift(lines.length + index)) % words));
  return [...lines, ...added];
}
