// What the reader has corrected. The browser keeps it, and each change can be undone.

import { redraw } from "./address.js";
import { button, byId } from "./dom.js";

/** @template Value */
export class Kept {
  /** @type {Record<string, Value>} */
  #values = Object.create(null);
  /** For each change, the values before it. @type {[string, Value | undefined][][]} */
  #history = [];

  /** @param {string[]} scope */
  constructor(...scope) {
    this.name = JSON.stringify(["lexweave", ...scope]);
    this.#sync();
  }

  /** It reads before it writes, since another tab may have the same page open.
   * @param {[string, Value | undefined][]} changes */
  #sync(changes = []) {
    const apply = () => {
      for (const [key, value] of changes) {
        if (value === undefined) delete this.#values[key];
        else this.#values[key] = value;
      }
    };
    try {
      if (byId("unkept").hidden) {
        const stored = JSON.parse(localStorage.getItem(this.name) ?? "{}");
        this.#values = Object.assign(Object.create(null), stored);
      }
      apply();
      if (changes.length) localStorage.setItem(this.name, JSON.stringify(this.#values));
    } catch {
      apply();
      if (changes.length) byId("unkept").hidden = false;
    }
  }

  /** @param {string} key @returns {Value | undefined} */
  get(key) {
    return this.#values[key];
  }

  keys() {
    return Object.keys(this.#values);
  }

  /** @param {[string, Value | undefined][]} changes */
  change(changes) {
    this.#history.push(changes.map(([key]) => [key, this.get(key)]));
    this.#sync(changes);
  }

  /** @param {(key: string) => unknown} show is given the first key that was changed */
  undoButton(show = redraw) {
    const undo = () => {
      const changes = this.#history.pop() ?? [];
      this.#sync(changes);
      show(changes[0][0]);
    };
    return button("Undo", undo, { id: "undo", disabled: !this.#history.length });
  }
}
