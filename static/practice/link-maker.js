// The teacher's form for a link to a set. It is kept with its seed, so the link stays the same until the teacher changes it.
Pencilproof.practiceLinkMaker = ({ games }, words, memory) => {
  const { html, button, practiceSets: sets } = Pencilproof;
  const COUNTS = [5, 10, 15, 20, 30];
  const earlier = memory.recall();
  let seed = earlier?.seed ?? sets.newSeed();

  const boxes = games.map(({ kinds }) => kinds.map(({ name }) => html("input", { type: "checkbox", value: name, checked: earlier?.kinds.includes(name) })));
  const level = menu(sets.LEVELS, earlier?.level ?? 1);
  const count = menu(COUNTS, earlier?.count ?? sets.COUNT.usual);
  const same = html("input", { type: "checkbox", value: "same", checked: earlier?.isShared });
  const levelName = html("span");
  const sharing = html("div", { class: "sharing" }, html("label", {}, words.count, count), button(words.other_puzzles, reseed));
  const link = html("input", { type: "text", readonly: true, placeholder: words.no_kinds });
  const told = Pencilproof.status();
  const open = html("a", { class: "button" }, words.try_it);
  const actions = html("div", { class: "controls" }, button(words.copy, copyLink, { class: "primary" }), open);
  const form = html("details", { class: "teacher practice-share", open: earlier?.isOpen, onchange: update, ontoggle: update });
  form.append(html("summary", {}, words.share), ...games.map(group), html("label", {}, same, words.same), html("label", {}, levelName, level));
  form.append(sharing, html("label", {}, words.link, link), actions, told);
  update();
  return form;

  /** @param {number[]} numbers @param {number} chosen */
  function menu(numbers, chosen) {
    return html("select", {}, ...numbers.map((number) => html("option", { selected: number === chosen }, number)));
  }

  /** @param {PracticeGame} game @param {number} place */
  function group({ title, kinds }, place) {
    return html("fieldset", {}, html("legend", {}, title), ...kinds.map((kind, index) => html("label", {}, boxes[place][index], kind.title)));
  }

  function update() {
    const kinds = boxes.flat().filter((box) => box.checked).map((box) => box.value);
    // Every kind that is ticked comes at least once.
    if (Number(count.value) < kinds.length) count.value = String(COUNTS.find((number) => number >= kinds.length));
    const set = { kinds, level: Number(level.value), seed, count: Number(count.value) };
    memory.keep({ ...set, isShared: same.checked, isOpen: form.open });
    open.href = sets.link({ ...set, seed: same.checked ? seed : "" });
    link.value = kinds.length > 0 ? open.href : "";
    levelName.textContent = same.checked ? words.level : words.start_level;
    sharing.hidden = !same.checked;
    actions.hidden = kinds.length === 0;
    told.textContent = "";
  }

  function reseed() {
    seed = sets.newSeed();
    update();
  }

  async function copyLink() {
    link.select();
    const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    told.textContent = isCopied ? words.copied : words.copy_by_hand;
  }
};
