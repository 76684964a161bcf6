// Next week's levels: what the marks call for, which the teacher may change, and then a new set for the class.
/** @type {SheetMaker["marksNext"]} */
Pencilproof.sheetMaker.marksNext = ({ data, words, desk, files }, printer, checkedPack) => {
  const { html, button, fill, count, sheetMaker } = Pencilproof;
  const { select, row, help, levels, explain } = sheetMaker.controls;
  const body = html("tbody");
  const said = html("p", { class: "maker-help", "aria-live": "polite" });
  const headings = ["marks.pupil", "next.before", "next.after", "next.why"].map((key) => html("th", { scope: "col" }, words[key]));
  const table = html("table", { "aria-label": words["next.title"] }, html("thead", {}, html("tr", {}, ...headings)), body);
  /** @type {Map<string, string>} The levels that the teacher has chosen, by pupil. They outlast a change to the marks. */
  const chosen = new Map();
  let shown = "";

  /** @param {NextLevel} next */
  const levelOf = (next) => chosen.get(next.holder) ?? next.pupil.levels;

  /** @type {(next: NextLevel, onChange: () => void) => HTMLElement} */
  function rowOf(next, onChange) {
    const choices = levels(words, data).map(([level]) => [level, level]);
    const level = select(choices, levelOf(next) ?? "", { "aria-label": fill(words["next.level_of"], { name: next.holder }) });
    const why = html("td");
    const cells = [html("th", { scope: "row" }, next.holder), html("td", {}, next.before ?? ""), html("td", {}, level), why];
    const line = html("tr", {}, ...cells);
    function describe() {
      why.textContent = level.value === next.pupil.levels ? next.why : words["next.chosen"];
      line.classList.toggle("has-moved", level.value !== next.before);
    }
    level.oninput = (event) => {
      event.stopPropagation();
      chosen.set(next.holder, level.value);
      describe();
      onChange();
    };
    describe();
    return line;
  }

  /** @param {OpenPack} pack */
  async function show(pack) {
    if (pack.text === shown) return;
    shown = pack.text;
    try {
      const all = await printer.call("next-week", pack);
      if (shown !== pack.text) return;
      const tell = () => void (said.textContent = count(words, "next.moved", all.filter((next) => levelOf(next) !== next.before).length));
      body.replaceChildren(...all.map((next) => rowOf(next, tell)));
      tell();
    } catch (error) {
      said.textContent = explain(error, words);
    }
  }

  async function start() {
    // A late pupil joins the pack only once their sheet is made.
    if (desk.holders()?.length !== desk.pack()?.holders.length) await desk.commit();
    const pack = await checkedPack();
    if (!pack) return;
    await files.replace(async () => {
      const all = await printer.call("next-week", pack);
      const pupils = all.map((next) => ({ ...next.pupil, levels: levelOf(next) }));
      if (pupils.every((pupil) => !pupil.name)) throw new Error(words["next.no_names"]);
      const { form } = desk.state();
      const earlier = form.avoided.map((other) => ({ ...other, isLastWeek: false }));
      const avoided = [...earlier, { ...pack, isLastWeek: true }];
      desk.restore({ form: { ...form, class: await desk.form.classList.stateOf(pupils), avoided }, record: null });
      desk.form.pickNewSeed();
      files.element.querySelector("button")?.focus();
      return words["next.started"];
    });
  }

  function clear() {
    chosen.clear();
    shown = "";
  }

  const starter = button(words["next.start"], start, { class: "primary" });
  return { element: html("div", {}, help(words["next.rule"]), html("div", { class: "maker-table maker-next" }, table), said, row(starter)), show, clear };
};
