"use strict";
// What the explorer and the search share. Text enters the page only as text nodes.

const byId = (id) => document.getElementById(id);

function element(tag, attributes = {}, ...children) {
  const isShape = ["svg", "rect", "circle", "path", "text", "title"].includes(tag);
  const made = isShape
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children.flat()) made.append(child);
  return made;
}

function table(columns, rows) {
  const cell = (text) =>
    element("td", /^[\d.]+$/.test(text) ? { class: "number" } : {}, element("bdi", {}, text));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, columns.map((name) => element("th", {}, name)))),
    element("tbody", {}, rows.map((cells) => element("tr", {}, cells.map(cell)))),
  );
}

async function unpack(id) {
  const binary = atob(byId(id).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

const unpackJson = async (id) => JSON.parse(new TextDecoder().decode(await unpack(id)));
