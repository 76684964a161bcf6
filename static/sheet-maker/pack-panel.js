// The panel of the pack that was last opened or downloaded. It holds each of `packActions`.
/** @type {SheetMaker["packPanel"]} */
Pencilproof.sheetMaker.packPanel = (context) => {
  const { html, fill, count, sheetMaker } = Pencilproof;
  const { words, desk } = context;
  const actions = sheetMaker.packActions.map((action) => action(context));
  const legend = html("legend");
  const panel = html("fieldset", { class: "maker-pack", hidden: true }, legend, ...actions.map((action) => action.element));

  desk.onChange(() => {
    const pack = desk.pack();
    panel.hidden = !pack;
    if (!pack) return;
    legend.textContent = fill(words["pack.title"], { title: pack.title, sheets: count(words, "pack.sheets", pack.holders.length) });
    actions.forEach((action) => action.show?.(pack));
  });
  return panel;
};
