// What can be done with the pack that is open. Each action is a part of its panel, and is listed at the end.
(() => {
  "use strict";
  const { html, button, fill, sheetMaker } = Pencilproof;
  const { field, select, row, help, newSeed, explain } = sheetMaker.controls;

  /** Adds a name to the class list, and so to the pack. @type {PackAction} */
  function latePupil({ words, desk }) {
    const name = html("input", { type: "text", autocomplete: "off", spellcheck: "false", autocorrect: "off" });
    const said = html("p", { class: "maker-help", "aria-live": "polite" });
    function add() {
      if (!name.value.trim()) return name.focus();
      desk.form.addPupil(name.value.trim());
      said.textContent = fill(words["pack.added"], { name: name.value.trim() });
      name.value = "";
      desk.edited();
    }
    name.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && add());
    return { element: html("div", {}, row(field(words["pack.late"], name), button(words["pack.add"], add)), said) };
  }

  /** Prints one pupil's sheet again, or makes them a make-up sheet. @type {PackAction} */
  function onePupil({ words, desk }) {
    const who = select([]);
    const said = html("p", { class: "maker-help", "aria-live": "polite" });
    const others = row();
    /** @type {NamedText[]} Each is named after its pupil, whose next make-up sheet does not repeat it. */
    const makeUps = [];

    /** @param {boolean} isMakeUp */
    async function print(isMakeUp) {
      const holder = who.value;
      said.textContent = words.starting;
      others.replaceChildren();
      try {
        await desk.commit();
        const pack = desk.pack();
        const only = pack?.holders.indexOf(holder) ?? -1;
        if (!pack || only < 0) throw new Error(fill(words["pack.no_sheet"], { name: holder }));
        const avoid = [...desk.form.avoided(), ...makeUps.filter(({ name }) => name === holder)];
        const paper = desk.form.plan().paper ?? "a4";
        const set = await desk.printer.reprint({ pack, only, paper, make_up: isMakeUp ? newSeed() : null, avoid });
        if (isMakeUp) makeUps.push({ name: holder, text: set.pack });
        offer(set, holder);
      } catch (error) {
        said.textContent = /** @type {EngineError} */ (error).kind === "cancelled" ? "" : explain(error, words);
      }
    }

    /** Downloads the sheet, and gives a button for each file. @type {(set: SheetsReply, holder: string) => void} */
    function offer(set, holder) {
      const title = `${holder} - ${set.title}`;
      sheetMaker.saveFile(title, set.files[0]);
      said.textContent = [fill(words["pack.downloaded"], { title }), set.shared > 0 && Pencilproof.count(words, "shared", set.shared)].filter(Boolean).join(" ");
      const offered = set.files.map((file) => button(sheetMaker.fileTitle(file.name, words), () => sheetMaker.saveFile(title, file), { "data-file": file.name }));
      others.replaceChildren(...offered);
    }

    /** @param {OpenPack} pack */
    function show(pack) {
      const holders = [...new Set(desk.holders() ?? pack.holders)];
      const shown = [...who.options].map((option) => option.value);
      // While a set is being made again, its late pupils stay on the list.
      if (holders.join("\n") === shown.slice(0, desk.holders() ? undefined : holders.length).join("\n")) return;
      const late = shown.length > 0 && holders.length === shown.length + 1 ? holders.at(-1) : undefined;
      const chosen = late ?? (holders.includes(who.value) ? who.value : holders[0]);
      who.replaceChildren(...holders.map((holder) => html("option", { value: holder }, holder)));
      who.value = chosen;
    }

    const buttons = [button(words["pack.reprint"], () => print(false)), button(words["pack.make_up"], () => print(true))];
    return { element: html("div", { class: "maker-one" }, row(field(words["pack.who"], who), ...buttons), said, others), show };
  }

  /** Keeps the class and the plan, and deals again. @type {PackAction} */
  function newSet({ words, desk, files }) {
    function start() {
      const pack = desk.pack();
      desk.restore({ ...desk.state(), record: null });
      if (pack) desk.form.avoid(pack);
      desk.form.pickNewSeed();
      files.element.querySelector("button")?.focus();
      return words["pack.started"];
    }
    return { element: row(button(words["pack.new_set"], () => files.replace(start)), help(words["pack.new_set_help"])) };
  }

  sheetMaker.packActions = [latePupil, onePupil, newSet];
})();
