// Finding a word or a phrase, and gathering what it is linked to, as words/renderings.py does.

import { isWord, keyOf, keysOf } from "./keys.js";
import { page } from "./packed.js";
import { bridgeBetween, setBetween } from "./partners.js";

/** @typedef {import("./corpus.js").Edition} Edition */
/** Some tokens of a sentence. @typedef {{row: number, start: number, stop: number}} Span */
/** @typedef {{forms: [string, number][], spans: Span[]}} Rendering */

const AS_SURE = 10;
const [SHORTEST_STEM, SHARED_START, SHARED_END] = [3, 0.6, 0.55];
const SPACE_WITHIN = new RegExp(`(?<=${page.unspaced}) (?=${page.unspaced})`, "gu");
const SEAM = new RegExp(`${page.unspaced}|[^\\p{L}\\p{M}\\p{N}]`, "u");

/** Whether it could be several tokens. @param {string} key */
export const mayBePhrase = (key) => SEAM.test(key);

/** @param {string[]} words */
export const phraseOf = (words) => words.join(" ").replace(SPACE_WITHIN, "");

/**
 * Where the words stand. With `partly`, they may end or lie within a word, and have punctuation
 * between them.
 * @param {Edition} edition @param {string} typed @param {import("./keys.js").Rules} rules
 */
export function spansOf(edition, typed, rules, partly = false) {
  const query = keyOf(typed, rules);
  const [keys, { tokens, offsets }] = [edition.keys(rules), edition];
  /** Where the query goes on after this key, or 0. @param {string} key @param {number} place */
  function after(key, place) {
    const end = place + key.length;
    if (query.startsWith(key, place)) {
      if (query[end] === " ") return end + 1;
      if (end === query.length || SEAM.test(query.slice(end - 1, end + 1))) return end;
    }
    if (!partly) return 0;
    if (place ? key.startsWith(query.slice(place)) : key.includes(query)) return query.length;
    return place && !isWord(key) ? place : 0;
  }
  const opened = new Uint16Array(keys.length);
  let length = 0;
  for (let word = 0, initial = query.charCodeAt(0); query && word < keys.length; word++) {
    const key = keys[word];
    if (key.charCodeAt(0) !== initial && !(partly && key.includes(query))) continue;
    opened[word] = after(key, 0);
    if (opened[word]) length = tokens.length;
  }
  /** @type {Span[]} */
  const spans = [];
  for (let start = 0, row = 0; start < length; start++) {
    let place = opened[tokens[start]];
    if (!place) continue;
    while (offsets[row + 1] <= start) row++;
    let stop = start + 1;
    for (; place && place < query.length && stop < offsets[row + 1]; stop++) {
      if (keys[tokens[stop]]) place = after(keys[tokens[stop]], place);
    }
    if (place === query.length) {
      spans.push({ row, start: start - offsets[row], stop: stop - offsets[row] });
    }
  }
  return spans;
}

/** @type {WeakMap<Edition, boolean[]>} */
const worded = new WeakMap();

/**
 * Gives a span's surest partner that is a word, with its neighbours that are about as sure. Two
 * editions with no links of their own meet through a third.
 * @param {Edition} from @param {Edition} to @returns {(span: Span) => Span | undefined}
 */
export function partnerFinder(from, to) {
  const set = setBetween(from, to);
  if (!set) {
    const bridge = bridgeBetween(from, to);
    if (!bridge) return () => undefined;
    const [first, second] = [partnerFinder(from, bridge), partnerFinder(bridge, to)];
    return (span) => {
      const middle = first(span);
      return middle && second(middle);
    };
  }
  const [own, other] = set.editions[0] === from ? set.ends : set.ends.toReversed();
  const areWords = worded.get(to) ?? [];
  worded.set(to, areWords);
  const weights = new Int16Array(2 ** 15);
  return ({ row, start, stop }) => {
    let [best, last] = [-1, -1];
    for (let link = set.offsets[row]; link < set.offsets[row + 1]; link++) {
      if (own[link] < start || own[link] >= stop) continue;
      const end = other[link];
      const word = to.tokens[to.offsets[row] + end];
      areWords[word] ??= isWord(to.vocabulary[word]);
      if (!areWords[word]) continue;
      weights[end] = Math.max(weights[end], 1 + AS_SURE + set.hundredths[link]);
      if (best < 0 || (weights[end] - weights[best] || best - end) > 0) best = end;
      last = Math.max(last, end);
    }
    if (best < 0) return undefined;
    const found = { row, start: best, stop: best };
    while (found.start && weights[found.start - 1] >= weights[best] - AS_SURE) found.start--;
    while (weights[found.stop] >= weights[best] - AS_SURE) found.stop++;
    weights.fill(0, 0, last + 1);
    return found;
  };
}

/** @param {string} one @param {string} other */
function akin(one, other) {
  const [short, long] = one.length > other.length ? [other, one] : [one, other];
  if (short.length < SHORTEST_STEM) return short === long;
  const start = Math.ceil(Math.max(SHORTEST_STEM, SHARED_START * short.length));
  const end = Math.ceil(Math.max(SHORTEST_STEM + 1, SHARED_END * short.length));
  return (
    long.includes(short) ||
    long.startsWith(short.slice(0, start)) ||
    (end <= short.length && long.endsWith(short.slice(-end)))
  );
}

/** Each form joins the first group whose head it could be an inflection of.
 * @param {string[]} forms @returns {number[][]} */
function gathered(forms) {
  /** @type {{head: string, members: number[]}[]} */
  const groups = [];
  keysOf(forms, "loose").forEach((key, number) => {
    const core = key.split(" ").reduce((a, b) => (b.length > a.length ? b : a));
    const group = groups.find(({ head }) => akin(head, core));
    if (group) group.members.push(number);
    else groups.push({ head: core, members: [number] });
  });
  return groups.map(({ members }) => members);
}

/** @param {Span[][]} lists */
const merged = (lists) =>
  lists.length > 1 ? lists.flat().sort((a, b) => a.row - b.row || a.start - b.start) : lists[0];

/** @param {Edition} from @param {Span[]} spans @param {Edition} to */
export function renderingsOf(from, spans, to) {
  const partnerOf = partnerFinder(from, to);
  /** By spelling. @type {Map<string, Span[]>} */
  const spelt = new Map();
  /** @type {Span[][]} */
  const [unlinked, absent] = [[], []];
  for (const span of spans) {
    const [found, offset] = [partnerOf(span), to.offsets[span.row]];
    if (!found) {
      (offset < to.offsets[span.row + 1] ? unlinked : absent).push(span);
      continue;
    }
    let form = to.vocabulary[to.tokens[offset + found.start]];
    if (found.stop > found.start + 1)
      form = phraseOf(to.words(span.row).slice(found.start, found.stop));
    if (!spelt.get(form)?.push(span)) spelt.set(form, [span]);
  }
  const keys = keysOf([...spelt.keys()], "plain");
  const forms = [...Map.groupBy(spelt, (_, number) => keys[number]).values()]
    .map((spellings) => ({
      form: spellings.reduce((a, b) => (b[1].length > a[1].length ? b : a))[0],
      spans: merged(spellings.map(([, spans]) => spans)),
    }))
    .sort((a, b) => b.spans.length - a.spans.length);
  /** @type {Rendering[]} */
  const found = gathered(forms.map(({ form }) => form)).map((members) => ({
    forms: members.map((number) => [forms[number].form, forms[number].spans.length]),
    spans: merged(members.map((number) => forms[number].spans)),
  }));
  return { found: found.sort((a, b) => b.spans.length - a.spans.length), unlinked, absent };
}
