// The kinds of puzzle and the play sheets, as cards to tick, with filters by game and by age.
/** @type {SheetMaker["cards"]} */
Pencilproof.sheetMaker.cards = (data, words, on) => {
  const { html, fill, parseSvg } = Pencilproof;
  const { field, select } = Pencilproof.sheetMaker.controls;
  const OLDEST = 14;
  let isLevelZero = false;

  /** @param {SheetMakerKind} kind */
  const lacksLevel = (kind) => isLevelZero && kind.count !== null && kind.ages[0] === null;

  /** @type {(kind: SheetMakerKind, game: SheetMakerGame) => MakerCard} */
  function card(kind, game) {
    const box = html("input", { type: "checkbox", value: kind.name, oninput: () => on.toggle(kind.name, box.checked) });
    const age = html("span", { class: "maker-card-age" });
    const element = html(
      "label",
      { class: "maker-card" },
      html("span", { class: "maker-card-picture", "aria-hidden": "true" }, kind.picture && parseSvg(kind.picture)),
      html("span", { class: "maker-card-words" }, html("strong", {}, kind.title), " ", html("span", {}, kind.summary), " ", age),
      box,
    );
    return { kind, game: game.name, box, age, element };
  }

  const cards = data.games.flatMap((game) => game.kinds.map((kind) => card(kind, game)));
  const least = Math.min(...cards.map(({ kind }) => kind.youngest));
  const ages = Array.from({ length: OLDEST - least + 1 }, (_, step) => least + step);
  const ageName = (/** @type {number} */ age) => fill(words[age === OLDEST ? "cards.or_older" : "cards.years"], { age });
  const gameFilter = select([["", words["cards.all_games"]], ...data.games.map(({ name, title }) => [name, title])]);
  const ageFilter = select([["", words["cards.all_ages"]], ...ages.map((age) => [String(age), ageName(age)])]);
  const none = html("p", { class: "maker-help" }, words["cards.none"]);
  const list = html("div", { class: "maker-cards", role: "group", "aria-label": words["cards.list"] }, ...cards.map(({ element }) => element), none);

  // A filter changes what is shown, and not the sheet.
  for (const filter of [gameFilter, ageFilter]) {
    filter.oninput = (event) => {
      event.stopPropagation();
      if (filter === ageFilter && filter.value) on.age(Number(filter.value));
      applyFilters();
      list.scrollTop = 0;
    };
  }

  /** A ticked card is never hidden, so that it can always be unticked. */
  function applyFilters() {
    for (const { kind, game, box, age, element } of cards) {
      const isWanted = [game, ""].includes(gameFilter.value) && kind.youngest <= Number(ageFilter.value || Infinity);
      element.hidden = !isWanted && !box.checked && document.activeElement !== box;
      box.disabled = lacksLevel(kind) && !box.checked;
      const notes = [fill(words["cards.from_age"], { age: kind.youngest }), kind.count === null && words["cards.boards"], lacksLevel(kind) && words["cards.no_level_0"]];
      age.textContent = notes.filter(Boolean).join(" · ");
    }
    none.hidden = cards.some(({ element }) => !element.hidden);
  }

  return {
    element: html("div", {}, html("div", { class: "maker-across" }, field(words["cards.game"], gameFilter), field(words["cards.age"], ageFilter)), list),
    show(chosen, level) {
      isLevelZero = level.startsWith("0");
      for (const { kind, box } of cards) box.checked = chosen.includes(kind.name);
      applyFilters();
    },
  };
};
