// Says so when the form would deal other puzzles than those of the pack that was opened or downloaded. Nothing can be
// downloaded until the teacher has answered.
/** @type {SheetMaker["changes"]} */
Pencilproof.sheetMaker.changes = (words, on) => {
  const { html, button, fill } = Pencilproof;
  const { row } = Pencilproof.sheetMaker.controls;
  const text = html("p", { role: "alert" });
  const back = button(words["changes.undo"], on.undo, { class: "primary" });
  const answers = row(back, button(words["changes.accept"], on.accept));
  const element = html("div", { class: "maker-changes" }, text, answers);

  /** @type {(changes: PackChanges, title: string) => string} */
  function describe({ is_new_set, redealt, dropped }, title) {
    if (is_new_set) return fill(words["changes.all"], { title });
    const sentences = [
      redealt.length > 0 && fill(words["changes.redealt"], { title, names: redealt.join("; ") }),
      dropped.length > 0 && fill(words["changes.dropped"], { title, names: dropped.join("; ") }),
      words["changes.rest"],
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** @type {MakerChanges["ask"]} */
  function ask(changes, title) {
    const wanted = changes ? describe(changes, title) : "";
    if (text.textContent !== wanted) text.textContent = wanted;
    answers.hidden = !changes;
    element.classList.toggle("is-asking", Boolean(changes));
  }

  ask(null, "");
  return { element, ask, pointOut: () => back.focus() };
};
