// The kinds to choose from with the progress in each, and the maker of a teacher's link.
Pencilproof.practiceMenu = ({ games }, words, progress) => {
  const { html, button, fill, practiceSets: sets } = Pencilproof;
  const list = html("div");
  const status = Pencilproof.status();
  const clear = button(words.clear, () => ask(true));
  const [sure, keep] = [button(words.sure, wipe), button(words.keep, () => ask(false))];
  sure.hidden = keep.hidden = true;
  showKinds();
  // Back may bring this page back as it was left, before the last puzzles were solved.
  addEventListener("pageshow", (event) => event.persisted && showKinds());
  return html("div", {}, list, html("div", { class: "controls" }, clear, keep, sure), status, linkMaker());

  function showKinds() {
    /** @param {PracticeKind} kind */
    const card = ({ name, title }) => {
      const href = sets.link({ kinds: [name], level: 1, seed: "" });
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
    [clear.hidden, sure.hidden, keep.hidden] = [isAsking, !isAsking, !isAsking];
    (isAsking ? keep : clear).focus();
    status.textContent = "";
  }

  function wipe() {
    progress.clear();
    showKinds();
    ask(false);
    status.textContent = words.cleared;
  }

  function linkMaker() {
    const seed = sets.newSeed();
    const boxes = games.map(({ kinds }) => kinds.map(({ name }) => html("input", { type: "checkbox", value: name })));
    const level = html("select", {}, ...sets.LEVELS.map((number) => html("option", { selected: number === 1 }, String(number))));
    const same = html("input", { type: "checkbox", value: "same" });
    const link = html("input", { type: "text", readonly: true, placeholder: words.no_kinds });
    const told = Pencilproof.status();
    const [copy, open] = [button(words.copy, copyLink, { class: "primary" }), html("a", { class: "button" }, words.try_it)];
    const actions = html("div", { class: "controls", hidden: true }, copy, open);

    function onchange() {
      const kinds = boxes.flat().filter((box) => box.checked).map((box) => box.value);
      open.href = sets.link({ kinds, level: Number(level.value), seed: same.checked ? seed : "" });
      [link.value, actions.hidden, told.textContent] = [kinds.length > 0 ? open.href : "", kinds.length === 0, ""];
    }

    async function copyLink() {
      link.select();
      const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
      told.textContent = isCopied ? words.copied : words.copy_by_hand;
    }

    const group = (/** @type {PracticeGame} */ { title, kinds }, /** @type {number} */ game) =>
      html("fieldset", {}, html("legend", {}, title), ...kinds.map((kind, index) => html("label", {}, boxes[game][index], kind.title)));
    const choices = [html("label", {}, words.start_level, level), html("label", {}, same, words.same), html("label", {}, words.link, link)];
    return html("details", { class: "teacher practice-share", onchange }, html("summary", {}, words.share), ...games.map(group), ...choices, actions, told);
  }
};
