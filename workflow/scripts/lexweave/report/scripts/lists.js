// What the lists of tags and of word pairs share: their data, their search and their table.

import { change, note } from "./address.js";
import { choice, controls, counted, element, fill, hint, paged, table } from "./dom.js";
import { keyOf, keysOf } from "./keys.js";
import { page, unpack } from "./packed.js";

/** @typedef {import("./address.js").Place} Place */

/** @type {((typeof page.lists)[0] & {columns: Record<string, any[]>, total: number,
 *   keys?: Record<string, string[]>})[]} */
export const lists = await Promise.all(
  page.lists.map(async (about, number) => ({ ...about, ...(await unpack(`list-${number}`)) })),
);

/** Rows with the word as typed come first, then with other accents, then those that hold it.
 * @param {(typeof lists)[0]} list @param {string[]} columns @param {number[]} rows
 * @param {string} typed */
function searched(list, columns, rows, typed) {
  const [plain, loose] = [keyOf(typed, "plain"), keyOf(typed, "loose")];
  if (!loose) return rows;
  list.keys ??= Object.fromEntries(
    columns.map((name) => [name, keysOf(list.columns[name], "loose")]),
  );
  const sides = Object.entries(list.keys);
  /** @type {number[][]} */
  const ranked = [[], [], [], [], []];
  for (const row of rows) {
    let best = 4;
    for (const [name, keys] of sides) {
      if (keys[row] === loose)
        best = Math.min(best, keyOf(list.columns[name][row], "plain") === plain ? 0 : 1);
      else if (keys[row].includes(loose))
        best = Math.min(best, keys[row].startsWith(loose) ? 2 : 3);
    }
    if (best < 4) ranked[best].push(row);
  }
  return ranked.flat();
}

/**
 * @param {(typeof lists)[0]} list @param {Place} place
 * @param {{noun: string, columns: string[], searched: string[], draw: (row: number) => Node,
 *   filters: Record<string, (row: number) => unknown>}} how
 */
export function listTable(list, place, how) {
  const [results, filters] = [element("div", { id: "rows" }), Object.keys(how.filters)];
  const filter = filters.find((name) => name === place.show) ?? filters[0];
  const all = list.columns[how.searched[0]];
  const passing = [...all.keys()].filter(how.filters[filter]);
  const count = element("output", { class: "hint" });
  const attributes = {
    type: "search",
    dir: "auto",
    id: "filter",
    "data-key": "filter",
    "aria-label": "Find a word",
    placeholder: "Find a word",
  };
  const input = element("input", { ...attributes, value: place.for });
  function search() {
    const [rows, body] = [
      searched(list, how.searched, passing, input.value.trim()),
      element("tbody"),
    ];
    count.value = counted(rows.length, how.noun);
    fill(
      results,
      rows.length ? [table(how.columns, body), paged(location.hash, body, rows, how.draw)] : [],
    );
  }
  input.oninput = () => {
    note({ for: input.value });
    search();
  };
  search();
  const alike = lists.filter(({ kind }) => kind === list.kind);
  return [
    controls(
      choice(
        "List",
        alike.map(({ title }) => title),
        alike.indexOf(list),
        (n) => change({ list: alike[n].title }),
      ),
      input,
      choice("Show", filters, filters.indexOf(filter), (n) => change({ show: filters[n] })),
      count,
    ),
    all.length < list.total &&
      hint(
        `This page holds the first ${counted(all.length, how.noun)} of ${list.total.toLocaleString("en")}.`,
      ),
    results,
  ];
}

/** @param {string} kind @param {Place} place */
export function listOf(kind, place) {
  const alike = lists.filter((list) => list.kind === kind);
  return alike.find(({ title }) => title === place.list) ?? alike[0];
}
