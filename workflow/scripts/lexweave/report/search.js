
// The search in lexicons and inferred dictionaries.
(() => {
  if (!byId("words")) return;
  const SHOWN = 100;
  const lists = new Map();
  const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  async function load(number) {
    const list = await unpackJson(`list-${number}`);
    return { ...list, keys: list.rows.map((row) => bare(`\n${row[0]}\n${row[1]}\n`)) };
  }

  async function search() {
    const number = byId("list").selectedIndex;
    if (!lists.has(number)) lists.set(number, load(number));
    const { columns, rows, keys, total } = await lists.get(number);
    if (number !== byId("list").selectedIndex) return;
    const query = bare(byId("query").value.trim());
    const [whole, opening, inside] = [[], [], []];
    keys.forEach((key, row) => {
      if (!key.includes(query)) return;
      const kind = key.includes(`\n${query}\n`) ? whole : key.includes(`\n${query}`) ? opening : inside;
      kind.push(rows[row]);
    });
    const found = whole.concat(opening, inside);
    const searched = rows.length < total ? `the best ${rows.length} of ${total}` : total;
    byId("found").value =
      `${found.length} of ${searched} pairs` + (found.length > SHOWN ? `; the first ${SHOWN} are shown` : "");
    const headings = columns.map((name) => name.replaceAll("_", " "));
    byId("matches").replaceChildren(table(headings, found.slice(0, SHOWN)));
  }

  byId("list").onchange = byId("query").oninput = search;
  search();
})();
