// Sentences as paragraphs, and word over word.

import { link } from "./address.js";
import { directionOf, names } from "./corpus.js";
import { element, isolated } from "./dom.js";
import { isWord } from "./keys.js";
import { labelName, rowName } from "./references.js";

/** @typedef {import("./corpus.js").Edition} Edition */
/** @typedef {import("./words.js").Span} Span */

/** @param {Edition} edition @param {number} row @param {number} position */
const isGlued = (edition, row, position) => edition.glued[edition.offsets[row] + position];

/** @param {string} word @param {number} position */
const token = (word, position) =>
  element("span", { class: "token", "data-position": position }, word);

/**
 * Plain inline text, so that the browser orders mixed directions as in any paragraph.
 * @param {Edition} edition @param {number} row @param {Span} [marked]
 */
export function paragraph(edition, row, marked) {
  const parts = edition.words(row).map((word, position) => {
    const made = token(word, position);
    if (marked && marked.start <= position && position < marked.stop) made.classList.add("partner");
    return [position > 0 && !isGlued(edition, row, position) && " ", made];
  });
  if (!parts.length) return element("div", { class: "text hint" }, "no text");
  return element("div", { class: "text", dir: edition.direction }, parts);
}

/**
 * Each word in a box with lines under it. Punctuation has its own box only if `every` is set.
 * @param {Edition} edition @param {number} row
 * @param {(position: number) => HTMLElement[]} linesOf
 */
export function interlinear(edition, row, linesOf, every = false) {
  /** @type {{words: HTMLElement[], lines: HTMLElement[], direction: string, isWord: boolean}[]} */
  const boxes = [];
  edition.words(row).forEach((word, position) => {
    const [last, worded] = [boxes.at(-1), isWord(word)];
    const words = [token(word, position)];
    const box = { words, lines: [], direction: directionOf(word), isWord: worded };
    if (every || worded) Object.assign(box, { lines: linesOf(position) });
    if (every || !last || !isGlued(edition, row, position) || (worded && last.isWord))
      boxes.push(box);
    else Object.assign(last, worded ? box : {}, { words: [...last.words, ...words] });
  });
  if (!boxes.length) return paragraph(edition, row);
  const whole = element("div", { class: "text interlinear", dir: edition.direction });
  // Boxes have no direction of their own, so a run of foreign words is given one.
  let run = whole;
  boxes.forEach(({ words, lines, direction }, number) => {
    const next = direction || boxes.slice(number).find((box) => box.direction)?.direction;
    if (!next || next === edition.direction) run = whole;
    else if (direction && run === whole) {
      run = whole.appendChild(element("div", { class: "interlinear", dir: direction }));
    }
    run.append(element("div", { class: "box" }, element("div", {}, words), lines));
  });
  return whole;
}

/** @param {Edition} edition @param {number} row @param {HTMLElement} text */
export function labelled(edition, row, text) {
  const own = edition.labels[row];
  return element(
    "div",
    { class: "sentence", "data-edition": edition.name },
    element(
      "div",
      { class: "name" },
      isolated(edition.name),
      own && element("span", { class: "own" }, " ", isolated(labelName(own))),
    ),
    text,
  );
}

/**
 * A sentence in a list, under a link to its page.
 * @param {number} row @param {import("./address.js").Place} place
 * @param {[Edition, Span?][]} shown @param {import("./dom.js").Child[]} remarks
 */
export function excerpt(row, place, shown, ...remarks) {
  const heading = link("sentence", { at: names[row], ...place }, isolated(rowName(row)));
  return element(
    "li",
    {},
    element("div", { class: "controls" }, heading, ...remarks),
    shown.map(([edition, span]) => labelled(edition, row, paragraph(edition, row, span))),
  );
}

/**
 * Makes a sentence one tab stop. The arrows move through its words, and Enter or Space clicks one.
 * @param {HTMLElement} text @param {Edition} edition
 */
export function navigable(text, edition) {
  const tokens = [...text.querySelectorAll("span.token")].map(
    (t) => /** @type {HTMLElement} */ (t),
  );
  tokens.forEach((token, position) => {
    token.tabIndex = position ? -1 : 0;
    token.role = "button";
    token.dataset.key = `${edition.name} ${position}`;
    token.onfocus = () => {
      for (const other of tokens) other.tabIndex = other === token ? 0 : -1;
    };
    token.onkeydown = (event) => {
      const ahead = edition.direction === "rtl" ? -1 : 1;
      const ends = { Home: 0, End: tokens.length - 1 };
      const next = { ArrowRight: position + ahead, ArrowLeft: position - ahead, ...ends }[
        event.key
      ];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (next !== undefined) tokens[next]?.focus();
      else if (event.key === "Enter" || event.key === " ") token.click();
      else return;
      event.preventDefault();
    };
  });
  return tokens;
}
