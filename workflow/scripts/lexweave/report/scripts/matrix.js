// A pair's links as a matrix, with two methods over the gold.

import { redraw } from "./address.js";
import { NO_CONFIDENCE, setsJoining } from "./corpus.js";
import { choice, controls, element, hint, isolated, table, tableRow } from "./dom.js";

/** @typedef {import("./corpus.js").Link} Link */
/** @typedef {import("./corpus.js").LinkSet} LinkSet */

const MOST_CELLS = 40_000;
const state = { isOpen: false, dots: 0, rings: 1 };

/** @param {Link[]} links */
const byCell = (links) => new Map(links.map(([i, j, weight]) => [`${i} ${j}`, weight]));

/** @param {LinkSet[]} methods @param {number} row @param {Map<string, number>} gold */
function scores(methods, row, gold) {
  const sure = [...gold.values()].filter((weight) => weight === 100).length;
  const rows = methods.map((set) => {
    const found = [...byCell(set.links(row)).keys()].map((cell) => gold.get(cell));
    const precision = found.filter(Boolean).length / (found.length || 1);
    const recall = found.filter((weight) => weight === 100).length / (sure || 1);
    const rates = [precision, recall, (2 * precision * recall) / (precision + recall || 1)];
    return tableRow(set.label, String(found.length), ...rates.map((rate) => rate.toFixed(2)));
  });
  const columns = ["in this sentence", "links", "precision", "recall", "F1"];
  return table(columns, element("tbody", { id: "sentence-scores" }, rows));
}

/** @param {import("./edits.js").Edits} edits @param {number} row @param {boolean} isEditing */
function contents(edits, row, isEditing) {
  const [first, second] = edits.set.editions;
  const [down, across] = [first.words(row), second.words(row)];
  if (down.length * across.length > MOST_CELLS) return [hint("These are too long for a matrix.")];
  const methods = setsJoining(first, second).filter(({ kind }) => kind === "links");
  const dotted = (!isEditing && methods[state.dots]) || edits.set;
  const dots = byCell(dotted === edits.set ? edits.at(row).links : dotted.links(row));
  const rings = byCell((!isEditing && methods[state.rings]?.links(row)) || []);
  const gold = byCell(edits.gold?.links(row) ?? []);

  /** @param {number} i @param {number} j */
  function cell(i, j) {
    const [key, weight] = [`${i} ${j}`, dots.get(`${i} ${j}`)];
    const isSure = weight === undefined || weight === NO_CONFIDENCE;
    const kinds = [
      weight !== undefined && "dot",
      rings.has(key) && "ring",
      gold.has(key) && (gold.get(key) === 100 ? "sure" : "possible"),
    ];
    const toggle = () => {
      edits.toggle(row, i, j);
      redraw();
    };
    return element("td", {
      class: kinds.filter(Boolean).join(" "),
      title: `${down[i]} – ${across[j]}${isSure ? "" : ` ${(weight / 100).toFixed(2)}`}`,
      style: !isSure && `--confidence: ${weight / 100}`,
      click: isEditing && toggle,
    });
  }
  const head = (/** @type {string} */ word) => element("th", {}, isolated(word));
  const rows = down.map((word, i) =>
    element(
      "tr",
      {},
      head(word),
      across.map((_, j) => cell(i, j)),
    ),
  );
  const grid = element(
    "table",
    { id: "matrix", class: isEditing && "editable" },
    element("thead", {}, element("tr", {}, head(""), across.map(head))),
    element("tbody", {}, rows),
  );
  const labels = methods.map(({ label }) => label);
  /** @param {"dots" | "rings"} mark */
  const choose = (mark) => (/** @type {number} */ number) => {
    state[mark] = number;
    redraw();
  };
  return [
    controls(
      !isEditing &&
        methods.length > 1 && [
          choice("●", labels, state.dots, choose("dots")),
          choice("○", [...labels, "nothing"], state.rings, choose("rings")),
        ],
      gold.size > 0 && hint("Green is gold, and pale green is only possible."),
    ),
    element("div", { class: "scroll", id: "matrix-frame" }, grid),
    gold.size > 0 && scores(methods, row, gold),
  ];
}

/** It is drawn only while it is open.
 * @param {import("./edits.js").Edits} edits @param {number} row @param {boolean} isEditing */
export function matrix(edits, row, isEditing) {
  /** @param {Event} event */
  function click(event) {
    event.preventDefault();
    state.isOpen = !state.isOpen;
    redraw();
  }
  return element(
    "details",
    { open: state.isOpen },
    element("summary", { click, "data-key": "matrix" }, "The links as a matrix"),
    state.isOpen && contents(edits, row, isEditing),
  );
}
