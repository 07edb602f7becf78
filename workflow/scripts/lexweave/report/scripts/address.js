// The address holds the place, as `#view?name=value`.

import { element } from "./dom.js";

/** @typedef {Record<string, string | undefined>} Place */

export function here() {
  const [view, query] = location.hash.slice(1).split("?");
  return { view, /** @type {Place} */ place: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string} view @param {Place} place */
export function address(view, place = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(place)) if (value) query.set(name, value);
  return `#${view}${query.size ? `?${query}` : ""}`;
}

/** @param {string} view @param {Place} place @param {import("./dom.js").Child[]} children */
export const link = (view, place, ...children) =>
  element("a", { href: address(view, place) }, ...children);

/** A link that looks like a button; a dead one if it has no place.
 * @param {string} label @param {string} view @param {Place | false} place @param {string} [id] */
export const step = (label, view, place, id) =>
  element(
    "a",
    { class: "button", href: place && address(view, place), "data-key": id ?? label, id },
    label,
  );

/** @param {string} view @param {Place} place */
export function go(view, place) {
  if (location.hash === address(view, place)) redraw();
  else location.hash = address(view, place);
}

/** Changes the place with no new step for Back, and draws nothing. @param {Place} changes */
export function note(changes) {
  const { view, place } = here();
  history.replaceState(history.state, "", address(view, { ...place, ...changes }));
}

/** @param {Place} changes */
export function change(changes) {
  note(changes);
  redraw();
}

export function redraw() {
  dispatchEvent(new Event("redraw"));
}
