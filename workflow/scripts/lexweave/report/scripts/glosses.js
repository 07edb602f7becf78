// The lines under a word: its tag, and its partners in other editions.

import { element } from "./dom.js";
import { page } from "./packed.js";
import { linksBetween, partnersOf } from "./partners.js";
import { checkedTags } from "./tags.js";
import { phraseOf } from "./words.js";

/** @typedef {import("./corpus.js").Edition} Edition */

/** @param {Edition} edition @param {number} row @param {Edition[]} others
 * @returns {(position: number) => HTMLElement[]} */
export function glosses(edition, row, others) {
  const words = edition.words(row);
  const lines = others.map((other) => ({
    other,
    links: linksBetween(edition, other, row),
    words: other.words(row),
  }));
  /** @param {number} position @param {Uint8Array} tags */
  function tagLine(position, tags) {
    const checked = checkedTags(edition.name).get(words[position].normalize().toLowerCase());
    const tag = checked ?? page.tags[tags[edition.offsets[row] + position]];
    return element("div", { class: checked ? "tag checked" : "tag" }, tag);
  }
  return (position) => [
    ...(edition.tags ? [tagLine(position, edition.tags)] : []),
    ...lines.map(({ other, links, words }, number) => {
      const partners = [...partnersOf(links, position).keys()].map((end) => words[end]);
      const kind = partners.length ? `gloss line-${number % 3}` : "gloss none";
      const text = element("span", { dir: other.direction }, phraseOf(partners) || "·");
      return element("div", { class: kind }, text);
    }),
  ];
}
