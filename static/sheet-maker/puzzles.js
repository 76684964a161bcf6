// What goes on a sheet: the kinds that are ticked or the parts of a plan, their level and their number.
/** @type {SheetMaker["puzzles"]} */
Pencilproof.sheetMaker.puzzles = (data, words, on) => {
  const { html, button, fill, sheetMaker } = Pencilproof;
  const { field, number, select, fold, across, row, help, levels, inPageLanguage } = sheetMaker.controls;
  /** @type {Record<string, PlanPart>} */
  const NEW_PARTS = { puzzles: { count: 2 }, position: { input: "" }, question: { question: "" } };
  /** Level 0 is for children up to this age. */
  const OLDEST_FOR_LEVEL_ZERO = 7;
  const known = new Map(data.games.flatMap((game) => game.kinds).map((kind) => [kind.name, kind]));
  /** @type {string[]} In the order in which they were ticked. A sheet has either these or parts. */
  let kinds = [];

  const cards = sheetMaker.cards(data, words, { toggle, age: suitAge });
  const parts = sheetMaker.parts(data, words, on.change);
  const level = select(levels(words, data), "1");
  const count = number(data.limits.count, { placeholder: words.usual });
  const sides = number(data.limits.sides, { placeholder: words.usual });
  const chosenLine = help("");
  const leftOut = html("p", { class: "maker-headline is-problem", "aria-live": "polite" });
  const adders = Object.entries(NEW_PARTS).map(([sort, part]) => button(words[`part.add.${sort}`], () => addPart(part)));
  const own = fold(words["part.own"], parts.element, row(...adders));
  const planButtons = sheetMaker.plans.flatMap((plan) => (plan.title ? button(inPageLanguage(plan.title), () => on.plan(plan)) : []));
  const plans = planButtons.length > 0 && html("div", { class: "maker-plans", role: "group", "aria-label": words.plans }, html("span", {}, words.plans), ...planButtons);

  /** @param {PlanPart} part */
  const isGenerated = (part) => Boolean(part.kind) && typeof part.input !== "string";
  /** @param {PlanPart} part */
  const kindOf = (part) => known.get(part.kind ?? "");
  /** @returns {PlanPart[]} */
  const allParts = () => [...kinds.map((kind) => ({ kind })), ...parts.read()];
  /** Those that share the sheet's count. */
  const openParts = () => allParts().filter((part) => isGenerated(part) && !part.count && kindOf(part)?.count);

  /** @type {(name: string, isTicked: boolean) => void} */
  function toggle(name, isTicked) {
    if (parts.read().length === 0) {
      kinds = [...kinds.filter((other) => other !== name), ...(isTicked ? [name] : [])];
    } else if (isTicked) {
      const hadOpenParts = openParts().length > 0;
      parts.add({ kind: name });
      if (!hadOpenParts) writeDownCount();
    } else {
      parts.set(parts.read().filter((part) => !isGenerated(part) || part.kind !== name));
    }
  }

  /** A sheet has either kinds or parts, so the ticked kinds become parts. @param {PlanPart} part */
  function addPart(part) {
    if (kinds.length > 0) writeDownCount();
    kinds.splice(0).forEach((kind) => parts.add({ kind }));
    parts.add(part).focus();
    on.change();
  }

  /** Parts with no count get one puzzle each. So the count that their kinds would get by themselves is filled in. */
  function writeDownCount() {
    const usual = openParts().map((part) => kindOf(part)?.count ?? 0);
    if (usual.length === 0 || count.value || (sides.value && !sides.disabled)) return;
    const inBooklet = data.booklet_count * Math.max(usual.length, 2);
    count.value = String(sides.disabled ? inBooklet : Math.max(usual.length, Math.min(...usual)));
  }

  /** Until something is chosen, the level follows the age that is looked for. @param {number} age */
  function suitAge(age) {
    const wantsZero = age <= OLDEST_FOR_LEVEL_ZERO && level.options[0].value === "0";
    if (allParts().length > 0 || wantsZero === level.value.startsWith("0")) return;
    level.value = wantsZero ? "0" : "1";
    on.change();
  }

  /** The titles of what is ticked, and the age that the hardest of it suits. */
  function describe() {
    const chosen = allParts().filter(isGenerated);
    const titles = new Set(chosen.map((part) => kindOf(part)?.title));
    const ages = chosen.map((part) => kindOf(part)?.ages[Number((part.level ?? level.value).at(-1))] ?? 0);
    const age = Math.max(0, ...ages);
    return [titles.size > 0 && fill(words.chosen, { kinds: [...titles].join("; ") }), age > 0 && fill(words.suits, { age })].filter(Boolean).join(" ");
  }

  /** @type {MakerPuzzles["problem"]} */
  function problem(pupils) {
    const all = allParts();
    if (all.length === 0) return words.choose;
    const unfinished = all.findIndex((part) => [part.question, part.input].some((text) => typeof text === "string" && !text.trim()));
    if (unfinished >= 0) return fill(words["part.empty"], { n: unfinished + 1 });
    const inClass = pupils.length > 0 ? pupils.map((pupil) => pupil.levels ?? level.value) : [level.value];
    const levelsOf = (/** @type {PlanPart} */ part) => (part.level ? [part.level] : isGenerated(part) ? inClass : [level.value]);
    const lacking = all.filter((part) => kindOf(part)?.count && kindOf(part)?.ages[0] === null && levelsOf(part).some((it) => it.startsWith("0")));
    return lacking.length > 0 ? fill(words.no_level_0, { kinds: [...new Set(lacking.map((part) => kindOf(part)?.title))].join("; ") }) : "";
  }

  const numbers = across(field(words.level, level), field(words.count, count), field(words.sides, sides));
  numbers.classList.add("maker-amounts");
  return {
    element: html("div", {}, plans, cards.element, numbers, chosenLine, leftOut, own),
    problem,

    read: () => ({
      kinds: [...kinds],
      parts: parts.read(),
      level: level.value,
      count: count.valueAsNumber || null,
      sides: (!sides.disabled && sides.valueAsNumber) || null,
    }),

    open(plan) {
      kinds = plan.kinds.map((name) => name.trim()).filter((name) => known.has(name));
      parts.set(plan.parts);
      level.value = plan.level ?? (plan.booklet ? "1-3" : "1");
      count.value = String(plan.count ?? "");
      sides.value = String(plan.sides ?? "");
      own.open = plan.parts.length > 0;
    },

    refresh(isBooklet) {
      sides.disabled = isBooklet;
      cards.show(allParts().filter(isGenerated).map((part) => part.kind ?? ""), level.value);
      chosenLine.textContent = describe();
      const spare = openParts().slice(count.valueAsNumber || Infinity).map((part) => kindOf(part)?.title);
      leftOut.textContent = spare.length > 0 ? fill(words.left_out, { kinds: spare.join(", ") }) : "";
    },
  };
};
