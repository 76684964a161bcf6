// Shows what was made of a class list: its question, who gets a sheet, what was skipped, and what each column means.
/** @type {SheetMaker["classTable"]} */
Pencilproof.sheetMaker.classTable = (table, options, { data, words }, choose) => {
  const { html, button, fill, count } = Pencilproof;
  const { field, select, across, levels } = Pencilproof.sheetMaker.controls;
  /** More than the sheet maker can print for. */
  const MAX_ROWS = 500;
  const MAX_NAMES_SHOWN = 12;
  const ENCODINGS = [
    "utf-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "windows-1257", "windows-1258", "windows-874", "macintosh", "utf-16le", "utf-16be",
    "gbk", "big5", "shift_jis", "euc-kr",
  ];
  /** @type {ColumnMeaning[]} */
  const MEANINGS = [
    "unused", "name", "surname_first", "given", "preferred", "middle", "prefix", "surname", "second_surname",
    "preferred_surname", "suffix", "level", "large_print", "language", "role", "active", "left",
  ];

  const hasLanguages = table.columns.some(({ meaning }) => meaning === "language");

  /** @param {string} entry */
  const isWholeLine = (entry) => !/^\d+\./.test(entry);

  /** @param {number} index */
  const columnName = (index) => table.columns[index].heading || fill(words["list.column"], { n: index + 1 });

  /** Fills a string from the fields of a note, a question or a reason. @type {(key: string, fields: object) => string} */
  function say(key, fields) {
    const gaps = Object.entries(fields).map(([name, value]) => {
      if (name === "column") return [name, columnName(value)];
      return [name, Array.isArray(value) ? value.join(", ") || "–" : value];
    });
    return fill(words[`list.${key}`], Object.fromEntries(gaps));
  }

  function headline() {
    const subject = table.question?.subject;
    if (subject) return say(subject.kind === "cell" ? `fault.${subject.fault}` : `question.${subject.kind}`, subject);
    return count(words, "list.pupils", table.rows.filter(({ outcome }) => "pupil" in outcome).length);
  }

  /** @param {string} label */
  function encodingName(label) {
    const script = words[`list.encodings.${label}`];
    return script ? `${script} (${label})` : label;
  }

  /** @param {ClassAnswer} answer */
  function answerLabel({ setting, names }) {
    if ("sheet" in setting) return setting.sheet;
    if ("encoding" in setting) return encodingName(setting.encoding);
    if ("name_column" in setting) return count(words, "list.answer.pupils", names.length);
    if ("level_column" in setting && setting.level_column !== "none") return columnName(Number(setting.level_column) - 1);
    return words[`list.answer.${Object.keys(setting)[0]}`];
  }

  /** A button, with the names as that answer would print them. @param {ClassAnswer} answer */
  function answerItem(answer) {
    const names = answer.names.slice(0, MAX_NAMES_SHOWN).flatMap((name, at) => [at > 0 && " · ", html("bdi", {}, name)]);
    const more = answer.names.length > MAX_NAMES_SHOWN && " …";
    const settings = { "data-choice": JSON.stringify(answer.setting).replace(/\W/g, "-") };
    const pick = button(answerLabel(answer), () => choose({ ...options, ...answer.setting }), settings);
    return html("li", {}, pick, html("span", {}, ...names, more));
  }

  /**
   * Another sheet or encoding is another table, so the options that were chosen for this one go.
   * @type {(name: "sheet" | "encoding", choices: string[][], chosen: string) => HTMLElement}
   */
  function sourceChooser(name, choices, chosen) {
    const all = choices.some(([value]) => value === chosen) ? choices : [[chosen, chosen], ...choices];
    const chooser = select(all, chosen, { "data-choice": name });
    chooser.onchange = () => choose({ [name]: chooser.value });
    return field(words[`list.${name}`], chooser);
  }

  /** @type {(column: ClassColumn, index: number) => HTMLElement} */
  function heading({ meaning }, index) {
    const choices = MEANINGS.map((name) => [name, words[`list.meaning.${name}`]]);
    const label = fill(words["list.meaning_of"], { column: columnName(index) });
    const chooser = select(choices, meaning, { "aria-label": label, "data-choice": `column-${index}` });
    chooser.onchange = () => {
      const chosen = /** @type {ColumnMeaning} */ (chooser.value);
      const columns = table.columns.map((column, at) => (at === index ? chosen : column.meaning));
      // The names may now be others, so the answers that vouched for them go. What was said of a whole line stays.
      const leave_out = options.leave_out?.split(",").filter(isWholeLine).join();
      const { sheet, encoding, rename, levels } = options;
      choose({ sheet, encoding, leave_out, columns, rename: rename?.filter(isWholeLine), levels: levels?.filter(isWholeLine) });
    };
    // With a pupil in every cell, the one column is not a column of the file.
    return html("th", { scope: "col" }, html("span", { dir: "auto" }, columnName(index)), options.name_column !== "all" && chooser);
  }

  /** Gives a row to one option, and takes it from the others. @type {(place: string, chosen: string, name?: string) => void} */
  function settle(place, chosen, name = "") {
    const next = { ...options };
    for (const option of /** @type {const} */ (["keep", "as_typed", "leave_out"])) {
      const others = (options[option] ?? "").split(",").filter((other) => other && other !== place);
      next[option] = [...others, ...(option === chosen ? [place] : [])].join();
    }
    // A name that was given stays while its row is only turned off and on.
    next.rename = (options.rename ?? []).filter((other) => chosen !== "rename" || !other.startsWith(`${place}=`));
    if (name.trim()) next.rename.push(`${place}=${name}`);
    choose(next);
  }

  /** Who gets the row's sheet, with the control that changes that. @param {ClassRow} row */
  function who({ place, typed, outcome }) {
    const attributes = { "aria-label": fill(words["list.gets_sheet"], { line: place }), "data-choice": `line-${place}` };
    if ("doubtful" in outcome) {
      const { name, reason } = outcome.doubtful;
      const choices = [
        ["", words["list.choose"]],
        ["keep", name],
        ["as_typed", typed === name ? "" : typed],
        ["rename", words["list.answer.rename"]],
        ["leave_out", words["list.answer.leave_out"]],
      ];
      const chooser = select(choices.filter(([, text]) => text), "", attributes);
      chooser.onchange = () => settle(place, chooser.value, (chooser.value === "rename" && prompt(words["list.name"], name)) || "");
      return html("div", {}, say(`doubt.${reason.kind}`, reason), chooser);
    }
    const box = html("input", { type: "checkbox", checked: "pupil" in outcome, ...attributes });
    box.onchange = () => settle(place, box.checked ? "keep" : "leave_out");
    const text = "pupil" in outcome ? outcome.pupil.name : say(`skip.${outcome.skipped.kind}`, outcome.skipped);
    return html("label", {}, box, html("bdi", {}, text));
  }

  /** @type {(place: string, pupil: Pupil) => HTMLElement} */
  function levelChooser(place, pupil) {
    const choices = [["", words["list.own_level"]], ...levels(words, data).map(([value]) => [value, value])];
    const label = fill(words["list.level_of"], { name: pupil.name });
    const chooser = select(choices, pupil.levels ?? "", { "aria-label": label, "data-choice": `level-${place}` });
    const others = (options.levels ?? []).filter((entry) => !entry.startsWith(`${place}=`));
    chooser.onchange = () => choose({ ...options, levels: [...others, `${place}=${chooser.value}`] });
    return chooser;
  }

  /** @param {ClassRow} row */
  function body(row) {
    const { place, cells, outcome } = row;
    const pupil = "pupil" in outcome ? outcome.pupil : undefined;
    const language = pupil && Pencilproof.sheetMaker.languages.find(({ tag }) => tag === pupil.language);
    /** @type {(column: ClassColumn, index: number) => HTMLElement} */
    const cell = ({ meaning }, index) => html("td", { dir: "auto", class: meaning === "unused" && "is-unused" }, cells[index]);
    return html(
      "tr",
      { class: `is-${Object.keys(outcome)[0]}` },
      html("td", { class: "is-unused" }, place),
      html("th", { scope: "row" }, who(row)),
      html("td", { class: "maker-level" }, pupil && levelChooser(place, pupil), pupil?.large_print && ` ${words.large_print}`),
      hasLanguages && html("td", { class: "maker-language" }, pupil && (language?.names[0] ?? words["list.own_level"])),
      ...table.columns.map(cell),
    );
  }

  const own = ["line", "name", "level", ...(hasLanguages ? ["language"] : [])].map((key) => html("th", { scope: "col" }, words[`list.${key}`]));
  const notes = table.notes.map((note) => html("li", {}, say(`note.${note.kind}`, note)));
  if (table.rows.length > MAX_ROWS) notes.push(html("li", {}, fill(words["list.more"], { n: table.rows.length - MAX_ROWS })));
  const grid = html(
    "div",
    { class: "maker-table", tabindex: 0, role: "region", "aria-label": words["list.table"] },
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, ...own, ...table.columns.map(heading))),
      html("tbody", {}, ...table.rows.slice(0, MAX_ROWS).map(body)),
    ),
  );
  const answers = table.question?.answers.map(answerItem) ?? [];
  const sources = across(
    table.sheet ? sourceChooser("sheet", table.sheets.map((name) => [name, name]), table.sheet) : false,
    options.encoding ? sourceChooser("encoding", ENCODINGS.map((label) => [label, encodingName(label)]), options.encoding) : false,
  );
  const parts = [
    answers.length > 0 && html("ul", { class: "maker-answers" }, ...answers),
    notes.length > 0 && !table.question && html("ul", { class: "maker-notes" }, ...notes),
    sources,
    table.rows.length > 0 && grid,
  ];
  return { headline: headline(), element: html("div", {}, ...parts) };
};
