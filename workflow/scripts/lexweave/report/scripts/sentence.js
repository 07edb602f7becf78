// One sentence in all editions. A word shows its partners, and in a pair's links can be corrected.

import { change, link, note, redraw, step } from "./address.js";
import { editions, NO_CONFIDENCE, names, pairs, rowsByName, sets } from "./corpus.js";
import { choice, controls, element, fill, hint, isolated } from "./dom.js";
import { editsOf } from "./edits.js";
import { glosses } from "./glosses.js";
import { matrix } from "./matrix.js";
import { linksBetween, partnersOf, setBetween } from "./partners.js";
import { rowName } from "./references.js";
import { badges, editingControls, queueOf } from "./review.js";
import { interlinear, labelled, navigable, paragraph } from "./text.js";

/** @typedef {import("./corpus.js").Edition} Edition */
/** @typedef {import("./address.js").Place} Place */
/** @typedef {{edition: Edition, position: number}} Word */

/** @type {Set<Edition>} */
const hidden = new Set();
const methods = [...new Set(sets.filter((s) => s.kind !== "bridge").map((s) => s.label))];

/** @param {Edition[]} offered @param {(edition: Edition) => boolean} isTicked
 * @param {(edition: Edition) => unknown} toggle */
export const ticks = (offered, isTicked, toggle) =>
  offered.map((edition) => {
    const attributes = { type: "checkbox", checked: isTicked(edition), "data-key": edition.name };
    const box = element("input", { ...attributes, change: () => toggle(edition) });
    return element("label", { class: "tick" }, box, isolated(edition.name));
  });

/** @param {Edition} edition */
function toggleEdition(edition) {
  if (!hidden.delete(edition)) hidden.add(edition);
  redraw();
}

/** @param {number} row @param {Place} place */
function heading(row, place) {
  const queue = pairs.length ? queueOf(place) : undefined;
  const number = queue ? queue.indexOf(row) : row;
  /** @param {number} offset */
  const beside = (offset) => {
    const other = queue ? queue[number + offset] : row + offset;
    return other in names && { ...place, at: names[other], word: "" };
  };
  const among = place.list ? ` in ${place.list === "check" ? "Check" : "Correct"}` : "";
  const count = `${(number + 1).toLocaleString("en")} of ${(queue ?? names).length.toLocaleString("en")}`;
  return element(
    "div",
    { class: "heading" },
    element("h2", {}, isolated(rowName(row))),
    element("span", { class: "hint", id: "place" }, number >= 0 && count + among),
    controls(
      step("‹ Previous", "sentence", beside(-1), "previous"),
      step("Next ›", "sentence", beside(1), "next"),
    ),
  );
}

/** The chosen word beside its partners, in sight however long the sentences are.
 * @param {Word} word @param {number} row @param {Map<Edition, Map<number, number>>} partners */
function strip({ edition, position }, row, partners) {
  const word = edition.words(row)[position];
  const found = [...partners].map(([other, ends]) => {
    const words = other.words(row);
    const listed = [...ends].map(([end, weight]) => [
      isolated(words[end]),
      weight !== NO_CONFIDENCE && element("small", {}, ` ${(weight / 100).toFixed(2)}`),
      " ",
    ]);
    const none = element("small", {}, words.length ? "no partner" : "no text");
    return element(
      "span",
      {},
      element("small", {}, isolated(other.name)),
      " ",
      ends.size ? listed : none,
    );
  });
  return [element("b", {}, link("word", { in: edition.name, word }, isolated(word))), found];
}

/** @param {Place} place */
export function sentenceView(place) {
  const row = place.at ? rowsByName.get(place.at) : 0;
  if (row === undefined) return [hint("This page has no sentence ", isolated(place.at ?? ""), ".")];
  const edits = editsOf(place.pair);
  const isEditing = Boolean(place.edit && edits);
  const method = isEditing ? undefined : place.method;
  const shown = isEditing ? edits.set.editions : editions.filter((e) => !hidden.has(e));
  const panel = element("div", { id: "partners", "aria-live": "polite" });
  const [side, position] = (place.word || "-1").split(".").map(Number);
  /** @type {Word | undefined} */
  let kept = editions[side]?.words(row)[position]
    ? { edition: editions[side], position }
    : undefined;
  /** @type {Map<Edition, HTMLElement[]>} */
  const tokens = new Map();

  /** @param {Word | undefined} word */
  const highlight = (word) => {
    /** @type {Map<Edition, Map<number, number>>} */
    const partners = new Map();
    for (const [edition, own] of tokens) {
      for (const token of own) token.className = "token";
      if (!word) continue;
      if (edition === word.edition) {
        own[word.position].classList.add("chosen");
        continue;
      }
      const ends = partnersOf(linksBetween(word.edition, edition, row, method), word.position);
      partners.set(edition, ends);
      const kind = setBetween(word.edition, edition) ? "partner" : "partner indirect";
      for (const end of ends.keys()) own[end].className = `token ${kind}`;
    }
    panel.className = word === kept ? "" : "passing";
    fill(panel, word ? strip(word, row, partners) : []);
  };

  /** @param {Word} word */
  const choose = (word) => {
    if (isEditing && kept && kept.edition !== word.edition && shown.includes(kept.edition)) {
      const [first, second] = kept.edition === shown[0] ? [kept, word] : [word, kept];
      edits.toggle(row, first.position, second.position);
      return redraw();
    }
    kept = kept?.edition === word.edition && kept.position === word.position ? undefined : word;
    note({ word: kept && `${editions.indexOf(kept.edition)}.${kept.position}` });
    highlight(kept);
  };

  const sentences = shown.map((edition) => {
    const others = isEditing ? shown.filter((other) => other !== edition) : [];
    const text =
      isEditing || edition.tags
        ? interlinear(edition, row, glosses(edition, row, others), true)
        : paragraph(edition, row);
    tokens.set(edition, navigable(text, edition));
    tokens.get(edition)?.forEach((token, position) => {
      token.onclick = () => choose({ edition, position });
      for (const kind of ["pointerenter", "focus"]) {
        token.addEventListener(kind, () => kept || highlight({ edition, position }));
      }
      token.onpointerleave = token.onblur = () => kept || highlight(undefined);
    });
    return labelled(edition, row, text);
  });
  highlight(kept);

  const gold = sets.filter((set) => set.kind === "gold");
  const hasGold = (/** @type {number} */ row) => gold.some((set) => set.links(row).length);
  const nextGold = gold.length
    ? names.find((_, other) => other > row && hasGold(other))
    : undefined;
  const browsing = () => [
    controls(
      edits &&
        step("Correct the links", "sentence", { ...place, at: names[row], edit: "1", word: "" }),
      step("Read in context", "read", { at: names[row] }),
      nextGold && step("Next with gold", "sentence", { ...place, at: nextGold, word: "" }),
      choice("Method", methods, methods.indexOf(method ?? ""), (n) =>
        change({ method: methods[n] }),
      ),
    ),
    editions.length > 2 && controls(ticks(editions, (e) => !hidden.has(e), toggleEdition)),
    method === "gold" &&
      !hasGold(row) &&
      element("p", { class: "warning" }, "This sentence has no gold."),
  ];
  const help = isEditing
    ? "Click a word, then words of the other sentence to link or unlink them. Under each word are its partners."
    : "Click a word to keep its partners in view. Keys: ← → move among the words, Enter keeps one, N and P step.";
  return [
    heading(row, place),
    edits &&
      controls(
        badges(edits, row),
        choice(
          "Pair",
          pairs.map((p) => p.name),
          pairs.indexOf(edits.set),
          (n) => change({ pair: pairs[n].name, list: "" }),
        ),
      ),
    isEditing ? editingControls(edits, row, place) : browsing(),
    element("div", { id: "sentences" }, sentences),
    hint(help),
    edits && matrix(edits, row, isEditing),
    panel,
  ];
}
