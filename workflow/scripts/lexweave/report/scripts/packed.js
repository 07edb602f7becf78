// The data that packing.py put into the page.

import { byId } from "./dom.js";

/** @type {Record<string, any>} */
const ARRAYS = { u1: Uint8Array, u2: Uint16Array, u4: Uint32Array, i2: Int16Array };

/** @param {string} name @returns {Promise<any>} null if the page has nothing under this name */
export async function unpack(name) {
  const holder = byId(name);
  if (!holder) return null;
  const binary = atob(holder.textContent);
  const packed = new Uint8Array(binary.length);
  for (let place = 0; place < packed.length; place++) packed[place] = binary.charCodeAt(place);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const values = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  for (const [key, kind, count] of values.arrays) {
    const start = end;
    end += count * ARRAYS[kind].BYTES_PER_ELEMENT;
    values[key] = new ARRAYS[kind](bytes.buffer.slice(start, end));
  }
  return values;
}

/**
 * @type {{lists: {kind: "tags" | "dictionary", title: string, file: string}[], tags: string[],
 *   rules: Record<"plain" | "loose", [string, string][]>, unspaced: string}}
 */
export const page = await unpack("page");
