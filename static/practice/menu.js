// The kinds to choose from with the progress in each.
Pencilproof.practiceMenu = ({ games }, words) => {
  const { html, button, fill, practiceSets: sets } = Pencilproof;
  const progress = Pencilproof.practiceProgress();
  const list = html("div");
  const status = Pencilproof.status();
  const clear = button(words.clear, () => ask(true));
  const sure = button(words.sure, wipe, { hidden: true });
  const keep = button(words.keep, () => ask(false), { hidden: true });
  showKinds();
  // Back may bring this page back as it was left, before the last puzzles were solved.
  addEventListener("pageshow", (event) => event.persisted && showKinds());
  return html("div", {}, list, html("div", { class: "controls" }, clear, keep, sure), status);

  function showKinds() {
    /** @param {PracticeKind} kind */
    const card = ({ name, title }) => {
      const href = sets.link({ kinds: [name] });
      const soFar = progress.of(name).solved > 0 && html("small", {}, fill(words.so_far, { ...progress.of(name), level: progress.of(name).level ?? 1 }));
      return html("li", {}, html("a", { class: "card", href }, title, soFar));
    };
    const section = (/** @type {PracticeGame} */ { title, kinds }) => [
      html("h2", {}, title),
      html("ul", { class: "practice-kinds" }, ...kinds.map(card)),
    ];
    list.replaceChildren(...games.flatMap(section));
  }

  /** @param {boolean} isAsking */
  function ask(isAsking) {
    clear.hidden = isAsking;
    sure.hidden = !isAsking;
    keep.hidden = !isAsking;
    (isAsking ? keep : clear).focus();
    status.textContent = "";
  }

  function wipe() {
    progress.clear();
    showKinds();
    ask(false);
    status.textContent = words.cleared;
  }
};
