// An inferred dictionary, whose pairs the reader accepts or rejects.

import { redraw } from "./address.js";
import { button, controls, download, element, isolated, tableRow } from "./dom.js";
import { Kept } from "./kept.js";
import { listOf, lists, listTable } from "./lists.js";

/** @type {Map<unknown, Kept<boolean>>} */
const kept = new Map(lists.map((list) => [list, new Kept("dictionary", list.title)]));

/** @param {import("./address.js").Place} place */
export function dictionaryView(place) {
  const list = listOf("dictionary", place);
  const { source, target, pos, confidence, accepted, reason } = list.columns;
  const verdicts = /** @type {Kept<boolean>} */ (kept.get(list));
  const keyOf = (/** @type {number} */ row) => `${source[row]}\t${target[row]}\t${pos[row]}`;
  const judged = new Set(verdicts.keys().map((key) => key.split("\t")[0]));
  const verdictOf = (/** @type {number} */ row) =>
    judged.has(source[row]) ? verdicts.get(keyOf(row)) : undefined;
  const isAccepted = (/** @type {number} */ row) => verdictOf(row) ?? accepted[row];

  /** Pressed again, a button takes its verdict back.
   * @param {number} row @param {string} label @param {boolean} verdict */
  function verdictButton(row, label, verdict) {
    const isPressed = verdictOf(row) === verdict;
    const click = () => {
      verdicts.change([[keyOf(row), isPressed ? undefined : verdict]]);
      redraw();
    };
    return button(label, click, {
      "aria-pressed": String(isPressed),
      "data-key": `${label} ${row}`,
    });
  }

  /** @param {number} row */
  function draw(row) {
    const made = tableRow(
      isolated(source[row]),
      isolated(target[row]),
      pos[row],
      confidence[row].toFixed(2),
      element(
        "span",
        { class: isAccepted(row) ? "badge done" : "badge" },
        isAccepted(row) ? "in" : "out",
      ),
      [verdictButton(row, "Accept", true), " ", verdictButton(row, "Reject", false)],
      element("span", { class: "hint reason" }, reason[row]),
    );
    made.className = "pair";
    return made;
  }

  const rows = [...source.keys()].filter(isAccepted);
  const line = (/** @type {number} */ row) =>
    `${keyOf(row)}\t${(verdictOf(row) ? 1 : confidence[row]).toFixed(4)}`;
  const save = () => download(list.file, rows.map(line));
  return [
    element("h2", {}, "Word pairs of ", isolated(list.title)),
    element(
      "p",
      {},
      "The dictionary has the pairs that are “in”. Accept or reject any, and then save it. This browser keeps your choices meanwhile.",
    ),
    controls(
      button(`Save dictionary (${rows.length.toLocaleString("en")} in)`, save, {
        id: "save",
        "data-key": "save",
      }),
      verdicts.undoButton(),
    ),
    listTable(list, place, {
      noun: "pair",
      columns: [
        "source",
        "target",
        "part of speech",
        "confidence",
        "dictionary",
        "your choice",
        "reason",
      ],
      searched: ["source", "target"],
      draw,
      filters: {
        all: () => true,
        in: isAccepted,
        out: (row) => !isAccepted(row),
        unsure: (row) => Math.abs(confidence[row] - 0.5) <= 0.2,
        "your choices": (row) => verdictOf(row) !== undefined,
      },
    }),
  ];
}
