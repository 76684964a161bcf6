// The class: the pupils of a file, if one was chosen, and then those who are typed or pasted.
/** @type {SheetMaker["classList"]} */
Pencilproof.sheetMaker.classList = (data, words, reader, on) => {
  const { html, button, fill, sheetMaker } = Pencilproof;
  const { field, row, help, filePicker } = sheetMaker.controls;
  const PAUSE_IN_TYPING = 100;
  const fromFile = sheetMaker.classSource(data, words, reader, on.change);
  const fromText = sheetMaker.classSource(data, words, reader, on.change);
  /** @type {NamedBytes | null} */
  let file = null;
  /** The text that `fromText` has its choices about. */
  let text = "";
  /** The plain copies of a pack that has named sheets too. */
  let unnamed = 0;

  // A browser may keep what is typed in a form, or send it to a spelling service, unless told not to.
  const names = html("textarea", { rows: 5, autocomplete: "off", spellcheck: "false", autocorrect: "off", oninput: follow });
  const typed = field(words.names, names);
  const picker = filePicker(on.files, { "data-opens": "list" });
  const choose = button(words["list.open"], () => picker.click());
  const remove = button("", () => {
    restore({ ...state(), file: null });
    choose.focus();
    on.change();
  });
  const drop = help(words["list.drop"]);
  const element = html("div", { class: "maker-class" }, row(choose, remove, picker, drop), fromFile.element, typed, help(words.names_help), fromText.element);

  function follow() {
    const choices = sheetMaker.followLines(fromText.choices(), text, names.value);
    text = names.value;
    fromText.read(text.trim() ? { text } : null, choices, PAUSE_IN_TYPING);
  }

  /** @returns {ClassState} */
  const state = () => ({ text, choices: fromText.choices(), file: file && { ...file, choices: fromFile.choices() }, unnamed });

  /** @param {ClassState} wanted */
  function restore(wanted) {
    ({ text, file, unnamed } = wanted);
    names.value = text;
    remove.hidden = !file;
    drop.hidden = Boolean(file);
    remove.textContent = fill(words["list.remove"], { file: file?.name ?? "" });
    typed.children[0].textContent = file ? words.more_names : words.names;
    fromFile.read(file && { file: file.bytes }, wanted.file?.choices ?? {});
    fromText.read(text.trim() ? { text } : null, wanted.choices);
  }

  /** A list that reads as exactly these pupils: their names alone if that will do, and a table if not. @type {MakerClassList["stateOf"]} */
  async function stateOf(everybody) {
    const pupils = everybody.filter((pupil) => pupil.name);
    const plain = { text: pupils.map((pupil) => pupil.name).join("\n"), choices: {}, file: null, unnamed: pupils.length && everybody.length - pupils.length };
    const needsTable = pupils.some((pupil) => pupil.levels || pupil.large_print || pupil.language);
    if (pupils.length === 0 || (!needsTable && (await readsAs(plain.text, pupils)))) return plain;

    /** @type {[ColumnMeaning, (pupil: Pupil) => string | null][]} */
    const all = [
      ["name", ({ name }) => (name.includes('"') ? `"${name.replaceAll('"', '""')}"` : name)],
      ["level", (pupil) => pupil.levels],
      ["large_print", (pupil) => (pupil.large_print ? "x" : null)],
      ["language", (pupil) => pupil.language],
    ];
    const used = all.filter(([meaning, cell]) => meaning === "level" || pupils.some(cell));
    const columns = used.map(([meaning]) => meaning);
    const rows = [columns.map((meaning) => words[`list.heading.${meaning}`]), ...pupils.map((pupil) => used.map(([, cell]) => cell(pupil) ?? ""))];
    const table = rows.map((cells) => cells.join("\t")).join("\n");
    const read = (await fromText.ask({ text: table }, { columns })).rows;
    const rename = pupils.flatMap(({ name }, index) => (nameOn(read[index + 1]) === name ? [] : `${index + 2}=${name}`));
    return { ...plain, text: table, choices: { columns, rename, leave_out: "skipped" in read[0].outcome ? undefined : "1" } };
  }

  /** @param {ClassRow | undefined} line */
  const nameOn = (line) => (line && "pupil" in line.outcome ? line.outcome.pupil.name : undefined);

  /** @type {(list: string, pupils: Pupil[]) => Promise<boolean>} */
  async function readsAs(list, pupils) {
    const table = await fromText.ask({ text: list }, {}).catch(() => null);
    return table !== null && !table.question && pupils.every((pupil, index) => nameOn(table.rows[index]) === pupil.name);
  }

  restore(state());
  return {
    element,
    state,
    restore,
    stateOf,
    isEmpty: () => !file && text.trim() === "",

    async reading() {
      const both = await Promise.all([fromFile.reading(), fromText.reading()]);
      const named = both.flatMap((reading) => reading.pupils);
      const copies = Array(named.length > 0 ? unnamed : 0).fill({ name: "", levels: null, large_print: false, language: null });
      return { pupils: [...copies, ...named], isSettled: both.every((reading) => reading.isSettled) };
    },

    append(name) {
      names.value = [text.replace(/\n+$/, ""), name].filter(Boolean).join("\n");
      follow();
    },

    keepCopies: (copies) => void (unnamed = copies),
  };
};
