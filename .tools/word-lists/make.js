// Makes public/words/ from SCOWL, wordfreq, npm's packages and the lists beside this script.
//
//   node .tools/word-lists/make.js           writes the files
//   node .tools/word-lists/make.js --check   fails if the committed files differ

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { extend } from "./daily.js";
import { singulars, stems } from "./inflections.js";
import { LANGUAGES, packaged, wordsOf } from "./languages.js";
import { newWords, WORD_LIST_NOTICE } from "./new-words.js";
import { FOLDER, NOTICE, scowl } from "./scowl.js";
import { weights } from "./weights.js";
import { frequencies, WORDFREQ } from "./wordfreq.js";

const OUTPUT = new URL("../../public/words/", import.meta.url);
const SCHEDULE = "daily-5.txt";

/** @param {string} name One of the lists beside this script. */
function ours(name) {
  const text = readFileSync(new URL(name, import.meta.url), "utf8");
  return new Set(text.replace(/#.*/g, "").match(/\S+/g));
}

/** @param {string} name */
function committed(name) {
  const file = new URL(name, OUTPUT);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

/** @param {string[]} entries */
const lines = (entries) => entries.map((entry) => `${entry}\n`).join("");

/**
 * @param {Set<string>} list
 * @param {string[]} words
 */
const hasAny = (list, words) => words.some((word) => list.has(word));

/**
 * @param {string} name of a schedule
 * @param {string[]} answers
 * @param {string} alphabet
 */
const schedule = (name, answers, alphabet) => lines(extend(committed(name).match(/\d+/g) ?? [], answers, alphabet));

/**
 * @param {string} code
 * @returns {[string, string][]} Each file's name and text.
 */
function otherLanguage(code) {
  const { alphabet, guesses, answers } = wordsOf(code, (name) => ours(`${code}/${name}`));
  const sources = readFileSync(new URL("language-sources.txt", import.meta.url), "utf8");
  return [
    [`${code}/answers-5.txt`, lines([...answers.values()].sort())],
    [`${code}/guesses-5.txt`, lines(guesses)],
    [`${code}/${SCHEDULE}`, schedule(`${code}/${SCHEDULE}`, [...answers.keys()], alphabet)],
    [`${code}/LICENSE.txt`, `${sources.replaceAll("CODE", code)}\n${packaged(code, "license")}`],
  ];
}

/** @returns {Map<string, string>} Each file's name and text. */
function english() {
  const slurs = ours("slurs.txt");
  const obscenities = ours("obscenities.txt");
  const notAnswers = ours("not-answers.txt");
  const lookAlikes = ours("look-alikes.txt");
  const harmless = ours("harmless.txt");
  const supplement = ours("supplement.txt");
  const overlooked = ours("overlooked.txt");
  const notWords = ours("not-words.txt");
  const known = scowl(60);
  const zipf = frequencies("en");

  /** @param {string} word */
  const isSlur = (word) => !harmless.has(word) && hasAny(slurs, [word, ...singulars(word)]);
  /** @param {string} word */
  const isObscene = (word) => {
    const forms = ["ed", "ing", "ier", "iest"].flatMap((ending) => stems(word, ending));
    return !harmless.has(word) && hasAny(obscenities, [word, ...singulars(word), ...forms]);
  };
  /** @param {string} word */
  const isInflected = (word) =>
    !lookAlikes.has(word) && hasAny(known, [...singulars(word), ...stems(word, "ed")]);
  /** @param {Set<string>[]} lists */
  const allowed = (...lists) =>
    [...new Set(lists.flatMap((list) => [...list]))].filter((word) => !isSlur(word)).sort();

  const answers = [...scowl(40, ["american"])]
    .filter((word) => !(isSlur(word) || isObscene(word) || isInflected(word) || notAnswers.has(word)))
    .sort();
  const isFit = (/** @type {string} */ word) => !isObscene(word) && !notWords.has(word);
  const added = new Set([...newWords(zipf, isObscene).filter(isFit), ...overlooked]);
  // Players try obscure words when they are short; the long ones would only add to the download.
  const shortGuesses = allowed(scowl(80), supplement, added, ours("openers.txt"));
  const longGuesses = allowed(scowl(70), supplement, added);
  const dictionary = allowed(scowl(60, ["american", "british", "canadian"]), supplement).filter(
    (word) => word.length >= 3 && !isObscene(word),
  );

  const files = new Map([["dictionary.txt", lines(dictionary)]]);
  for (const length of [4, 5, 6, 7, 8]) {
    /** @param {string[]} words */
    const fitting = (words) => words.filter((word) => word.length === length);
    files.set(`answers-${length}.txt`, lines(fitting(answers)));
    files.set(`guesses-${length}.txt`, lines(fitting(length <= 6 ? shortGuesses : longGuesses)));
    if (length === 5) {
      files.set(SCHEDULE, schedule(SCHEDULE, fitting(answers), "abcdefghijklmnopqrstuvwxyz"));
      const isPoor = (/** @type {string} */ word) => notAnswers.has(word);
      const screens = { supplement: new Set([...supplement, ...overlooked]), lookAlikes, isObscene, isPoor };
      files.set("weights-5.txt", lines(weights(fitting(shortGuesses), zipf, screens)));
    }
  }
  const notices = [new URL("sources.txt", import.meta.url), WORD_LIST_NOTICE, NOTICE];
  return files.set("LICENSE.txt", notices.map((file) => readFileSync(file, "utf8")).join("\n\n"));
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const options = process.argv.slice(2).join(" ");
if (!["", "--check"].includes(options)) {
  fail("Usage: node .tools/word-lists/make.js [--check]");
} else if (!existsSync(FOLDER) || !existsSync(NOTICE)) {
  fail("SCOWL is missing: install Debian's scowl package, or set SCOWL and SCOWL_NOTICE.");
} else if (!existsSync(WORDFREQ)) {
  fail(`wordfreq is missing: run pip install --no-deps --target ${WORDFREQ} wordfreq==3.1.1`);
} else {
  for (const [name, text] of [...english(), ...LANGUAGES.flatMap(otherLanguage)]) {
    if (text === committed(name)) continue;
    if (!options) mkdirSync(new URL(".", new URL(name, OUTPUT)), { recursive: true });
    if (options) fail(`public/words/${name} is out of date: run node .tools/word-lists/make.js`);
    else writeFileSync(new URL(name, OUTPUT), text);
  }
}
