// The grid of marks: a row for each pupil. The engine checks each row as it is typed, and keeps the marks in the pack.
/** @type {SheetMaker["marksGrid"]} */
Pencilproof.sheetMaker.marksGrid = ({ words, desk }, printer) => {
  const { html, fill, count, sheetMaker } = Pencilproof;
  const { explain } = sheetMaker.controls;
  const head = html("thead");
  const body = html("tbody", { oninput: save });
  const said = html("p", { class: "maker-help", "aria-live": "polite", id: "marks-said" });
  const table = html("div", { class: "maker-table maker-marks" }, html("table", { "aria-label": words["marks.title"] }, head, body));
  /** The text of the pack whose marks are shown. */
  let shown = "";
  /** What the rows were last built from, or have been brought to by typing. */
  let outline = "";
  let isQueued = false;

  /** @param {HTMLTableRowElement} row */
  const cellsOf = (row) => [...row.querySelectorAll("input")];
  /** @param {MarksGridRow[]} rows */
  const outlineOf = (rows) => JSON.stringify(rows.map(({ holder, most, typed }) => [holder, most, typed]));

  /** @type {(label: string, value: string, most?: number) => HTMLElement} */
  function cell(label, value, most) {
    const attributes = { type: "text", inputmode: "decimal", enterkeyhint: "next", spellcheck: "false" };
    return html("input", { ...attributes, value, "aria-label": label, "data-most": most });
  }

  /** @type {(row: MarksGridRow, columns: number) => HTMLElement} */
  function rowOf({ holder, most, total, typed }, columns) {
    const marks = most.map((points, index) => {
      const label = fill(words["marks.cell"], { name: holder, number: index + 1, most: points });
      return html("td", {}, cell(label, typed.questions[index] ?? "", points));
    });
    const blanks = Array.from({ length: columns - most.length }, () => html("td"));
    const score = cell(fill(words["marks.score_cell"], { name: holder, most: total }), typed.score);
    return html("tr", {}, html("th", { scope: "row" }, holder), ...marks, ...blanks, html("td", {}, score, ` / ${total}`));
  }

  /** @param {MarksGridRow[]} rows */
  function build(rows) {
    const columns = Math.max(...rows.map((row) => row.most.length));
    const numbers = Array.from({ length: columns }, (_, index) => String(index + 1));
    const headings = [words["marks.pupil"], ...numbers, words["marks.score"]];
    head.replaceChildren(html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading))));
    body.replaceChildren(...rows.map((row) => rowOf(row, columns)));
  }

  /** Shows each row's sum, and any cell that cannot be right. @param {MarksGridRow[]} rows */
  function annotate(rows) {
    for (const [place, { score, fault }] of rows.entries()) {
      const cells = cellsOf(body.rows[place]);
      const faulty = fault && cells.at(fault.question ?? -1);
      cells[cells.length - 1].placeholder = fault ? "" : score;
      for (const input of cells) {
        input.setAttribute("aria-invalid", String(input === faulty));
        if (input === faulty) input.setAttribute("aria-describedby", said.id);
        else input.removeAttribute("aria-describedby");
      }
    }
    const wrong = rows.find((row) => row.fault);
    const marked = rows.filter((row) => row.score || row.typed.score).length;
    say(wrong ? `${wrong.holder}: ${wrong.fault?.message}` : count(words, "marks.done", marked, { all: rows.length }), Boolean(wrong));
    outline = outlineOf(rows);
  }

  /** @type {(text: string, isProblem: boolean) => void} */
  function say(text, isProblem) {
    if (said.textContent !== text) said.textContent = text;
    said.classList.toggle("is-problem", isProblem);
  }

  /** @param {HTMLTableRowElement} row @returns {TypedMarks} */
  function typedIn(row) {
    const texts = cellsOf(row).map((input) => input.value);
    return { questions: texts.slice(0, -1), score: texts.at(-1) ?? "" };
  }

  /** @param {Event} [event] */
  function save(event) {
    event?.stopPropagation();
    // The job that is waiting will read this keystroke too.
    if (isQueued) return;
    isQueued = true;
    const saved = desk.amend(async (pack) => {
      isQueued = false;
      const grid = await printer.call("marks-grid", { pack, typed: [...body.rows].map(typedIn) });
      shown = grid.pack;
      // The pack may have gained a pupil since the rows were built.
      if (grid.rows.length !== body.rows.length) build(grid.rows);
      annotate(grid.rows);
      return grid.pack;
    });
    saved.catch((error) => say(explain(error, words), true)).finally(() => (isQueued = false));
  }

  /** @param {OpenPack} pack */
  async function show(pack) {
    if (pack.text === shown) return;
    shown = pack.text;
    try {
      const { rows } = await printer.call("marks-grid", { pack, typed: [] });
      // What is being typed stays, unless the pack now has other pupils or marks.
      if (shown !== pack.text || outlineOf(rows) === outline) return;
      build(rows);
      annotate(rows);
    } catch (error) {
      say(explain(error, words), true);
    }
  }

  function clear() {
    body.replaceChildren();
    shown = "";
    outline = "";
  }

  sheetMaker.marksKeys(body, save);
  return { element: html("div", {}, table, said), show, clear, faultyCell: () => body.querySelector("[aria-invalid=true]") };
};
