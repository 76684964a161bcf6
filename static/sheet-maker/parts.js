// The parts of a teacher's own plan: generated puzzles, own positions and written questions, in order.
/** @type {SheetMaker["parts"]} */
Pencilproof.sheetMaker.parts = (data, words, onChange) => {
  const { html, button, fill } = Pencilproof;
  const { field, number, select, across, row, help, levels, translatable } = Pencilproof.sheetMaker.controls;
  const { limits } = data;
  const kinds = data.games.flatMap((game) => game.kinds);
  const puzzles = kinds.filter((kind) => kind.count !== null).map(({ name, title }) => [name, title]);
  const boards = kinds.filter((kind) => kind.count === null).map(({ name, title }) => [name, fill(words.play_sheet, { title })]);
  /** @type {WeakMap<Element, () => PlanPart>} How to read each part back. */
  const readers = new WeakMap();
  const list = html("ol", { class: "maker-parts" });

  /** @typedef {{control: HTMLElement, read(): unknown}} Entry A control, and the value that it holds. */

  /** @type {(max: number, attributes: Attributes) => Entry} */
  function counter(max, attributes) {
    const control = number(max, attributes);
    return { control, read: () => (control.value === "" ? null : control.valueAsNumber) };
  }

  /** @type {(choices: string[][], chosen: string | null | undefined) => Entry} */
  function chooser(choices, chosen) {
    const control = select(choices, chosen ?? "");
    return { control, read: () => control.value || null };
  }

  /** @param {Translated | null | undefined} written */
  function paragraph(written) {
    const entry = translatable(html("textarea", { rows: 2, maxlength: limits.question }));
    entry.set(written);
    return entry;
  }

  /** @type {(part: PlanPart) => ["question" | "position" | "puzzles", Record<string, Entry>]} */
  function entriesFor(part) {
    const points = counter(limits.points, { value: part.points });
    if (part.question !== undefined && part.question !== null) {
      const lines = counter(limits.lines, { min: 0, value: part.lines, placeholder: words.usual });
      const { control, read } = paragraph(part.answer);
      return ["question", { question: paragraph(part.question), answer: { control, read: () => read() || null }, lines, points }];
    }
    const level = chooser([["", words["part.set_level"]], ...levels(words, data)], part.level);
    if (typeof part.input === "string") {
      const control = html("input", { type: "text", value: part.input, spellcheck: "false", autocapitalize: "off" });
      return ["position", { kind: chooser(puzzles, part.kind?.trim()), input: { control, read: () => control.value }, level, points }];
    }
    const count = counter(limits.count, { value: part.count, placeholder: words.usual });
    return ["puzzles", { kind: chooser([...puzzles, ...boards], part.kind?.trim()), level, count, points }];
  }

  /** @type {(name: string, change: () => void) => HTMLElement} */
  function action(name, change) {
    const self = button(words[`part.${name}`], () => {
      change();
      // The focus would otherwise fall to the top of the page with a part that is removed.
      (self.isConnected ? self : list.parentElement?.querySelector("summary"))?.focus();
      onChange();
    });
    return self;
  }

  /** @param {PlanPart} part */
  function add(part) {
    const [sort, named] = entriesFor(part);
    const entries = Object.entries(named);
    const item = html("li");
    const actions = [
      action("up", () => item.previousElementSibling?.before(item)),
      action("down", () => item.nextElementSibling?.after(item)),
      action("remove", () => item.remove()),
    ];
    item.append(
      html(
        "fieldset",
        {},
        html("legend", {}, words[`part.sort.${sort}`]),
        across(...entries.map(([name, { control }]) => field(words[`part.${name}`], control))),
        sort === "position" && help(words["part.input_help"]),
        sort === "question" && typeof part.question === "object" && help(words["part.translated"]),
        row(...actions),
      ),
    );
    readers.set(item, () => Object.fromEntries(entries.map(([name, { read }]) => [name, read()])));
    list.append(item);
    return entries[0][1].control;
  }

  return {
    element: list,
    add,
    read: () => [...list.children].flatMap((item) => readers.get(item)?.() ?? []),
    set(parts) {
      list.replaceChildren();
      parts.forEach(add);
    },
  };
};
