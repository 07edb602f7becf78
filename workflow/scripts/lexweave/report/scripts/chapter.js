// A chapter word over word, and the list of books.

import { change, link, step } from "./address.js";
import { BOOK_NAMES } from "./books.js";
import { editionNamed, editions, names, rowsByName, sampleNote, verses } from "./corpus.js";
import { button, choice, controls, element, hint, isolated } from "./dom.js";
import { glosses } from "./glosses.js";
import { passageNumbers, passages } from "./references.js";
import { ticks } from "./sentence.js";
import { interlinear, paragraph } from "./text.js";

/** @typedef {import("./corpus.js").Edition} Edition */

/** @param {import("./address.js").Place} place */
export function chapterView(place) {
  const number = passageNumbers[rowsByName.get(place.at ?? "") ?? 0];
  const base = editionNamed(place.in ?? "") ?? editions[0];
  const offered = editions.filter((edition) => edition !== base);
  const chosen = place.under?.split(".").map((n) => editions[Number(n)]) ?? offered.slice(0, 1);
  const under = offered.filter((edition) => chosen.includes(edition));
  /** @param {Edition} toggled */
  function toggle(toggled) {
    const wanted = offered.filter((edition) => under.includes(edition) !== (edition === toggled));
    change({ under: wanted.map((edition) => editions.indexOf(edition)).join(".") || "none" });
  }
  /** @param {number} offset */
  const beside = (offset) =>
    number + offset in passages && { ...place, at: names[passages[number + offset].rows[0]] };
  const rows = passages[number].rows.map((row) =>
    element(
      "div",
      { class: "verse", dir: base.direction },
      link(
        "sentence",
        { at: names[row] },
        isolated(verses?.[row] ? String(verses[row] % 1e3) : names[row]),
      ),
      interlinear(base, row, glosses(base, row, under)),
      under.map((other, line) =>
        element("div", { class: `free line-${line % 3}` }, paragraph(other, row)),
      ),
    ),
  );
  return [
    element(
      "div",
      { class: "heading" },
      element("h2", {}, isolated(passages[number].name)),
      element(
        "span",
        { class: "hint" },
        isolated(base.name),
        under.map((other, line) => [
          " / ",
          element("bdi", { class: `line-${line % 3}` }, other.name),
        ]),
      ),
      controls(
        step("‹ Previous", "read", beside(-1), "previous"),
        step("Next ›", "read", beside(1), "next"),
      ),
    ),
    controls(
      choice(
        "Text",
        editions.map(({ name }) => name),
        editions.indexOf(base),
        (n) => change({ in: editions[n].name, under: "" }),
      ),
      element("span", {}, "Under it"),
      ticks(offered, (edition) => under.includes(edition), toggle),
      button("Print", () => print()),
    ),
    rows,
  ];
}

export function booksView() {
  const books = [...Map.groupBy(passages, ({ book }) => book)].map(([book, chapters]) =>
    element(
      "div",
      { class: "sentence" },
      element("div", { class: "book" }, BOOK_NAMES[book - 1] ?? "Other"),
      element(
        "div",
        { class: "chapters" },
        chapters.map(({ name, rows }) =>
          link("read", { at: names[rows[0]] }, book ? name.split(" ").at(-1) : name),
        ),
      ),
    ),
  );
  return [element("h2", {}, "Books"), sampleNote && hint(sampleNote), books];
}
