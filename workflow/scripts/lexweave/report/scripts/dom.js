// Making elements. Text enters the page only as text nodes.

/** @typedef {Node | string | false | null | undefined} Part */
/** @typedef {Part | Part[] | Part[][]} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A function among the attributes is a listener; one that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false && value !== undefined) made.setAttribute(name, String(value));
  }
  fill(made, children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children.flat(3)) if (child) parent.append(child);
}

/** A user's text, whose direction must not spill. @param {string} text */
export const isolated = (text) => element("bdi", {}, text);

/** @param {Child[]} children */
export const hint = (...children) => element("p", { class: "hint" }, ...children);

/** @param {Child[]} children */
export const controls = (...children) => element("div", { class: "controls" }, ...children);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Its `data-key` lets the focus find it again once the view is redrawn.
 * @param {string} label @param {() => unknown} click @param {Parameters<typeof element>[1]} more */
export const button = (label, click, more = {}) =>
  element("button", { type: "button", "data-key": label, click, ...more }, label);

/** Nothing, if there is nothing to choose from.
 * @param {string} label @param {string[]} options @param {number} chosen
 * @param {(chosen: number) => unknown} choose */
export function choice(label, options, chosen, choose) {
  const select = element(
    "select",
    {
      "data-key": label,
      "aria-label": label,
      change: (event) => choose(event.target.selectedIndex),
    },
    options.map((option, number) => element("option", { selected: number === chosen }, option)),
  );
  return options.length > 1 && element("label", {}, `${label} `, select);
}

/** @param {string[]} columns @param {HTMLElement} body */
export function table(columns, body) {
  const heads = columns.map((name) => element("th", {}, name));
  const head = element("thead", {}, element("tr", {}, heads));
  return element("div", { class: "scroll" }, element("table", {}, head, body));
}

/** @param {Child[]} cells */
export const tableRow = (...cells) =>
  element(
    "tr",
    {},
    cells.map((cell) => element("td", {}, cell)),
  );

/** @type {Map<string, number>} */
const unfolded = new Map();

/**
 * Puts the first items into `list`, and gives the button that adds more. How many there were is
 * kept under `name`, for a redraw and for Back.
 * @template Item
 * @param {string} name @param {HTMLElement} list @param {Item[]} items
 * @param {(item: Item) => Node} draw
 */
export function paged(name, list, items, draw, step = 50) {
  const more = button("", () => show(list.childElementCount + 2 * step), { "data-key": name });
  /** @param {number} count */
  function show(count) {
    list.append(...items.slice(list.childElementCount, count).map(draw));
    unfolded.set(name, count);
    more.hidden = count >= items.length;
    more.textContent = `Show more (${(items.length - count).toLocaleString("en")} left)`;
  }
  show(unfolded.get(name) ?? step);
  return more;
}

/** @param {string} name @param {string[]} lines */
export function download(name, lines) {
  const text = lines.map((line) => `${line}\n`).join("");
  const href = URL.createObjectURL(new Blob([text], { type: "text/tab-separated-values" }));
  element("a", { href, download: name }).click();
}
