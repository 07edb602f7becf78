// The editions and their links, as explorer.py packs them. A row is a sentence's place in the page.

import { keysOf } from "./keys.js";
import { unpack } from "./packed.js";

/** Positions in two editions, and hundredths of confidence, or `NO_CONFIDENCE`.
 * @typedef {[number, number, number]} Link */

export const NO_CONFIDENCE = 255;
const RIGHT_TO_LEFT =
  /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @param {string} token @returns {"rtl" | "ltr" | ""} none for punctuation and numbers */
export function directionOf(token) {
  const letter = token.match(/\p{L}/u)?.[0];
  if (!letter) return "";
  return RIGHT_TO_LEFT.test(letter) ? "rtl" : "ltr";
}

/** @template {Int16Array | Uint32Array} Steps @param {Steps} steps */
function summed(steps) {
  for (let place = 1; place < steps.length; place++) steps[place] += steps[place - 1];
  return steps;
}

/** @param {Uint32Array} lengths */
function offsetsOf(lengths) {
  const offsets = new Uint32Array(lengths.length + 1);
  offsets.set(lengths, 1);
  return summed(offsets);
}

export class Edition {
  /** @type {{plain?: string[], loose?: string[]}} */
  #keys = {};
  /** @type {Uint32Array | undefined} */
  #counts;

  /** @param {any} data */
  constructor(data) {
    /** @type {string} */
    this.name = data.name;
    /** Its own ids, where they are not the first edition's. @type {Record<number, string>} */
    this.labels = data.labels;
    /** @type {string[]} */
    this.vocabulary = data.vocabulary;
    /** @type {Uint32Array} */
    this.tokens = data.tokens;
    /** @type {Uint8Array} */
    this.glued = data.glued;
    /** @type {Uint8Array | null} */
    this.tags = data.tags;
    this.offsets = offsetsOf(data.lengths);
    let lead = 0; // Right-to-left text quotes far more Latin than the reverse.
    for (let place = 0; place < this.tokens.length; place += 1 + (this.tokens.length >> 10)) {
      lead += { rtl: 2, ltr: -1, "": 0 }[directionOf(this.vocabulary[this.tokens[place]])];
    }
    this.direction = lead > 0 ? "rtl" : "ltr";
  }

  /** @param {number} row */
  words(row) {
    const numbers = this.tokens.subarray(this.offsets[row], this.offsets[row + 1]);
    return Array.from(numbers, (number) => this.vocabulary[number]);
  }

  /** For each word of the vocabulary. @param {import("./keys.js").Rules} rules */
  keys(rules) {
    this.#keys[rules] ??= keysOf(this.vocabulary, rules);
    return this.#keys[rules];
  }

  get counts() {
    if (!this.#counts) {
      const [counts, tokens] = [new Uint32Array(this.vocabulary.length), this.tokens];
      for (let place = 0; place < tokens.length; place++) counts[tokens[place]]++;
      this.#counts = counts;
    }
    return this.#counts;
  }
}

export class LinkSet {
  /** @param {any} data */
  constructor(data) {
    /** @type {Edition[]} */
    this.editions = data.editions.map((/** @type {number} */ number) => editions[number]);
    this.name = this.editions.map(({ name }) => name).join(" – ");
    /** @type {string} */
    this.label = data.label;
    /** @type {"links" | "bridge" | "gold"} */
    this.kind = data.kind;
    /** Row, doubt and reason. @type {[number, number, string][]} */
    this.doubts = data.doubts;
    /** @type {number[] | null} */
    this.suggested = data.suggested;
    /** @type {Set<number>} */
    this.done = new Set(data.done);
    this.offsets = offsetsOf(data.lengths);
    /** @type {Int16Array[]} */
    this.ends = [summed(data.first), summed(data.second)];
    /** @type {Uint8Array} */
    this.hundredths = data.hundredths;
  }

  /** @param {number} row */
  links(row) {
    /** @type {Link[]} */
    const links = [];
    for (let link = this.offsets[row]; link < this.offsets[row + 1]; link++) {
      links.push([this.ends[0][link], this.ends[1][link], this.hundredths[link]]);
    }
    return links;
  }
}

/** @type {{editions: number, sets: number, names: string[], total: number, books: string[],
 *   verses: Uint32Array | null}} */
const index = (await unpack("corpus")) ?? { editions: 0, sets: 0, names: [], total: 0, books: [] };
export const { names, total, books, verses } = index;
export const rowsByName = new Map(names.map((name, row) => [name, row]));

/** @param {string} kind @param {number} length */
const unpackAll = (kind, length) =>
  Promise.all(Array.from({ length }, (_, number) => unpack(`${kind}-${number}`)));

export const editions = (await unpackAll("edition", index.editions)).map((d) => new Edition(d));
export const sets = (await unpackAll("links", index.sets)).map((data) => new LinkSet(data));
/** The main links of each pair that was asked for. */
export const pairs = sets.filter((set) => set.suggested);

/** @param {string | null} name */
export const editionNamed = (name) => editions.find((edition) => edition.name === name);

/** @param {Edition} one @param {Edition} other */
export const setsJoining = (one, other) =>
  sets.filter((set) => set.editions.includes(one) && set.editions.includes(other));

/** Says so, if the page holds only a part of the corpus. */
export const sampleNote =
  names.length < total &&
  `This page holds ${names.length.toLocaleString("en")} of ${total.toLocaleString("en")} ` +
    "sentences: a sample, and the most doubtful.";
