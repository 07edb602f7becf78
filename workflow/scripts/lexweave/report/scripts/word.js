// A word's page: how each other edition renders it, and where.

import { change, link } from "./address.js";
import { editionNamed, editions, sampleNote } from "./corpus.js";
import { counted, element, fill, hint, isolated, paged } from "./dom.js";
import { setBetween } from "./partners.js";
import { excerpt } from "./text.js";
import { partnerFinder, renderingsOf, spansOf } from "./words.js";

/** @typedef {import("./corpus.js").Edition} Edition */
/** @typedef {import("./words.js").Span} Span */

const [SHOWN_RENDERINGS, SHOWN_FORMS, SPANS_AT_ONCE] = [6, 8, 3000];

/** @param {[string, number][]} forms */
const formsText = (forms) =>
  forms.map(([form, count], n) => [
    n > 0 && ", ",
    isolated(form),
    forms.length > 1 && element("small", {}, `\u00a0${count}`),
  ]);

/** @param {Edition} edition @param {Span[]} spans @param {Edition} other
 * @param {string | undefined} open */
function renderingsIn(edition, spans, other, open) {
  const { found, unlinked, absent } = renderingsOf(edition, spans, other);
  const partnerOf = partnerFinder(edition, other);
  /** @param {string} name @param {import("./words.js").Rendering} rendering */
  function row(name, { forms, spans: own }) {
    const key = `${other.name} ${name}`;
    const isOpen = key === open;
    /** @param {Event} event */
    const click = (event) => {
      event.preventDefault();
      change({ open: isOpen ? "" : key });
    };
    const shown = isOpen ? forms : forms.slice(0, SHOWN_FORMS);
    const summary = element(
      "summary",
      { click, "data-key": key, style: `--share: ${own.length / spans.length}` },
      element("span", { class: "count" }, own.length.toLocaleString("en")),
      element(
        "span",
        { class: "forms" },
        forms.length ? formsText(shown) : element("i", {}, name),
        shown.length < forms.length && ", …",
      ),
    );
    const list = element("ol", { class: "excerpts" });
    /** @param {Span} span */
    const draw = (span) =>
      excerpt(span.row, { word: `${editions.indexOf(edition)}.${span.start}` }, [
        [edition, span],
        [other, partnerOf(span)],
      ]);
    const sentences = isOpen && [
      forms.length > 0 &&
        hint(
          link(
            "word",
            { in: other.name, word: forms[0][0] },
            "The page of ",
            isolated(forms[0][0]),
          ),
        ),
      list,
      paged(location.hash, list, own, draw, 10),
    ];
    return element("details", { class: "rendering", open: isOpen }, summary, sentences);
  }
  const list = element("div");
  const least = 1 + found.findIndex(({ forms }) => `${other.name} ${forms[0][0]}` === open);
  const name = `${edition.name} ${spans[0].row} ${spans[0].start} ${other.name}`;
  return [
    list,
    paged(name, list, found, (one) => row(one.forms[0][0], one), Math.max(SHOWN_RENDERINGS, least)),
    unlinked.length > 0 && row("no partner", { forms: [], spans: unlinked }),
    absent.length > 0 && row("no text", { forms: [], spans: absent }),
  ];
}

/** @param {import("./address.js").Place} place */
export function wordView({ in: name = "", word = "", open }) {
  const edition = editionNamed(name) ?? editions[0];
  const exact = spansOf(edition, word, "plain");
  const spans = exact.length ? exact : spansOf(edition, word, "loose");
  const heading = element("h2", { class: "headword" }, isolated(word));
  if (!spans.length) return [heading, hint("This is not in ", isolated(edition.name), ".")];
  const sections = editions
    .filter((other) => other !== edition)
    .map((other, number) => {
      const section = element("section", { class: "renderings", "data-edition": other.name });
      const title = element(
        "h3",
        {},
        isolated(other.name),
        !setBetween(edition, other) && element("small", {}, " through another edition"),
      );
      const draw = () => fill(section, [title, renderingsIn(edition, spans, other, open)]);
      // A very common word must not hold up the page.
      if (number && spans.length > SPANS_AT_ONCE && !open)
        setTimeout(() => section.isConnected && draw(), 50);
      else draw();
      return section;
    });
  const sentences = new Set(spans.map(({ row }) => row)).size;
  return [
    element(
      "div",
      { class: "heading" },
      heading,
      element(
        "span",
        { id: "total" },
        `${counted(spans.length, "time")} in `,
        isolated(edition.name),
        `, in ${counted(sentences, "sentence")}`,
      ),
    ),
    sampleNote && hint(`${sampleNote} `, element("code", {}, "lexweave lookup"), " counts in all."),
    sections,
  ];
}
