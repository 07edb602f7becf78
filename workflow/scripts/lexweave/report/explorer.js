
// The alignment explorer. explorer.py describes its data.
(async () => {
  if (!byId("explorer")) return;
  const NO_CONFIDENCE = 255;
  const CELL = 22;
  const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;
  const index = await unpackJson("explorer-index");
  const pairOf = (set) => set.editions.join(" – ");
  const methods = index.sets.filter((set) => set.kind === "links");
  const hiddenEditions = new Set();
  let row, verse, chunk, kept;

  async function loadChunk(number) {
    const data = await unpack(`explorer-${number}`);
    const sizes = new Uint32Array(data, 0, index.editions.length + 4 * index.sets.length);
    let end = sizes.byteLength;
    const buffers = Array.from(sizes, (size) => data.slice(end, (end += size)));
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const texts = index.editions.map(() => decoder.decode(buffers.shift()).split("\n"));
    const summed = (steps, sum = 0) => Array.from(steps, (step) => (sum += step));
    const sets = index.sets.map(() => ({
      ends: summed(new Uint32Array(buffers.shift())),
      first: summed(new Int16Array(buffers.shift())),
      second: summed(new Int16Array(buffers.shift())),
      hundredths: new Uint8Array(buffers.shift()),
    }));
    return { texts, sets };
  }

  async function show(wanted) {
    row = wanted = (wanted + index.ids.length) % index.ids.length;
    const [number, place] = [Math.floor(row / index.chunk), row % index.chunk];
    if (chunk?.number !== number) chunk = { number, data: loadChunk(number) };
    const { texts, sets } = await chunk.data;
    if (row !== wanted) return;
    verse = { tokens: new Map(), links: new Map() };
    index.editions.forEach((name, n) => verse.tokens.set(name, texts[n][place].split("\t").filter(Boolean)));
    sets.forEach(({ ends, first, second, hundredths }, n) => {
      const links = [];
      for (let link = ends[place - 1] ?? 0; link < ends[place]; link++) {
        const confidence = hundredths[link] === NO_CONFIDENCE ? null : hundredths[link] / 100;
        links.push({ ends: [first[link], second[link]], confidence });
      }
      verse.links.set(index.sets[n], links);
    });
    byId("verse").value = index.names[row];
    const beyond = index.total > index.ids.length ? `; the run has ${index.total}` : "";
    byId("place").value = `${row + 1} of ${index.ids.length}${beyond}`;
    drawSentences();
    drawComparison();
  }

  function drawSentences() {
    kept = null;
    const shown = index.editions.filter((name) => !hiddenEditions.has(name));
    byId("sentences").replaceChildren(
      ...shown.map((name) => {
        const tokens = verse.tokens.get(name);
        const count = (pattern) => tokens.join("").match(pattern)?.length ?? 0;
        const dir = 2 * count(RIGHT_TO_LEFT) > count(/[\p{L}\p{M}]/gu) ? "rtl" : "ltr";
        const words = tokens.map((token, position) =>
          element("span", { class: "token", tabindex: 0, dir: "auto", "data-position": position }, token),
        );
        const text = element("div", { dir }, words.length ? words : element("span", { class: "hint" }, "no text"));
        return element("div", { class: "sentence", "data-edition": name }, element("b", {}, name), text);
      }),
    );
  }

  // By position in `to`, the confidence; null if no links join the two editions.
  function partners(from, position, to) {
    const joining = index.sets.filter((set) => set.editions.includes(from) && set.editions.includes(to));
    const set =
      joining.find(({ label }) => label === byId("method").value) ??
      joining.find(({ kind }) => kind !== "gold");
    if (!set) return null;
    const side = set.editions.indexOf(from);
    const touching = verse.links.get(set).filter(({ ends }) => ends[side] === position);
    return new Map(touching.map(({ ends, confidence }) => [ends[1 - side], confidence]));
  }

  function partnersThroughOthers(from, position, to) {
    const found = new Map();
    for (const bridge of index.editions.filter((name) => name !== from && name !== to)) {
      for (const [middle, first] of partners(from, position, bridge) ?? []) {
        for (const [end, second] of partners(bridge, middle, to) ?? []) {
          found.set(end, Math.max(found.get(end) ?? 0, (first ?? 1) * (second ?? 1)));
        }
      }
    }
    return found;
  }

  function highlight(word) {
    for (const token of document.querySelectorAll(".chosen, .partner")) token.className = "token";
    if (!word) return;
    word.classList.add("chosen");
    const [from, position] = [word.closest(".sentence").dataset.edition, Number(word.dataset.position)];
    for (const sentence of byId("sentences").children) {
      const to = sentence.dataset.edition;
      if (to === from) continue;
      const direct = partners(from, position, to);
      for (const [end, confidence] of direct ?? partnersThroughOthers(from, position, to)) {
        const token = sentence.lastChild.children[end];
        token.className = direct ? "token partner" : "token partner indirect";
        token.dataset.confidence = confidence?.toFixed(2) ?? "";
      }
    }
  }

  function drawComparison() {
    const sets = index.sets.filter((set) => set.kind !== "bridge" && pairOf(set) === byId("pair").value);
    if (!sets.length) return;
    const linksOf = (label) => verse.links.get(sets.find((set) => set.label === label)) ?? [];
    const [down, across] = sets[0].editions.map((name) => verse.tokens.get(name));
    const room = (tokens) => 16 + 9 * Math.min(22, Math.max(2, ...tokens.map((token) => token.length)));
    const [left, top] = [room(down), 0.87 * room(across)];
    const [width, height] = [CELL * across.length, CELL * down.length];
    const centre = ({ ends }) => ({ cx: left + CELL * (ends[1] + 0.5), cy: top + CELL * (ends[0] + 0.5) });
    const lines =
      Array.from({ length: down.length + 1 }, (_, i) => `M${left} ${top + CELL * i}h${width}`).join("") +
      Array.from({ length: across.length + 1 }, (_, j) => `M${left + CELL * j} ${top}v${height}`).join("");
    const gold = linksOf("gold");
    const marks = (id, attributes) =>
      linksOf(byId(id).value).map((link) => {
        const told = `${down[link.ends[0]]} – ${across[link.ends[1]]} ${link.confidence ?? ""}`;
        return element("circle", { ...centre(link), ...attributes(link) }, element("title", {}, told));
      });
    byId("matrix").replaceChildren(
      element(
        "svg",
        { width: left + width + top / 2, height: top + height + 1, role: "img", "aria-label": "The links as a matrix" },
        gold.map(({ ends, confidence }) => {
          const corner = { x: left + CELL * ends[1], y: top + CELL * ends[0] };
          return element("rect", { ...corner, width: CELL, height: CELL, class: confidence < 1 ? "possible" : "sure" });
        }),
        element("path", { d: lines, class: "grid" }),
        down.map((token, i) => element("text", { x: left - 6, y: top + CELL * (i + 0.7), "text-anchor": "end" }, token)),
        across.map((token, j) =>
          element("text", { transform: `translate(${left + CELL * (j + 0.6)} ${top - 5}) rotate(-60)` }, token),
        ),
        marks("first-method", ({ confidence }) => ({ class: "dot", r: 2 + 4 * (confidence ?? 1) })),
        marks("second-method", () => ({ class: "ring", r: 9 })),
      ),
    );
    byId("gold-key").hidden = !gold.length;
    drawScores(sets.filter((set) => set.kind === "links"), gold);
  }

  function drawScores(sets, gold) {
    const weights = new Map(gold.map(({ ends, confidence }) => [String(ends), confidence]));
    const sure = gold.filter(({ confidence }) => confidence === 1).length;
    const rows = sets.map((set) => {
      const found = verse.links.get(set).map(({ ends }) => weights.get(String(ends)));
      const precision = found.filter(Boolean).length / (found.length || 1);
      const recall = found.filter((weight) => weight === 1).length / (sure || 1);
      const rates = [precision, recall, (2 * precision * recall) / (precision + recall || 1)];
      return [set.label, String(found.length), ...(gold.length ? rates.map((rate) => rate.toFixed(2)) : [])];
    });
    const columns = ["in this verse", "links", ...(gold.length ? ["precision", "recall", "F1"] : [])];
    byId("verse-scores").replaceChildren(table(columns, rows));
  }

  function fill(id, labels) {
    byId(id).replaceChildren(...[...new Set(labels)].map((label) => element("option", { value: label }, label)));
  }

  function choosePair() {
    const labels = methods.filter((set) => pairOf(set) === byId("pair").value).map((set) => set.label);
    fill("first-method", labels);
    fill("second-method", [...labels.slice(1), "nothing", labels[0]]);
  }

  function findVerse(event) {
    event.preventDefault();
    const typed = byId("verse").value.trim().normalize();
    const keys = [typed, typed.toUpperCase(), typed.padStart(8, "0")];
    const found = [index.names, index.ids].flatMap((list) => keys.map((key) => list.indexOf(key)));
    const place = found.find((place) => place >= 0);
    if (place === undefined) byId("place").value = `There is no verse “${typed}” here.`;
    else show(place);
  }

  const wordAt = (event) => event.target.closest(".token");
  byId("sentences").onmouseover = (event) => highlight(wordAt(event) ?? kept);
  byId("sentences").addEventListener("focusin", (event) => highlight(wordAt(event)));
  byId("sentences").onmouseleave = () => highlight(kept);
  byId("sentences").onclick = (event) => highlight((kept = wordAt(event)));
  byId("verse-form").onsubmit = findVerse;
  byId("previous").onclick = () => show(row - 1);
  byId("next").onclick = () => show(row + 1);
  byId("next-gold").onclick = () => show(index.gold.find((place) => place > row) ?? index.gold[0]);
  byId("method").onchange = () => highlight(kept);
  byId("first-method").onchange = byId("second-method").onchange = drawComparison;
  byId("pair").onchange = () => (choosePair(), drawComparison());
  for (const name of index.editions) {
    const box = element("input", { type: "checkbox", checked: "" });
    box.onchange = () => (box.checked ? hiddenEditions.delete(name) : hiddenEditions.add(name), drawSentences());
    byId("editions").append(element("label", {}, box, " ", name));
  }
  byId("next-gold").hidden = !index.gold.length;
  byId("comparison").hidden = byId("method-label").hidden = !methods.length;
  fill("method", index.sets.filter((set) => set.kind !== "bridge").map((set) => set.label));
  fill("pair", methods.map(pairOf));
  choosePair();
  show(index.gold[0] ?? 0);
})();
