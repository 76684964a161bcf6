// A lesson's puzzles, which share one engine. Their hints and answers are the lesson's own.
(() => {
  "use strict";
  /** @type {PuzzleWords} */
  const shared = JSON.parse(document.getElementById("puzzle-words")?.textContent ?? "");
  const engine = Pencilproof.engine(shared.strings);

  Pencilproof.widget("puzzle", (root, puzzle) => {
    /** @type {Memory<PanelWork>} */
    const memory = Pencilproof.memory(root);
    const svg = root.parentElement?.querySelector(".stills svg")?.outerHTML ?? "";
    Pencilproof.answerPanel(root, { puzzle, svg, shared, engine, work: memory.recall(), keep: memory.keep });
    const title = root.closest(".question")?.querySelector(":scope > .title");
    if (title && puzzle.form.question) title.textContent = puzzle.form.question;
  });
})();
