// Opens and saves plans and packs, as files on the teacher's own machine.
/** @type {SheetMaker["files"]} */
Pencilproof.sheetMaker.files = (data, words, form, on) => {
  const { html, button, fill } = Pencilproof;
  const { explain, save } = Pencilproof.sheetMaker.controls;
  /** What a plan can say only to the command line, which has folders to look in. */
  const ELSEWHERE = /** @type {const} */ (["roster", "name_column", "level_column", "language_column", "columns", "encoding", "sheet", "keep", "as_typed", "rename", "leave_out", "avoid", "site"]);
  const engine = Pencilproof.engine(data.strings, "sheets");
  const writer = Pencilproof.engine({}, "class-list");
  const said = html("p", { class: "maker-headline", "aria-live": "polite" });
  const picker = html("input", { type: "file", accept: ".toml,.json", hidden: true, "data-opens": "plan", onchange: () => attempt(take) });

  /** @param {() => Promise<string>} job Gives what to say. */
  async function attempt(job) {
    const outcome = await job().then(
      (text) => ({ text, isProblem: false }),
      (error) => ({ text: fill(words.failed, { problem: explain(error) }), isProblem: true }),
    );
    said.textContent = outcome.text;
    said.classList.toggle("is-problem", outcome.isProblem);
  }

  async function take() {
    const [chosen] = picker.files ?? [];
    if (!chosen) return "";
    const bytes = await chosen.arrayBuffer();
    // So that the same file can be chosen again, once it is changed.
    picker.value = "";
    const file = { name: chosen.name, text: decode(bytes, chosen.name) };
    if (!/\.json$/i.test(file.name)) return openPlan(file);
    await on.pack(file);
    return fill(words["file.opened"], { file: file.name });
  }

  /** @type {(bytes: ArrayBuffer, file: string) => string} */
  function decode(bytes, file) {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw new Error(fill(words["file.not_text"], { file }));
    }
  }

  /** @param {NamedText} file */
  async function openPlan(file) {
    const plan = await engine.call("plan-open", file);
    form.open(plan);
    on.change();
    /** @type {string[]} */
    const unused = ELSEWHERE.filter((name) => plan[name]?.length);
    if (plan.language && !Pencilproof.sheetMaker.languageFor(plan.language)) unused.push("language");
    return fill(words[unused.length > 0 ? "file.opened_without" : "file.opened"], { file: file.name, options: unused.join(", ") });
  }

  async function savePlan() {
    const plan = form.plan();
    save(`${plan.title ?? "plan"}.toml`, await writer.call("plan-save", plan));
    return "";
  }

  /** A link from a lesson carries its plan in the address. */
  function followLink() {
    const text = new URLSearchParams(location.hash.slice(1)).get("plan");
    if (text) attempt(() => openPlan({ name: words["file.linked"], text }));
  }
  addEventListener("hashchange", followLink);
  followLink();

  const buttons = [button(words["file.open"], () => picker.click()), button(words["file.save_plan"], () => attempt(savePlan))];
  return html("div", { class: "maker-files" }, html("div", { class: "maker-file" }, ...buttons, picker), said);
};
