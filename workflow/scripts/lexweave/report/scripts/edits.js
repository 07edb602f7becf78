// A pair's corrected links, and the gold file that they make.

import { NO_CONFIDENCE, names, pairs, rowsByName, setsJoining } from "./corpus.js";
import { download } from "./dom.js";
import { Kept } from "./kept.js";

/** @typedef {import("./corpus.js").Link} Link */
/** @typedef {import("./corpus.js").LinkSet} LinkSet */

const POSSIBLE = 50;

/** FNV-1a. @param {string} text */
function hash(text) {
  let value = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) value = Math.imul(value ^ text.charCodeAt(n), 0x01000193);
  return (value >>> 0).toString(36);
}

export class Edits {
  /** @param {LinkSet} set */
  constructor(set) {
    this.set = set;
    const [first, second] = set.editions;
    this.gold = setsJoining(first, second).find(({ kind }) => kind === "gold");
    /** @type {Kept<{links: Link[], done: boolean}>} */
    this.kept = new Kept("links", first.name, second.name);
    this.file = `${`${first.name}__${second.name}`.replaceAll("/", "-")}.gold.tsv`;
  }

  /** With a hash of its words, an edit outlasts a new run but not a change to the sentence.
   * @param {number} row */
  #key(row) {
    const words = this.set.editions.map((edition) => edition.words(row));
    return `${hash(JSON.stringify(words))} ${names[row]}`;
  }

  /** @param {string} key */
  rowOf(key) {
    const row = rowsByName.get(key.slice(key.indexOf(" ") + 1));
    return row !== undefined && this.#key(row) === key ? row : -1;
  }

  /** @param {number} row @returns {{links: Link[], done: boolean}} */
  at(row) {
    const given = this.gold?.done.has(row) && this.gold.links(row);
    return this.kept.get(this.#key(row)) ?? { links: given || this.set.links(row), done: !!given };
  }

  /** @param {number} row */
  status(row) {
    if (this.at(row).done) return "done";
    return this.isEdited(row) ? "edited" : "";
  }

  /** Those that are edited or done, in order. */
  rows() {
    const edited = this.kept.keys().map((key) => this.rowOf(key));
    const rows = new Set([...edited.filter((row) => row >= 0), ...(this.gold?.done ?? [])]);
    return [...rows].sort((one, other) => one - other);
  }

  /** @param {number} row @param {number} first @param {number} second */
  toggle(row, first, second) {
    const { links, done } = this.at(row);
    const others = links.filter(([i, j]) => i !== first || j !== second);
    if (others.length === links.length) others.push([first, second, NO_CONFIDENCE]);
    this.kept.change([[this.#key(row), { links: others, done }]]);
  }

  /** @param {number} row */
  isEdited(row) {
    return Boolean(this.kept.get(this.#key(row)));
  }

  /** @param {number} row */
  reset(row) {
    this.kept.change([[this.#key(row), undefined]]);
  }

  /** @param {number[]} rows @param {boolean} done */
  mark(rows, done) {
    this.kept.change(rows.map((row) => [this.#key(row), { links: this.at(row).links, done }]));
  }

  /** With the sentences beside the links, gold cannot be taken for that of another wording.
   * @param {number} row */
  #line(row) {
    const sentences = this.set.editions.map((edition) => {
      const words = edition.words(row).map((word) => word.replaceAll(" ", "\u00a0"));
      return words.join(" ").replace(/^"/, ' "'); // or it might pass for a quoted cell
    });
    const wasGold = this.gold?.done.has(row);
    const links = this.at(row)
      .links.toSorted((one, other) => one[0] - other[0] || one[1] - other[1])
      .map(([i, j, weight]) => `${i}${wasGold && weight === POSSIBLE ? "p" : "-"}${j}`);
    return [this.set.editions[0].labels[row] ?? names[row], ...sentences, links.join(" ")].join(
      "\t",
    );
  }

  save() {
    const done = this.rows().filter((row) => this.at(row).done);
    download(this.file, ["# complete", ...done.map((row) => this.#line(row))]);
  }
}

export const edits = new Map(pairs.map((set) => [set, new Edits(set)]));

/** Of the pair that the address names, or else of the first. @param {string | undefined} name */
export const editsOf = (name) =>
  /** @type {Edits} */ (edits.get(pairs.find((set) => set.name === name) ?? pairs[0]));
