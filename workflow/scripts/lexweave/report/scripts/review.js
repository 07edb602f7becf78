// The doubtful sentences, those that would teach most, and saving what was corrected.

import { change, go, redraw, step } from "./address.js";
import { names, pairs, sampleNote } from "./corpus.js";
import { button, choice, controls, counted, element, hint, paged } from "./dom.js";
import { editsOf } from "./edits.js";
import { excerpt } from "./text.js";

/** @typedef {import("./address.js").Place} Place */
/** @typedef {import("./edits.js").Edits} Edits */

/** The rows that Previous and Next step through, if not all. @param {Place} place */
export function queueOf({ list, pair, reason }) {
  const { doubts, suggested } = editsOf(pair).set;
  if (list === "correct") return suggested ?? [];
  if (list !== "check") return undefined;
  return doubts.filter((doubt) => !reason || doubt[2] === reason).map(([row]) => row);
}

/** @param {Edits} edits @param {number} row */
export function badges(edits, row) {
  const [, doubt, reason] = edits.set.doubts.find((doubt) => doubt[0] === row) ?? [];
  const status = edits.status(row);
  return [
    reason && element("span", { class: "badge doubt" }, `${reason} · doubt ${doubt?.toFixed(2)}`),
    status && element("span", { class: `badge ${status}` }, status),
  ];
}

/** @param {Edits} edits */
function saveButton(edits) {
  const done = edits.rows().filter((row) => edits.at(row).done).length;
  const more = { id: "save", "data-key": "save", disabled: !done };
  return button(`Save gold (${done} done)`, () => edits.save(), more);
}

/** @param {Edits} edits @param {number} row @param {Place} place */
export function editingControls(edits, row, place) {
  const { done } = edits.at(row);
  const mark = () => {
    edits.mark([row], !done);
    change({ word: "" });
  };
  const reset = () => {
    edits.reset(row);
    redraw();
  };
  /** @param {string} key */
  const show = (key) =>
    edits.rowOf(key) === row
      ? redraw()
      : go("sentence", { ...place, at: names[edits.rowOf(key)], word: "" });
  const more = { id: "done", "data-key": "done", class: !done && "primary" };
  return controls(
    button(done ? "Mark as not done" : "Mark as done", mark, more),
    edits.kept.undoButton(show),
    button("Reset", reset, {
      disabled: !edits.isEdited(row),
      title: "Back to the aligner's links",
    }),
    saveButton(edits),
    step("Stop correcting", "sentence", { ...place, edit: "" }),
  );
}

/** @param {Edits} edits */
const pairChoice = (edits) =>
  choice(
    "Pair",
    pairs.map(({ name }) => name),
    pairs.indexOf(edits.set),
    (n) => change({ pair: pairs[n].name, reason: "" }),
  );

/** @param {string} id @param {Edits} edits @param {number[]} rows @param {Place} place */
function listOf(id, edits, rows, place) {
  const list = element("ol", { class: "excerpts", id });
  const [first, second] = edits.set.editions;
  const draw = (/** @type {number} */ row) =>
    excerpt(row, place, [[first], [second]], badges(edits, row));
  return [list, paged(`${id} ${location.hash}`, list, rows, draw, 30)];
}

/** @param {Place} place */
export function checkView({ pair, reason }) {
  const [edits, place] = [editsOf(pair), { pair, reason, list: "check" }];
  const rows = queueOf(place) ?? [];
  const reasons = [...Map.groupBy(edits.set.doubts, (doubt) => doubt[2])];
  const options = ["any", ...reasons.map(([reason, own]) => `${reason} (${own.length})`)];
  const chosen = 1 + reasons.findIndex(([name]) => name === reason);
  return [
    element("h2", {}, counted(rows.length, "doubtful sentence")),
    hint("These may not translate each other. The most doubtful come first. ", sampleNote),
    controls(
      rows.length > 0 && step("Step through them", "sentence", { ...place, at: names[rows[0]] }),
      pairChoice(edits),
      choice("Reason", options, chosen, (n) => change({ reason: reasons[n - 1]?.[0] })),
    ),
    listOf("doubtful", edits, rows, place),
  ];
}

/** @param {Place} place */
export function correctView({ pair }) {
  const [edits, place] = [editsOf(pair), { pair, list: "correct", edit: "1" }];
  const [suggested, touched] = [queueOf(place) ?? [], edits.rows()];
  const unfinished = touched.filter((row) => !edits.at(row).done);
  const others = touched.filter((row) => !suggested.includes(row));
  const next = suggested.find((row) => !edits.at(row).done);
  const finish = () => {
    edits.mark(unfinished, true);
    redraw();
  };
  return [
    element("h2", {}, "Correct links, and teach the aligner"),
    element(
      "p",
      {},
      "Correct a sentence's links and mark it as done. Then save the gold, and run the same command again with ",
      element("code", {}, `--gold ${edits.file}`),
      ". This browser keeps your corrections meanwhile.",
    ),
    controls(
      next !== undefined &&
        step("Correct the next suggestion", "sentence", { ...place, at: names[next] }),
      saveButton(edits),
      edits.kept.undoButton(),
      pairChoice(edits),
    ),
    unfinished.length > 0 &&
      element(
        "p",
        { class: "warning" },
        `Only what is done is saved, and you have edited ${counted(unfinished.length, "other sentence")}. `,
        button("Mark as done too", finish),
      ),
    suggested.length > 0 && element("h3", {}, `The ${suggested.length} that would teach most`),
    listOf("suggested", edits, suggested, place),
    others.length > 0 && element("h3", {}, "Other corrected sentences"),
    listOf("corrected", edits, others, { pair, edit: "1" }),
  ];
}
