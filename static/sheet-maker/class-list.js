// The class: typed, pasted, chosen or dropped, and read by the engine. It is kept in this page's memory alone.
/** @type {SheetMaker["classList"]} */
Pencilproof.sheetMaker.classList = (data, words, onChange) => {
  const { html, button, fill } = Pencilproof;
  const { field, help, explain } = Pencilproof.sheetMaker.controls;
  const PAUSE_IN_TYPING = 200;
  const reader = Pencilproof.engine({}, "class-list");
  const languages = Pencilproof.sheetMaker.languages.map(({ tag, names }) => ({ tag, names }));
  /** @type {Promise<string> | undefined} The chosen file, in base64. It takes the place of typed names. */
  let file;
  /** @type {Promise<Pupil[] | null>} The latest reading. Replies to earlier ones are ignored. */
  let reading = Promise.resolve([]);

  // A browser may keep what is typed in a form, or send it to a spelling service, unless told not to.
  const names = html("textarea", { rows: 5, autocomplete: "off", spellcheck: "false", autocorrect: "off" });
  names.oninput = () => read({}, PAUSE_IN_TYPING);
  const typed = field(words.names, names);
  const picker = html("input", { type: "file", hidden: true, onchange: () => take(picker.files?.[0]) });
  const remove = button("", () => take(undefined), { hidden: true });
  const headline = html("p", { class: "maker-headline", "aria-live": "polite", tabindex: -1 });
  const shown = html("div");
  const choose = button(words["list.open"], () => picker.click());
  const element = html(
    "div",
    { class: "maker-class" },
    typed,
    html("div", { class: "maker-file" }, choose, remove, picker, help(words["list.drop"])),
    help(words.names_help),
    headline,
    shown,
  );

  // Anywhere on the page, or the browser would leave it to show the file.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.classList.toggle("is-target", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files[0]);
    });
  }

  /** @param {File | undefined} chosen */
  function take(chosen) {
    file = chosen && base64(chosen);
    // So that the same file can be chosen again, once it is mended.
    picker.value = "";
    typed.hidden = Boolean(chosen);
    remove.hidden = !chosen;
    remove.textContent = fill(words["list.remove"], { file: chosen?.name ?? "" });
    read({});
  }

  /** @type {(chosen: File) => Promise<string>} */
  const base64 = (chosen) =>
    new Promise((resolve, reject) => {
      const loader = new FileReader();
      loader.onload = () => resolve(String(loader.result).split(",")[1] ?? "");
      loader.onerror = () => reject(loader.error);
      // One byte too many is enough for the reader to refuse it.
      loader.readAsDataURL(chosen.slice(0, data.limits.list_bytes + 1));
    });

  const isEmpty = () => !file && names.value.trim() === "";

  /** @type {(options: ListOptions, delay?: number) => void} */
  function read(options, delay = 0) {
    onChange();
    /** @type {Promise<Pupil[] | null>} */
    const mine = new Promise((resolve) => setTimeout(resolve, delay)).then(async () => {
      if (mine !== reading) return null;
      if (isEmpty()) return show("", false), [];
      try {
        const list = file ? { file: await file } : { text: names.value };
        const table = await reader.call("class-list", { list, options, languages });
        if (mine !== reading) return null;
        const view = Pencilproof.sheetMaker.classTable(table, options, words, read);
        show(view.headline, Boolean(table.question), view.element);
        return table.question ? null : table.rows.flatMap(({ outcome }) => ("pupil" in outcome ? [outcome.pupil] : []));
      } catch (error) {
        if (mine === reading) show(fill(words.failed, { problem: explain(error) }), true);
        return null;
      }
    });
    reading = mine;
  }

  /** Keeps the teacher's place in the table. @type {(text: string, isProblem: boolean, ...view: Node[]) => void} */
  function show(text, isProblem, ...view) {
    const focused = document.activeElement?.getAttribute("data-choice");
    const { scrollLeft, scrollTop } = shown.querySelector(".maker-table") ?? {};
    headline.textContent = text;
    headline.classList.toggle("is-problem", isProblem);
    shown.replaceChildren(...view);
    shown.querySelector(".maker-table")?.scrollTo(scrollLeft ?? 0, scrollTop ?? 0);
    // An answer's button goes with its question, and then the headline says what is next.
    const same = /** @type {HTMLElement | null} */ (shown.querySelector(`[data-choice="${focused}"]`));
    if (focused) (same ?? headline).focus({ preventScroll: true });
  }

  return { element, isEmpty, pupils: () => reading, focus: () => headline.focus() };
};
