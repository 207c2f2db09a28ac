// The part of nspell that languages.js uses. The package has no types of its own.
declare module "nspell" {
  export default function nspell(aff: string, dic: string): { data: object; correct(word: string): boolean };
}
