// The teacher's desk: a form, the first pupil's sheet beside it, and the class set's files. Names go to the engine's
// workers, into the page and into this tab's storage, and nowhere else. The parts are in static/sheet-maker/.
Pencilproof.widget("sheet-maker", (root, data, words) => {
  const { html, sheetMaker } = Pencilproof;
  const reader = Pencilproof.engine({}, "class-list");
  const form = sheetMaker.form(data, words, reader, {
    change: () => desk.edited(),
    plan: (plan) => files.replace(() => files.openPlan(sheetMaker.controls.inPageLanguage(plan.title), plan)),
    files: (chosen) => files.open(chosen),
    avoid: (chosen) => files.avoid(chosen),
  });
  const desk = sheetMaker.desk(data, words, reader, form);
  const files = sheetMaker.files(data, words, reader, desk);
  const pack = sheetMaker.packPanel({ data, words, reader, desk, files });

  const choices = html("div", { class: "maker-choices" }, files.element, pack, form.element);
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  root.append(html("form", { autocomplete: "off", novalidate: true, onsubmit }, choices, desk.element));
  sheetMaker.keep(desk);
  files.followLink();
  // A failure here is met again, and reported, when a list is read.
  reader.start().catch(() => {});
});
