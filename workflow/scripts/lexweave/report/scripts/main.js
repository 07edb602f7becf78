// Draws the view that the address names.

import { address, change, go, here } from "./address.js";
import { booksView, chapterView } from "./chapter.js";
import { editions, names, pairs, verses } from "./corpus.js";
import { dictionaryView } from "./dictionary.js";
import { byId, element, fill } from "./dom.js";
import { findView, wordsView } from "./find.js";
import { lists } from "./lists.js";
import { findReference } from "./references.js";
import { checkView, correctView } from "./review.js";
import { sentenceView } from "./sentence.js";
import { tagsView } from "./tags.js";
import { wordView } from "./word.js";

/** @typedef {(place: import("./address.js").Place) => import("./dom.js").Child[]} View */

const has = (/** @type {string} */ kind) => lists.some((list) => list.kind === kind);
/** Each with its tab's name, if it has one, and whether this page has anything for it.
 * @type {[string, string, View, unknown][]} */
const ALL_VIEWS = [
  ["sentence", "Sentence", sentenceView, names.length],
  ["read", "Read", chapterView, names.length],
  ["books", "Books", booksView, verses],
  ["words", "Words", wordsView, names.length],
  ["check", "Check", checkView, pairs.some(({ doubts }) => doubts.length)],
  ["correct", "Correct", correctView, pairs.length],
  ["tags", "Tags", tagsView, has("tags")],
  ["dictionary", "Dictionary", dictionaryView, has("dictionary")],
  ["find", "", findView, names.length],
  ["word", "", wordView, names.length],
];
const views = ALL_VIEWS.filter((view) => view[3]);
const sections = [...document.querySelectorAll("main > section")].map(
  (s) => /** @type {HTMLElement} */ (s),
);
const query = /** @type {HTMLInputElement} */ (byId("query"));
const title = document.title;

/** The focus and the matrix stay where they were. */
function draw() {
  const { view: wanted, place } = here();
  const known = [...views.map(([name]) => name), ...sections.slice(1).map(({ id }) => id)];
  const name = known.includes(wanted) ? wanted : known[0];
  if (name !== wanted) history.replaceState(null, "", address(name));
  const view = views.find((view) => view[0] === name)?.[2];
  const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
  const { scrollLeft, scrollTop } = byId("matrix-frame") ?? { scrollLeft: 0, scrollTop: 0 };
  const top = scrollY;
  fill(byId("view"), view?.(place) ?? []);
  for (const section of sections) section.hidden = section.id !== (view ? "view" : name);
  for (const tab of byId("tabs").querySelectorAll("a")) {
    const own = tab.hash.slice(1).split("?")[0];
    tab.ariaCurrent = own === name ? "page" : null;
    if (place.at && (own === "sentence" || own === "read"))
      tab.hash = address(own, { at: place.at });
  }
  const heading = document.querySelector("main > section:not([hidden]) h2")?.textContent;
  document.title = heading ? `${title} · ${heading}` : title;
  byId("matrix-frame")?.scrollTo(scrollLeft, scrollTop);
  scrollTo(0, top);
  if (focused === undefined) return;
  const again = byId("view").querySelector(`[data-key="${CSS.escape(focused)}"]:not(:disabled)`);
  /** @type {HTMLElement} */ (again ?? byId("view")).focus({ preventScroll: true });
}

/** By the number of a step in the history, how far down the reader was. @type {Map<number, number>} */
const depths = new Map();
let current = 0;

function arrive() {
  depths.set(current, scrollY);
  const { view, place } = here();
  if (view === "find") query.value = place.for ?? "";
  draw();
  current = history.state ?? Math.random();
  history.replaceState(current, "");
  scrollTo(0, depths.get(current) ?? 0);
}

/** A book's name alone is also a word, so it is searched for. @param {Event} event */
function search(event) {
  event.preventDefault();
  const typed = query.value.trim();
  if (!typed) return;
  const { row, isChapter, isBook } = findReference(typed);
  if (row === undefined || isBook) go("find", { for: typed });
  else go(isChapter ? "read" : "sentence", { at: names[row] });
  byId("view").focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  if (altKey || /** @type {Element} */ (target).matches("input[type=search], select")) return;
  /** @type {Record<string, string>} */
  const buttons = ctrlKey || metaKey ? { z: "undo" } : { n: "next", p: "previous", d: "done" };
  const pressed = byId(buttons[key.toLowerCase()] ?? "");
  if (pressed) pressed.click();
  else if (key === "/" && names.length) query.select();
  else if (key === "Escape" && here().view === "sentence") change({ word: "" });
  else return;
  event.preventDefault();
}

byId("tabs").prepend(
  ...views
    .filter((view) => view[1])
    .map(([name, label]) => element("a", { href: `#${name}` }, label)),
);
byId("search").hidden = !names.length;
byId("search").onsubmit = search;
query.placeholder = verses ? "John 3:16, or words" : "A sentence's id, or words";
history.scrollRestoration = "manual";
addEventListener("hashchange", arrive);
addEventListener("redraw", draw);
addEventListener("keydown", shortcut);
arrive();
// So that the first search is as quick as any.
for (const edition of editions)
  setTimeout(() => [edition.keys("plain"), edition.keys("loose"), edition.counts], 30);
