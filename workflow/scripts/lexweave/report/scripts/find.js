// The search in all editions, and the list of an edition's words.

import { change, link } from "./address.js";
import { editionNamed, editions, names, sampleNote } from "./corpus.js";
import {
  choice,
  controls,
  counted,
  element,
  hint,
  isolated,
  paged,
  table,
  tableRow,
} from "./dom.js";
import { isWord, keyOf } from "./keys.js";
import { findReference, passageNumbers, passages } from "./references.js";
import { excerpt } from "./text.js";
import { mayBePhrase, partnerFinder, renderingsOf, spansOf } from "./words.js";

/** @typedef {import("./corpus.js").Edition} Edition */
/** @typedef {import("./address.js").Place} Place */

const [SHOWN_WORDS, JUDGED_SPANS] = [12, 200];

/** The words that pass, each once with its total, and in its commonest spelling.
 * @param {Edition} edition @param {(word: number) => boolean} passes */
function headwords(edition, passes) {
  const [keys, counts] = [edition.keys("plain"), edition.counts];
  /** @type {Map<string, {number: number, total: number}>} */
  const found = new Map();
  for (let number = 0; number < keys.length; number++) {
    if (!passes(number)) continue;
    const key = keys[number];
    const head = found.get(key) ?? { number, total: 0 };
    head.total += counts[number];
    if (counts[number] > counts[head.number]) head.number = number;
    found.set(key, head);
  }
  return [...found.values()].sort((a, b) => b.total - a.total);
}

/** @param {Edition} edition @param {string} word @param {number} total */
const chip = (edition, word, total) =>
  link(
    "word",
    { in: edition.name, word },
    isolated(word),
    " ",
    element("small", {}, total.toLocaleString("en")),
  );

/** The word as typed comes first, then with other accents, then the words that hold it.
 * @param {Edition} edition @param {string} typed */
function matches(edition, typed) {
  const [plain, loose] = [keyOf(typed, "plain"), keyOf(typed, "loose")];
  const [plainKeys, keys] = [edition.keys("plain"), edition.keys("loose")];
  /** @param {number} word */
  const rank = (word) => {
    if (keys[word] === loose) return plainKeys[word] === plain ? 0 : 1;
    return keys[word].startsWith(loose) ? 2 : 3;
  };
  const held = headwords(edition, (word) => keys[word].includes(loose));
  const words = [0, 1, 2, 3].flatMap((wanted) =>
    held.filter(({ number }) => rank(number) === wanted),
  );
  const isWhole = words.length > 0 && rank(words[0].number) < 2;
  const phrases = isWhole || !mayBePhrase(loose) ? 0 : spansOf(edition, typed, "loose").length;
  const chips = words.map(({ number, total }) => ({ word: edition.vocabulary[number], total }));
  if (phrases) chips.unshift({ word: typed, total: phrases });
  const best = phrases ? 1 : words.length ? rank(words[0].number) : 4;
  return { edition, chips, best, rank };
}

/** @param {ReturnType<typeof matches>} found @param {string} typed */
function sentencesOf({ edition, rank }, typed) {
  const { tokens, offsets } = edition;
  /** @type {import("./words.js").Span[][]} */
  const ranked = [[], [], [], []];
  /** @type {number[]} */
  const ranks = [];
  for (const span of spansOf(edition, typed, "loose", true)) {
    const word = tokens[offsets[span.row] + span.start];
    ranks[word] ??= rank(word);
    ranked[span.stop > span.start + 1 ? 0 : ranks[word]].push(span);
  }
  const seen = new Uint8Array(names.length);
  return ranked.flatMap((spans) => spans.filter(({ row }) => !seen[row] && ++seen[row]));
}

/** @param {Place} place */
export function findView(place) {
  const typed = place.for ?? "";
  const { row, absent } = findReference(typed);
  const searched = keyOf(typed, "loose") ? editions : [];
  const found = searched
    .map((edition) => matches(edition, typed))
    .sort((a, b) => a.best - b.best || (b.chips[0]?.total ?? 0) - (a.chips[0]?.total ?? 0));
  const named = found.find(({ edition }) => edition.name === place.in);
  /** @type {import("./words.js").Span[]} */
  let spans = [];
  const shown = (named ? [named] : found).find((one) => {
    spans = sentencesOf(one, typed);
    return spans.length;
  });
  const book =
    row !== undefined &&
    link("read", { at: names[row] }, `Read ${passages[passageNumbers[row]].name}`);
  const opening = [
    element("h2", {}, "“", isolated(typed), "”"),
    absent && element("p", { class: "warning" }, absent),
    book && element("p", {}, book),
    sampleNote && hint(sampleNote),
  ];
  if (!shown) return [...opening, !absent && !book && element("p", {}, "No edition has this.")];

  const having = found.filter((one) => one.chips.length || one === shown);
  const words = having
    .filter(({ chips }) => chips.length)
    .map(({ edition, chips }) => {
      const list = element("span", { class: "chips" });
      const more = paged(
        `${edition.name} ${typed}`,
        list,
        chips,
        ({ word, total }) => chip(edition, word, total),
        SHOWN_WORDS,
      );
      return element(
        "div",
        { class: "sentence" },
        element("div", { class: "name" }, isolated(edition.name)),
        element("div", {}, list, more),
      );
    });
  const { edition } = shown;
  const other = editions.find((other) => other !== edition) ?? edition;
  const [list, partnerOf] = [
    element("ol", { class: "excerpts", id: "found" }),
    partnerFinder(edition, other),
  ];
  const more = paged(
    location.hash,
    list,
    spans,
    (span) =>
      excerpt(span.row, { word: `${editions.indexOf(edition)}.${span.start}` }, [
        [edition, span],
        [other, partnerOf(span)],
      ]),
    20,
  );
  return [
    ...opening,
    element("div", { id: "matches" }, words),
    element("h3", {}, `${counted(spans.length, "sentence")} in `, isolated(edition.name)),
    controls(
      choice(
        "Edition",
        having.map((one) => one.edition.name),
        having.indexOf(shown),
        (n) => change({ in: having[n].edition.name }),
      ),
    ),
    list,
    more,
  ];
}

/** @param {Place} place */
export function wordsView(place) {
  const edition = editionNamed(place.in ?? "") ?? editions[0];
  const other = editions.find((other) => other !== edition) ?? edition;
  const words = headwords(edition, (word) => isWord(edition.vocabulary[word]));
  const body = element("tbody");
  const more = paged(location.hash, body, words, ({ number, total }) => {
    const word = edition.vocabulary[number];
    const spans = spansOf(edition, word, "plain").filter(
      (_, n) => n % Math.ceil(total / JUDGED_SPANS) === 0,
    );
    const usual = renderingsOf(edition, spans, other).found.filter(
      (one) => one.spans.length >= spans.length / 10,
    );
    return tableRow(
      link("word", { in: edition.name, word }, isolated(word)),
      total.toLocaleString("en"),
      usual.slice(0, 3).map(({ forms }, n) => [n > 0 && ", ", isolated(forms[0][0])]),
    );
  });
  return [
    element("h2", {}, `${counted(words.length, "word")} of `, isolated(edition.name)),
    sampleNote && hint(sampleNote),
    controls(
      choice(
        "Edition",
        editions.map(({ name }) => name),
        editions.indexOf(edition),
        (n) => change({ in: editions[n].name }),
      ),
    ),
    table(["word", "total", `mostly in ${other.name}`], body),
    more,
  ];
}
