// The part of a pack's panel for what comes back: the marks, next week's levels and the report.
(() => {
  "use strict";
  const { html, button, fill, count, sheetMaker } = Pencilproof;
  const { fold, row, help, filePicker, save } = sheetMaker.controls;

  // A class set stays the same set when it gains marks or a pupil.
  sheetMaker.setOf = (pack) => {
    const { seed, sheets } = JSON.parse(pack.text);
    return JSON.stringify([seed, sheets[0].codes]);
  };

  sheetMaker.marksReadMessage = ({ pupils, skipped }, words) =>
    [count(words, "marks.read", pupils), skipped.length > 0 && fill(words["marks.skipped"], { rows: skipped.join(", ") })].filter(Boolean).join(" ");

  /** @type {PackAction} */
  function marksPanel(context) {
    const { data, words, desk, files } = context;
    const printer = sheetMaker.printer(data, words);
    const grid = sheetMaker.marksGrid(context, printer);
    const next = sheetMaker.marksNext(context, printer, checkedPack);
    const report = sheetMaker.marksReport(context, printer, checkedPack);
    const picker = filePicker(files.openMarks, { "data-opens": "marks" });
    const buttons = [button(words["marks.save"], saveMarks, { class: "primary" }), button(words["marks.open"], () => picker.click())];
    const marks = fold(words["marks.title"], help(words["marks.help"]), grid.element, row(...buttons, picker));
    const parts = [
      { part: grid, details: marks },
      { part: next, details: fold(words["next.title"], next.element) },
      { part: report, details: fold(words["report.title"], report.element) },
    ];
    /** @type {OpenPack | null} The pack that was open at the last change. */
    let latest = null;

    /** The open pack with all that has been typed, unless a cell must be mended first. */
    async function checkedPack() {
      await desk.amend(async (pack) => pack.text);
      const faulty = grid.faultyCell();
      if (!faulty) return desk.pack();
      marks.open = true;
      faulty.focus();
      return null;
    }

    /** @param {OpenPack} pack */
    const download = (pack) => save(pack.title, " - pack.json", pack.text);

    async function saveMarks() {
      const pack = await checkedPack();
      if (!pack) return;
      download(pack);
      desk.packSaved();
    }

    function follow() {
      const pack = desk.pack();
      if (latest && latest.text !== pack?.text && (!pack || sheetMaker.setOf(pack) !== sheetMaker.setOf(latest))) {
        // Marks are never lost with a pack that is put away.
        if (latest.hasUnsavedMarks) download(latest);
        parts.forEach(({ part }) => part.clear());
      }
      latest = pack;
      // A part that is folded away asks nothing of the engine.
      if (pack) parts.forEach(({ part, details }) => details.open && part.show(pack));
    }

    desk.onChange(follow);
    parts.forEach(({ details }) => details.addEventListener("toggle", follow));
    return { element: html("div", {}, ...parts.map(({ details }) => details)) };
  }

  sheetMaker.packActions.push(marksPanel);
})();
