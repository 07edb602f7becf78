// A tagger's word list, which a speaker corrects and saves for `project --words`.

import { link, redraw } from "./address.js";
import { button, controls, download, element, isolated, tableRow } from "./dom.js";
import { Kept } from "./kept.js";
import { listOf, listTable } from "./lists.js";
import { page } from "./packed.js";

/** @type {Map<string, Kept<string>>} */
const kept = new Map();

/** By word. @param {string} edition */
export function checkedTags(edition) {
  const checked = kept.get(edition) ?? new Kept("tags", edition);
  kept.set(edition, checked);
  return checked;
}

/** @param {import("./address.js").Place} place */
export function tagsView(place) {
  const list = listOf("tags", place);
  const [{ word, tag, count, also }, checked] = [list.columns, checkedTags(list.title)];
  const tagOf = (/** @type {number} */ row) => checked.get(word[row]);

  /** @param {number} row */
  function draw(row) {
    /** @param {string | undefined} chosen */
    const check = (chosen) => {
      checked.change([[word[row], chosen]]);
      redraw();
    };
    const select = element(
      "select",
      {
        "aria-label": `Tag of ${word[row]}`,
        "data-key": `tag ${row}`,
        change: (event) => check(event.target.value),
      },
      page.tags.map((name) =>
        element("option", { selected: name === (tagOf(row) ?? tag[row]) }, name),
      ),
    );
    const box = element("input", {
      type: "checkbox",
      checked: Boolean(tagOf(row)),
      "aria-label": `${word[row]} is checked`,
      "data-key": `checked ${row}`,
      change: () => check(tagOf(row) ? undefined : tag[row]),
    });
    return tableRow(
      link("word", { in: list.title, word: word[row] }, isolated(word[row])),
      select,
      box,
      count[row].toLocaleString("en"),
      also[row],
    );
  }

  const lines = word.filter((_, row) => tagOf(row)).map((form) => `${form}\t${checked.get(form)}`);
  const saving = { id: "save", "data-key": "save", disabled: !lines.length };
  return [
    element("h2", {}, "The tags of ", isolated(list.title)),
    element(
      "p",
      {},
      "Correct a word's tag, or tick it if it is right. Then save the checked words, and run the same command again with ",
      element("code", {}, `--words ${list.file}`),
      ". The commonest come first, and help most.",
    ),
    controls(
      button(`Save words (${lines.length} checked)`, () => download(list.file, lines), saving),
      checked.undoButton(),
    ),
    listTable(list, place, {
      noun: "word",
      columns: ["word", "tag", "checked", "count", "also tagged"],
      searched: ["word"],
      draw,
      filters: {
        all: () => true,
        checked: tagOf,
        "not checked": (row) => !tagOf(row),
        ...Object.fromEntries(
          page.tags.map((name) => [
            name,
            (/** @type {number} */ row) => (tagOf(row) ?? tag[row]) === name,
          ]),
        ),
      },
    }),
  ];
}
