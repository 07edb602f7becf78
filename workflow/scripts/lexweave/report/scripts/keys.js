// When two spellings are one word, by the rules of words/keys.py.

import { page } from "./packed.js";

/** @typedef {"plain" | "loose"} Rules */

/** @param {Rules} rules */
const compiled = (rules) =>
  page.rules[rules].map(([pattern, by]) => ({ pattern: new RegExp(pattern, "gu"), by }));
const RULES = { plain: compiled("plain"), loose: compiled("loose") };

/** All at once, which is quicker. @param {string[]} words @param {Rules} rules */
export function keysOf(words, rules) {
  let text = words.join("\n").toLowerCase().normalize("NFD");
  for (const { pattern, by } of RULES[rules]) text = text.replace(pattern, by);
  return words.length ? text.normalize("NFC").split("\n") : [];
}

/** @param {string} typed @param {Rules} rules */
export const keyOf = (typed, rules) =>
  keysOf([typed.replace(/\s/g, " ")], rules)[0]
    .replace(/ +/g, " ")
    .trim();

/** @param {string} token */
export const isWord = (token) => /[\p{L}\p{N}]/u.test(token);
