// Opens whatever is chosen, dropped or linked to: a pack, a set's archive, a plan, marks or a class list. Each
// replaces something in the form, so each can be undone.
/** @type {SheetMaker["files"]} */
Pencilproof.sheetMaker.files = (data, words, reader, desk) => {
  const { html, button, fill, sheetMaker } = Pencilproof;
  const { row, filePicker, explain, save } = sheetMaker.controls;
  const { form } = desk;
  /** What a plan can say only to the command line, which has folders to look in. */
  const ELSEWHERE = /** @type {const} */ (["roster", "name_column", "level_column", "language_column", "columns", "encoding", "sheet", "keep", "as_typed", "rename", "leave_out", "avoid", "after", "set_level", "site"]);
  /** Room for the archive of the largest set. */
  const MAX_BYTES = 64 << 20;
  const engine = sheetMaker.printer(data, words);
  const blank = desk.state();
  /** @type {DeskState | null} */
  let before = null;

  const said = html("p", { class: "maker-headline", "aria-live": "polite" });
  const picker = filePicker(open, { multiple: true, "data-opens": "any" });
  const opener = button(words["file.open"], () => picker.click());
  const undo = button(words["file.undo"], takeBack, { hidden: true });
  const clear = button(words["file.clear"], () => replace(startAgain));
  const element = html("div", { class: "maker-files" }, row(opener, picker, button(words["file.save_plan"], savePlan), clear), row(said, undo));

  /** @type {(text: string, isProblem: boolean) => void} */
  function say(text, isProblem) {
    said.textContent = text;
    said.classList.toggle("is-problem", isProblem);
    if (isProblem) said.scrollIntoView({ block: "nearest" });
  }

  /** @type {MakerFiles["replace"]} */
  async function replace(job) {
    const state = desk.state();
    try {
      say(await job(), false);
      before = state;
      undo.hidden = false;
      desk.edited();
    } catch (error) {
      desk.restore(state);
      say(explain(error, words), true);
    }
  }

  /** This can be undone in its turn, since the teacher may have typed in the meantime. */
  function takeBack() {
    const now = desk.state();
    if (before) desk.restore(before);
    before = now;
    say(words["file.undone"], false);
  }

  function startAgain() {
    desk.restore(blank);
    form.pickNewSeed();
    return words["file.cleared"];
  }

  /** @type {(chosen: File) => Promise<NamedBytes>} */
  const load = (chosen) =>
    new Promise((resolve, reject) => {
      const loader = new FileReader();
      loader.onload = () => resolve({ name: chosen.name, bytes: String(loader.result).split(",").at(-1) ?? "" });
      loader.onerror = () => reject(loader.error);
      // One byte too many is enough for the reader of class lists to refuse it.
      loader.readAsDataURL(chosen.slice(0, /\.zip$/i.test(chosen.name) ? MAX_BYTES : data.limits.list_bytes + 1));
    });

  /** @param {File[]} chosen */
  function open(chosen) {
    if (chosen.length === 0) return;
    replace(async () => {
      const messages = [];
      // Marks need their pack to be open first.
      const isPack = (/** @type {File} */ file) => Number(/\.(json|zip)$/i.test(file.name));
      for (const file of [...chosen].sort((a, b) => isPack(b) - isPack(a))) messages.push(await openOne(await load(file)));
      return messages.join(" ");
    });
  }

  /** @param {NamedBytes} file */
  async function openOne(file) {
    const { name } = file;
    const found = await reader.call("file-open", file);
    if (found.kind === "not_text") throw new Error(fill(words["file.not_text"], { file: name }));
    if (found.kind === "plan") return openPlan(name, await engine.call("plan-open", { name, text: found.text }));
    if (found.kind === "pack") return openPack({ name, text: found.text }, found.marks);
    const ofMarks = await takeMarks(file, true);
    if (ofMarks) return ofMarks;
    form.classList.restore({ text: "", choices: {}, file: { ...file, choices: {} }, unnamed: 0 });
    return fill(words["file.opened"], { file: name });
  }

  /** @type {MakerFiles["openPlan"]} */
  function openPlan(name, plan) {
    form.open(plan);
    /** @type {string[]} */
    const unused = ELSEWHERE.filter((option) => plan[option]?.length);
    if (plan.language && !sheetMaker.languageFor(plan.language)) unused.push("language");
    return fill(words[unused.length > 0 ? "file.opened_without" : "file.opened"], { file: name, options: unused.join(", ") });
  }

  /** @type {(file: NamedText, marks: string | null) => Promise<string>} */
  async function openPack(file, marks) {
    const { title, plan, pupils, holders } = await engine.call("pack-open", file);
    const copies = pupils.some((pupil) => pupil.name) ? null : pupils.length;
    const state = { plan: { ...plan, copies }, class: await form.classList.stateOf(pupils), avoided: [] };
    desk.restore({ form: state, record: { pack: { ...file, title, holders }, form: state, agreed: [] } });
    // A mistake in the marks must not keep the pack from opening.
    const problem = marks && (await takeMarks(zipped(marks), false).then(() => "", (error) => explain(error, words)));
    desk.packSaved();
    return [fill(words["file.opened"], { file: file.name }), problem].filter(Boolean).join(" ");
  }

  /** @param {string} bytes */
  const zipped = (bytes) => ({ name: "marks.csv", bytes });

  /** @type {(pack: NamedText, file: NamedBytes, isUnknown: boolean) => Promise<MarksRead | null>} */
  async function readMarks(pack, file, isUnknown) {
    const tables = await reader.call("spreadsheet-open", file).catch((error) => (isUnknown ? [] : Promise.reject(error)));
    return engine.readMarks({ pack, name: file.name, tables, is_unknown: isUnknown });
  }

  /**
   * Puts a spreadsheet's marks into the open pack, and gives what to say. That is nothing if no pack is open, or if
   * an unknown file turns out to be something else.
   * @type {(file: NamedBytes, isUnknown: boolean) => Promise<string>}
   */
  async function takeMarks(file, isUnknown) {
    let message = "";
    await desk.amend(async (pack) => {
      const read = await readMarks(pack, file, isUnknown);
      if (read) message = sheetMaker.marksReadMessage(read, words);
      return read?.pack ?? pack.text;
    });
    return message;
  }

  /** @type {MakerFiles["readPack"]} */
  async function readPack(file) {
    const found = await reader.call("file-open", await load(file));
    if (found.kind !== "pack") throw new Error(fill(words["avoid.not_a_pack"], { file: file.name }));
    const pack = { name: file.name, text: found.text };
    const { title, holders } = await engine.call("pack-open", pack);
    const read = found.marks ? await readMarks(pack, zipped(found.marks), false) : null;
    return { ...pack, text: read?.pack ?? pack.text, title, holders };
  }

  /** @param {File[]} chosen */
  function avoid(chosen) {
    replace(async () => {
      for (const file of chosen) form.avoid(await readPack(file));
      return fill(words["file.opened"], { file: chosen.map((file) => file.name).join(", ") });
    });
  }

  async function savePlan() {
    const plan = form.plan();
    try {
      save(sheetMaker.controls.inPageLanguage(plan.title) || "plan", ".toml", await reader.call("plan-save", plan));
    } catch (error) {
      say(explain(error, words), true);
    }
  }

  /** A link from a lesson carries its plan in the address. It is taken out, or a reload would undo what is typed next. */
  function followLink() {
    const text = new URLSearchParams(location.hash.slice(1)).get("plan");
    if (!text) return;
    history.replaceState(history.state, "", location.href.split("#")[0]);
    const name = words["file.linked"];
    replace(async () => openPlan(name, await engine.call("plan-open", { name, text })));
  }
  addEventListener("hashchange", followLink);

  // Anywhere on the page, or the browser would leave it to show the file.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.closest("form")?.classList.toggle("is-target", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files]);
    });
  }

  /** @type {MakerFiles["openMarks"]} */
  const openMarks = ([file]) => void (file && replace(async () => takeMarks(await load(file), false)));

  return { element, open, openMarks, readPack, avoid, openPlan, replace, followLink };
};
