// The links between any two editions, as the reader sees them.

import { editions, NO_CONFIDENCE, setsJoining } from "./corpus.js";
import { edits } from "./edits.js";

/** @typedef {import("./corpus.js").Edition} Edition */
/** @typedef {import("./corpus.js").Link} Link */

/** By the method, if it links these two. @param {Edition} from @param {Edition} to
 * @param {string} [method] */
export function setBetween(from, to, method) {
  const joining = setsJoining(from, to);
  return joining.find(({ label }) => label === method) ?? joining.find((s) => s.kind !== "gold");
}

/** The edition through which two that have no links of their own are joined.
 * @param {Edition} from @param {Edition} to */
export const bridgeBetween = (from, to) =>
  editions.find((e) => e !== from && e !== to && setBetween(from, e) && setBetween(e, to));

/**
 * With the reader's corrections. Only a method's own links keep their confidence: a bridge's
 * weights are not calibrated.
 * @param {Edition} from @param {Edition} to @param {number} row @param {string} [method]
 * @returns {Link[]}
 */
export function linksBetween(from, to, row, method) {
  const set = setBetween(from, to, method);
  if (set) {
    const side = set.editions.indexOf(from);
    const links = edits.get(set)?.at(row).links ?? set.links(row);
    return links.map((link) => [
      link[side],
      link[1 - side],
      set.kind === "links" ? link[2] : NO_CONFIDENCE,
    ]);
  }
  const bridge = bridgeBetween(from, to);
  if (!bridge) return [];
  const onward = linksBetween(bridge, to, row, method);
  return linksBetween(from, bridge, row, method).flatMap(([start, middle]) =>
    onward
      .filter((link) => link[0] === middle)
      .map((link) => /** @type {Link} */ ([start, link[1], NO_CONFIDENCE])),
  );
}

/** By position in order, the confidence. @param {Link[]} links @param {number} position */
export function partnersOf(links, position) {
  const own = links.filter((link) => link[0] === position).sort((a, b) => a[1] - b[1]);
  return new Map(own.map((link) => [link[1], link[2]]));
}
