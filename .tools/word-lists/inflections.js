// Regular English endings, undone. Each function gives the words that a form could come from.

/** @param {string} word */
export function singulars(word) {
  if (!/[^s]s$/.test(word)) return [];
  const stems = [word.slice(0, -1)];
  if (/([sxzho])es$/.test(word)) stems.push(word.slice(0, -2));
  if (/(ss|zz)es$/.test(word)) stems.push(word.slice(0, -3));
  if (word.endsWith("ies")) stems.push(`${word.slice(0, -3)}y`);
  if (word.endsWith("ves")) stems.push(`${word.slice(0, -3)}f`, `${word.slice(0, -3)}fe`);
  return stems;
}

/**
 * @param {string} word
 * @param {string} ending Such as `ed` or `ing`.
 */
export function stems(word, ending) {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  const found = [stem, `${stem}e`];
  if (stem.endsWith("i")) found.push(`${stem.slice(0, -1)}y`);
  if (/(.)\1$|ck$/.test(stem)) found.push(stem.slice(0, -1));
  return found;
}
