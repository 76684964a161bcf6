// Moves through the grid of marks by keyboard. A whole mark or a half moves on by itself, so a row is typed as
// "110101". Somebody who presses Tab or Enter after each mark, as in a spreadsheet, ends up where they expect.
/** @type {SheetMaker["marksKeys"]} */
Pencilproof.sheetMaker.marksKeys = (body, onPaste) => {
  /** @type {Record<string, [number, number]>} Rows down, and cells across. */
  const STEPS = { ArrowDown: [1, 0], Enter: [1, 0], ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] };
  /** @type {HTMLInputElement | null} The cell whose digit has just moved the focus on. */
  let left = null;

  const rows = () => [...body.rows].map((row) => [...row.querySelectorAll("input")]);

  /** The row of a cell, and its place there. @param {HTMLInputElement} cell */
  function placeOf(cell) {
    const row = rows().findIndex((cells) => cells.includes(cell));
    return [row, rows()[row].indexOf(cell)];
  }

  /** @param {HTMLInputElement | undefined} cell */
  function go(cell) {
    cell?.focus();
    cell?.select();
  }

  /** The next question's cell, which after a pupil's last is the next pupil's first. @param {HTMLInputElement} cell */
  function following(cell) {
    const questions = rows().flatMap((cells) => cells.slice(0, -1));
    return questions[questions.indexOf(cell) + 1];
  }

  /** @type {(cell: HTMLInputElement, step: [number, number]) => HTMLInputElement | undefined} */
  function beside(cell, [down, across]) {
    const [row, column] = placeOf(cell);
    const cells = rows()[row + down];
    const isScore = column === rows()[row].length - 1;
    return down === 0 ? cells[column + across] : cells?.[isScore ? cells.length - 1 : Math.min(column, cells.length - 2)];
  }

  /** An arrow moves the caret while there is text for it to pass. @type {(cell: HTMLInputElement, across: number) => boolean} */
  function isAtEdge({ selectionStart, selectionEnd, value }, across) {
    return across === 0 || (across < 0 ? selectionStart === 0 : selectionEnd === value.length);
  }

  body.addEventListener("input", (event) => {
    const cell = /** @type {HTMLInputElement} */ (event.target);
    const most = Number(cell.dataset.most);
    const isTyped = /** @type {InputEvent} */ (event).inputType === "insertText";
    const isComplete = most < 10 && /^(\d|\d?[.,]5)$/.test(cell.value) && Number(cell.value.replace(",", ".")) <= most;
    const next = isTyped && isComplete ? following(cell) : undefined;
    go(next);
    left = next ? cell : null;
  });

  body.addEventListener("keydown", (event) => {
    if (event.isComposing || event.key === "Shift" || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = left;
    const cell = from ?? /** @type {HTMLInputElement} */ (event.target);
    const step = event.key === "Enter" && event.shiftKey ? STEPS.ArrowUp : STEPS[event.key];
    left = null;
    if (step && (from || isAtEdge(cell, step[1]))) {
      event.preventDefault();
      go(beside(cell, step));
    } else if (from && [".", ",", "Backspace", "Tab"].includes(event.key)) {
      // The key is meant for the mark that was just typed, and takes effect there.
      from.focus();
      from.setSelectionRange(from.value.length, from.value.length);
    }
  });

  body.addEventListener("pointerdown", () => (left = null));
  body.addEventListener("click", (event) => event.target instanceof HTMLInputElement && event.target.select());

  // A block of cells from a spreadsheet fills as many here.
  body.addEventListener("paste", (event) => {
    const lines = (event.clipboardData?.getData("text/plain") ?? "").replace(/\r?\n$/, "").split(/\r?\n/);
    if (lines.length === 1 && !lines[0].includes("\t")) return;
    event.preventDefault();
    const [row, column] = placeOf(/** @type {HTMLInputElement} */ (event.target));
    const below = rows().slice(row);
    const isScore = column === below[0].length - 1;
    for (const [down, cells] of below.slice(0, lines.length).entries()) {
      const texts = lines[down].split("\t");
      cells.slice(isScore ? -1 : column).slice(0, texts.length).forEach((cell, across) => (cell.value = texts[across].trim()));
    }
    onPaste();
  });
};
