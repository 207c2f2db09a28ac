// The lists of a language other than English, from its Hunspell dictionary and wordfreq. A language
// is a folder beside this script, named by its code, and npm's package `dictionary-CODE`.
import { readdirSync, readFileSync } from "node:fs";
import nspell from "nspell";
import { frequencies } from "./wordfreq.js";

/** So many of the commonest headwords have been screened as answers. */
const CANDIDATES = 1650;

/** A longer headword has no form of five letters, and expanding them all takes minutes. */
const SHORT_ENTRY = /^\p{Ll}{1,10}(\/|$)/u;

/** French elisions, such as l' and qu', which make no word of their own. */
const ELISION = /^PFX \S'.*\n/gm;

export const LANGUAGES = readdirSync(new URL(".", import.meta.url)).filter((name) => /^[a-z]{2}$/.test(name));

/**
 * @param {string} code
 * @param {string} file
 */
export const packaged = (code, file) =>
  readFileSync(new URL(`node_modules/dictionary-${code}/${file}`, import.meta.url), "utf8");

/**
 * The five-letter words of a language. Guesses are as they are typed, and answers as they are spelt.
 *
 * @param {string} code
 * @param {(name: string) => Set<string>} ours reads a file of the language's folder
 */
export function wordsOf(code, ours) {
  const alphabet = [...ours("letters.txt")].join("");
  const [slurs, notAnswers, zipf] = [ours("slurs.txt"), ours("not-answers.txt"), frequencies(code)];
  const entries = packaged(code, "index.dic").split("\n").filter((line) => SHORT_ENTRY.test(line));
  const speller = nspell(packaged(code, "index.aff").replace(ELISION, ""), `0\n${entries.join("\n")}`);

  // A ligature takes two tiles.
  const spelt = (/** @type {string} */ word) => word.replaceAll("œ", "oe");
  const plain = (/** @type {string} */ letter) => (alphabet.includes(letter) ? letter : letter.normalize("NFD")[0]);
  const typed = (/** @type {string} */ word) => [...spelt(word)].map(plain).join("");
  const isWord = (/** @type {string} */ word) => /^\p{Ll}{5}$/u.test(spelt(word)) && speller.correct(word);
  const isAllowed = (/** @type {string} */ word) =>
    [...typed(word)].every((letter) => alphabet.includes(letter)) && !slurs.has(word) && !slurs.has(word.replace(/s$/, ""));

  const guesses = new Set(Object.keys(speller.data).filter(isWord).filter(isAllowed).map(typed));
  const commonest = [...new Set(entries.map((entry) => entry.split("/")[0]))]
    .filter(isWord)
    .sort((one, other) => (zipf.get(other) ?? 0) - (zipf.get(one) ?? 0))
    .slice(0, CANDIDATES);
  // Of two words that are typed alike, the commoner comes later and stays.
  const fair = commonest.filter((word) => isAllowed(word) && !notAnswers.has(word)).reverse();
  const answers = new Map(fair.map((word) => [typed(word), spelt(word)]));
  return { alphabet, guesses: [...guesses].sort(), answers };
}
