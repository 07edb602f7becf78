// References as people type them, and as the page writes them. A verse is the number BBCCCVVV.

import { BOOK_NAMES, OTHER_NAMES } from "./books.js";
import { books, editions, names, rowsByName, sampleNote, verses } from "./corpus.js";

const ROWS_IN_A_PASSAGE = 25;
const ORDINALS = [/^(i|1st|first) /, /^(ii|2nd|second) /, /^(iii|3rd|third) /];
const REFERENCE =
  /^(\d?[^\d]+?)[\s.:_]*(?:(\d+)(?:\s*[\s.:,_v]\s*(\d+)[a-c]?)?(?:\s*[-–][\s\d:.]+)?)?$/;

/** @param {number} verse */
const partsOf = (verse) => [Math.floor(verse / 1e6), Math.floor(verse / 1e3) % 1e3, verse % 1e3];

/** Some editions call a book's only chapter 0. @param {number} verse */
function chapterName(verse) {
  const [book, chapter] = partsOf(verse);
  return `${BOOK_NAMES[book - 1]} ${chapter || 1}`;
}

/** @param {number} verse */
const verseName = (verse) => `${chapterName(verse)}:${verse % 1e3}`;

/** An edition's own id. @param {string} label */
export const labelName = (label) =>
  verses ? label.replace(/\b(0[1-9]|[1-5]\d|6[0-6])\d{6}\b/g, (id) => verseName(+id)) : label;

/** @param {number} row */
export function rowName(row) {
  if (verses?.[row]) return verseName(verses[row]);
  return /^\d+$/.test(names[row]) ? `Sentence ${names[row]}` : names[row];
}

/** A Bible's chapters; of another text, runs of sentences.
 * @type {{name: string, book: number, rows: number[]}[]} */
export const passages = [];
/** By row. @type {number[]} */
export const passageNumbers = [];
{
  /** @type {Map<number, number>} */
  const numbers = new Map();
  names.forEach((_, row) => {
    const verse = verses?.[row];
    const key = verse ? Math.floor(verse / 1e3) : -1 - Math.floor(row / ROWS_IN_A_PASSAGE);
    const number = numbers.get(key) ?? passages.length;
    numbers.set(key, number);
    passages[number] ??= verse
      ? { name: chapterName(verse), book: partsOf(verse)[0], rows: [] }
      : { name: `From ${rowName(row).replace(/^Sentence/, "sentence")}`, book: 0, rows: [] };
    passages[number].rows.push(row);
    passageNumbers.push(number);
  });
}

/** The book's number, or 0. Of several that start so, the first that the page has.
 * @param {string} typed */
function bookOf(typed) {
  const numbered = ORDINALS.reduce((name, word, n) => name.replace(word, String(n + 1)), typed);
  const name = numbered.replace(/[\s.]/g, "");
  const coded = books.indexOf(OTHER_NAMES.get(name) ?? name.toUpperCase()) + 1;
  if (coded || name.length < 2) return coded;
  const fitting = BOOK_NAMES.flatMap((full, n) =>
    full.toLowerCase().replaceAll(" ", "").startsWith(name) ? [n + 1] : [],
  );
  return fitting.find((book) => passages.some((p) => p.book === book)) ?? fitting[0] ?? 0;
}

/** In any script; each has its ten digits in a row. @param {string} text */
const withAsciiDigits = (text) =>
  text.replace(/\p{Nd}/gu, (digit) => {
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(Number(digit.codePointAt(0)) - value - 1))) value++;
    return String(value % 10);
  });

/** @typedef {{row?: number, isChapter?: boolean, isBook?: boolean, absent?: string}} Found */

/** @param {number} book @param {string | undefined} chapter @param {string | undefined} verse
 * @returns {Found} */
function inBook(book, chapter, verse) {
  const chapters = passages.filter((passage) => passage.book === book);
  const name = BOOK_NAMES[book - 1];
  if (!chapter) return chapters.length ? { row: chapters[0].rows[0], isBook: true } : {};
  if (!chapters.length) return { absent: `${name} is not in this report.` };
  if (!verse && /^(Obadiah|Philemon|[23] John|Jude)$/.test(name)) return inBook(book, "1", chapter);
  const wanted = `${name} ${Number(chapter) || 1}`;
  const rows = chapters.find((passage) => passage.name === wanted)?.rows;
  if (rows && !verse) return { row: rows[0], isChapter: true };
  const full = verse ? `${wanted}:${Number(verse)}` : wanted;
  const row = rows?.find((row) => rowName(row) === full) ?? renumbered(full);
  if (row !== undefined) return { row };
  const last = rows ? rowName(rows[rows.length - 1]) : chapters[chapters.length - 1].name;
  return {
    absent: `${full} is not in this report, where the ${rows ? "chapter" : "book"} ends at ${last}.`,
  };
}

/** The row that another edition calls so. @param {string} name */
function renumbered(name) {
  const labels = editions.flatMap((edition) => Object.entries(edition.labels));
  const found = labels.find(([, label]) => label.split("+").map(labelName).includes(name));
  return found && Number(found[0]);
}

/** Empty if this is no reference. @param {string} typed @returns {Found} */
export function findReference(typed) {
  if (rowsByName.has(typed)) return { row: rowsByName.get(typed) };
  const text = withAsciiDigits(typed.normalize("NFKC")).toLowerCase();
  const number = text.match(/^(?:line|sentence)? ?0*(\d+)$/)?.[1];
  if (verses && number && number.length > 6 && Number(number) < 67e6) {
    const [book, chapter, verse] = partsOf(Number(number));
    return inBook(book, String(chapter), String(verse));
  }
  const row = names.findIndex((name) =>
    number ? Number(name) === Number(number) : name.toLowerCase() === text,
  );
  if (row >= 0) return { row };
  if (number && !verses && /^\d+$/.test(names[0])) {
    return { absent: `There is no sentence ${number} here. ${sampleNote || ""}` };
  }
  const [, name, chapter, verse] = (verses && text.match(REFERENCE)) || [];
  const book = name ? bookOf(name.trim()) : 0;
  if (book) return inBook(book, chapter, verse);
  return verse ? { absent: `“${name.trim()}” is no book that this page knows.` } : {};
}
