// One list of pupils, typed or from a file: the engine reads it, and a table shows what was made of it.
/** @type {SheetMaker["classSource"]} */
Pencilproof.sheetMaker.classSource = (data, words, reader, onChange) => {
  const { html, sheetMaker } = Pencilproof;
  const languages = sheetMaker.languages.map(({ tag, names }) => ({ tag, names }));
  const headline = html("p", { class: "maker-headline", "aria-live": "polite", tabindex: -1 });
  const shown = html("div");
  /** @type {ClassChoices} */
  let choices = {};
  /** @type {Promise<ClassReading>} The latest. Replies to earlier ones are not shown. */
  let reading = Promise.resolve({ pupils: [], isSettled: true });

  /** @type {MakerClassSource["ask"]} */
  const ask = (list, options) => reader.call("class-list", { list, options, languages });

  /** @type {MakerClassSource["read"]} */
  function read(list, wanted, delay = 0) {
    choices = wanted;
    /** @type {Promise<ClassReading>} */
    const mine = new Promise((resolve) => setTimeout(resolve, delay)).then(() => readNow(list, wanted, () => mine === reading));
    reading = mine;
  }

  /** @type {(list: ClassSource | null, wanted: ClassChoices, isLatest: () => boolean) => Promise<ClassReading>} */
  async function readNow(list, wanted, isLatest) {
    const unsettled = { pupils: [], isSettled: false };
    if (!isLatest()) return unsettled;
    if (!list) {
      show("", false);
      return { pupils: [], isSettled: true };
    }
    try {
      // While a list is being edited it may lack a column that was chosen. The choice is kept for when it is back.
      const { keep, as_typed, leave_out, rename } = wanted;
      const table = await ask(list, wanted)
        .catch(() => ask(list, { keep, as_typed, leave_out, rename }))
        .catch(() => ask(list, {}));
      if (!isLatest()) return unsettled;
      giveLevels(table, wanted);
      const view = sheetMaker.classTable(table, wanted, { data, words }, (next) => {
        read(list, next);
        onChange();
      });
      show(view.headline, Boolean(table.question), view.element);
      return { pupils: table.rows.flatMap(({ outcome }) => ("pupil" in outcome ? [outcome.pupil] : [])), isSettled: !table.question };
    } catch (error) {
      if (isLatest()) show(sheetMaker.controls.explain(error, words), true);
      return unsettled;
    }
  }

  /** A level that was chosen in the table comes before the list's own. @type {(table: ClassTable, wanted: ClassChoices) => void} */
  function giveLevels(table, wanted) {
    const chosen = new Map(wanted.levels?.map((entry) => /** @type {[string, string]} */ (entry.split("="))));
    for (const { place, outcome } of table.rows) {
      if ("pupil" in outcome && chosen.has(place)) outcome.pupil.levels = chosen.get(place) || null;
    }
  }

  /** Keeps the teacher's place in the table. @type {(text: string, isProblem: boolean, ...view: Node[]) => void} */
  function show(text, isProblem, ...view) {
    const focused = shown.querySelector(":focus")?.getAttribute("data-choice");
    const { scrollLeft, scrollTop } = shown.querySelector(".maker-table") ?? {};
    headline.textContent = text;
    headline.classList.toggle("is-problem", isProblem);
    shown.replaceChildren(...view);
    shown.querySelector(".maker-table")?.scrollTo(scrollLeft ?? 0, scrollTop ?? 0);
    // An answer's button goes with its question, and then the headline says what is next.
    const same = /** @type {HTMLElement | null} */ (shown.querySelector(`[data-choice="${focused}"]`));
    if (focused) (same ?? headline).focus({ preventScroll: true });
  }

  // The table's controls tell of a change themselves, once the list is being read again.
  const element = html("div", { oninput: (/** @type {Event} */ event) => event.stopPropagation() }, headline, shown);
  return { element, ask, read, choices: () => choices, reading: () => reading };
};
